use sixfold_ai::Stop;
use wasm_bindgen::prelude::*;

use crate::{dispatch::json, known_evaluation};

const HASH_MEGABYTES: usize = 32;

#[wasm_bindgen]
extern "C" {
    pub type Lifeline;

    #[wasm_bindgen(method, js_name = isCut)]
    fn is_cut(this: &Lifeline) -> bool;
}

impl Stop for Lifeline {
    fn is_set(&self) -> bool {
        self.is_cut()
    }
}

#[wasm_bindgen(js_name = calculatesRightly)]
pub fn calculates_rightly() -> bool {
    known_evaluation::found() == known_evaluation::RIGHT
}

#[wasm_bindgen]
pub struct Job(sixfold_service::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Result<Self, JsError> {
        Ok(Self(serde_json::from_str(json)?))
    }

    #[wasm_bindgen(js_name = lackingFiles)]
    pub fn lacking_files(&self) -> Vec<String> {
        self.0.lacking_files()
    }
}

#[wasm_bindgen]
pub struct Thinker(sixfold_service::Thinker);

impl Default for Thinker {
    fn default() -> Self {
        Self::new()
    }
}

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(sixfold_service::Thinker::new(1, HASH_MEGABYTES))
    }

    pub fn think(&mut self, job: &Job, lifeline: &Lifeline) -> String {
        json(&self.0.think(&job.0, lifeline))
    }
}
