//! Exact play against a bare king, from tables that are worked out at first need.

mod retrograde;

use std::sync::{Arc, Mutex, PoisonError};

use sixfold_board::{Army, BoardId, Cell};
use sixfold_rules::{Position, Role, engine::State, with_state};

use self::retrograde::Retrograde;
use crate::Level;

/// The least levels that know the mates of a queen or a rook, and of two minor pieces.
const LEVEL_FOR_ONE: u8 = 4;
const LEVEL_FOR_TWO: u8 = 7;
/// A table of two officers takes a byte for each placing of four pieces.
const MOST_CELLS_FOR_TWO: usize = 64;
/// A table takes up to 24 MB, so only the latest few are kept.
const KEPT: usize = 3;

/// All that a table depends on.
#[derive(Clone, PartialEq, Eq)]
struct Ending {
    board: BoardId,
    /// The king first.
    hunters: Vec<Role>,
    frozen: Vec<Cell>,
}

fn hunters<const W: usize>(state: &State<W>, army: Army) -> impl Iterator<Item = (Role, Cell)> {
    let placed = move |role| {
        (state.of_army(army) & state.of_role(role)).into_iter().map(move |cell| (role, cell))
    };
    Role::ALL.into_iter().rev().flat_map(placed)
}

impl Ending {
    fn known_at<const W: usize>(state: &State<W>, level: Level) -> Option<Self> {
        use Role::{Bishop, King, Knight, Queen, Rook};
        let [one, other] = state.active_armies().collect::<Vec<_>>()[..] else { return None };
        let prey = [one, other].into_iter().find(|&army| state.of_army(army).len() == 1)?;
        let hunters: Vec<_> = hunters(state, state.next_after(prey)).map(|(it, _)| it).collect();
        let is_small = state.board().cells().len() <= MOST_CELLS_FOR_TWO;
        let least = match hunters[..] {
            [King, Queen | Rook] => LEVEL_FOR_ONE,
            [King, Bishop, Bishop | Knight] if is_small => LEVEL_FOR_TWO,
            _ => return None,
        };
        let (board, frozen) = (state.board().id(), state.frozen().into_iter().collect());
        (level.number() >= least).then_some(Self { board, hunters, frozen })
    }
}

/// What the bare king can expect, when it is to move.
pub enum Fate {
    Drawn,
    /// After that many of the hunter's moves.
    Falls(u8),
}

/// When a bare king is to move against a king with a queen or a rook: the moves that its mate takes
/// against the best defence. None in any other position, and in a drawn one.
pub fn moves_to_mate(position: &Position) -> Option<u8> {
    with_state!(position.engine(), state => {
        match Mates::at_need(state, Level::default(), &|| true)?.fate(state)? {
            Fate::Falls(moves) => Some(moves),
            Fate::Drawn => None,
        }
    })
}

pub struct Mates {
    hunters: usize,
    /// For each placing of the hunters and then the prey: 0 for a draw, or else 1 more than the
    /// hunter's moves.
    fates: Vec<u8>,
}

/// A table in the making.
trait Work: Send {
    /// Does a fraction of a millisecond's work, and gives the table if that was the last.
    fn advance(&mut self) -> Option<Mates>;
}

enum Progress {
    Begun(Box<dyn Work>),
    Done(Arc<Mates>),
}

impl Mates {
    /// The table for this position, if the level knows one. Work that has to stop before it is done
    /// goes on at the next call.
    pub fn at_need<const W: usize>(
        state: &State<W>,
        level: Level,
        may_go_on: &dyn Fn() -> bool,
    ) -> Option<Arc<Self>> {
        static TABLES: Mutex<Vec<(Ending, Progress)>> = Mutex::new(Vec::new());
        let ending = Ending::known_at(state, level)?;
        let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        let known = tables.extract_if(.., |(known, _)| *known == ending).last();
        let begin = || Progress::Begun(Box::new(Retrograde::<W>::new(&ending)));
        let mut progress = known.map_or_else(begin, |(_, progress)| progress);
        while let Progress::Begun(work) = &mut progress
            && may_go_on()
        {
            if let Some(mates) = work.advance() {
                progress = Progress::Done(mates.into());
            }
        }
        let done = if let Progress::Done(mates) = &progress { Some(mates.clone()) } else { None };
        tables.insert(0, (ending, progress));
        tables.truncate(KEPT);
        done
    }

    /// None unless the bare king is to move, and has taken nothing since the table was chosen.
    #[inline]
    pub fn fate<const W: usize>(&self, state: &State<W>) -> Option<Fate> {
        let (prey, cells) = (state.turn(), state.board().cells().len());
        let hunter = state.next_after(prey);
        if state.of_army(hunter).len() as usize != self.hunters {
            return None;
        }
        let placed = hunters(state, hunter).map(|(_, cell)| cell).chain([state.king(prey)]);
        let index = placed.fold(0, |index, cell| index * cells + cell.index());
        Some(self.fates[index].checked_sub(1).map_or(Fate::Drawn, Fate::Falls))
    }
}
