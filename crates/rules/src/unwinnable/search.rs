//! Visits every position that legal moves lead to, except beyond those that the material or the
//! walls have settled. If it gets through them all without meeting a mate, there is none.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hash, Hasher},
};

use sixfold_board::Army;

use super::{material, nets};
use crate::{
    Move, Role,
    engine::{Kinds, State, Undo},
};

/// What one test of the walls costs, in nodes.
const WALL_TEST_NODES: u32 = 30;
/// Forced lines are shorter than this. Beyond it, an open position ends the attempt.
const FORCED_PLIES: usize = 12;
/// The moves that make the winner's queens and rooks, or without pawns its army, count as free.
const FREE_MOVES: usize = 6;

/// Whether it is proved, within `nodes`, that `winner` cannot mate.
pub fn finds_no_mate(state: &State<1>, winner: Army, nodes: u32) -> bool {
    let mut search = Search {
        state: state.clone(),
        winner,
        nodes_left: nodes,
        seen: HashSet::default(),
        untried: Vec::new(),
        path: Vec::new(),
    };
    search.run().is_ok()
}

/// A mate was found, or the attempt was given up.
struct Unproved;

/// A position whose moves are being tried.
struct Frame {
    /// How it was reached, unless it is the first.
    entry: Option<(Move, Undo)>,
    /// Where its moves begin in `untried`.
    first_move: usize,
    /// Whether the test of the walls was put off until after its moves.
    walls_untested: bool,
}

struct Search {
    state: State<1>,
    winner: Army,
    nodes_left: u32,
    seen: HashSet<Exact, BuildHasherDefault<KeyHasher>>,
    untried: Vec<Move>,
    /// Kept on the heap, as a line can run to many thousands of moves.
    path: Vec<Frame>,
}

impl Search {
    fn run(&mut self) -> Result<(), Unproved> {
        self.visit(None, true)?;
        while let Some(frame) = self.path.last() {
            if self.untried.len() > frame.first_move
                && let Some(legal) = self.untried.pop()
            {
                let walls_untested = frame.walls_untested;
                let undo = self.state.make(legal);
                let changed = walls_untested || self.state.quiet() == 0;
                if !self.visit(Some((legal, undo)), changed)? {
                    self.state.unmake(legal, &undo);
                }
            } else if let Some(Frame { entry: Some((legal, undo)), .. }) = self.path.pop() {
                self.state.unmake(legal, &undo);
            }
        }
        Ok(())
    }

    /// Judges the position just reached, and says whether its moves were queued. The material and
    /// the walls are worth testing only if they may have `changed`.
    fn visit(&mut self, entry: Option<(Move, Undo)>, changed: bool) -> Result<bool, Unproved> {
        if !self.seen.insert(Exact::of(&self.state)) {
            return Ok(false);
        }
        let first_move = self.untried.len();
        let mover = self.state.turn();
        self.state.generate(Kinds::All, &mut self.untried);
        if self.untried.len() == first_move {
            let mated = mover != self.winner && self.state.checkers(mover).any();
            return if mated { Err(Unproved) } else { Ok(false) };
        }
        let walls_untested = changed && self.is_passing();
        if changed && self.is_settled(!walls_untested)? {
            self.untried.truncate(first_move);
            return Ok(false);
        }
        if self.path.len() >= FORCED_PLIES && self.is_open(&self.untried[first_move..]) {
            return Err(Unproved);
        }
        // Paying as moves are queued also bounds a long line that never comes back to try them.
        self.spend((self.untried.len() - first_move) as u32)?;
        self.order(first_move);
        self.path.push(Frame { entry, first_move, walls_untested });
        Ok(true)
    }

    fn spend(&mut self, nodes: u32) -> Result<(), Unproved> {
        self.nodes_left = self.nodes_left.checked_sub(nodes).ok_or(Unproved)?;
        Ok(())
    }

    /// Whether a check or an en passant capture makes this position unlike those that follow.
    fn is_passing(&self) -> bool {
        let state = &self.state;
        state.checkers(state.turn()).any()
            || state.marks().any(|(army, mark)| state.en_passant_capturers(army, mark).any())
    }

    fn is_settled(&mut self, test_walls: bool) -> Result<bool, Unproved> {
        if material::is_insufficient(&self.state, self.winner) {
            return Ok(true);
        }
        if test_walls {
            self.spend(WALL_TEST_NODES)?;
        }
        Ok(test_walls && nets::are_impossible(&self.state, self.winner))
    }

    /// Whether the winner moves so freely that a proof is too unlikely to be worth the nodes.
    fn is_open(&self, moves: &[Move]) -> bool {
        let state = &self.state;
        let heavy = state.of_role(Role::Rook) | state.of_role(Role::Queen);
        let movers = if state.of_role(Role::Pawn).any() { heavy } else { state.occupied() };
        state.turn() == self.winner
            && (movers & state.of_army(self.winner)).any()
            && moves.iter().filter(|legal| movers.contains(legal.from())).count() >= FREE_MOVES
    }

    /// Puts last, to be tried first, the moves that open a position soonest. The order is total,
    /// so a verdict does not depend on the order in which moves are generated.
    fn order(&mut self, first_move: usize) {
        let state = &self.state;
        self.untried[first_move..].sort_unstable_by_key(|&legal| {
            let captures = state.occupied().contains(legal.to());
            let is_pawn = state.role_at(legal.from()) == Some(Role::Pawn);
            let urgency = match (state.turn() == self.winner, captures) {
                (true, _) => 1 + u32::from(captures) + 2 * u32::from(is_pawn),
                (false, true) => 0,
                (false, false) => 1 + u32::from(is_pawn),
            };
            let promotion = legal.promotion().map_or(0, |role| role as u32);
            urgency << 16
                | promotion << 12
                | (legal.from().index() << 6 | legal.to().index()) as u32
        });
    }
}

/// A position with its pieces spelled out, so that a clash of hashes cannot hide a mate.
#[derive(PartialEq, Eq)]
struct Exact {
    key: u64,
    planes: [u64; 4],
}

impl Exact {
    fn of(state: &State<1>) -> Self {
        let [pawn, knight, bishop, rook, queen, king] = Role::ALL.map(|r| state.of_role(r).0[0]);
        let gold = state.of_army(Army::GOLD).0[0];
        let planes = [gold, pawn | bishop | queen, knight | bishop | king, rook | queen | king];
        Self { key: state.key(), planes }
    }
}

impl Hash for Exact {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.key);
    }
}

/// Passes on a position's key, which is well mixed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 ^= key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
