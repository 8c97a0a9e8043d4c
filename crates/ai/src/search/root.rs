//! Iterative deepening, and the leanings that only the first move has: a level's whims, variety
//! in the opening, and the wish to avoid a draw.

use sixfold_rules::{
    Game, Move, Role,
    engine::{CellSet, State},
};

use super::{
    Ask, DECISIVE, Frame, History, INFINITE, MAX_PLY, Method, Searcher, Table, WIN,
    concerns::Recent,
    glance::glance,
    picker::Picker,
    salt::salt,
    tactics::{gain, mover},
};
use crate::{
    Report, Request,
    eval::{Ambition, Evaluator, Outlook, Scoreboard, weights::Weights},
    limits::Meter,
};

const OPENING_ROUNDS: u32 = 4;
const OPENING_WHIM: i32 = 20;
/// What it costs, among several armies, to take back the last move or to repeat a position.
const SHUFFLE: i32 = 60;
const REPETITION: i32 = 150;

/// What all the threads of one search share.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub game: &'a Game,
    pub request: &'a Request,
    pub weights: &'a Weights,
    pub table: Table<'a>,
    pub method: Method,
}

struct Choice {
    played: Move,
    leaning: i32,
}

impl Job<'_> {
    /// Searches on this thread, and tells `progress` of each finished depth.
    pub fn run<const W: usize>(
        &self,
        state: &State<W>,
        history: &mut History,
        meter: Meter,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let position = self.game.position();
        let mut random = fastrand::Rng::with_seed(self.request.seed ^ position.key());
        let outlook = Outlook::new(state, state.turn());
        let Request { style, will_be_called, .. } = *self.request;
        let ambition = Ambition::new(position, outlook, style, will_be_called);
        let scoreboard = Scoreboard::of(position);
        let mut searcher = Searcher {
            state: state.clone(),
            evaluator: Evaluator::new(state, self.weights),
            outlook,
            ambition,
            scoreboard,
            haul: 0,
            exchange_nodes: 0,
            table: self.table,
            history,
            meter,
            limits_opponents: outlook.opponents > 1 && self.method == Method::BestReply,
            prunes: self.method != Method::Paranoid,
            careless: random.u8(..100) < self.request.level.carelessness(),
            draw: if state.board().is_multiplayer() { -120 } else { -15 },
            salt: salt((state.board().id(), state.options(), ambition.zip(Some(scoreboard)))),
            ply: 0,
            root_depth: 0,
            frames: [Frame::default(); MAX_PLY + 2],
            keys: self.game.repeatable_keys().to_vec(),
            moves: Vec::with_capacity(1024),
            ranks: Vec::with_capacity(1024),
            concerns: Recent::new(),
            raiders: Recent::new(),
        };
        searcher.frames[0].reversible = searcher.keys.len();
        searcher.frames[0].eval = searcher.evaluate();
        let full_armies =
            state.of_role(Role::Pawn).len() as usize >= 8 * state.board().armies().len();
        let opening = position.round() <= OPENING_ROUNDS && full_armies;
        // Whims would keep a won ending from being finished.
        let contested =
            state.active_armies().any(|a| !outlook.is_ours(a) && searcher.has_officers(a));
        let whim =
            if contested { self.request.level.whim(state.board().is_multiplayer()) } else { 0 };
        let whim = whim.max(if opening { OPENING_WHIM } else { 0 });
        let latest = self.game.latest_move_of(state.turn());
        let mut choices = searcher.choices(latest, || random.i32(0..=whim) - whim / 2);
        choices.retain(|choice| self.request.only.is_none_or(|only| only == choice.played));
        let report = searcher.deepen(&mut choices, self.request.level.depths(), progress)?;
        if report.depth > 0 || !searcher.meter.allows_glance(choices.len()) {
            return Some(report);
        }
        let moves = choices.iter().rev().map(|choice| choice.played);
        let best = moves.max_by_key(|&legal| glance(position, legal))?;
        Some(searcher.meter.report(best, searcher.frames[0].eval, 1))
    }
}

