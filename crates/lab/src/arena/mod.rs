//! Matches between one player, which takes each seat in turn, and another in all other seats.

mod build;
mod habits;
mod liveliness;
mod players;
mod scores;
mod sequential;
mod spec;

use std::{
    fs::File,
    io::{Write, stdout},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use fastrand::Rng;
use indicatif::ProgressBar;
use sixfold_board::{Army, Board};
use sixfold_notation::{Token, parse_setup};
use sixfold_rules::{Draws, Fallen, Options, Position, Spoils, Victory};

pub use self::spec::Spec;
use self::{habits::Habits, players::Choice, scores::Scores, sequential::SequentialTest};
use super::{contest::Match, epd, records, venue::Venue};
use crate::flags::OptionArgs;

#[derive(clap::Args)]
#[command(
    after_help = "A SPEC is a list with commas. Who plays: ai (the default), paranoid, pruned-paranoid, maxn, greedy, \
    build=PROGRAM (another sixfold), uci=PROGRAM or xboard=PROGRAM. How: level=1..8, rating=200..2800, character=ID, nodes=N, movetime=MS, \
    clock=SECONDS, threads=N, weights=DIR, style.NAME=N (trading, advance, assault, pawn-push, shelter, daring), \
    arg=ARGUMENT, option.NAME=VALUE."
)]
pub struct Args {
    /// The player whose results are shown
    #[arg(long, value_name = "SPEC")]
    player: Spec,
    /// The player in all other seats [default: the same]
    #[arg(long, value_name = "SPEC")]
    against: Option<Spec>,
    /// Ids of boards or of the gallery's designs with commas between, `multiplayer`, `all`,
    /// `gallery`, or `surprise` for a new design at each opening
    #[arg(
        long,
        alias = "board",
        value_name = "IDS",
        default_value = "classic",
        value_delimiter = ','
    )]
    boards: Vec<String>,
    /// Start from this position, such as a design's, in place of a board's first
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["boards", "openings", "shuffle"])]
    position: Option<String>,
    /// Shuffle the start at each opening, as in Chess960
    #[arg(long, conflicts_with = "openings")]
    shuffle: bool,
    /// Stop once a sequential test tells whether the player scores this many percent more than a
    /// fair share, or no more than a fair share
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..100))]
    sprt: Option<u8>,
    /// Matches on each board
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    matches: u32,
    #[command(flatten)]
    options: OptionArgs,
    /// Draw each opening's options by lot
    #[arg(long)]
    random_options: bool,
    /// Openings, in EPD for Classic or in FEN4 for Four-player. Each is played from both sides
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Begin with this many rounds of random moves, the same from every seat
    #[arg(long, value_name = "N", default_value_t)]
    random_rounds: u8,
    /// Play multiplayer matches to the end, where a hopeless AI would resign
    #[arg(long)]
    play_out: bool,
    /// Show how the players play in place of their results, over the first 30 rounds of each match
    #[arg(long, conflicts_with = "record")]
    habits: bool,
    /// Append the matches to this file, for `tune` and `calibrate`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// With node limits, the same seed plays the same matches
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let boards = self.venues()?;
        let openings = self.openings.as_deref().map(epd::read).transpose()?.unwrap_or_default();
        ensure!(
            openings.iter().all(|case| boards.iter().all(|it| it.id() == case.board().id())),
            "--openings serves only the board of its positions, classic or four-player"
        );
        let append = |path: &PathBuf| {
            File::options()
                .create(true)
                .append(true)
                .open(path)
                .with_context(|| format!("cannot write {}", path.display()))
        };
        let mut record = self.record.as_ref().map(append).transpose()?;
        let progress = ProgressBar::new(u64::from(self.matches) * boards.len() as u64);
        let (mut total, mut thought) = (Scores::default(), [(Duration::ZERO, 0); 2]);
        if !self.habits {
            writeln!(stdout(), "{}{}", scores::HEADING, liveliness::HEADING)?;
        }
        for venue in &boards {
            let mut seeds = Rng::with_seed(self.seed ^ (venue.id() as u64) << 56);
            let (mut scores, mut test) = (Scores::default(), self.sprt.map(SequentialTest::new));
            let (mut habits, mut left) = (self.habits.then(Habits::default), self.matches);
            for round in 0.. {
                let (seed, opening) = (seeds.u64(..), openings.iter().cycle().nth(round));
                let opened = self.open(venue, opening, &mut Rng::with_seed(seed))?;
                for army in opened.first_of_each_team().into_iter().take(left as usize) {
                    let mut contest = opened.clone();
                    self.play(&mut contest, army, seed, &mut thought, &mut habits)?;
                    scores.add(&contest, army);
                    total.add(&contest, army);
                    test.iter_mut().for_each(|test| test.add(&contest, army));
                    if let Some(file) = &mut record {
                        file.write_all(records::write(&contest, &[])?.as_bytes())?;
                    }
                    left -= 1;
                    progress.inc(1);
                }
                if left == 0 || test.as_ref().is_some_and(SequentialTest::is_decided) {
                    break;
                }
            }
            let shown = habits
                .map_or_else(|| format!("{venue:13} {scores}"), |it| format!("{venue}\n{it}"));
            let verdict = test.map(|test| format!("\n{test}")).unwrap_or_default();
            progress.suspend(|| writeln!(stdout(), "{shown}{verdict}"))?;
        }
        progress.finish_and_clear();
        let [first, other] = thought.map(|(time, moves)| time / moves.max(1));
        eprintln!("mean time a move: {first:.1?} against {other:.1?}");
        if boards.len() > 1 && !self.habits {
            writeln!(stdout(), "{:13} {total}", "all")?;
        }
        Ok(())
    }

    fn venues(&self) -> Result<Vec<Venue>> {
        let venues = match &self.position {
            Some(text) => vec![Venue::Position(parse_setup(text).context("--position")?.into())],
            None => {
                let lists = self.boards.iter().map(|name| Venue::list(name).context("--boards"));
                lists.collect::<Result<Vec<_>>>()?.concat()
            }
        };
        for venue in venues.iter().filter(|_| !self.random_options) {
            self.open(venue, None, &mut Rng::with_seed(0))
                .with_context(|| format!("board `{venue}`"))?;
        }
        Ok(venues)
    }

    fn open(&self, venue: &Venue, opening: Option<&Position>, random: &mut Rng) -> Result<Match> {
        let setup =
            opening.map_or_else(|| venue.setup(self.shuffle, random), |it| Ok(it.to_setup()))?;
        let options = if self.random_options {
            random_options(setup.board, random)
        } else {
            self.options.over(venue.options())
        };
        let mut contest = Match::new(Position::new(&setup, options)?);
        contest.play_at_random(self.random_rounds.into(), random)?;
        Ok(contest)
    }

    /// The first player moves for `army` and its allies. `thought` sums each player's time and moves.
    fn play(
        &self,
        contest: &mut Match,
        army: Army,
        seed: u64,
        thought: &mut [(Duration, u32); 2],
        habits: &mut Option<Habits>,
    ) -> Result<()> {
        let specs = [&self.player, self.against.as_ref().unwrap_or(&self.player)];
        let seed = seed.wrapping_add(army.index() as u64);
        let seat = |own: usize| specs[own].on_terms_of(specs[1 - own])?.seat(contest, seed);
        let mut players = [seat(0)?, seat(1)?];
        let options = contest.start.options();
        let side = |mover: Army| usize::from(!options.allied(army, mover));
        let mut clocks: Vec<_> =
            contest.start.board().armies().map(|seat| specs[side(seat)].clock).collect();
        let last_round = if self.habits { habits::ROUNDS } else { u32::MAX };
        while contest.game.outcome().is_none() && contest.game.position().round() <= last_round {
            let (mover, started) = (contest.game.position().turn(), Instant::now());
            let clock = &mut clocks[mover.index()];
            let chosen = players[side(mover)].choose(contest, *clock)?;
            let (time, moves) = &mut thought[side(mover)];
            (*time, *moves) = (*time + started.elapsed(), *moves + 1);
            *clock = clock.map(|left| left.saturating_sub(started.elapsed()));
            match chosen {
                _ if clock.is_some_and(|left| left.is_zero()) => {
                    eprintln!(
                        "forfeit: the {} player ran out of time",
                        ["first", "other"][side(mover)]
                    );
                    contest.forfeited = true;
                    contest.apply(Token::Time(mover))?;
                }
                Some(Choice { hopeless: true, .. }) if !self.play_out => contest.concede()?,
                Some(Choice { best, .. }) => {
                    let before = contest.game.clone();
                    contest.play(best)?;
                    if let Some(habits) = habits {
                        habits.note(side(mover), &before, best, contest.game.position());
                    }
                }
                None => {
                    contest.forfeited = true;
                    contest.apply(Token::Resign(mover))?;
                }
            }
        }
        habits.iter_mut().for_each(Habits::end_match);
        Ok(())
    }
}

fn random_options(board: &Board, random: &mut Rng) -> Options {
    let mut options = Options::default();
    if !board.is_multiplayer() {
        options.draws = if random.bool() { Draws::Casual } else { Draws::Tournament };
        return options;
    }
    options.conquest = random.bool();
    options.fallen = if random.bool() { Fallen::Freeze } else { Fallen::Remove };
    options.spoils = if random.bool() { Spoils::All } else { Spoils::Officers };
    options.victory = match random.u8(..4) {
        0 => Victory::FirstMate,
        1 => Victory::Points,
        _ => Victory::LastStanding,
    };
    options.teams = [0, 0, 2, 3][random.usize(..4)];
    if options.check(board).is_err() {
        options.teams = 0;
    }
    if options.teams == 0 && random.u8(..4) == 0 {
        let letters: String = board.armies().map(|_| random.char('A'..='C')).collect();
        options.sides = letters.parse().ok();
    }
    options
}
