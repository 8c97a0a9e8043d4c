mod actions;
mod fallen;
mod playing_time;
mod polls;
mod resignation;
mod seats;
mod time;
mod turn_time;
mod undo;

use std::time::Duration;

pub use polls::Poll;
use sixfold_board::Army;
use sixfold_rules::{Game, Position};
pub use time::Pauses;

use crate::{
    Actor, Command, Event, History, Record, Refusal, Replay, ReplayError, Start, clock::Stopwatch,
};

/// Gives each army's win estimate, which is stored with every move.
pub type Estimator = fn(&Position) -> Vec<u8>;

/// One match. `now` is always a reading of one monotonic clock.
#[derive(Clone, Debug)]
pub struct Table {
    replay: Replay,
    history: History,
    estimator: Estimator,
    revision: u32,
    turn_id: u32,
    saved_events: Option<usize>,
    pauses: Pauses,
    stopwatch: Stopwatch,
    playing: Stopwatch,
    lag_allowances: [Duration; Army::MAX],
    /// The AIs wait for an engine that other tables are using.
    queued: bool,
    /// The seats that are a guest's even while an AI plays them.
    kept_seats: Vec<Army>,
    most_events: usize,
    draw: Poll,
    takeback: Poll,
    call: Poll,
    concession: resignation::Concession,
    onlookers: fallen::Onlookers,
    undone: undo::Undone,
    /// The latest reading of the clock.
    now: Duration,
}

impl Table {
    pub fn new(start: Start, estimator: Estimator) -> Result<Self, Refusal> {
        start.check()?;
        let at_once = start.first_position()?.verdict();
        let mut table = Self::of(Record { start, events: Vec::new() }, estimator)?;
        if let Some(outcome) = at_once.filter(|_| table.game().outcome().is_none()) {
            table.append(Event::End(outcome))?;
        }
        table.saved_events = Some(0);
        Ok(table)
    }

    /// Opens a save, with the AI paused, and the whole match too if it is timed.
    pub fn open(record: Record, estimator: Estimator) -> Result<Self, Refusal> {
        let mut table = Self::of(record, estimator)?;
        table.leave();
        Ok(table)
    }

    fn of(record: Record, estimator: Estimator) -> Result<Self, ReplayError> {
        let turn_id = record.events.len() as u32;
        let (mut replay, history) = History::of(record)?;
        replay.go_live();
        let spent = replay.spent().unwrap_or(0);
        Ok(Self {
            playing: Stopwatch::stopped_at(Duration::from_secs(replay.elapsed().into())),
            stopwatch: Stopwatch::stopped_at(Duration::from_millis(spent.into())),
            replay,
            history,
            estimator,
            revision: 1,
            turn_id,
            saved_events: None,
            pauses: Pauses::default(),
            lag_allowances: [Duration::ZERO; Army::MAX],
            queued: false,
            kept_seats: Vec::new(),
            most_events: usize::MAX,
            draw: Poll::default(),
            takeback: Poll::default(),
            call: Poll::default(),
            concession: resignation::Concession::None,
            onlookers: fallen::Onlookers::default(),
            undone: undo::Undone::default(),
            now: Duration::ZERO,
        })
    }

    /// Carries out a command. A flag that fell before `now` falls first, even if it is refused.
    pub fn act(&mut self, actor: &Actor, command: Command, now: Duration) -> Result<(), Refusal> {
        self.tick(now);
        self.authorise(actor, &command)?;
        match command {
            Command::Move { text, turn } => self.play(actor, &text, turn, now)?,
            Command::Claim { with, turn } => self.claim(actor, with.as_deref(), turn, now)?,
            Command::Resign { army } => {
                self.check_active(army).and_then(|()| self.perform(Event::Resign(army)))?
            }
            Command::AgreeDraw { army } => self.agree_draw(army)?,
            Command::DeclineDraw { army } => {
                self.check_active(army).and_then(|()| self.draw.decline(army))?
            }
            Command::AgreeTakeback { army } => self.agree_takeback(army)?,
            Command::DeclineTakeback { army } => {
                self.check_active(army).and_then(|()| self.takeback.decline(army))?
            }
            Command::AgreeCall { army } => self.agree_call(army)?,
            Command::DeclineCall { army } => {
                self.check_active(army).and_then(|()| self.call.decline(army))?
            }
            Command::Call => self.call()?,
            Command::OfferResignation { army, offered } => self.offer_resignation(army, offered)?,
            Command::AnswerResignation { army, accepted } => {
                self.answer_resignation(army, accepted)?
            }
            Command::TakeOver { from, army } => self.take_over(from, army)?,
            Command::Watch { army } => self.watch(army)?,
            Command::Undo => self.undo_to(u32::MAX)?,
            Command::UndoTo { ply } => self.undo_to(ply)?,
            Command::Redo => self.redo()?,
            Command::PauseAi { paused: true } => self.pause_ai(true),
            Command::PauseAi { paused: false } => self.let_ais_play(),
            Command::Step => self.step()?,
            Command::Pause { paused } => self.pause(paused),
            Command::Suspend { suspended } => self.pauses.suspended = suspended,
            Command::Leave => self.leave(),
            Command::SetSeat { army, seat } => self.set_seat(army, seat)?,
            Command::SetOptions { options } => self.set_options(options)?,
        }
        self.changed(now);
        Ok(())
    }

