//! A folder of weights and networks to try in place of the built-in ones.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result};
use sixfold_ai::{Engine, Family, Weights};
use sixfold_board::BoardId;
use sixfold_network::Network;

use super::HASH_MEGABYTES;

pub fn weights_file(folder: &Path, family: Family) -> PathBuf {
    folder.join(family.name()).with_extension("txt")
}

pub fn network_file(folder: &Path, board: BoardId) -> PathBuf {
    folder.join(board.to_string()).with_extension("net")
}

pub fn read_network(file: &Path, board: BoardId) -> Result<Network> {
    let read = || Network::from_bytes(board.board(), &fs::read(file)?).map_err(Error::msg);
    read().with_context(|| file.display().to_string())
}

/// An engine with the folder's network for the board, its weights, or both.
pub fn engine(folder: Option<&Path>, board: BoardId) -> Result<Engine> {
    let (engine, family) = (Engine::new(HASH_MEGABYTES), Family::of(board));
    let Some(folder) = folder else { return Ok(engine) };
    let network = Some(network_file(folder, board)).filter(|file| file.exists());
    let network = network.map(|file| read_network(&file, board)).transpose()?;
    let file = weights_file(folder, family);
    let weights = if network.is_some() && !file.exists() {
        family.weights().clone()
    } else {
        let read = || Weights::parse(&fs::read_to_string(&file)?).map_err(Error::msg);
        read().with_context(|| file.display().to_string())?
    };
    Ok(engine.with_weights(weights, network))
}
