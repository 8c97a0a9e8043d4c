//! Does the jobs, on whatever thread or in whatever worker a driver puts it.

use std::time::Duration;

use sixfold_ai::{
    Character, Engine, Inquiry, Level, Merit, Report, Request, Stop, Style, accepts_draw, review,
};
use sixfold_notation::{parse_move, write_move};
use sixfold_rules::{Game, Move, Position};
use sixfold_table::{Command, Seat};

use crate::{Finding, Job, job::Task, line::line_view, puzzles, show, study::Judged, view::Hint};

const HINT_TIME: Duration = Duration::from_millis(600);

/// The [estimator](sixfold_table::Estimator) of every real table.
pub fn estimate_percentages(position: &Position) -> Vec<u8> {
    sixfold_ai::estimate(position).into_iter().flatten().map(|estimate| estimate.percent).collect()
}

pub struct Thinker {
    engine: Engine,
    threads: usize,
}

impl Thinker {
    pub fn new(threads: usize, hash_megabytes: usize) -> Self {
        Self { engine: Engine::new(hash_megabytes), threads }
    }

    /// What it finds after being stopped is of no use.
    pub fn think(&mut self, job: &Job, stop: &dyn Stop) -> Finding {
        self.find(job, stop).unwrap_or(Finding::Nothing)
    }

    fn find(&mut self, job: &Job, stop: &dyn Stop) -> Option<Finding> {
        let (game, will_be_called) = (job.game(), job.will_be_called());
        let usual = Request { threads: self.threads, will_be_called, ..Request::default() };
        Some(match job.task {
            Task::Move { turn, ref seat, nodes, clock, seed } => {
                let character = seat.character_id().and_then(|id| Character::with_id(id.as_str()));
                let level = character.map_or_else(|| level_of(seat), Character::level);
                let mut request = Request { level, nodes, clock, seed, ..usual };
                if let Some(character) = character {
                    request = character.colour(request, game.position());
                }
                let Report { best, hopeless, .. } = self.engine.search(game, &request, stop)?;
                Finding::Turn { command: move_or_claim(game, best, turn), hopeless }
            }
            Task::Draw { army } => Finding::Command(if accepts_draw(game, army) {
                Command::AgreeDraw { army }
            } else {
                Command::DeclineDraw { army }
            }),
            Task::Hint { turn } => {
                // A person who follows the hints should get as lively a match as the usual AI gives.
                let style = Some(Style::usual(game.position(), Level::default()));
                let request = Request {
                    level: Level::FULL,
                    movetime: Some(HINT_TIME),
                    lines: 1,
                    style,
                    ..usual
                };
                let Report { best, lines, .. } = self.engine.search(game, &request, stop)?;
                let merit = Merit::of(game.position(), lines.first()?);
                Finding::Hint(Hint { merit, ..show::hint(game.position(), best, turn) })
            }
            Task::Review { ref played, step, nodes } => {
                let board = game.position().board();
                let legal = parse_move(board, played).ok()?;
                let verdict = review::judge(&mut self.engine, game, legal, nodes, stop)?;
                Finding::Judged(Judged::new(board, step, played.clone(), verdict).into())
            }
            Task::Answer { ref puzzle, plies, ref tried } => {
                puzzles::answer(&mut self.engine, game, puzzle.as_deref(), plies, tried, stop)?
            }
            Task::Analyse { lines, time } => {
                let (lines, movetime, threads) = (lines.into(), Some(time), self.threads);
                let inquiry =
                    Inquiry { lines, movetime, threads, will_be_called, ..Inquiry::default() };
                let analysis = self.engine.analyse(game, &inquiry, stop, &mut |_| ())?;
                let position = game.position();
                Finding::Lines {
                    depth: analysis.depth,
                    lines: analysis.lines.iter().map(|line| line_view(position, line)).collect(),
                    percents: analysis.percentages(position),
                }
            }
        })
    }
}

fn level_of(seat: &Seat) -> Level {
    seat.rating.and_then(Level::rated).or_else(|| Level::new(seat.level?)).unwrap_or_default()
}

fn move_or_claim(game: &Game, best: Move, turn: u32) -> Command {
    let text = write_move(game.position().board(), best);
    let claimable_now = !game.claims().is_empty();
    let claimable = claimable_now || !game.claims_after(best).is_empty();
    if claimable && accepts_draw(game, game.position().turn()) {
        Command::Claim { with: (!claimable_now).then_some(text), turn }
    } else {
        Command::Move { text, turn }
    }
}
