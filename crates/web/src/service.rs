use std::{sync::Arc, time::Duration};

use sixfold_service::{Finding, JobId, Machine};
use wasm_bindgen::prelude::*;

use crate::{
    dispatch::{self, json},
    files::Blobs,
    storage,
};

fn time(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}

#[wasm_bindgen]
pub struct Service(sixfold_service::Service);

#[wasm_bindgen]
impl Service {
    /// Its matches are kept in the private file system if [`storage::mount`] has succeeded, and
    /// otherwise in memory.
    #[wasm_bindgen(constructor)]
    pub fn new(mounted: bool, files: Blobs, seed: u32) -> Self {
        Self(sixfold_service::Service::new(storage::saves(mounted), Arc::new(files), seed.into()))
    }

    pub fn request(&mut self, name: &str, arguments: &str) -> js_sys::Promise {
        dispatch::request(&mut self.0, name, arguments)
    }

    pub fn tick(&mut self, now: f64) {
        self.0.tick(time(now));
    }

    #[wasm_bindgen(js_name = wakeAt)]
    pub fn wake_at(&self) -> Option<f64> {
        self.0.wake_at().map(|time| time.as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(&mut self) -> Vec<String> {
        self.0.take_news().iter().map(json).collect()
    }

    #[wasm_bindgen(js_name = wantedId)]
    pub fn wanted_id(&self) -> Option<u32> {
        self.0.wanted().map(|job| job.id.0)
    }

    pub fn wanted(&self) -> Option<String> {
        self.0.wanted().map(json)
    }

    pub fn answer(&mut self, job: u32, finding: &str, now: f64) -> Result<(), JsError> {
        self.0.answer(JobId(job), serde_json::from_str::<Finding>(finding)?, time(now));
        Ok(())
    }
}
