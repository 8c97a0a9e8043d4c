//! The flags that the laboratory shares with the other commands.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sixfold_ai::Level;
use sixfold_rules::{Draws, Fallen, HeadStart, Options, Sides, Spoils, Victory};

#[derive(clap::Args)]
pub struct OptionArgs {
    /// Whether the army credited with a fall takes the fallen pieces [default: on]
    #[arg(
        long,
        value_parser = PossibleValuesParser::new(["on", "off"]).map(|word| word == "on"),
    )]
    conquest: Option<bool>,
    /// What becomes of unconquered fallen pieces: freeze or remove [default: freeze]
    #[arg(long)]
    fallen: Option<Fallen>,
    /// What a conqueror takes over: all, or officers (the pawns leave the board) [default: all]
    #[arg(long)]
    spoils: Option<Spoils>,
    /// How a multiplayer match is won: last-standing, first-mate, points or first-fall
    /// [default: last-standing]
    #[arg(long)]
    victory: Option<Victory>,
    /// The points that win under `--victory points`, from 5 to 200 [default: 30]
    #[arg(long, value_name = "N")]
    target: Option<u32>,
    /// Each army's head start, from 0 to 100 points
    #[arg(long, value_name = "N,N,…", allow_hyphen_values = true)]
    points: Option<HeadStart>,
    /// The number of teams: 0, 2 or 3 [default: 0]
    #[arg(long)]
    teams: Option<u8>,
    /// In place of teams, a letter from A to F for each army, as in ABB
    #[arg(long, value_name = "LETTERS")]
    sides: Option<Sides>,
    /// The draw rules on a two-army board: casual or tournament [default: casual]
    #[arg(long)]
    draws: Option<Draws>,
}

impl OptionArgs {
    /// The flags that were given take the place of those options.
    pub fn over(&self, mut options: Options) -> Options {
        options.conquest = self.conquest.unwrap_or(options.conquest);
        options.fallen = self.fallen.unwrap_or(options.fallen);
        options.victory = self.victory.unwrap_or(options.victory);
        options.teams = self.teams.unwrap_or(options.teams);
        options.draws = self.draws.unwrap_or(options.draws);
        options.spoils = self.spoils.unwrap_or(options.spoils);
        options.target = self.target.unwrap_or(options.target);
        options.sides = self.sides.or(options.sides);
        options.points = self.points.or(options.points);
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

/// Options as a JSON object, each entry of which can be given back as a flag.
pub fn as_flags(options: Options) -> Result<serde_json::Value> {
    let mut rules = serde_json::to_value(options)?;
    if let Some(rules) = rules.as_object_mut() {
        rules.retain(|_, value| !value.is_null());
    }
    Ok(rules)
}

pub fn parse_level(text: &str) -> Result<Level> {
    text.parse().ok().and_then(Level::new).context("a level is a number from 1 to 8")
}

pub fn parse_rating(text: &str) -> Result<Level> {
    let (least, best) = Level::RATINGS.into_inner();
    let level = text.parse().ok().and_then(Level::rated);
    level.with_context(|| format!("a rating is a number from {least} to {best}"))
}
