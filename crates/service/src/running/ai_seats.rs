//! What a table's AIs are thinking about, and what they have decided.

use std::{collections::VecDeque, time::Duration};

use sixfold_board::Army;
use sixfold_rules::Options;
use sixfold_table::{Actor, Command, Table};

use super::tasks::{Decision, FindHint, FindMove, WeighDraw};
use crate::{
    Fault, Finding, Job, JobId, Later,
    job::Asked,
    later::{Promise, promise},
    view::{Hint, Pace},
};

const MAX_DELAY_MS: u32 = 10_000;
const HURRIED_NODES: u64 = 3_000;
/// The pace may use at most this fraction of an AI's remaining time on a move.
const PACE_SHARE_OF_CLOCK: u32 = 100;
/// Screens hold a mate this long before they clear it, and a paced AI waits with them.
const MATE_HOLD_MS: u32 = 3_000;
/// A search that failed must not spin.
const SEARCH_RETRY: Duration = Duration::from_secs(2);

/// All that an AI's move depends on. When it changes, the search starts again.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    id: u32,
    army: Army,
    rating: Option<u16>,
    options: Options,
    pace: Pace,
}

enum Progress {
    Thinking(Asked<FindMove>),
    /// With no decision, the search failed.
    Decided(Option<Decision>),
}

struct Thought {
    turn: Turn,
    progress: Progress,
    not_before: Duration,
}

/// A draw on offer to one AI in one position.
#[derive(Clone, Copy, PartialEq)]
struct Offer {
    turn: u32,
    army: Army,
}

impl Offer {
    fn at(table: &Table) -> Option<Self> {
        Some(Self { turn: table.turn_id(), army: table.ai_to_answer()? })
    }
}

pub struct AiSeats {
    pace: Pace,
    rng: fastrand::Rng,
    thought: Option<Thought>,
    weighing: Option<(Offer, Asked<WeighDraw>)>,
    /// Kept for the turn, so that offer upon offer cannot keep an AI from thinking of its move.
    verdicts: Vec<(Offer, Command)>,
    hints: VecDeque<(Asked<FindHint>, Promise<Hint>)>,
}

impl AiSeats {
    pub fn new(pace: Pace, seed: u64) -> Self {
        Self {
            pace,
            rng: fastrand::Rng::with_seed(seed),
            thought: None,
            weighing: None,
            verdicts: Vec::new(),
            hints: VecDeque::new(),
        }
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    pub fn hint(&mut self, table: &Table) -> Later<Hint> {
        let (promise, later) = promise();
        let asked = Asked::new(table.replay(), FindHint { turn: table.turn_id() });
        self.hints.push_back((asked, promise));
        later
    }

    /// The short jobs come first.
    pub fn wanted(&self) -> Option<&Job> {
        let thinking = self.thought.as_ref().and_then(|thought| match &thought.progress {
            Progress::Thinking(asked) => Some(&asked.job),
            Progress::Decided(_) => None,
        });
        let weighing = self.weighing.as_ref().map(|(_, asked)| &asked.job);
        weighing.or(self.hints.front().map(|(asked, _)| &asked.job)).or(thinking)
    }

    pub fn wake_at(&self) -> Option<Duration> {
        let thought = self.thought.as_ref()?;
        matches!(thought.progress, Progress::Decided(_)).then_some(thought.not_before)
    }

    pub fn answer(&mut self, id: JobId, finding: Finding, now: Duration) {
        if self.wanted().is_none_or(|job| job.id != id) {
            return;
        }
        if let Some((offer @ Offer { army, .. }, asked)) = self.weighing.take() {
            let verdict = match asked.answer(finding) {
                Some(true) => Command::AgreeDraw { army },
                _ => Command::DeclineDraw { army },
            };
            self.verdicts.push((offer, verdict));
        } else if let Some((asked, promise)) = self.hints.pop_front() {
            promise.keep(asked.answer(finding).ok_or(Fault::Ended));
        } else if let Some(thought) = &mut self.thought
            && let Progress::Thinking(asked) = &thought.progress
        {
            let decision = asked.answer(finding);
            if decision.is_none() {
                thought.not_before = now + SEARCH_RETRY;
            }
            thought.progress = Progress::Decided(decision);
        }
        // A search that gave way to this job starts again, with the time that is left now.
        self.thought.take_if(|thought| matches!(thought.progress, Progress::Thinking(_)));
    }

    /// Does at the table what has been decided, and takes up what the table asks now.
    pub fn play(&mut self, table: &mut Table, now: Duration) {
        while let Some((Offer { army, .. }, verdict)) = self.verdict(table)
            && table.act(&Actor::Ai(*army), verdict.clone(), now).is_ok()
        {}
        let turn = self.turn(table);
        self.thought.take_if(|thought| Some(thought.turn) != turn);
        if self.wake_at().is_some_and(|time| time <= now)
            && let Some(Thought {
                turn,
                progress: Progress::Decided(Some(Decision { command, hopeless })),
                ..
            }) = self.thought.take()
        {
            let ai = Actor::Ai(turn.army);
            // It is refused where it changes nothing.
            let _ = table.act(
                &ai,
                Command::OfferResignation { army: turn.army, offered: hopeless },
                now,
            );
            if let Err(refusal) = table.act(&ai, command, now) {
                tracing::debug!("an AI's move was dropped: {refusal}");
            }
        }
        self.take_up_offer(table);
        if self.thought.is_none() {
            self.thought = self.turn(table).map(|turn| self.take_up_turn(table, turn, now));
        }
    }

    fn verdict(&self, table: &Table) -> Option<&(Offer, Command)> {
        let offer = Offer::at(table)?;
        self.verdicts.iter().find(|(known, _)| *known == offer)
    }

    fn turn(&self, table: &Table) -> Option<Turn> {
        let (army, _) = table.ai_to_move()?;
        let rating = table.replay().seats()[army.index()].ai_rating();
        let options = table.position().options();
        Some(Turn { id: table.turn_id(), army, rating, options, pace: self.pace })
    }

    fn take_up_offer(&mut self, table: &Table) {
        self.verdicts.retain(|(offer, _)| offer.turn == table.turn_id());
        let open = Offer::at(table).filter(|_| self.verdict(table).is_none());
        if open != self.weighing.as_ref().map(|&(offer, _)| offer) {
            let ask = |Offer { army, .. }| Asked::new(table.replay(), WeighDraw { army });
            self.weighing = open.map(|offer| (offer, ask(offer)));
        }
    }

    fn take_up_turn(&mut self, table: &Table, turn: Turn, now: Duration) -> Thought {
        let Pace { delay_ms, hurry } = turn.pace;
        let control = table.control(turn.army);
        let increment = control.map(|control| Duration::from_secs(control.increment.into()));
        let clock = table.time_left(turn.army, now).zip(increment);
        let task = FindMove {
            turn: turn.id,
            seat: table.replay().seats()[turn.army.index()].clone(),
            nodes: hurry.then_some(HURRIED_NODES),
            clock,
            seed: self.rng.u64(..),
        };
        let hold_ms = if delay_ms > 0 && table.history().ends_in_mate() { MATE_HOLD_MS } else { 0 };
        let delay_ms = if hurry { 0 } else { delay_ms.min(MAX_DELAY_MS) + hold_ms };
        let delay = Duration::from_millis(delay_ms.into());
        Thought {
            turn,
            progress: Progress::Thinking(Asked::new(table.replay(), task)),
            not_before: now
                + clock.map_or(delay, |(left, _)| delay.min(left / PACE_SHARE_OF_CLOCK)),
        }
    }
}
