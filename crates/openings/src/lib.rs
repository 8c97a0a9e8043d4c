//! Internal. The names of Classic positions, from Lichess's public-domain list.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_position};
use sixfold_rules::{Options, Position};
use specta::Type;

/// No named opening is longer.
const MOST_PLIES: usize = 40;

/// By their positions' keys, which an import can afford to look up after every move.
static OPENINGS: LazyLock<HashMap<u64, Opening>> = LazyLock::new(|| {
    let by_fen: HashMap<String, Opening> =
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/openings.json")))
            .expect("the build script writes the list");
    let key = |fen| parse_position(&format!("{fen} 0 1"), Options::default()).map(|it| it.key());
    by_fen.into_iter().map(|(fen, it)| (key(fen).expect("the list is sound"), it)).collect()
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Opening {
    pub eco: String,
    pub name: String,
}

impl Opening {
    pub fn of(position: &Position) -> Option<&'static Self> {
        // A key does not tell the boards apart, and the Donut begins as Classic does.
        OPENINGS.get(&position.key()).filter(|_| position.board().id() == BoardId::Classic)
    }

    /// The last named position that these moves pass through.
    pub fn reached<'a>(
        mut position: Position,
        moves: impl Iterator<Item = &'a str>,
    ) -> Option<&'static Self> {
        let play = |text| {
            position.play(parse_move(position.board(), text).ok()?).ok()?;
            Some(Self::of(&position))
        };
        moves.take(MOST_PLIES).map_while(play).flatten().last()
    }
}
