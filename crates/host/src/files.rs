use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use parking_lot::Mutex;
use sixfold_service::{FileId, Files, Input, Source};

type Opener = Arc<dyn Fn(Access) -> io::Result<File> + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    /// Made if it is missing, and emptied.
    Write,
}

/// The files that the user has named. Each keeps its number for as long as this value lasts.
#[derive(Default)]
pub struct DiskFiles(Mutex<Vec<(String, Opener)>>);

impl DiskFiles {
    /// For a file that has no path, such as one from a phone's picker.
    pub fn add(
        &self,
        name: String,
        open: impl Fn(Access) -> io::Result<File> + Send + Sync + 'static,
    ) -> FileId {
        let mut files = self.0.lock();
        files.push((name, Arc::new(open)));
        FileId(files.len() as u32 - 1)
    }

    pub fn add_path(&self, path: PathBuf) -> FileId {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        self.add(name, move |access| match access {
            Access::Read => File::open(&path),
            Access::Write => File::create(&path),
        })
    }

    fn find(&self, file: FileId, access: Access) -> (String, io::Result<File>) {
        let found = self.0.lock().get(file.0 as usize).cloned();
        match found {
            Some((name, open)) => (name, open(access)),
            None => (String::new(), Err(io::ErrorKind::NotFound.into())),
        }
    }
}

impl Files for DiskFiles {
    fn open(&self, file: FileId) -> Source {
        let (name, file) = self.find(file, Access::Read);
        let data = file.as_ref().ok().and_then(|file| file.metadata().ok());
        let reader = file.map(|file| Box::new(file) as Box<dyn Input>);
        Source { name, bytes: data.map_or(0, |data| data.len()), reader }
    }

    fn create(&self, file: FileId) -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(self.find(file, Access::Write).1?))
    }
}
