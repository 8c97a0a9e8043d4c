//! The flags that give a position.

use anyhow::{Context, Result};
use sixfold_board::BoardSpec;
use sixfold_lab::flags::OptionArgs;
use sixfold_notation::{Token, parse_position};
use sixfold_rules::{Arrangement, Game, Options, Position, Setup};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Start {
    /// Start from this board's first position
    #[arg(long, value_name = "ID")]
    board: Option<BoardSpec>,
    /// Start from a position text, a FEN or a FEN4
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    start: Start,
    /// With --board: shuffle the start, by its number in Chess960 from 0 to 959
    #[arg(long, value_name = "N", conflicts_with = "position", allow_hyphen_values = true)]
    arrangement: Option<Arrangement>,
    #[command(flatten)]
    options: OptionArgs,
    /// Moves to play first, with call, and resign:N and time:N for army N
    #[arg(long, value_name = "TOKENS")]
    moves: Option<String>,
}

impl PositionArgs {
    pub fn game(&self) -> Result<Game> {
        self.play(Game::new)
    }

    /// Shows `watch` each position on the way, the first and the last included.
    pub fn game_watched(&self, watch: impl FnMut(&Position)) -> Result<Game> {
        self.walk(Game::new, watch)
    }

    /// Plays the moves in the kind of game that `begin` makes.
    pub fn play(&self, begin: fn(Position) -> Game) -> Result<Game> {
        self.walk(begin, |_| ())
    }

    fn walk(&self, begin: fn(Position) -> Game, mut watch: impl FnMut(&Position)) -> Result<Game> {
        let options = self.options.over(Options::default());
        let mut game = begin(match (self.start.board, self.arrangement) {
            (Some(spec), Some(order)) => Position::new(
                &Setup::shuffled(spec.board(), order).context("--arrangement")?,
                options,
            )?,
            (Some(spec), None) => Position::start(spec.board(), options)?,
            (None, _) => parse_position(self.start.position.as_deref().unwrap_or(""), options)
                .context("--position")?,
        });
        watch(game.position());
        for (number, text) in (1..).zip(self.moves.as_deref().unwrap_or("").split_whitespace()) {
            let place = || format!("--moves, token {number} `{text}`");
            let token = Token::parse(game.position().board(), text).with_context(place)?;
            token.apply(&mut game).with_context(place)?;
            watch(game.position());
        }
        Ok(game)
    }
}
