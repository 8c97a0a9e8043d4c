//! Iterative deepening over the first moves.

use std::cmp::Reverse;

use sixfold_rules::{
    Game, Move,
    engine::{CellSet, State},
};

use super::{
    Ask, DECISIVE, Frame, History, INFINITE, MAX_PLY, Method, Searcher, Table, WIN,
    boldness::Boldness,
    concerns::Recent,
    glance::glance,
    leanings::Leanings,
    margins::{WINDOW, WINDOW_DEPTH, WINDOW_RELIEF, WINDOW_SCORE},
    picker::Picker,
    salt::salt,
    tactics::gain,
    trail::Trail,
};
use crate::{
    Line, Report, Request, Step,
    eval::{Ambition, Evaluator, Knowledge, Outlook, Scoreboard},
    limits::Meter,
    mates::Mates,
    style::is_a_duel,
};

/// What all the threads of one search share.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub game: &'a Game,
    pub request: &'a Request,
    pub knowledge: Knowledge<'a>,
    pub table: Table<'a>,
    pub method: Method,
    pub mates: Option<&'a Mates>,
}

struct Choice {
    played: Move,
    leaning: i32,
    /// It neither wins material nor checks.
    is_dull: bool,
    /// With the leaning, as of the last time that it came first among the choices searched.
    score: i32,
    /// As of the last time that its score was exact.
    steps: Vec<Step>,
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
        let Request { level, will_be_called, impartial, .. } = *self.request;
        let style = self.request.style_in(position);
        let ambition = Ambition::new(position, outlook, style, will_be_called);
        let daring = (style.daring != 0).then(|| self.knowledge.weights.untuned_by(style.daring));
        let weights = daring.as_ref().unwrap_or(self.knowledge.weights);
        let scoreboard = Scoreboard::of(position);
        let lapses = level.lapses(random.u8(..100));
        let mut searcher = Searcher {
            state: state.clone(),
            evaluator: Evaluator::new(state, Knowledge { weights, ..self.knowledge }),
            outlook,
            ambition,
            scoreboard,
            haul: 0,
            exchange_nodes: 0,
            table: self.table,
            mates: self.mates,
            history,
            meter,
            limits_opponents: outlook.opponents > 1 && self.method == Method::BestReply,
            prunes: self.method != Method::Paranoid && self.mates.is_none(),
            boldness: match self.knowledge.network {
                Some(_) => Boldness::WITH_A_NETWORK,
                None => Boldness::WITH_FEATURES,
            },
            careless: lapses.careless,
            short_sighted: lapses.short_sighted,
            draw: if is_a_duel(position) { -15 } else { -120 },
            salt: salt((state.board().spec(), state.options(), ambition.zip(Some(scoreboard))))
                ^ u64::from(impartial),
            ply: 0,
            root_depth: 0,
            frames: [Frame::default(); MAX_PLY + 2],
            keys: self.game.repeatable_keys().to_vec(),
            moves: Vec::with_capacity(1024),
            ranks: Vec::with_capacity(1024),
            concerns: Recent::new(),
            raiders: Recent::new(),
            trail: Trail::new(self.request.lines > 0),
        };
        searcher.frames[0].reversible = searcher.keys.len();
        searcher.frames[0].eval = searcher.evaluate();
        let mut choices = if impartial {
            // A style likes or dislikes the position itself, which is no part of its worth.
            searcher.draw = ambition.map_or(0, |it| it.of_position(state, &searcher.evaluator));
            searcher.choices(|_, _| 0)
        } else {
            let leanings = Leanings::new(&searcher, self.game, self.request, lapses.distracted);
            searcher.choices(|searcher, played| leanings.of(searcher, played, &mut random))
        };
        let only = &self.request.only;
        choices.retain(|choice| only.is_empty() || only.contains(&choice.played));
        let report = self.deepen(&mut searcher, &mut choices, lapses.depths(), progress)?;
        if report.depth > 0 || !searcher.meter.allows_glance(choices.len()) {
            return Some(report);
        }
        let glanced = |&index: &usize| glance(position, choices[index].played);
        let best = (0..choices.len()).rev().max_by_key(glanced)?;
        let score = searcher.frames[0].eval;
        let choice = Choice { leaning: 0, score, steps: Vec::new(), ..choices[best] };
        Some(self.report(&mut searcher, &[choice], 1))
    }

    /// Each depth finds the best choice, then the best of the rest, for as many lines as are wanted.
    fn deepen<const W: usize>(
        &self,
        searcher: &mut Searcher<W>,
        choices: &mut [Choice],
        (least, most): (u32, u32),
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        choices.first()?;
        let ranks = self.request.lines.clamp(1, choices.len());
        let (mut report, mut steady) = (self.report(searcher, &choices[..1], 0), 0);
        for depth in 1..=self.request.depth.map_or(most, |depth| depth.clamp(1, most)) {
            searcher.root_depth = depth as i32;
            searcher.meter.begin(depth, least);
            if !(0..ranks).all(|rank| searcher.aspire(&mut choices[rank..])) {
                // Several lines of unlike depths cannot be ranked.
                if ranks == 1 || depth == 1 {
                    report = self.report(searcher, &choices[..1], report.depth);
                }
                let Report { nodes, elapsed, .. } = searcher.meter.report(report.best, 0, 0);
                return Some(Report { nodes, elapsed, ..report });
            }
            choices[..ranks].sort_by_key(|choice| Reverse(choice.score));
            steady = if choices[0].played == report.best { steady + 1 } else { 0 };
            report = self.report(searcher, &choices[..ranks], depth);
            progress(&report);
            let is_proven = |&Choice { score, .. }: &Choice| {
                score.abs() >= DECISIVE && depth as i32 >= 2 * (WIN - score.abs()) + 2
            };
            if choices[..ranks].iter().all(is_proven)
                || searcher.meter.is_enough(steady, choices.len() == 1)
            {
                break;
            }
        }
        Some(report)
    }

    fn report<const W: usize>(
        &self,
        searcher: &mut Searcher<W>,
        ranked: &[Choice],
        depth: u32,
    ) -> Report {
        let level = if self.request.impartial { searcher.draw } else { 0 };
        let score = |choice: &Choice| leant(choice.score, -choice.leaning - level);
        let line = |choice: &Choice| {
            let steps =
                if choice.steps.is_empty() { &[Some(choice.played)] } else { &*choice.steps };
            Line::new(self.game.position(), steps.to_vec(), score(choice))
        };
        let lines = ranked.iter().take(self.request.lines).map(line).collect();
        Report { lines, ..searcher.meter.report(ranked[0].played, score(&ranked[0]), depth) }
    }
}

