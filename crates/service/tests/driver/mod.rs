//! The least that drives a service: no thread, and a clock that jumps to the next alarm.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::{
    io::{self, Cursor, Write},
    sync::{Arc, Mutex, atomic::AtomicBool},
    time::Duration,
};

use futures_util::FutureExt;
use sixfold_service::{
    Fault, FileId, Files, Job, Later, Machine, Saves, Service, Source, Thinker,
    library::view::ImportReport,
};
use sixfold_store::Store;

#[derive(Default)]
pub struct Texts(Mutex<Vec<Vec<u8>>>);

impl Texts {
    pub fn add(&self, text: impl AsRef<[u8]>) -> FileId {
        let mut texts = self.0.lock().unwrap();
        texts.push(text.as_ref().into());
        FileId(texts.len() as u32 - 1)
    }

    pub fn empty(&self, file: FileId) {
        self.0.lock().unwrap()[file.0 as usize].clear();
    }
}

impl Files for Texts {
    fn open(&self, file: FileId) -> Source {
        let text = self.0.lock().unwrap()[file.0 as usize].clone();
        let (name, bytes) = ("games.pgn".into(), text.len() as u64);
        Source { name, bytes, reader: Ok(Box::new(Cursor::new(text))) }
    }

    fn create(&self, _: FileId) -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(io::sink()))
    }
}

pub struct Driver {
    pub service: Service,
    pub files: Arc<Texts>,
    pub now: Duration,
    thinker: Thinker,
}

fn across<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl Driver {
    pub fn new() -> Self {
        Self::on(Saves::new(Store::in_memory))
    }

    pub fn on(saves: Arc<Saves>) -> Self {
        let files = Arc::new(Texts::default());
        let service = Service::new(saves, files.clone(), 1);
        Self { service, files, now: Duration::ZERO, thinker: Thinker::new(1, 16) }
    }

    /// Does the wanted job, which goes there and back as JSON.
    pub fn think(&mut self) {
        let job: Job = across(self.service.wanted().expect("a job"));
        let finding = self.thinker.think(&job, &AtomicBool::new(false));
        self.service.answer(job.id, across(&finding), self.now);
    }

    /// Does the next thing that the service asks for.
    pub fn advance(&mut self) {
        if self.service.is_busy() {
            self.service.step();
        } else if self.service.wanted().is_some() {
            self.think();
        } else {
            self.now = self.now.max(self.service.wake_at().expect("something to do"));
            self.service.tick(self.now);
        }
    }

    pub fn wait<T>(&mut self, mut later: Later<T>) -> Result<T, Fault> {
        loop {
            match (&mut later).now_or_never() {
                Some(answer) => return answer,
                None => self.advance(),
            }
        }
    }

    pub fn ask<T>(&mut self, request: impl FnOnce(&mut Service) -> Later<T>) -> Result<T, Fault> {
        let later = request(&mut self.service);
        self.wait(later)
    }

    pub fn import(&mut self, pgn: &str) -> ImportReport {
        let file = self.files.add(pgn);
        self.ask(|it| it.import_files(vec![file])).unwrap()
    }
}
