use sixfold_board::{Army, BoardSpec, TooManyBoards};
use sixfold_notation::{
    MoveError, PositionError, board_of, parse_move, parse_position, write_move, write_setup,
};
use sixfold_rules::{
    Arrangement, Game, OptionsError, Piece, PlayError, Position, Reason, Role, Setup,
};

use crate::{Event, Handicap, Record, Seat, Start};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("the position is for the {} board, not {}", title(.found), title(.wanted))]
    WrongBoard { found: Box<BoardSpec>, wanted: Box<BoardSpec> },
    #[error(transparent)]
    TooManyBoards(#[from] TooManyBoards),
    #[error("the board needs {wanted} seats, not {found}")]
    Seats { found: usize, wanted: usize },
    #[error("the board needs {wanted} handicaps or none, not {found}")]
    Handicaps { found: usize, wanted: usize },
    #[error("{0} can give as odds only its queen, rooks, bishops and knights, each once")]
    Odds(Army),
    #[error("piece odds are given from the board's first position, not from a pasted one")]
    OddsWithPosition,
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Play(#[from] PlayError),
    #[error("event {number}: {cause}")]
    Event { number: usize, cause: Box<ReplayError> },
}

fn title(board: &BoardSpec) -> String {
    if board.is_designed() { format!("`{board}`") } else { board.id().title().into() }
}

/// A board's first position, less the pieces that are given as odds.
fn give_odds(usual: &Position, handicaps: &[Handicap]) -> Result<Setup, ReplayError> {
    let (board, mut setup) = (usual.board(), usual.to_setup());
    for (army, handicap) in board.armies().zip(handicaps) {
        for &role in &handicap.odds {
            let piece = Piece { role, army: Some(army) };
            let mut home = board.home_rank(army).into_iter();
            let cell =
                home.find(|&cell| role != Role::King && setup.pieces.contains(&(cell, piece)));
            let cell = cell.ok_or(ReplayError::Odds(army))?;
            setup.pieces.retain(|&(other, _)| other != cell);
            setup.castling.retain(|&rook| rook != cell);
        }
    }
    Ok(setup)
}

impl Start {
    pub fn first_position(&self) -> Result<Position, ReplayError> {
        let Some(text) = &self.position else {
            let usual = Position::start(self.board.board(), self.options)?;
            if !self.gives_odds() {
                return Ok(usual);
            }
            let setup = give_odds(&usual, &self.handicaps)?;
            return Ok(Position::new(&setup, self.options).map_err(PositionError::from)?);
        };
        if self.gives_odds() {
            return Err(ReplayError::OddsWithPosition);
        }
        match board_of(text)? {
            found if found == self.board => Ok(parse_position(text, self.options)?),
            found => {
                Err(ReplayError::WrongBoard { found: found.into(), wanted: self.board.into() })
            }
        }
    }

    /// With another arrangement, if it is a shuffled start.
    pub fn reshuffled(self) -> Self {
        let next =
            self.arrangement().and_then(|it| Setup::shuffled(self.board.board(), it.next()).ok());
        Self { position: next.as_ref().map(write_setup).or(self.position), ..self }
    }

    /// The arrangement of its first position, if that is a shuffled start.
    pub fn arrangement(&self) -> Option<Arrangement> {
        self.position.as_ref()?;
        Arrangement::of(&self.first_position().ok()?.to_setup())
            .filter(|&it| it != Arrangement::USUAL)
    }
}

/// A fallen person's move to an AI's seat.
#[derive(Clone, Debug)]
pub(crate) struct Takeover {
    pub from: Army,
    pub army: Army,
    pub displaced: Seat,
}

/// A record whose every event has been checked, and the state that they lead to.
#[derive(Clone, Debug)]
pub struct Replay {
    record: Record,
    game: Game,
    seats: Vec<Seat>,
    clocks: Vec<Option<u32>>,
    plies: u32,
    takeovers: Vec<Takeover>,
    elapsed: u32,
    last_round: Option<Vec<Army>>,
}

impl Replay {
    /// A match with no events yet. No draw or race is judged while events are [applied](Self::apply).
    pub fn new(start: Start) -> Result<Self, ReplayError> {
        let (found, wanted) = (start.seats.len(), start.board.armies().len());
        if found != wanted {
            return Err(ReplayError::Seats { found, wanted });
        }
        if !start.handicaps.is_empty() && start.handicaps.len() != wanted {
            return Err(ReplayError::Handicaps { found: start.handicaps.len(), wanted });
        }
        let full_clock = |army| Some(start.clock_of(army)?.minutes.saturating_mul(60_000));
        Ok(Self {
            game: Game::record(start.first_position()?),
            seats: start.seats.clone(),
            clocks: start.board.armies().map(full_clock).collect(),
            plies: 0,
            takeovers: Vec::new(),
            elapsed: 0,
            last_round: None,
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
        match &mut event {
            Event::Move { text, clock, .. } => {
                let board = self.position().board();
                let written = parse_move(board, text)?;
                let played = self.position().usual_form(written);
                self.game.play(played)?;
                if played != written {
                    *text = write_move(board, played);
                }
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
                *self.seat_mut(*army)? = seat.clone();
            }
            &mut Event::TakeOver { from, army } => {
                let person = self.seat_mut(from)?.clone();
                let displaced = std::mem::replace(self.seat_mut(army)?, person);
                self.takeovers.push(Takeover { from, army, displaced });
            }
            &mut Event::Clock(army, millis) => {
                *self.clocks.get_mut(army.index()).ok_or(PlayError::Inactive(army))? = Some(millis);
            }
            Event::Elapsed(seconds) => self.elapsed = *seconds,
            Event::LastRound => self.last_round = Some(self.position().active_armies().collect()),
            Event::End(outcome) => {
                let stranger = outcome.winners.iter().find(|army| army.index() >= self.seats.len());
                if let Some(&army) = stranger {
                    return Err(PlayError::Inactive(army).into());
                }
                self.game.conclude(outcome.clone());
            }
            Event::Spent(_) => {}
        }
        if let Some(waiting) = &mut self.last_round {
            let has_moved = |army| army == mover && matches!(event, Event::Move { .. });
            waiting.retain(|&army| self.game.position().is_active(army) && !has_moved(army));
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

    /// Changes how its people are named, from the start on. It is no event of the match.
    pub fn relabel(&mut self, change: impl FnMut(&mut Seat)) {
        let displaced = self.takeovers.iter_mut().map(|takeover| &mut takeover.displaced);
        self.record.seats_mut().chain(&mut self.seats).chain(displaced).for_each(change);
    }

    fn seat_mut(&mut self, army: Army) -> Result<&mut Seat, PlayError> {
        self.seats.get_mut(army.index()).ok_or(PlayError::Inactive(army))
    }

    /// From now on the game judges draws and races. The caller records each with an [`Event::End`].
    pub(crate) fn go_live(&mut self) {
        self.game.resume();
    }

    pub(crate) fn last_event_mut(&mut self) -> Option<&mut Event> {
        self.record.events.last_mut()
    }

    /// The milliseconds that the turn in progress had taken when that was last noted.
    pub(crate) fn spent(&self) -> Option<u32> {
        match self.record.events.last() {
            Some(&Event::Spent(millis)) => Some(millis),
            _ => None,
        }
    }

    pub(crate) fn forget_spent(&mut self) {
        self.record.events.pop_if(|event| matches!(event, Event::Spent(_)));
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

    /// The army's milliseconds as its latest turn left them, where the record tells.
    pub fn clock(&self, army: Army) -> Option<u32> {
        self.clocks[army.index()]
    }

    pub(crate) fn takeovers(&self) -> &[Takeover] {
        &self.takeovers
    }

    /// The seconds of the playing time that were gone when it was last noted.
    pub(crate) fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// Once the last round is announced, the armies that have yet to take their turn in it.
    pub fn last_round(&self) -> Option<&[Army]> {
        self.last_round.as_deref()
    }

    pub fn plies(&self) -> u32 {
        self.plies
    }
}
