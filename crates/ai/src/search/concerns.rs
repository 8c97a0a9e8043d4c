//! Which of several opponents' moves are our business. The answers outlast the opponents' passes,
//! so they are kept by the pieces' key.

use sixfold_rules::{
    Move, Role,
    engine::{CellSet, State},
};

use super::{
    Searcher,
    tactics::{Aims, mover},
};

const KEPT: usize = 32;

#[derive(Clone, Copy)]
pub struct Concerns<const W: usize> {
    pub checks: Aims<W>,
    /// Checks, attacks on our officers, and the moves of pieces that we harass.
    aims: Aims<W>,
    our_king_ring: CellSet<W>,
    our_reach: CellSet<W>,
}

impl<const W: usize> Concerns<W> {
    const NONE: Self = Self {
        checks: Aims::NONE,
        aims: Aims::NONE,
        our_king_ring: CellSet::EMPTY,
        our_reach: CellSet::EMPTY,
    };

    fn of(state: &State<W>, ours: CellSet<W>) -> Self {
        let (kings, pawns) = (ours & state.of_role(Role::King), state.of_role(Role::Pawn));
        let mut concerns = Self { checks: Aims::at_kings(state, kings), ..Self::NONE };
        concerns.aims = concerns.checks.and_at(state, ours & !kings & !pawns);
        for cell in ours {
            if let (Some(army), Some(role)) = (state.owner_at(cell), state.role_at(cell)) {
                concerns.our_reach |= state.attacks(army, role, cell);
            }
        }
        for king in kings {
            concerns.our_king_ring |= state.tables().cell(king).king_steps;
        }
        concerns
    }

    /// Adds the mover's pieces that we attack; all of them if we bear on its king, or check one of
    /// the `decisive` kings, for any move might lift a mate that would win us the match.
    fn for_mover(mut self, state: &State<W>, decisive: CellSet<W>) -> Self {
        let ring = state.tables().cell(state.king(state.turn())).king_steps;
        self.aims = self.aims.and_moves_of(match (ring & self.our_reach).len() {
            _ if (decisive & self.our_reach).any() => CellSet::FULL,
            0 => self.our_reach,
            1 => self.our_reach | state.of_role(Role::King),
            _ => CellSet::FULL,
        });
        self
    }

    /// Aims that take in every move of concern.
    pub fn widest(&self, state: &State<W>) -> Aims<W> {
        self.aims.and_moves_of(state.of_role(Role::Queen))
    }

    pub fn include(&self, state: &State<W>, reply: Move) -> bool {
        let role = mover(state, reply);
        self.aims.hit_by(state, reply)
            || (role == Role::Queen
                && (state.attacks(state.turn(), role, reply.to()) & self.our_king_ring).any())
    }
}

/// The other teams' pieces that attack ours, and some pawns that only stand next to one.
fn raiders<const W: usize>(state: &State<W>, ours: CellSet<W>) -> CellSet<W> {
    let others = state.occupied() & !ours & !state.frozen();
    let (rooks, bishops) = (others & state.straight_sliders(), others & state.diagonal_sliders());
    let [mut near, mut leaps, mut sliders] = [CellSet::EMPTY; 3];
    for piece in ours {
        let cell = state.tables().cell(piece);
        near |= cell.king_steps;
        leaps |= cell.knight_leaps;
        if (cell.rook_reach & rooks).any() {
            sliders |= state.rook_attacks(piece) & rooks;
        }
        if (cell.bishop_reach & bishops).any() {
            sliders |= state.bishop_attacks(piece) & bishops;
        }
    }
    let steppers = state.of_role(Role::Pawn) | state.of_role(Role::King);
    sliders | others & (near & steppers | leaps & state.of_role(Role::Knight))
}

/// The latest values of something, by key.
pub struct Recent<T>(Vec<(u64, T)>);

impl<T: Copy> Recent<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    #[inline(always)]
    fn get(&mut self, key: u64, compute: impl Fn() -> T) -> T {
        if self.0.is_empty() {
            self.0.resize(KEPT, (key, compute()));
        }
        let kept = &mut self.0[key as usize % KEPT];
        if kept.0 != key {
            *kept = (key, compute());
        }
        kept.1
    }
}

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn concerns(&mut self) -> Concerns<W> {
        let (state, ours) = (&self.state, self.our_pieces());
        let kings = state.enemies_of(self.outlook.army) & state.of_role(Role::King);
        let decisive = kings.only_if(self.wins_by_a_mate(self.outlook.army));
        self.concerns
            .get(state.pieces_key(), || Concerns::of(state, ours))
            .for_mover(state, decisive)
    }

    /// The moving opponent's pieces that may take one of ours, or promote.
    pub(super) fn strikers(&mut self) -> CellSet<W> {
        let (state, ours) = (&self.state, self.our_pieces());
        let promoters = state.tables().army(state.turn()).brink & state.of_role(Role::Pawn);
        let raiders = self.raiders.get(state.pieces_key(), || raiders(state, ours));
        (raiders | promoters) & state.of_army(state.turn())
    }
}
