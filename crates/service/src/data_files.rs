//! The networks and puzzles are not in the web app's modules. A request or a job names the files
//! that it lacks, and its worker fetches and supplies them.

use sixfold_ai::network_file;
use sixfold_board::BoardId;

/// False if these are not that file's bytes.
pub fn supply(name: &str, bytes: Vec<u8>) -> bool {
    let networks = BoardId::ALL.iter().copied().filter_map(network_file);
    let mut files = sixfold_puzzles::FILES.iter().chain(networks);
    files.find(|file| file.name() == name).is_some_and(|file| {
        file.supply(bytes);
        file.has_arrived()
    })
}
