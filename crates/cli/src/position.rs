//! The flags that give a position.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sixfold_board::BoardId;
use sixfold_notation::{Token, parse_position};
use sixfold_rules::{Draws, Fallen, Game, HeadStart, Options, Position, Sides, Spoils, Victory};

#[derive(clap::Args)]
pub struct OptionArgs {
    /// Whether the army credited with a fall takes the fallen pieces
    #[arg(
        long,
        action = clap::ArgAction::Set,
        default_value = "on",
        value_parser = PossibleValuesParser::new(["on", "off"]).map(|word| word == "on"),
    )]
    conquest: bool,
    /// What becomes of unconquered fallen pieces: freeze or remove
    #[arg(long, default_value_t)]
    fallen: Fallen,
    /// What a conqueror takes over: all, or officers (the pawns leave the board)
    #[arg(long, default_value_t)]
    spoils: Spoils,
    /// How a multiplayer match is won: last-standing, first-mate or points
    #[arg(long, default_value_t)]
    victory: Victory,
    /// The points that win under `--victory points`, from 5 to 200
    #[arg(long, value_name = "N", default_value_t = Options::default().target)]
    target: u32,
    /// Each army's head start, from 0 to 100 points
    #[arg(long, value_name = "N,N,…", allow_hyphen_values = true)]
    points: Option<HeadStart>,
    /// The number of teams: 0, 2 or 3
    #[arg(long, default_value_t)]
    teams: u8,
    /// In place of teams, a letter from A to F for each army, as in ABB
    #[arg(long, value_name = "LETTERS")]
    sides: Option<Sides>,
    /// The draw rules on a two-army board: casual or tournament
    #[arg(long, default_value_t)]
    draws: Draws,
}

impl OptionArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.conquest = self.conquest;
        options.fallen = self.fallen;
        options.victory = self.victory;
        options.teams = self.teams;
        options.draws = self.draws;
        options.spoils = self.spoils;
        options.target = self.target;
        options.sides = self.sides;
        options.points = self.points;
        options
    }
}

/// Each option that is set, as its flag's name and value.
pub fn named_options(options: Options) -> Vec<(&'static str, String)> {
    let named = [
        ("conquest", Some(if options.conquest { "on" } else { "off" }.into())),
        ("fallen", Some(options.fallen.to_string())),
        ("spoils", Some(options.spoils.to_string())),
        ("victory", Some(options.victory.to_string())),
        ("target", Some(options.target.to_string())),
        ("points", options.points.map(|points| points.to_string())),
        ("teams", Some(options.teams.to_string())),
        ("sides", options.sides.map(|sides| sides.to_string())),
        ("draws", Some(options.draws.to_string())),
    ];
    named.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Start {
    /// Start from this board's first position
    #[arg(long, value_name = "ID")]
    board: Option<BoardId>,
    /// Start from a position text or a FEN
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
}

#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    start: Start,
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
        let options = self.options.options();
        let mut game = begin(match self.start.board {
            Some(id) => Position::start(id.board(), options)?,
            None => parse_position(self.start.position.as_deref().unwrap_or(""), options)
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

/// Options as a JSON object, each entry of which can be given back as a flag.
pub fn as_flags(options: Options) -> Result<serde_json::Value> {
    let mut rules = serde_json::to_value(options)?;
    if let Some(rules) = rules.as_object_mut() {
        rules.retain(|_, value| !value.is_null());
    }
    Ok(rules)
}
