use sixfold_board::{Army, Board, Cell};

use super::{
    CellSet, Tables,
    castles::Castles,
    tables::{MAX_LINES, NOWHERE},
};
use crate::{Move, Options, Piece, Role, Setup};

/// Arrays by owner or role have eight places, so that three bits index them unchecked.
const PLACES: usize = 8;
pub(super) const FROZEN: usize = 6;

/// What stands on a cell: three bits of owner and three of role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square(u8);

impl Square {
    pub const EMPTY: Self = Self(0o77);

    #[inline(always)]
    pub fn new(owner: usize, role: Role) -> Self {
        Self((owner as u8) << 3 | role as u8)
    }

    #[inline(always)]
    pub fn owner(self) -> usize {
        usize::from(self.0 >> 3) % PLACES
    }

    #[inline(always)]
    fn role_index(self) -> usize {
        usize::from(self.0) % PLACES
    }

    #[inline(always)]
    pub fn role(self) -> Option<Role> {
        Role::ALL.get(self.role_index()).copied()
    }

    #[inline(always)]
    pub fn is(self, role: Role) -> bool {
        self.role_index() == role as usize
    }

    #[inline(always)]
    pub fn key(self, cell: Cell) -> u64 {
        key(Feature::Piece, cell.index() << 6 | usize::from(self.0))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Feature {
    Piece = 1,
    Turn,
    Castling,
    Mark,
}

/// Zobrist keys come from the SplitMix64 mixer, which is quicker than a table that misses the cache.
#[inline(always)]
pub(super) fn key(feature: Feature, value: usize) -> u64 {
    let z = ((feature as u64) << 32 | value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// All that a move changes besides the pieces. Undo copies it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ledger {
    /// Covers the pieces alone.
    pub hash: u64,
    pub quiet: u32,
    /// Two bits for each army: its long castling, then its short one.
    pub castling: u16,
    /// A bit for each army with a live mark.
    pub marked: u8,
    pub turn: Army,
    pub last_mover: Option<Army>,
    pub marks: [Cell; Army::MAX],
}

#[derive(Clone)]
pub struct State<const W: usize> {
    pub(super) tables: &'static Tables<W>,
    pub(super) options: Options,
    pub(super) ledger: Ledger,
    pub(super) castles: Castles<W>,
    pub(super) occupied: CellSet<W>,
    pub(super) by_owner: [CellSet<W>; PLACES],
    pub(super) by_role: [CellSet<W>; PLACES],
    pub(super) kings: [Cell; PLACES],
    /// A bit for each active army.
    pub(super) active: u8,
    /// For each army, the active army that moves after it.
    pub(super) next: [Army; PLACES],
    /// Each owner's place in `by_team`. Frozen pieces have one of their own.
    teams: [u8; PLACES],
    by_team: [CellSet<W>; PLACES],
    pub(super) squares: [Square; NOWHERE.index() + 1],
    pub(super) lines: [u64; MAX_LINES],
}

impl<const W: usize> State<W> {
    pub(super) fn new(setup: &Setup, options: Options) -> Self {
        let tables = Tables::of(setup.board);
        let (castles, rights) = Castles::new(setup);
        let mut state = Self {
            castles,
            tables,
            options,
            ledger: Ledger {
                hash: 0,
                quiet: setup.quiet,
                castling: rights,
                marked: 0,
                turn: setup.turn,
                last_mover: None,
                marks: [NOWHERE; Army::MAX],
            },
            occupied: CellSet::EMPTY,
            by_owner: [CellSet::EMPTY; PLACES],
            by_role: [CellSet::EMPTY; PLACES],
            kings: [NOWHERE; PLACES],
            active: 0,
            next: [Army::GOLD; PLACES],
            teams: std::array::from_fn(|owner| {
                Army::from_index(owner).map_or(owner, |army| options.team_of(army)) as u8
            }),
            by_team: [CellSet::EMPTY; PLACES],
            squares: [Square::EMPTY; NOWHERE.index() + 1],
            lines: tables.walls,
        };
        for &(cell, piece) in &setup.pieces {
            state.put(cell, Square::new(piece.army.map_or(FROZEN, Army::index), piece.role));
            if let (Role::King, Some(army)) = (piece.role, piece.army) {
                state.kings[army.index()] = cell;
                state.active |= 1 << army.index();
            }
        }
        for &mark in &setup.marks {
            if let Some(army) = setup.marker(mark) {
                state.ledger.marks[army.index()] = mark;
                state.ledger.marked |= 1 << army.index();
            }
        }
        state.link_turns();
        state
    }

    /// Gives every army its turns, with or without a king. Legal moves cannot be generated then.
    pub(crate) fn activate_all(&mut self) {
        self.active = (1 << self.board().armies().len()) - 1;
        self.link_turns();
    }

    pub(super) fn link_turns(&mut self) {
        for army in self.board().armies() {
            let next = self.active_armies().find(|&other| other > army);
            self.next[army.index()] = next.or(self.active_armies().next()).unwrap_or(army);
        }
    }

    /// Adds or removes a piece in the sets and lines; the caller minds the square and the hash.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, square: Square) {
        let tables = self.tables.cell(cell);
        self.occupied ^= tables.alone;
        self.by_owner[square.owner()] ^= tables.alone;
        self.by_team[self.team_of(square.owner())] ^= tables.alone;
        self.by_role[square.role_index()] ^= tables.alone;
        if self.tables.star(cell).is_some() {
            return;
        }
        for on in tables.straight.iter().chain(&tables.diagonal) {
            self.lines[usize::from(on.line)] ^= on.bits;
        }
        for on in &tables.branches {
            self.lines[usize::from(on.line)] ^= on.bits;
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, cell: Cell, square: Square) {
        self.toggle(cell, square);
        self.squares[cell.index()] = square;
        self.ledger.hash ^= square.key(cell);
    }

    #[inline(always)]
    pub(super) fn lift(&mut self, cell: Cell) -> Square {
        let square = std::mem::replace(&mut self.squares[cell.index()], Square::EMPTY);
        self.toggle(cell, square);
        self.ledger.hash ^= square.key(cell);
        square
    }

    #[inline(always)]
    pub fn tables(&self) -> &'static Tables<W> {
        self.tables
    }

    #[inline(always)]
    pub fn board(&self) -> &'static Board {
        self.tables.board
    }

    #[inline(always)]
    pub fn options(&self) -> Options {
        self.options
    }

    /// The teams must stay as they were.
    pub(crate) fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    #[inline(always)]
    pub fn turn(&self) -> Army {
        self.ledger.turn
    }

    /// The active army that moves after `army`.
    #[inline(always)]
    pub fn next_after(&self, army: Army) -> Army {
        self.next[army.index() % PLACES]
    }

    #[inline(always)]
    pub fn quiet(&self) -> u32 {
        self.ledger.quiet
    }

    #[inline(always)]
    pub fn is_active(&self, army: Army) -> bool {
        self.active >> army.index() & 1 != 0
    }

    #[inline(always)]
    pub fn active_armies(&self) -> impl Iterator<Item = Army> + Clone + use<W> {
        armies_in(self.active)
    }

    #[inline(always)]
    pub fn role_at(&self, cell: Cell) -> Option<Role> {
        self.squares[cell.index()].role()
    }

    /// `None` for an empty cell or a frozen piece.
    #[inline(always)]
    pub fn owner_at(&self, cell: Cell) -> Option<Army> {
        Army::from_index(self.squares[cell.index()].owner())
    }

    #[inline(always)]
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        Some(Piece { role: self.role_at(cell)?, army: self.owner_at(cell) })
    }