impl<const W: usize> Searcher<'_, W> {
    fn choices(&mut self, latest: Option<Move>, mut whim: impl FnMut() -> i32) -> Vec<Choice> {
        let mut picker =
            Picker::new(self, self.recall().and_then(|entry| entry.best), CellSet::FULL);
        let mut choices = Vec::new();
        while let Some((played, _)) = picker.next(self) {
            choices.push(Choice { played, leaning: whim() + self.impatience(played, latest) });
        }
        self.drop_moves(0);
        choices
    }

    /// Nobody wants to watch a piece go to and fro. And among several teams a draw is nobody's
    /// win: shun repetition, and keep the quiet count low.
    fn impatience(&mut self, played: Move, latest: Option<Move>) -> i32 {
        let goes_back =
            latest == Some(Move::new(played.to(), played.from())) && gain(&self.state, played) == 0;
        let shuffle = if goes_back && self.state.board().is_multiplayer() { SHUFFLE } else { 0 };
        if self.outlook.opponents == 1 {
            return -shuffle;
        }
        if mover(&self.state, played) == Role::Pawn || gain(&self.state, played) > 0 {
            let rounds =
                self.state.quiet().min(300) as i32 / self.state.active_armies().count() as i32;
            return rounds * rounds / 8;
        }
        let undo = self.state.make(played);
        let key = self.state.key();
        self.state.unmake(played, &undo);
        -shuffle - REPETITION * self.keys.iter().filter(|&&earlier| earlier == key).count() as i32
    }

    fn deepen(
        &mut self,
        choices: &mut [Choice],
        (least, most): (u32, u32),
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        let mut report = self.meter.report(choices.first()?.played, self.frames[0].eval, 0);
        let (mut score, mut steady) = (report.score, 0);
        for depth in 1..=most {
            self.root_depth = depth as i32;
            self.meter.begin(depth, least);
            let finished = self.aspire(choices, &mut score);
            let Choice { played, leaning } = choices[0];
            steady = if played == report.best { steady + 1 } else { 0 };
            let reached = if finished { depth } else { report.depth };
            report = self.meter.report(played, leant(score, -leaning), reached);
            if !finished {
                break;
            }
            progress(&report);
            let proven = score.abs() >= DECISIVE && depth as i32 >= 2 * (WIN - score.abs()) + 2;
            if proven || self.meter.is_enough(steady, choices.len() == 1) {
                break;
            }
        }
        Some(report)
    }

    /// Searches in a window round the last score, widened until it holds. Returns whether it did.
    fn aspire(&mut self, choices: &mut [Choice], score: &mut i32) -> bool {
        let narrow = self.root_depth >= 4 && score.abs() < 2000;
        let mut width = if !narrow {
            2 * INFINITE
        } else if self.outlook.opponents > 1 {
            40
        } else {
            16
        };
        let (mut alpha, mut beta) = (*score - width, *score + width);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let found = self.try_choices(choices, alpha, beta);
            if found > alpha {
                *score = found;
            }
            if self.meter.is_spent() {
                return false;
            }
            width = (2 * width).min(INFINITE);
            match found {
                _ if found <= alpha => alpha = found - width,
                _ if found >= beta => beta = found + width,
                _ => return true,
            }
        }
    }

    /// Brings each move that beats `alpha` to the front, so a search cut short loses nothing.
    fn try_choices(&mut self, choices: &mut [Choice], mut alpha: i32, beta: i32) -> i32 {
        let mut best = -INFINITE;
        for index in 0..choices.len() {
            let Choice { played, leaning } = choices[index];
            let depth = self.root_depth - 1;
            let floor = leant(alpha, -leaning);
            let ask = Ask {
                alpha: floor,
                beta: leant(beta, -leaning),
                depth,
                open: true,
                expects_cut: false,
            };
            let score = self.with_move(played, |after| {
                let mut score = INFINITE;
                if index > 0 {
                    score = after.node_for(true, ask.probing(floor, depth));
                }
                if score > floor { after.node_for(true, ask) } else { score }
            });
            if self.meter.is_spent() {
                break;
            }
            best = best.max(leant(score, leaning));
            if best > alpha {
                alpha = best;
                choices[..=index].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        best
    }
}

/// No leaning changes a forced result.
fn leant(score: i32, leaning: i32) -> i32 {
    if score.abs() >= DECISIVE {
        score
    } else {
        (score + leaning).clamp(1 - DECISIVE, DECISIVE - 1)
    }
}
