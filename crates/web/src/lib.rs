//! Internal. The service and a room, for a worker of the web app. Values cross as JSON text, and
//! times as milliseconds. `ui/src/backend/web/workers` holds the other half.

#![cfg(target_family = "wasm")]

mod dispatch;
mod files;
mod known_evaluation;
mod pool;
mod room;
mod service;
mod storage;

use wasm_bindgen::prelude::*;

/// Without this, a panic would show only as "unreachable".
#[wasm_bindgen(start)]
fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen(js_name = calculatesRightly)]
pub fn calculates_rightly() -> bool {
    known_evaluation::found() == known_evaluation::RIGHT
}

#[wasm_bindgen]
pub fn supply(name: &str, bytes: Vec<u8>) -> bool {
    sixfold_service::data_files::supply(name, bytes)
}
