//! Internal. The service and a room for one worker, and the thinker for another. Values cross
//! as JSON text, and times as milliseconds. `ui/src/backend/web/workers` holds the other half.

#![cfg(target_family = "wasm")]

mod data_files;
mod dispatch;
mod files;
mod known_evaluation;
mod pool;
mod room;
mod service;
mod storage;
mod thinker;

use wasm_bindgen::prelude::*;

/// Without this, a panic would show only as "unreachable".
#[wasm_bindgen(start)]
fn explain_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
