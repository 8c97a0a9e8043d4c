//! Exact play against a bare king, from tables that are worked out at first need.

mod retrograde;

use std::sync::{Arc, Mutex, PoisonError};

use sixfold_board::{Army, BoardSpec, Cell};
use sixfold_rules::{Position, Role, engine::State, with_state};

use self::retrograde::Retrograde;
use crate::Level;

/// The least levels that know the mates of a queen or a rook, and of two minor pieces.
const LEVEL_FOR_ONE: u8 = 4;
const LEVEL_FOR_TWO: u8 = 7;
/// A table of two officers takes a byte for each placing of four pieces.
const MOST_CELLS_FOR_TWO: usize = 64;
/// The latest tables are kept up to this size in all. The largest takes 24 MB.
const KEPT_BYTES: usize = 128 << 20;
/// Between two armies, a mate that would come later than this many quiet plies is a draw.
const MOST_QUIET_PLIES: u32 = 100;

/// All that a table depends on.
#[derive(Clone, PartialEq, Eq)]
struct Ending {
    board: BoardSpec,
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
    fn table_bytes(&self) -> usize {
        self.board.board().cells().len().pow(self.hunters.len() as u32 + 1)
    }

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
        let (board, frozen) = (state.board().spec(), state.frozen().into_iter().collect());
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

#[derive(Default)]
enum Progress {
    #[default]
    Wanted,
    Begun(Box<dyn Work>),
    Done(Arc<Mates>),
}

fn progress_of(ending: &Ending) -> Arc<Mutex<Progress>> {
    static TABLES: Mutex<Vec<(Ending, Arc<Mutex<Progress>>)>> = Mutex::new(Vec::new());
    let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
    let known = tables.extract_if(.., |(known, _)| known == ending).last();
    let progress = known.map(|(_, progress)| progress).unwrap_or_default();
    tables.insert(0, (ending.clone(), progress.clone()));
    let mut bytes = 0;
    tables.retain(|(ending, _)| {
        bytes += ending.table_bytes();
        bytes <= KEPT_BYTES
    });
    progress
}

impl Mates {
    /// The table for this position, if the level knows one. Work that has to stop before it is done
    /// goes on at the next call.
    pub fn at_need<const W: usize>(
        state: &State<W>,
        level: Level,
        may_go_on: &dyn Fn() -> bool,
    ) -> Option<Arc<Self>> {
        let ending = Ending::known_at(state, level)?;
        let shared = progress_of(&ending);
        // The lock is held for a moment at a time, so searches of one ending share the work.
        loop {
            let mut progress = shared.lock().unwrap_or_else(PoisonError::into_inner);
            match &mut *progress {
                Progress::Done(mates) => return Some(mates.clone()),
                _ if !may_go_on() => return None,
                Progress::Wanted => {
                    *progress = Progress::Begun(Box::new(Retrograde::<W>::new(&ending)))
                }
                Progress::Begun(work) => {
                    if let Some(mates) = work.advance() {
                        *progress = Progress::Done(mates.into());
                    }
                }
            }
        }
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
        let is_in_time =
            |&moves: &u8| state.quiet().saturating_add(2 * u32::from(moves)) <= MOST_QUIET_PLIES;
        Some(self.fates[index].checked_sub(1).filter(is_in_time).map_or(Fate::Drawn, Fate::Falls))
    }
}
