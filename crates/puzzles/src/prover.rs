//! Proves a claim by trying every reply of every army. It knows no evaluation and prunes nothing.

use sixfold_rules::{
    Fall, Move, Position,
    engine::{Ending, Kinds, State},
    with_state,
};

use crate::claim::Claim;

/// An exchange that the solver has not settled after this many captures counts against it.
const MOST_RECAPTURES: i32 = 4;
/// Enough for three moves and those captures, with six armies.
const MOST_PLIES: usize = 64;
const EVERY_KIND: &[Kinds] = &[Kinds::Noisy, Kinds::Quiet];

#[derive(Clone, Copy)]
pub struct Effort {
    /// The positions after which a proof is given up.
    pub nodes: u64,
    /// The solver tries only checks for a mate, and only a capture as its last move for material.
    /// What is proved then still holds, but what is not may hold too.
    pub hasty: bool,
}

impl Effort {
    pub const fn thorough(nodes: u64) -> Self {
        Self { nodes, hasty: false }
    }
}

impl Claim {
    /// None if the effort runs out.
    pub fn holds(self, position: &Position, effort: Effort) -> Option<bool> {
        with_state!(position.engine(), state => {
            Prover::new(state, effort).prove(|prover| prover.holds(self))
        })
    }

    pub fn holds_after(self, position: &Position, legal: Move, effort: Effort) -> Option<bool> {
        with_state!(position.engine(), state => {
            Prover::new(state, effort).prove(|prover| prover.holds_after(legal, self))
        })
    }

    /// The solver's moves that bear the claim out.
    pub fn solutions(self, position: &Position, effort: Effort) -> Option<Vec<Move>> {
        let mut moves = position.legal_moves();
        with_state!(position.engine(), state => {
            let keep = |prover: &mut Prover<_>| moves.retain(|&it| prover.holds_after(it, self));
            Prover::new(state, effort).prove(keep)
        })?;
        Some(moves)
    }
}

struct Prover<const W: usize> {
    state: State<W>,
    effort: Effort,
    ply: usize,
    moves: Vec<Move>,
    /// The move that last decided at each ply, which is tried first.
    killers: [Option<Move>; MOST_PLIES],
}

impl<const W: usize> Prover<W> {
    fn new(state: &State<W>, effort: Effort) -> Self {
        Self { state: state.clone(), effort, ply: 0, moves: Vec::new(), killers: [None; _] }
    }

    fn prove<T>(mut self, proof: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let found = proof(&mut self);
        (self.effort.nodes > 0).then_some(found)
    }

    fn holds(&mut self, claim: Claim) -> bool {
        if !self.state.has_any_move() {
            self.holds_after_falls(claim, |state, note| state.settle(note))
        } else if self.state.turn() == claim.solver {
            self.solver_can(claim)
        } else {
            !self.enemy_escapes(claim)
        }
    }

    fn is_in_check(&self) -> bool {
        self.state.checkers(self.state.turn()).any()
    }

    fn solver_can(&mut self, claim: Claim) -> bool {
        let kinds = match claim.points {
            Some(_) if claim.moves == 1 && self.effort.hasty => &[Kinds::Noisy],
            _ if claim.moves > 0 => EVERY_KIND,
            None => return false,
            Some(_) if claim.moves <= -MOST_RECAPTURES => return false,
            Some(_) if self.is_in_check() => EVERY_KIND,
            Some(points) if points <= 0 => return true,
            Some(_) => &[Kinds::Noisy],
        };
        self.any_move(kinds, |prover, legal| prover.holds_after(legal, claim))
    }

    fn enemy_escapes(&mut self, claim: Claim) -> bool {
        let has_last_word = self.state.next_after(self.state.turn()) == claim.solver;
        if claim.points.is_none() && claim.moves == 0 && has_last_word {
            return true;
        }
        if claim.moves >= 0 || self.is_in_check() {
            return self.any_move(EVERY_KIND, |prover, legal| !prover.holds_after(legal, claim));
        }
        let undo = self.state.make_pass();
        let by_waiting = !self.holds(claim);
        self.state.unmake_pass(&undo);
        by_waiting
            || self.any_move(&[Kinds::Noisy], |prover, legal| {
                prover.state.owner_at(legal.to()) == Some(claim.solver)
                    && !prover.holds_after(legal, claim)
            })
    }

