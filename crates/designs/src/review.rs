//! What the rules say of a drawing.

use sixfold_board::{Army, Board, BoardSpec, Cell, SpecFault};
use sixfold_notation::write_start;
use sixfold_rules::{Doubt, Piece, Role, SetupFault, Sketch};

use crate::Drawing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Board(SpecFault),
    Position(SetupFault),
    /// It can be played all the same.
    Doubt(Doubt),
}

#[derive(Debug, Default)]
pub struct Review {
    /// Each with the cells that it concerns.
    pub flaws: Vec<(Flaw, Vec<&'static str>)>,
    /// The position text, if the design can be played.
    pub position: Option<String>,
}

impl Drawing {
    pub fn review(&self) -> Review {
        let mut plan = self.frame.blueprint();
        plan.holes.clone_from(&self.holes);
        match BoardSpec::new(&plan) {
            Ok(spec) => self.review_on(&Board::new(spec)),
            Err(error) => {
                let flaw = |fault: &SpecFault| {
                    let cells = if let SpecFault::CutOff(cells) = fault { &cells[..] } else { &[] };
                    (Flaw::Board(fault.clone()), cells.to_vec())
                };
                Review { flaws: error.faults().iter().map(flaw).collect(), position: None }
            }
        }
    }

    /// Its pieces on a board that has their cells.
    pub fn pieces_on(&self, board: &Board) -> Vec<(Cell, Piece)> {
        let seated = self.pieces.iter().filter(|it| board.armies().any(|army| army == it.army));
        let mut pieces: Vec<_> = seated
            .filter_map(|it| {
                Some((board.cell(&it.cell)?, Piece { role: it.role, army: Some(it.army) }))
            })
            .collect();
        pieces.sort_by_key(|&(cell, _)| cell);
        pieces
    }

    fn review_on(&self, board: &Board) -> Review {
        let pieces = self.pieces_on(board);
        let sketch = Sketch::new(board, &pieces);
        let kings = |army: Army| {
            let kings =
                pieces.iter().filter(|it| it.1 == Piece { role: Role::King, army: Some(army) });
            kings.map(|&(cell, _)| board.name(cell)).collect()
        };
        let with_cells = |fault: SetupFault| {
            let cells = match fault {
                SetupFault::Kings { army, .. } | SetupFault::OppositeCheck(army) => kings(army),
                SetupFault::PawnOnHomeRank(cell) | SetupFault::CellUsedTwice(cell) => vec![cell],
                _ => Vec::new(),
            };
            (Flaw::Position(fault), cells)
        };
        let mut flaws: Vec<_> = sketch.faults().into_iter().map(with_cells).collect();
        let position =
            flaws.is_empty().then(|| write_start(board, &pieces, &sketch.castling_rooks()));
        let doubts = sketch.doubts();
        for kind in [Doubt::KingAttacked, Doubt::CanBeTaken, Doubt::NeverPromotes] {
            let cells: Vec<_> = doubts
                .iter()
                .filter(|it| it.0 == kind)
                .map(|&(_, cell)| board.name(cell))
                .collect();
            flaws.extend((!cells.is_empty()).then_some((Flaw::Doubt(kind), cells)));
        }
        Review { flaws, position }
    }
}
