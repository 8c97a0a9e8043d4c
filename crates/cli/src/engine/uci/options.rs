//! The options that an interface can set.

use std::{ops::RangeInclusive, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use sixfold_ai::{Level, MAX_THREADS};
use sixfold_board::BoardId;
use sixfold_lab::flags::parse_level;

use super::{position::TWO_ARMIES_ONLY, say};
use crate::engine::{HASH_MEGABYTES, MOST_LINES};

const MEGABYTES: RangeInclusive<usize> = 1..=4096;
const THREADS: RangeInclusive<usize> = 1..=MAX_THREADS;
const LINES: RangeInclusive<usize> = 1..=MOST_LINES;
const OVERHEAD_MS: RangeInclusive<usize> = 0..=5000;
const ELO: RangeInclusive<usize> =
    *Level::RATINGS.start() as usize..=*Level::RATINGS.end() as usize;

#[derive(Clone)]
pub struct Settings {
    pub board: BoardId,
    pub megabytes: usize,
    pub threads: usize,
    pub lines: usize,
    pub overhead: Duration,
    pub analyses: bool,
    pub is_chess960: bool,
    pub seed: u64,
    level: Level,
    limits_strength: bool,
    elo: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: BoardId::Classic,
            megabytes: HASH_MEGABYTES,
            threads: 1,
            lines: 1,
            overhead: Duration::ZERO,
            analyses: false,
            is_chess960: false,
            seed: fastrand::u64(..),
            level: Level::FULL,
            limits_strength: false,
            elo: 1500,
        }
    }
}

pub fn introduce() {
    let usual = Settings::default();
    say(concat!("id name Sixfold ", env!("CARGO_PKG_VERSION")));
    say("id author the Sixfold Chess project");
    for (name, default, range) in [
        ("Hash", usual.megabytes, MEGABYTES),
        ("Threads", usual.threads, THREADS),
        ("Level", usual.level.number().into(), 1..=Level::FULL.number().into()),
        ("MultiPV", usual.lines, LINES),
        ("Move Overhead", usual.overhead.as_millis() as usize, OVERHEAD_MS),
        ("UCI_Elo", usual.elo, ELO),
    ] {
        let (min, max) = range.into_inner();
        say(&format!("option name {name} type spin default {default} min {min} max {max}"));
    }
    say("option name UCI_LimitStrength type check default false");
    say("option name UCI_AnalyseMode type check default false");
    say("option name UCI_Chess960 type check default false");
    say("option name UCI_Variant type combo default chess var chess var donut var mobius");
    say("uciok");
}

impl Settings {
    /// Obeys the words after `setoption`.
    pub fn set(&mut self, words: &[&str]) -> Result<()> {
        let mut named = words.iter().copied().skip_while(|&word| word != "name").skip(1);
        let name = named.by_ref().take_while(|&word| word != "value").collect::<Vec<_>>().join(" ");
        let value = named.next().context("expected `setoption name NAME value VALUE`")?;
        let value = value.to_lowercase();
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.with_context(|| {
                format!("{name} must be from {} to {}", range.start(), range.end())
            })
        };
        let switch = || value.parse().ok().with_context(|| format!("{name} must be true or false"));
        match name.to_lowercase().as_str() {
            "hash" => self.megabytes = within(MEGABYTES)?,
            "threads" => self.threads = within(THREADS)?,
            "level" => self.level = parse_level(&value)?,
            "multipv" => self.lines = within(LINES)?,
            "move overhead" => self.overhead = Duration::from_millis(within(OVERHEAD_MS)? as u64),
            "uci_elo" => self.elo = within(ELO)?,
            "uci_limitstrength" => self.limits_strength = switch()?,
            "uci_analysemode" => self.analyses = switch()?,
            "uci_chess960" => self.is_chess960 = switch()?,
            "uci_variant" => {
                let board = if value == "chess" { Ok(BoardId::Classic) } else { value.parse() };
                let board = board.ok().context("the variant is chess, donut or mobius")?;
                ensure!(!board.board().is_multiplayer(), TWO_ARMIES_ONLY);
                self.board = board;
            }
            _ => bail!("unknown option `{name}`"),
        }
        Ok(())
    }

    /// Under `UCI_LimitStrength`, `UCI_Elo` takes the place of `Level`.
    pub fn level(&self) -> Level {
        Level::rated(self.elo as u16).filter(|_| self.limits_strength).unwrap_or(self.level)
    }
}
