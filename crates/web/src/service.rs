use std::{sync::Arc, time::Duration};

use sixfold_service::{Finding, JobId, Machine, Saves};
use sixfold_store::Store;
use wasm_bindgen::prelude::*;

use crate::{
    dispatch::{self, json},
    files::Blobs,
    storage,
};

pub fn time(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}

#[wasm_bindgen]
pub struct Service {
    service: sixfold_service::Service,
    saves: Arc<Saves>,
}

#[wasm_bindgen]
impl Service {
    /// Its matches are kept in memory, or else in the private file system whenever that is mounted.
    #[wasm_bindgen(constructor)]
    pub fn new(in_memory: bool, files: Blobs, seed: u32) -> Self {
        let stored = || Store::on(Arc::new(storage::PrivateFiles));
        let saves = Saves::new(if in_memory { Store::in_memory } else { stored });
        let service = sixfold_service::Service::new(saves.clone(), Arc::new(files), seed.into());
        Self { service, saves }
    }

    /// Comes before the file system is mounted again.
    #[wasm_bindgen(js_name = closeLibrary)]
    pub fn close_library(&self) {
        self.saves.close();
    }

    /// Whether the library has a match or a player.
    #[wasm_bindgen(js_name = holdsAnything)]
    pub fn holds_anything(&self) -> bool {
        let has_match = self.saves.with(|store| store.ids()).is_ok_and(|ids| !ids.is_empty());
        has_match || self.service.players().is_ok_and(|players| !players.is_empty())
    }

    pub fn request(&mut self, name: &str, arguments: &str) -> js_sys::Promise {
        dispatch::request(&mut self.service, name, arguments)
    }

    pub fn tick(&mut self, now: f64) {
        self.service.tick(time(now));
    }

    #[wasm_bindgen(js_name = wakeAt)]
    pub fn wake_at(&self) -> Option<f64> {
        self.service.wake_at().map(|time| time.as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.service.is_busy()
    }

    pub fn step(&mut self) {
        self.service.step();
    }

    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> Vec<String> {
        self.service.take_news().iter().map(json).collect()
    }

    #[wasm_bindgen(js_name = wantedId)]
    pub fn wanted_id(&self) -> Option<u32> {
        self.service.wanted().map(|job| job.id.0)
    }

    pub fn wanted(&self) -> Option<String> {
        self.service.wanted().map(json)
    }

    #[wasm_bindgen(js_name = setQueued)]
    pub fn set_queued(&mut self, queued: bool, now: f64) {
        self.service.set_queued(queued, time(now));
    }

    pub fn answer(&mut self, job: u32, finding: &str, now: f64) -> Result<(), JsError> {
        self.service.answer(JobId(job), serde_json::from_str::<Finding>(finding)?, time(now));
        Ok(())
    }
}