impl<const W: usize> Searcher<'_, W> {
    fn choices(&mut self, mut leaning: impl FnMut(&mut Self, Move) -> i32) -> Vec<Choice> {
        let mut picker =
            Picker::new(self, self.recall().and_then(|entry| entry.best), CellSet::FULL);
        let (mut choices, checks) = (Vec::new(), self.checks());
        while let Some((played, _)) = picker.next(self) {
            let (leaning, score) = (leaning(self, played), self.frames[0].eval);
            let is_dull = gain(&self.state, played) == 0 && !checks.hit_by(&self.state, played);
            choices.push(Choice { played, leaning, is_dull, score, steps: Vec::new() });
        }
        self.drop_moves(0);
        choices
    }

    /// Searches in a window round the last score, widened until it holds. Returns whether it did.
    fn aspire(&mut self, choices: &mut [Choice]) -> bool {
        let score = choices[0].score;
        let narrow = self.root_depth >= WINDOW_DEPTH && score.abs() < WINDOW_SCORE;
        let window = WINDOW[usize::from(self.outlook.opponents > 1)];
        let mut width = if narrow { window } else { 2 * INFINITE };
        let (mut alpha, mut beta, mut depth) = (score - width, score + width, self.root_depth - 1);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let found = self.try_choices(choices, depth, alpha, beta);
            if self.meter.is_spent() {
                return false;
            }
            width = (2 * width).min(INFINITE);
            match found {
                _ if found <= alpha => (alpha, depth) = (found - width, self.root_depth - 1),
                _ if found >= beta => {
                    beta = found + width;
                    // A move that is better than was thought needs less proof.
                    let is_plain = found < WINDOW_SCORE && self.outlook.opponents == 1;
                    depth = (depth - i32::from(is_plain)).max(self.root_depth - 1 - WINDOW_RELIEF);
                }
                _ => return true,
            }
        }
    }

    /// Brings each move that beats `alpha` to the front, so a search cut short loses nothing.
    fn try_choices(
        &mut self,
        choices: &mut [Choice],
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        for index in 0..choices.len() {
            let Choice { played, leaning, is_dull, .. } = choices[index];
            let floor = leant(alpha, -leaning);
            let ask = Ask {
                alpha: floor,
                beta: leant(beta, -leaning),
                depth,
                open: true,
                expects_cut: false,
            };
            let reduced = if is_dull { self.first_try_depth(depth, index) } else { depth };
            let score = self.with_move(played, |after| {
                let mut score = INFINITE;
                if reduced < depth {
                    score = after.node_for(true, ask.probing(floor, reduced));
                }
                if index > 0 && score > floor {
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
                choices[index].score = best;
                if best < beta {
                    choices[index].steps = self.trail.steps();
                }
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