    #[inline(always)]
    pub fn occupied(&self) -> CellSet<W> {
        self.occupied
    }

    #[inline(always)]
    pub fn frozen(&self) -> CellSet<W> {
        self.by_owner[FROZEN]
    }

    #[inline(always)]
    pub fn of_army(&self, army: Army) -> CellSet<W> {
        self.by_owner[army.index() % PLACES]
    }

    /// Frozen pieces included.
    #[inline(always)]
    pub fn of_role(&self, role: Role) -> CellSet<W> {
        self.by_role[role as usize]
    }

    #[inline(always)]
    fn team_of(&self, owner: usize) -> usize {
        usize::from(self.teams[owner % PLACES]) % PLACES
    }

    #[inline(always)]
    pub fn allied(&self, one: Army, other: Army) -> bool {
        self.team_of(one.index()) == self.team_of(other.index())
    }

    /// The pieces of the army and its allies.
    #[inline(always)]
    pub fn of_team(&self, army: Army) -> CellSet<W> {
        self.by_team[self.team_of(army.index())]
    }

    #[inline(always)]
    pub fn enemies_of(&self, army: Army) -> CellSet<W> {
        self.occupied & !(self.of_team(army) | self.frozen())
    }

    /// Where an active army's king stands.
    #[inline(always)]
    pub fn king(&self, army: Army) -> Cell {
        self.kings[army.index() % PLACES]
    }

    /// The live en passant marks, with the armies that made them.
    #[inline(always)]
    pub fn marks(&self) -> impl Iterator<Item = (Army, Cell)> {
        armies_in(self.ledger.marked).map(|army| (army, self.ledger.marks[army.index()]))
    }

    /// Equal for two states with the same pieces on the same cells.
    #[inline(always)]
    pub fn pieces_key(&self) -> u64 {
        self.ledger.hash
    }

    /// Equal for two states that count as the same position.
    #[inline]
    pub fn key(&self) -> u64 {
        let mut key_so_far = self.ledger.hash
            ^ key(Feature::Turn, self.turn().index())
            ^ key(Feature::Castling, usize::from(self.ledger.castling));
        for (army, mark) in self.marks() {
            if self.en_passant_capturers(army, mark).any() {
                key_so_far ^= key(Feature::Mark, mark.index());
            }
        }
        key_so_far
    }

    /// The bits of [`Self::key`] that a move flips, unless it promotes or bears on a special right.
    #[inline(always)]
    pub fn usual_key_change(&self, legal: Move) -> u64 {
        let (from, to) = (legal.from(), legal.to());
        let (moved, taken) = (self.squares[from.index()], self.squares[to.index()]);
        let [now, next] = [self.turn(), self.next_after(self.turn())];
        let turns = key(Feature::Turn, now.index()) ^ key(Feature::Turn, next.index());
        turns
            ^ moved.key(from)
            ^ moved.key(to)
            ^ if taken == Square::EMPTY { 0 } else { taken.key(to) }
    }
}

#[inline(always)]
fn armies_in(mut bits: u8) -> impl Iterator<Item = Army> + Clone {
    std::iter::from_fn(move || {
        let army = Army::from_index(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(army)
    })
}
