//! Internal. The thinker, for a worker of the web app. It is apart from `web`, so that a first move
//! need not wait for its download, and so that only it is built for speed.

#![cfg(target_family = "wasm")]

use sixfold_ai::Stop;
use wasm_bindgen::prelude::*;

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

/// Without this, a panic would show only as "unreachable".
#[wasm_bindgen(start)]
fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
pub fn supply(name: &str, bytes: Vec<u8>) -> bool {
    sixfold_service::data_files::supply(name, bytes)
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

    pub fn think(&mut self, job: &Job, lifeline: &Lifeline) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.think(&job.0, lifeline))?)
    }
}
