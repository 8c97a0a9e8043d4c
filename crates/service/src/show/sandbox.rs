use sixfold_board::Cell;
use sixfold_notation::{Token, board_of};
use sixfold_rules::{Options, Reason};
use sixfold_table::{Event, History, Record, ReplayError, Seat, Start};

use super::{reach::present_reach, scene};
use crate::{
    Fault,
    view::{Sandbox, SandboxView},
};

const MAX_MOVES: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum SandboxError {
    #[error("a diagram takes at most {MAX_MOVES} moves")]
    TooLong,
    #[error(transparent)]
    Rules(#[from] ReplayError),
}

impl From<SandboxError> for Fault {
    fn from(error: SandboxError) -> Self {
        match error {
            SandboxError::TooLong => Self::TooManyMoves { most: MAX_MOVES as u32 },
            SandboxError::Rules(error) => error.into(),
        }
    }
}

/// Plays moves in a position that is not saved and that no automatic draw ends.
pub fn sandbox(request: Sandbox) -> Result<SandboxView, SandboxError> {
    if request.moves.len() > MAX_MOVES {
        return Err(SandboxError::TooLong);
    }
    Ok(play(request)?)
}

fn play(request: Sandbox) -> Result<SandboxView, ReplayError> {
    let board = request.position.as_deref().map_or(Ok(request.board), board_of)?.admit()?;
    // Options chosen for one board need not fit the other that a pasted position names.
    let fits = board.spec() == request.board || request.options.check(board).is_ok();
    let seats = vec![Seat::default(); board.armies().len()];
    let start = Start {
        position: request.position,
        options: if fits { request.options } else { Options::default() },
        handicaps: if board.spec() == request.board { request.handicaps } else { Vec::new() },
        ..Start::new(board.spec(), seats)
    };
    let event = |text: String| {
        Token::parse(board, &text).map(|token| match token {
            Token::Resign(army) => Event::Resign(army),
            Token::Time(army) => Event::Time(army),
            _ => Event::Move { text, clock: None, estimates: Vec::new() },
        })
    };
    let events = request.moves.into_iter().map(event).collect::<Result<_, _>>()?;
    let (mut replay, history) = History::of(Record { start, events })?;
    let over = replay.position().verdict();
    if let Some(race) = over.clone().filter(|outcome| outcome.reason == Reason::Points) {
        replay.apply(Event::End(race))?;
    }
    let position = replay.position();
    let reach_from = |cell: Cell| (board.name(cell).to_owned(), present_reach(position, cell));
    Ok(SandboxView {
        over,
        scene: scene(position, history.entries()),
        reach: board.cells().map(reach_from).filter(|(_, reach)| !reach.is_empty()).collect(),
    })
}