    fn authorise(&self, actor: &Actor, command: &Command) -> Result<(), Refusal> {
        let allowed = match *command {
            // Whose turn it is gets checked once the move is known not to be stale.
            Command::Move { .. } | Command::Claim { .. } => true,
            Command::Resign { army }
            | Command::AgreeDraw { army }
            | Command::DeclineDraw { army }
            | Command::AgreeTakeback { army }
            | Command::DeclineTakeback { army }
            | Command::AgreeCall { army }
            | Command::DeclineCall { army }
            | Command::AnswerResignation { army, .. }
            | Command::Watch { army }
            | Command::TakeOver { from: army, .. } => self.controls(actor, army),
            Command::OfferResignation { army, .. } => *actor == Actor::Ai(army),
            _ => *actor == Actor::Owner,
        };
        if allowed { Ok(()) } else { Err(Refusal::NotAllowed) }
    }

    /// Whether the actor plays that army now.
    pub fn controls(&self, actor: &Actor, army: Army) -> bool {
        match actor {
            Actor::Owner => self.is_person(army),
            Actor::Guest(armies) => self.is_person(army) && armies.contains(&army),
            Actor::Ai(own) => *own == army && self.ai_level(army).is_some(),
        }
    }

    fn changed(&mut self, now: Duration) {
        self.update_onlookers();
        self.keep_playing_time(now);
        self.revision += 1;
        self.stopwatch.set_running(self.clock_should_run(), now);
        self.note_turn_time(now);
    }

    /// It takes the place of a note of the turn's time, which is made again after any change.
    fn append(&mut self, event: Event) -> Result<(), ReplayError> {
        let (before, note) = (self.events().len(), self.replay.spent());
        self.replay.forget_spent();
        if let Err(error) = self.history.follow(&mut self.replay, event, self.revision + 1) {
            note.map_or(Ok(()), |millis| self.replay.apply(Event::Spent(millis)))?;
            return Err(error);
        }
        self.rewritten_from(before);
        Ok(())
    }

    fn rewritten_from(&mut self, events: usize) {
        self.saved_events = Some(self.saved_events.map_or(events, |saved| saved.min(events)));
    }

    /// If the record needs saving, how many of its events are already saved as they stand.
    pub fn unsaved(&self) -> Option<usize> {
        self.saved_events
    }

    pub fn mark_saved(&mut self) {
        self.saved_events = None;
    }

    /// Counts a change that viewers must see but that lies outside the table.
    pub fn touch(&mut self) {
        self.revision += 1;
    }

    /// The record's events, less any note of the turn's time.
    fn events(&self) -> &[Event] {
        let events = &self.replay.record().events;
        &events[..events.len() - usize::from(self.replay.spent().is_some())]
    }

    /// With this many events the match is [full](Self::is_full).
    pub fn limit_events(&mut self, most: usize) {
        self.most_events = most;
    }

    /// No AI moves and no clock runs in a full match.
    pub fn is_full(&self) -> bool {
        self.events().len() >= self.most_events
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    pub fn position(&self) -> &Position {
        self.replay.position()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Rises with every change.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Rises whenever the position changes.
    pub fn turn_id(&self) -> u32 {
        self.turn_id
    }
}
