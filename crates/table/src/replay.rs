use sixfold_board::{Army, BoardId};
use sixfold_notation::{MoveError, PositionError, parse_move, parse_position};
use sixfold_rules::{Game, OptionsError, PlayError, Position, Reason};

use crate::{Event, Record, Seat, Start};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("the position is for the {} board, not {}", .found.title(), .wanted.title())]
    WrongBoard { found: BoardId, wanted: BoardId },
    #[error("the board needs {wanted} seats, not {found}")]
    Seats { found: usize, wanted: usize },
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("event {number}: {cause}")]
    Event { number: usize, cause: Box<ReplayError> },
}

impl Start {
    pub fn first_position(&self) -> Result<Position, ReplayError> {
        let Some(text) = &self.position else {
            return Ok(Position::start(self.board.board(), self.options)?);
        };
        let position = parse_position(text, self.options)?;
        match position.board().id() {
            found if found == self.board => Ok(position),
            found => Err(ReplayError::WrongBoard { found, wanted: self.board }),
        }
    }
}

/// A record whose every event has been checked, and the state that they lead to.
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    game: Game,
    seats: Vec<Seat>,
    clocks: Vec<Option<u32>>,
    plies: u32,
}

impl Replay {
    /// A match with no events yet. No draw is judged while events are [applied](Self::apply).
    pub fn new(start: Start) -> Result<Self, ReplayError> {
        let (found, wanted) = (start.seats.len(), start.board.board().armies().len());
        if found != wanted {
            return Err(ReplayError::Seats { found, wanted });
        }
        Ok(Self {
            game: Game::record(start.first_position()?),
            seats: start.seats.clone(),
            clocks: vec![start.clock.map(|clock| clock.minutes.saturating_mul(60_000)); wanted],
            plies: 0,
            record: Record { start, events: Vec::new() },
        })
    }

    pub fn of(record: Record) -> Result<Self, ReplayError> {
        let mut replay = Self::new(record.start)?;
        for event in record.events {
            replay.apply(event).map_err(|cause| replay.blame_next_event(cause))?;
        }
        Ok(replay)
    }

    pub(crate) fn blame_next_event(&self, cause: ReplayError) -> ReplayError {
        ReplayError::Event { number: self.record.events.len() + 1, cause: Box::new(cause) }
    }

    /// Carries out an event and appends it. A refused one changes nothing.
    pub fn apply(&mut self, mut event: Event) -> Result<(), ReplayError> {
        let mover = self.position().turn();
        match &event {
            Event::Move { text, clock, .. } => {
                self.game.play(parse_move(self.position().board(), text)?)?;
                self.plies += 1;
                self.clocks[mover.index()] = clock.or(self.clocks[mover.index()]);
            }
            Event::Pass => {
                self.game.pass()?;
                self.plies += 1;
            }
            Event::Resign(army) => self.game.resign(*army)?,
            Event::Time(army) => {
                self.game.run_out_of_time(*army)?;
                self.clocks[army.index()] = Some(0);
            }
            Event::Options(options) => self.game.set_options(*options)?,
            Event::Seat(army, seat) => {
                *self.seats.get_mut(army.index()).ok_or(PlayError::Inactive(*army))? = seat.clone();
            }
            Event::End(outcome) => {
                let stranger = outcome.winners.iter().find(|army| army.index() >= self.seats.len());
                if let Some(&army) = stranger {
                    return Err(PlayError::Inactive(army).into());
                }
                self.game.conclude(outcome.clone());
            }
            Event::Comment(_) | Event::Annotation(_) => {}
        }
        let flag_fell = matches!(event, Event::Time(_) | Event::End(_));
        if let Some(outcome) = self.game.outcome()
            && flag_fell
            && outcome.reason == Reason::TimeUnwinnable
        {
            self.clocks[mover.index()] = Some(0);
            event = Event::End(outcome.clone());
        }
        self.record.events.push(event);
        Ok(())
    }

    /// From now on the game judges draws. The caller records each with an [`Event::End`].
    pub(crate) fn go_live(&mut self) {
        self.game.resume();
    }

    pub(crate) fn last_event_mut(&mut self) -> Option<&mut Event> {
        self.record.events.last_mut()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn into_record(self) -> Record {
        self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Who sits where now.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The army's milliseconds after its latest move, where the record tells.
    pub fn clock(&self, army: Army) -> Option<u32> {
        self.clocks[army.index()]
    }

    pub fn plies(&self) -> u32 {
        self.plies
    }
}
