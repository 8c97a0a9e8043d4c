use sixfold_notation::parse_setup;
use sixfold_rules::Piece;
use sixfold_store::Entry;

use super::view::MatchCard;
use crate::view::PieceView;

pub fn card(entry: Entry) -> MatchCard {
    let Entry {
        title,
        event,
        date,
        touched,
        imported,
        tryout,
        analysis,
        design,
        kept_apart,
        odd_result,
        summary,
        ..
    } = entry;
    MatchCard {
        title,
        event,
        board: summary.board,
        pieces: summary.board.admit().map_or(Vec::new(), |_| pieces(&summary.position)),
        design: design.then_some(summary.position),
        seats: summary.seats,
        plies: summary.plies,
        result: summary.result,
        odd_result,
        date: date.map(|date| date.to_string()),
        touched: u32::try_from(touched / 1000).unwrap_or(0),
        imported,
        tryout,
        analysis,
        kept_apart,
        opening: summary.opening,
    }
}

/// The last position of an ended match need not be a valid one.
fn pieces(position: &str) -> Vec<PieceView> {
    let Ok(setup) = parse_setup(position) else { return Vec::new() };
    let view = |&(cell, Piece { role, army }): &_| PieceView {
        cell: setup.board.name(cell).into(),
        role,
        army,
        heading: None,
    };
    setup.pieces.iter().map(view).collect()
}
