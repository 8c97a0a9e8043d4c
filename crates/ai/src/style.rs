//! What an AI likes, beyond what wins. Every weight but the last is in centipawns.

use std::ops::Add;

use sixfold_rules::{Position, Role, Victory};

use crate::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// For each point that it captures, so that it likes an even trade.
    pub trading: i32,
    /// For each step that an officer stands nearer to the king that it is after.
    pub advance: i32,
    /// For attacking the cells round an enemy king. It grows with the square of their number.
    pub assault: i32,
    /// For each step that a pawn has made towards promotion.
    pub pawn_push: i32,
    /// For each of its men next to its king.
    pub shelter: i32,
    /// The percentage by which the evaluation's tuned weights give way to the untuned ones. Among
    /// several armies tuning teaches it to keep out of danger, which makes matches long.
    pub daring: i32,
}

/// Whether two sides play for one mate, so that nobody gains by waiting while others fight.
pub(crate) fn is_a_duel(position: &Position) -> bool {
    !position.board().is_multiplayer() || position.options().victory == Victory::FirstFall
}

impl Style {
    /// No liking at all. Between two armies, playing to win is lively enough.
    pub const PLAIN: Self =
        Self { trading: 0, advance: 0, assault: 0, pawn_push: 0, shelter: 0, daring: 0 };
    /// Among several armies the safest course is to wait while the others fight.
    const CONQUEROR: Self =
        Self { trading: 24, advance: 7, assault: 9, pawn_push: 1, daring: 50, ..Self::PLAIN };
    const RACER: Self =
        Self { trading: 14, advance: 10, assault: 6, pawn_push: 3, daring: 100, ..Self::PLAIN };
    const HUNTER: Self = Self { advance: 7, assault: 10, pawn_push: 1, daring: 100, ..Self::PLAIN };

    /// The style that suits the board, the victory that is set and the level.
    pub fn usual(position: &Position, level: Level) -> Self {
        match position.options().victory {
            _ if is_a_duel(position) => Self::PLAIN,
            Victory::Points => Self::RACER,
            Victory::FirstMate => Self::HUNTER,
            _ => Self::CONQUEROR.scaled(level.zeal()),
        }
    }

    fn scaled(self, percent: i32) -> Self {
        let Self { trading, advance, assault, pawn_push, shelter, daring } = self;
        let [trading, advance, assault, pawn_push, shelter, daring] =
            [trading, advance, assault, pawn_push, shelter, daring].map(|it| it * percent / 100);
        Self { trading, advance, assault, pawn_push, shelter, daring }
    }

    /// The weight of that name, as the command line spells it.
    pub fn weight_mut(&mut self, name: &str) -> Option<&mut i32> {
        Some(match name {
            "trading" => &mut self.trading,
            "advance" => &mut self.advance,
            "assault" => &mut self.assault,
            "pawn-push" => &mut self.pawn_push,
            "shelter" => &mut self.shelter,
            "daring" => &mut self.daring,
            _ => return None,
        })
    }
}

impl Add for Style {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            trading: self.trading + other.trading,
            advance: self.advance + other.advance,
            assault: self.assault + other.assault,
            pawn_push: self.pawn_push + other.pawn_push,
            shelter: self.shelter + other.shelter,
            daring: self.daring + other.daring,
        }
    }
}

/// Likings for kinds of move. They sway the choice of the next move only, never the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Likings {
    /// For moving a piece of that role.
    pub(crate) favourite: Option<(Role, i32)>,
    pub(crate) captures: i32,
    pub(crate) checks: i32,
    /// For a move of three steps or more.
    pub(crate) long_moves: i32,
    /// For bringing an officer off the home rank.
    pub(crate) development: i32,
    /// For an officer's move away from home. One towards it costs as much.
    pub(crate) forward: i32,
    /// For taking from the army that last took from it. Attacking that army counts a part of it.
    pub(crate) revenge: i32,
}

impl Likings {
    pub(crate) const NONE: Self = Self {
        favourite: None,
        captures: 0,
        checks: 0,
        long_moves: 0,
        development: 0,
        forward: 0,
        revenge: 0,
    };
}
