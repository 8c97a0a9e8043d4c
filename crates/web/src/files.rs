//! The user's files, which the worker holds as blobs and can read without waiting.

use std::io::{self, Read, Seek, SeekFrom, Write};

use sixfold_service::{FileId, Files, Source};
use wasm_bindgen::prelude::*;

/// Each read costs a trip to the browser's main process.
const READ_BYTES: usize = 1 << 20;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Blobs;

    #[wasm_bindgen(method)]
    fn name(this: &Blobs, file: u32) -> String;
    #[wasm_bindgen(method)]
    fn size(this: &Blobs, file: u32) -> f64;
    /// Gives how many bytes it has read.
    #[wasm_bindgen(method, catch)]
    fn read(this: &Blobs, file: u32, offset: f64, into: &mut [u8]) -> Result<usize, JsValue>;
    #[wasm_bindgen(method)]
    fn append(this: &Blobs, file: u32, bytes: &[u8]);
}

struct Blob {
    blobs: Blobs,
    file: u32,
    offset: u64,
}

impl Blob {
    fn size(&self) -> u64 {
        self.blobs.size(self.file) as u64
    }
}

impl Read for Blob {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A browser refuses a file that has been changed or removed since it was chosen.
        let read = self.blobs.read(self.file, self.offset as f64, buffer);
        let count = read.map_err(|_| io::ErrorKind::NotFound)?;
        self.offset += count as u64;
        Ok(count)
    }
}

impl Seek for Blob {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let offset = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::Current(step) => self.offset.checked_add_signed(step),
            SeekFrom::End(step) => self.size().checked_add_signed(step),
        };
        self.offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}

impl Write for Blob {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.blobs.append(self.file, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Files for Blobs {
    fn open(&self, FileId(file): FileId) -> Source {
        let blob = Blob { blobs: self.clone(), file, offset: 0 };
        let (name, bytes) = (self.name(file), blob.size());
        Source { name, bytes, reader: Ok(Box::new(io::BufReader::with_capacity(READ_BYTES, blob))) }
    }

    fn create(&self, FileId(file): FileId) -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(Blob { blobs: self.clone(), file, offset: 0 }))
    }
}
