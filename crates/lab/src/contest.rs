//! One match between engines, and how lively it has been.

use anyhow::{Context, Result};
use sixfold_board::Army;
use sixfold_notation::{Token, write_position};
use sixfold_rules::{Game, Move, Position, Role};

#[derive(Clone)]
pub struct Match {
    pub start: Position,
    pub game: Game,
    tokens: Vec<Token>,
    pub plies: u32,
    /// The round in which a piece other than a pawn was first taken.
    pub first_piece: Option<u32>,
    pub first_fall: Option<u32>,
    /// The round of the last move or fall.
    pub last_round: u32,
    /// The moves that only took an army's last one back.
    pub shuffles: u32,
    /// A player ran out of time, or named no legal move.
    pub forfeited: bool,
}

impl Match {
    pub fn new(start: Position) -> Self {
        Self {
            game: Game::new(start.clone()),
            last_round: start.round(),
            start,
            tokens: Vec::new(),
            plies: 0,
            first_piece: None,
            first_fall: None,
            shuffles: 0,
            forfeited: false,
        }
    }

    pub fn first_of_each_team(&self) -> Vec<Army> {
        self.start.board().armies().filter(|&it| self.start.team(it).next() == Some(it)).collect()
    }

    pub fn move_texts(&self) -> Vec<String> {
        self.tokens.iter().map(|token| token.write(self.start.board())).collect()
    }

    pub fn play(&mut self, played: Move) -> Result<()> {
        let position = self.game.position();
        let (round, back) = (position.round(), Move::new(played.to(), played.from()));
        let taken = position.captured_by(played).and_then(|cell| position.piece_at(cell));
        let shuffles = taken.is_none() && self.game.latest_move_of(position.turn()) == Some(back);
        self.apply(Token::Move(played))?;
        let took_piece = taken.is_some_and(|piece| piece.role != Role::Pawn);
        self.first_piece = self.first_piece.or(took_piece.then_some(round));
        self.shuffles += u32::from(shuffles);
        self.plies += 1;
        Ok(())
    }

    pub fn play_at_random(&mut self, rounds: usize, random: &mut fastrand::Rng) -> Result<()> {
        for _ in 0..rounds * self.start.board().armies().len() {
            let Some(played) = random.choice(self.game.position().legal_moves()) else { break };
            self.play(played)?;
        }
        Ok(())
    }

    pub fn apply(&mut self, token: Token) -> Result<()> {
        let (board, game) = (self.start.board(), &mut self.game);
        self.last_round = game.position().round();
        token.apply(game).with_context(|| {
            format!("{} in {}", token.write(board), write_position(game.position()))
        })?;
        let fell = !game.position().falls().is_empty();
        self.first_fall = self.first_fall.or(fell.then_some(self.last_round));
        self.tokens.push(token);
        Ok(())
    }

    /// The mover's whole team resigns.
    pub fn concede(&mut self) -> Result<()> {
        for army in self.game.position().team(self.game.position().turn()) {
            if self.game.outcome().is_none() && self.game.position().is_active(army) {
                self.apply(Token::Resign(army))?;
            }
        }
        Ok(())
    }
}
