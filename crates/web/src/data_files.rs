//! The networks and puzzles are not in the module. A request or a job names the files that it
//! lacks, and its worker fetches and supplies them.

use sixfold_ai::network_file;
use sixfold_board::BoardId;
use wasm_bindgen::prelude::*;

/// False if these are not that file's bytes.
#[wasm_bindgen]
pub fn supply(name: &str, bytes: Vec<u8>) -> bool {
    let networks = BoardId::ALL.iter().copied().filter_map(network_file);
    sixfold_puzzles::FILES.iter().chain(networks).find(|file| file.name() == name).is_some_and(
        |file| {
            file.supply(bytes);
            file.has_arrived()
        },
    )
}
