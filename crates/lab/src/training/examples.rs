//! The positions that a network learns from, packed so that tens of millions fit in memory.

use sixfold_board::{Army, Board};
use sixfold_network::sight::Sight;
use sixfold_rules::engine::State;

/// The centipawns for one unit of log-odds. It is wide, so that won positions still differ.
pub const CENTIPAWNS_TO_ODDS: f32 = 260.0;

pub fn chance(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_TO_ODDS).exp())
}

/// What is known of a position, for one army.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub army: Army,
    /// Its lead by the network's base, in centipawns.
    pub base: f32,
    /// The share of a lead that counts here.
    pub counted: f32,
    /// Its lead by the teacher.
    pub score: f32,
    /// From 0 for a lost match to 1 for a won one.
    pub result: f32,
}

#[derive(Clone, Copy)]
pub struct Example {
    /// Where its armies' views begin, the lesson's army first. A view is a head, then the inputs.
    first: usize,
    armies: u8,
    view_length: u16,
    pub base: f32,
    pub counted: f32,
    pub target: f32,
}

pub struct Examples {
    pub(crate) board: &'static Board,
    result_share: f32,
    pub(crate) all: Vec<Example>,
    numbers: Vec<u16>,
}

impl Examples {
    /// For a network of `board`. A target is the result by `result_share`, and else the score.
    pub fn new(board: &'static Board, result_share: f32) -> Self {
        Self { board, result_share, all: Vec::new(), numbers: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// The position may be of another board that has the same cells and armies.
    pub fn push<const W: usize>(&mut self, state: &State<W>, lesson: Lesson) {
        let Lesson { army, base, counted, score, result } = lesson;
        let (sight, first) = (Sight::of(self.board), self.numbers.len());
        for viewer in [army].into_iter().chain(state.active_armies().filter(|&it| it != army)) {
            self.numbers.push(sight.head(state, viewer) as u16);
            self.numbers.extend(sight.inputs(state, viewer));
        }
        let armies = state.active_armies().count();
        self.all.push(Example {
            first,
            armies: armies as u8,
            view_length: ((self.numbers.len() - first) / armies) as u16,
            base,
            counted,
            target: chance(score) * (1.0 - self.result_share) + result * self.result_share,
        });
    }

    /// Starts to fetch the example's views from memory.
    #[inline(always)]
    pub(crate) fn expect(&self, example: &Example) {
        let length = usize::from(example.armies) * usize::from(example.view_length);
        for offset in [0, length / 2, length - 1] {
            prefetch_index::prefetch_index(&self.numbers, example.first + offset);
        }
    }

    /// Each army's head and inputs, and what its output adds to the first army's lead.
    #[inline(always)]
    pub(crate) fn views(&self, example: &Example) -> impl Iterator<Item = (usize, &[u16], f32)> {
        let rival = -1.0 / f32::from(example.armies - 1);
        let views = self.numbers[example.first..].chunks_exact(example.view_length.into());
        (0..example.armies).zip(views).map(move |(place, view)| {
            (view[0].into(), &view[1..], if place == 0 { 1.0 } else { rival })
        })
    }
}
