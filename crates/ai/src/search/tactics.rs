//! Quick judgements of a move that is not yet played: what it wins, and whether it checks.

use sixfold_board::Cell;
use sixfold_rules::{
    Move, Role,
    engine::{CellSet, Effect, Kinds, State},
};

use crate::eval::VALUES;

#[inline(always)]
pub fn value_on<const W: usize>(state: &State<W>, cell: Cell) -> i32 {
    state.role_at(cell).map_or(0, |role| VALUES[role as usize])
}

#[inline(always)]
pub fn mover<const W: usize>(state: &State<W>, legal: Move) -> Role {
    state.role_at(legal.from()).unwrap_or(Role::Pawn)
}

/// The material that a move takes and makes, before any reply.
#[inline(always)]
pub fn gain<const W: usize>(state: &State<W>, legal: Move) -> i32 {
    let promoted = legal.promotion().map_or(0, |role| VALUES[role as usize] - VALUES[0]);
    match state.effect(legal) {
        Effect::Capture(cell) => promoted + value_on(state, cell),
        Effect::CaptureTwo(_) => promoted + value_on(state, legal.to()) + VALUES[0],
        _ => promoted,
    }
}

/// The points for what a move captures.
#[inline(always)]
pub fn points_for<const W: usize>(state: &State<W>, legal: Move) -> u32 {
    let points_on = |cell| state.role_at(cell).map_or(0, Role::points);
    match state.effect(legal) {
        Effect::Capture(cell) => points_on(cell),
        Effect::CaptureTwo(pawn) => points_on(legal.to()) + points_on(pawn),
        _ => 0,
    }
}

/// Whether the exchange that a move starts on its target wins at least `threshold`. The mover
/// recaptures alone, and its enemies together.
pub fn wins_at_least<const W: usize>(state: &State<W>, legal: Move, threshold: i32) -> bool {
    let (target, role) = (legal.to(), legal.promotion().unwrap_or(mover(state, legal)));
    let mut balance = gain(state, legal) - threshold;
    if balance < 0 || role == Role::King {
        return balance >= 0;
    }
    balance = VALUES[role as usize] - balance;
    let sides = [state.enemies_of(state.turn()), state.of_team(state.turn())];
    let mut gone = state.tables().cell(legal.from()).alone;
    let attackers_of =
        |side: usize, gone: CellSet<W>| state.attackers_through(target, sides[side] & !gone, gone);
    // `balance` is what the side to capture must take to turn the verdict.
    let mut side = 0;
    while balance + side as i32 > 0 {
        let attackers = attackers_of(side, gone);
        if attackers.is_empty() {
            break;
        }
        let cheapest = |&role: &Role| Some((role, (attackers & state.of_role(role)).first()?));
        let Some((role, cell)) = Role::ALL.iter().find_map(cheapest) else { break };
        gone |= state.tables().cell(cell).alone;
        if role == Role::King {
            return attackers_of(1 - side, gone).any() == (side == 0);
        }
        balance = VALUES[role as usize] - balance;
        side = 1 - side;
    }
    side == 0
}

/// The cells from which each role of the mover would attack some set of targets.
#[derive(Clone, Copy)]
pub struct Aims<const W: usize> {
    by_role: [CellSet<W>; 6],
    targets: CellSet<W>,
    /// Pieces whose leaving may open a line to a target.
    screens: CellSet<W>,
}

impl<const W: usize> Aims<W> {
    pub const NONE: Self =
        Self { by_role: [CellSet::EMPTY; 6], targets: CellSet::EMPTY, screens: CellSet::EMPTY };

    pub fn at_kings(state: &State<W>, kings: CellSet<W>) -> Self {
        let mut aims = Self { targets: kings, ..Self::NONE };
        for king in kings {
            let (cell, foes) =
                (state.tables().cell(king), state.owner_at(king).map(|a| state.enemies_of(a)));
            let foes = foes.unwrap_or(CellSet::EMPTY);
            let (straight, diagonal) = (state.rook_attacks(king), state.bishop_attacks(king));
            aims.add(cell.king_steps, cell.knight_leaps, diagonal, straight);
            for rook in cell.rook_reach & foes & state.straight_sliders() {
                aims.screens |= straight & state.rook_attacks(rook);
            }
            for bishop in cell.bishop_reach & foes & state.diagonal_sliders() {
                aims.screens |= diagonal & state.bishop_attacks(bishop);
            }
        }
        aims
    }

