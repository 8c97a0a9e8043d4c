use sixfold_ai::Stop;
use wasm_bindgen::prelude::*;

use crate::dispatch::json;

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

    pub fn think(&mut self, job: &str, lifeline: &Lifeline) -> Result<String, JsError> {
        Ok(json(&self.0.think(&serde_json::from_str(job)?, lifeline)))
    }
}
