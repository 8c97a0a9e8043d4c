//! Finds puzzles in the AI's matches against itself, and in the slips that it could have made.

mod composing;
mod difficulty;
mod kind;
mod thinning;

use std::{iter, ops::RangeInclusive};

pub use kind::Pieces;
use sixfold_ai::{Engine, Level, Request};
use sixfold_board::BoardId;
use sixfold_notation::{parse_position, write_setup};
use sixfold_rules::{Game, Options, Position};

use self::{
    composing::compose,
    difficulty::NEVER,
    kind::KINDS,
    thinning::{thinned, wandered},
};
use sixfold_puzzles::{Puzzle, step::after};

/// Low levels play quickly, and err often.
const LEVELS: [u8; 3] = [2, 2, 3];
const MOST_OF_A_KIND_IN_A_MATCH: usize = 3;
/// After a find, the same idea tends to stay on the board for some rounds.
const REST_ROUNDS: u32 = 4;

/// The rounds of a match whose positions are thinned out. Each then wanders for so many plies.
const THINNED_AT: RangeInclusive<u32> = 10..=30;
const WANDERED_PLIES: usize = 60;

pub struct Mine {
    board: BoardId,
    pieces: Pieces,
    engine: Engine,
    random: fastrand::Rng,
    /// How many more of each kind are wanted.
    wanted: [usize; KINDS],
    found: Vec<Puzzle>,
}

impl Mine {
    pub fn new(board: BoardId, pieces: Pieces, of_each_kind: usize, seed: u64) -> Self {
        let (engine, random) = (Engine::new(8), fastrand::Rng::with_seed(seed));
        Self { board, pieces, engine, random, wanted: [of_each_kind; _], found: Vec::new() }
    }

    /// Plays one match, and gives its puzzles.
    pub fn dig(&mut self) -> &[Puzzle] {
        let start = Position::start(self.board.board(), Options::default());
        let mut game = Game::new(start.expect("the usual options fit every board"));
        let level = self.random.choice(LEVELS).and_then(Level::new).unwrap_or_default();
        let request = Request { level, seed: self.random.u64(..), ..Request::default() };
        let mut room = self.wanted.map(|wanted| wanted.min(MOST_OF_A_KIND_IN_A_MATCH));
        let (before, mut rests_until) = (self.found.len(), 0);
        while let Some(report) = self.engine.search(&game, &request, &NEVER) {
            let (position, round) = (game.position(), game.position().round());
            match self.pieces {
                Pieces::Many if room == [0; _] => break,
                Pieces::Many if round < rests_until => {}
                Pieces::Many => {
                    let slip = self.random.choice(position.legal_moves());
                    let tried = [report.best].into_iter().chain(slip);
                    if tried
                        .filter_map(|it| after(position, it))
                        .any(|it| self.look(&it, &mut room))
                    {
                        rests_until = round + REST_ROUNDS;
                    }
                }
                Pieces::Few if round > *THINNED_AT.end() => break,
                Pieces::Few if round < *THINNED_AT.start() => {}
                Pieces::Few => self.look_among_few(position),
            }
            game.play(report.best).expect("the search gives a legal move");
        }
        &self.found[before..]
    }

    /// Each thinning gives one puzzle at most, so that no two look alike.
    fn look_among_few(&mut self, whole: &Position) {
        let (mut random, mut room) = (self.random.fork(), self.wanted);
        let thin = thinned(whole, &mut random);
        let positions = iter::successors(thin, |position| wandered(position, &mut random));
        positions.take(WANDERED_PLIES).any(|position| self.look(&position, &mut room));
    }

    /// Whether it found a puzzle of a kind that there is room for. No simpler claim may hold.
    fn look(&mut self, met: &Position, room: &mut [usize; KINDS]) -> bool {
        let kinds = self.pieces.kinds();
        let mut candidates = kinds.iter().enumerate().filter(|&(place, kind)| {
            let mut simpler = kinds[..place].iter().filter(|it| it.claim(met) != kind.claim(met));
            let suits = room[place] > 0 && met.outcome().is_none() && kind.suits(met);
            suits && kind.looks_true(met) && !simpler.any(|it| it.looks_true(met))
        });
        let found = candidates.find_map(|(place, &kind)| {
            // It is proved as it will be read, with no history.
            let mut setup = met.to_setup();
            setup.quiet = 0;
            let start = parse_position(&write_setup(&setup), Options::default()).ok()?;
            Some((place, compose(&mut self.engine, &start, kind, &self.found)?))
        });
        let Some((place, puzzle)) = found else { return false };
        room[place] -= 1;
        self.wanted[place] -= 1;
        self.found.push(puzzle);
        true
    }
}

#[test]
fn mining_repeats_itself_and_finds_what_can_be_proved() {
    // Not every match holds a puzzle.
    for (pieces, matches) in [(Pieces::Many, 10), (Pieces::Few, 2)] {
        let dig = || {
            let mut mine = Mine::new(BoardId::Donut, pieces, 1, 1);
            (0..matches).flat_map(|_| mine.dig().to_vec()).collect::<Vec<_>>()
        };
        let found = dig();
        assert!(!found.is_empty() && found == dig());
        assert!(found.iter().all(|it| it.steps().is_some_and(|steps| it.shows_its_goal(&steps))));
    }
}
