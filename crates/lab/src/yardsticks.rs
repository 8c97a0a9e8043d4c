//! Plain ways to play, which the AI is measured against.

use std::sync::atomic::AtomicBool;

use sixfold_ai::{
    Request,
    internals::{
        Evaluator, Knowledge, Limits, Meter, Outlook, VALUES, WIN,
        tactics::{gain, value_on},
    },
};
use sixfold_board::Army;
use sixfold_rules::{
    Game, Move, Position, Role,
    engine::{Ending, Kinds, State},
    with_state,
};

/// Takes the most material, less the moved piece if that is left attacked, and rescues attacked
/// pieces. The seed settles ties.
pub fn greedy(position: &Position, seed: u64) -> Option<Move> {
    fn worth<const W: usize>(state: &State<W>, legal: Move) -> i32 {
        let (enemies, mut after) = (state.enemies_of(state.turn()), state.clone());
        let at_risk = |state: &State<W>, cell| {
            let attackers = state.attackers(cell, enemies);
            let attacked = attackers.any() && state.role_at(cell) != Some(Role::King);
            if attacked { value_on(state, cell) } else { 0 }
        };
        after.make(legal);
        gain(state, legal) + at_risk(state, legal.from()) - at_risk(&after, legal.to())
    }
    let mut moves = position.legal_moves();
    fastrand::Rng::with_seed(seed ^ position.key()).shuffle(&mut moves);
    moves
        .into_iter()
        .max_by_key(|&legal| with_state!(position.engine(), state => worth(state, legal)))
}

/// Max^n (Luckhardt and Irani 1986): each army plays for its own team, by iterative deepening.
pub fn max_n(game: &Game, request: &Request) -> Option<Move> {
    let (position, stop) = (game.position(), AtomicBool::new(false));
    let limits = Limits::new(request, request.level, position, &stop);
    let mut best = *position.legal_moves().first()?;
    with_state!(position.engine(), state => {
        let mut search = MaxN {
            evaluator: Evaluator::new(state, Knowledge::built_in(position.board().id())),
            outlooks: position.active_armies().map(|army| Outlook::new(state, army)).collect(),
            meter: limits.meter(),
        };
        for depth in 1..=20 {
            search.meter.begin(depth, 1);
            let found = search.choose(state, depth).1;
            best = found.filter(|_| depth == 1 || !search.meter.is_spent()).unwrap_or(best);
        }
    });
    Some(best)
}

struct MaxN<'a, const W: usize> {
    evaluator: Evaluator<'a, W>,
    outlooks: Vec<Outlook>,
    meter: Meter<'a>,
}

type Values = [i32; Army::MAX];

impl<const W: usize> MaxN<'_, W> {
    fn choose(&mut self, state: &State<W>, depth: u32) -> (Values, Option<Move>) {
        let (seat, mut moves) = (state.turn().index(), Vec::new());
        state.generate(Kinds::All, &mut moves);
        let mut best = ([i32::MIN; Army::MAX], None);
        for legal in moves {
            if self.meter.is_spent() {
                break;
            }
            self.meter.count();
            let mut after = state.clone();
            let ending = after.make_and_take_king(legal, drop).or_else(|| after.settle(drop));
            let values = match ending {
                None if depth > 1 => self.choose(&after, depth - 1).0,
                _ => self.judge(&after, ending, legal),
            };
            if values[seat] > best.0[seat] {
                best = (values, Some(legal));
            }
        }
        best
    }

    /// Having no quiescence, it counts a piece that has just moved into attack as lost.
    fn judge(&mut self, state: &State<W>, ending: Option<Ending>, last: Move) -> Values {
        let (mut scores, mut values) = (self.evaluator.scores(state), [0; Army::MAX]);
        if let Some(owner) = state.owner_at(last.to())
            && state.attackers(last.to(), state.enemies_of(owner)).any()
        {
            scores[owner.index()] -= value_on(state, last.to()).min(VALUES[Role::Queen as usize]);
        }
        for outlook in &self.outlooks {
            values[outlook.army.index()] = match ending {
                Some(Ending::Won(winner)) if outlook.is_ours(winner) => WIN,
                Some(Ending::Won(_)) => -WIN,
                Some(Ending::Stalemate) => 0,
                None => outlook.value(state, &scores),
            };
        }
        values
    }
}
