//! A design in the making, which the rules need not allow yet.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Blueprint, BoardSpec, Shape};
use sixfold_rules::{Role, Setup};
use specta::Type;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Placed {
    pub cell: String,
    pub role: Role,
    pub army: Army,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Drawing {
    /// The board without its holes, which is always a valid one.
    pub frame: BoardSpec,
    pub holes: Vec<String>,
    pub pieces: Vec<Placed>,
}

/// One change to a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Stroke {
    /// Begins afresh with the usual board and armies.
    Begin {
        shape: Shape,
        players: u8,
    },
    /// The nearest size that the shape allows is taken.
    Resize {
        files: u32,
        ranks: u32,
    },
    /// Makes a hole of a cell, or a cell of a hole.
    Hole {
        cell: String,
    },
    /// On a cell that holds this very piece, it takes the piece away.
    Place {
        cell: String,
        role: Role,
        army: Army,
    },
    Clear {
        cell: String,
    },
    /// What the board does not allow is left as it is.
    Pawns {
        double_step: bool,
        promotion: Option<u32>,
    },
    Surprise {
        players: u8,
        seed: u32,
    },
}

impl Drawing {
    /// Frozen pieces, and all but the pieces and the board, are left out.
    pub fn of(setup: &Setup) -> Self {
        let Blueprint { holes, .. } = setup.board.spec().blueprint();
        let mut plan = setup.board.spec().blueprint();
        plan.holes.clear();
        let placed = setup.pieces.iter().filter_map(|&(cell, piece)| {
            Some(Placed {
                cell: setup.board.name(cell).into(),
                role: piece.role,
                army: piece.army?,
            })
        });
        match BoardSpec::new(&plan) {
            Ok(frame) => Self { frame, holes, pieces: placed.collect() }.in_order(),
            // Nothing can be designed on a Möbius strip.
            Err(_) => Self::usual(Shape::Grid, 2),
        }
    }

    /// With `for_all`, what is done to one cell is done to its counterpart for every army.
    pub fn after(mut self, stroke: Stroke, for_all: bool) -> Self {
        match stroke {
            Stroke::Begin { shape, players } => return Self::usual(shape, players),
            Stroke::Resize { files, ranks } => return self.resized(files, ranks, for_all),
            Stroke::Surprise { players, seed } => return crate::surprise(players, seed.into()),
            Stroke::Hole { cell } => {
                let is_made = !self.holes.contains(&cell);
                for (_, cell) in self.images(&cell, Army::GOLD, for_all) {
                    self.clear(cell);
                    self.holes.extend(is_made.then(|| cell.into()));
                }
            }
            Stroke::Place { cell, role, army } => {
                let is_there = self.pieces.contains(&Placed { cell: cell.clone(), role, army });
                for (army, cell) in self.images(&cell, army, for_all) {
                    if is_there { self.clear(cell) } else { self.place(cell, role, army) }
                }
            }
            Stroke::Clear { cell } => {
                let images = self.images(&cell, Army::GOLD, for_all);
                self.pieces.retain(|piece| images.iter().all(|&(_, cell)| piece.cell != cell));
            }
            Stroke::Pawns { double_step, promotion } => {
                let mut plan = self.frame.blueprint();
                (plan.double_step, plan.promotion) = (double_step, promotion);
                self.frame = BoardSpec::new(&plan).unwrap_or(self.frame);
            }
        }
        self.in_order()
    }

    /// Each army with its counterpart of a cell of `owner`'s. The owner comes last, and so has the
    /// last word on a cell that is its own counterpart.
    pub(crate) fn images(
        &self,
        cell: &str,
        owner: Army,
        for_all: bool,
    ) -> Vec<(Army, &'static str)> {
        let others = self.frame.armies().filter(|&army| for_all && army != owner);
        let armies = others.chain(self.frame.armies().filter(|&army| army == owner));
        let is_seated = self.frame.armies().any(|army| army == owner);
        let image = |army| Some((army, self.frame.counterpart(cell, owner, army)?));
        armies.filter(|_| is_seated).filter_map(image).collect()
    }

    fn clear(&mut self, cell: &str) {
        self.holes.retain(|hole| hole != cell);
        self.pieces.retain(|piece| piece.cell != cell);
    }

    /// An army's king moves, since it has only one.
    pub(crate) fn place(&mut self, cell: &str, role: Role, army: Army) {
        self.clear(cell);
        self.pieces.retain(|it| (it.role, it.army, role) != (Role::King, army, Role::King));
        self.pieces.push(Placed { cell: cell.into(), role, army });
    }

    /// Equal drawings then have equal lists.
    pub(crate) fn in_order(mut self) -> Self {
        self.holes.sort_by_key(|name| coordinates(name));
        self.holes.dedup();
        self.pieces.sort_by_key(|piece| coordinates(&piece.cell));
        self
    }
}

/// The number and the file, from 0, of a cell's name.
pub(crate) fn coordinates(name: &str) -> (i32, i32) {
    let file = name.bytes().next().map_or(0, |letter| i32::from(letter) - i32::from(b'a'));
    (name.get(1..).and_then(|digits| digits.parse().ok()).unwrap_or(0), file)
}

pub(crate) fn cell_name(number: i32, file: i32) -> String {
    let letter = u8::try_from(file).ok().and_then(|file| ('a'..='p').nth(file.into()));
    format!("{}{number}", letter.unwrap_or('?'))
}
