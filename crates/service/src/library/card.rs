use sixfold_board::{Army, Board};
use sixfold_rules::Role;
use sixfold_store::Entry;

use super::view::MatchCard;
use crate::view::PieceView;

pub fn card(entry: Entry) -> MatchCard {
    let Entry { title, event, date, touched, imported, summary } = entry;
    let date = match (date / 10_000, date / 100 % 100, date % 100) {
        (0, ..) => None,
        (year, 0, _) => Some(year.to_string()),
        (year, month, 0) => Some(format!("{year}-{month:02}")),
        (year, month, day) => Some(format!("{year}-{month:02}-{day:02}")),
    };
    MatchCard {
        title,
        event,
        board: summary.board,
        pieces: pieces(summary.board.board(), &summary.position),
        seats: summary.seats,
        plies: summary.plies,
        result: summary.result,
        date,
        touched: u32::try_from(touched / 1000).unwrap_or(0),
        imported,
    }
}

/// The text of an ended match need not be a valid position, so it is read only for its pieces.
fn pieces(board: &Board, position: &str) -> Vec<PieceView> {
    let mut fields = position.split(' ').skip(1);
    let owned = fields.next().unwrap_or_default().split('/').zip(board.armies().map(Some));
    let piece = |text: &str, army: Option<Army>| {
        let (letter, cell) = text.split_at_checked(1)?;
        let role = Role::from_letter(letter.parse().ok()?)?;
        Some(PieceView { cell: board.name(board.cell(cell)?).into(), role, army, heading: None })
    };
    (owned.chain(fields.next().map(|frozen| (frozen, None))))
        .flat_map(|(list, army)| list.split(',').filter_map(move |text| piece(text, army)))
        .collect()
}