    /// Whether a move of those kinds decides. Once the effort is spent, any does.
    fn any_move(&mut self, kinds: &[Kinds], decides: impl Fn(&mut Self, Move) -> bool) -> bool {
        let (first, ply) = (self.moves.len(), self.ply);
        kinds.iter().for_each(|&kind| self.state.generate(kind, &mut self.moves));
        let listed = &mut self.moves[first..];
        if let Some(place) = listed.iter().position(|&legal| Some(legal) == self.killers[ply]) {
            listed.swap(0, place);
        }
        self.ply += 1;
        let found = (first..self.moves.len()).find(|&place| {
            let legal = self.moves[place];
            self.effort.nodes == 0 || decides(self, legal)
        });
        self.ply = ply;
        self.killers[ply] = found.map(|place| self.moves[place]).or(self.killers[ply]);
        self.moves.truncate(first);
        found.is_some()
    }

    fn holds_after(&mut self, legal: Move, claim: Claim) -> bool {
        self.effort.nodes = self.effort.nodes.saturating_sub(1);
        let must_check =
            self.effort.hasty && claim.points.is_none() && self.state.turn() == claim.solver;
        let claim = claim.after_in(&self.state, legal);
        if self.state.king_taken_by(legal).is_some() {
            return self
                .holds_after_falls(claim, |state, note| state.make_and_take_king(legal, note));
        }
        let undo = self.state.make(legal);
        let holds = (!must_check || self.is_in_check()) && self.holds(claim);
        self.state.unmake(legal, &undo);
        holds
    }

    /// A fall cannot be unmade, so the state is copied.
    #[cold]
    fn holds_after_falls(
        &mut self,
        claim: Claim,
        fall: impl FnOnce(&mut State<W>, &mut dyn FnMut(Fall)) -> Option<Ending>,
    ) -> bool {
        let (before, mut verdict) = (Box::new(self.state.clone()), None);
        let ending = fall(&mut self.state, &mut |fall| {
            let is_its_doing = fall.by == Some(claim.solver);
            verdict =
                verdict.or((is_its_doing || fall.army == claim.solver).then_some(is_its_doing));
        });
        let verdict = verdict.or(ending.map(|ending| ending == Ending::Won(claim.solver)));
        let holds = verdict.unwrap_or_else(|| self.holds(claim));
        self.state = *before;
        holds
    }
}

#[cfg(test)]
mod tests {
    use sixfold_notation::{parse_position, write_move};
    use sixfold_rules::Options;

    use super::*;

    fn solutions(text: &str, moves: i32, points: Option<i32>) -> String {
        let position = parse_position(text, Options::default()).unwrap();
        let claim = Claim { solver: position.turn(), moves, points };
        let found = claim.solutions(&position, Effort::thorough(u64::MAX)).unwrap();
        found.into_iter().map(|it| write_move(position.board(), it)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_mate_needs_its_moves() {
        let legal = "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 0 1";
        assert_eq!([solutions(legal, 1, None), solutions(legal, 2, None)], ["", "d5f6"]);
    }

    #[test]
    fn a_mate_that_a_third_army_can_lift_is_none() {
        let mate = |crimson| {
            let text = format!("radial-3 Ke11,Ra33/{crimson}/Kg31,Pf32,Pg32,Ph32 - 1 - - 0");
            solutions(&text, 1, None)
        };
        assert_eq!([mate("Ke21,Pd22"), mate("Ke21,Nb33")], ["a33a31", ""]);
    }

    #[test]
    fn material_counts_once_the_exchanges_are_over() {
        assert_eq!(solutions("classic Ke1,Nd5,Ph2/Ke8,Ra8,Ph7 - 1 - - 0", 2, Some(3)), "d5c7");
        assert_eq!(solutions("classic Ke1,Nd5,Ph2/Ke8,Ra8,Ph7,Bb8 - 1 - - 0", 2, Some(2)), "");
        let guarded = "classic Ke1,Rd1,Ph2/Ke8,Nd5,Pe6 - 1 - - 0";
        assert_eq!(solutions(guarded, 1, Some(2)), "");
        let pinned = "classic Kh1,Qd1,Re1,Ph2/Ke8,Nd5,Pe6 - 1 - - 0";
        assert_eq!(solutions(pinned, 1, Some(2)), "d1d5");
    }

    #[test]
    fn a_proof_that_runs_out_says_nothing() {
        let start = Position::start(sixfold_board::BoardId::Classic.board(), Options::default());
        let start = start.unwrap();
        let claim = Claim { solver: start.turn(), moves: 2, points: None };
        assert_eq!(claim.holds(&start, Effort::thorough(50)), None);
    }
}