    /// Adds direct attacks on the pieces.
    pub fn and_at(self, state: &State<W>, pieces: CellSet<W>) -> Self {
        let mut aims = Self { targets: self.targets | pieces, ..self };
        for piece in pieces {
            let cell = state.tables().cell(piece);
            let (straight, diagonal) = (state.rook_attacks(piece), state.bishop_attacks(piece));
            aims.add(cell.king_steps, cell.knight_leaps, diagonal, straight);
        }
        aims
    }

    /// Adds every move of the pieces.
    pub fn and_moves_of(self, pieces: CellSet<W>) -> Self {
        Self { screens: self.screens | pieces, ..self }
    }

    /// Appends the legal moves that hit, and a few more of pawns.
    pub fn generate(&self, state: &State<W>, kinds: Kinds, moves: &mut Vec<Move>) {
        let wanted = |from: Cell| match state.role_at(from) {
            Some(role) if !self.screens.contains(from) => self.by_role[role as usize],
            _ => CellSet::FULL,
        };
        state.generate_onto(!state.of_role(Role::King) | self.screens, kinds, wanted, moves);
    }

    #[inline(always)]
    fn add(
        &mut self,
        near: CellSet<W>,
        leaps: CellSet<W>,
        diagonal: CellSet<W>,
        straight: CellSet<W>,
    ) {
        for (all, more) in
            self.by_role.iter_mut().zip([near, leaps, diagonal, straight, diagonal | straight])
        {
            *all |= more;
        }
    }

    /// Exact for direct attacks but those by castling; a screen's move always counts.
    #[inline(always)]
    pub fn hit_by(&self, state: &State<W>, legal: Move) -> bool {
        let (role, to) = (legal.promotion().unwrap_or(mover(state, legal)), legal.to());
        let direct = self.by_role[role as usize].contains(to)
            && (role != Role::Pawn || (state.attacks(state.turn(), role, to) & self.targets).any());
        direct || self.screens.contains(legal.from())
    }
}

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;
    use sixfold_notation::{parse_move, parse_position};
    use sixfold_rules::{Options, Position, with_state};

    use super::*;

    #[test]
    fn looking_through_pieces_agrees_with_walking_the_lines() {
        fn check<const W: usize>(state: &State<W>, random: &mut fastrand::Rng) {
            let gone: CellSet<W> = state.occupied().into_iter().filter(|_| random.bool()).collect();
            let left = state.occupied() ^ gone;
            for cell in state.board().cells() {
                let walked = state.attackers_if(cell, left, left);
                assert_eq!(state.attackers_through(cell, left, gone), walked);
            }
        }
        let mut random = fastrand::Rng::with_seed(1);
        for id in BoardId::ALL {
            let mut position = Position::start(id.board(), Options::default()).unwrap();
            for _ in 0..60 {
                let Some(played) = random.choice(position.legal_moves()) else { break };
                position.play(played).unwrap();
                with_state!(position.engine(), state => check(state, &mut random));
            }
        }
    }

    #[test]
    fn exchanges_have_their_exact_value() {
        for (text, played, value) in [
            ("classic Ke1,Ra1/Ke8,Pa5 - 1 - - 0", "a1a5", 100),
            ("classic Ke1,Ra1/Ke8,Pa5,Pb6 - 1 - - 0", "a1a5", -400),
            ("classic Ke1,Ra1,Ra2/Ke8,Pa5,Ra8 - 1 - - 0", "a2a5", 100),
            ("classic Ke1,Ra1,Ra2/Ke8,Pa5,Ra7,Ra8 - 1 - - 0", "a2a5", -400),
            ("classic Ke1,Ra1,Ra2/Kb6,Pa5 - 1 - - 0", "a2a5", 100),
            ("classic Ke1,Ra2/Kb6,Pa5 - 1 - - 0", "a2a5", -400),
            ("donut Ke1,Ra1/Ke8,Pa5,Ph6 - 1 - - 0", "a1a5", -400),
            ("classic Ke1,Nc3,Pe4/Ke8,Pe6 - 1 - - 0", "c3d5", -225),
        ] {
            let position = parse_position(text, Options::default()).unwrap();
            let played = parse_move(position.board(), played).unwrap();
            let wins = |least| with_state!(position.engine(), s => wins_at_least(s, played, least));
            assert!(wins(value) && !wins(value + 1), "{text}");
        }
    }
}
