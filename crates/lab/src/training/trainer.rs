//! Fits a network to examples, by AdamW (Loshchilov and Hutter 2019) on their squared errors.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use sixfold_board::{Army, Board};
use sixfold_network::{
    Network,
    network::{HEAD_MOST, HEAD_ONE, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, Row, parts, rows_of},
    sight::HEADS,
};

use super::examples::{Example, Examples, chance};

const BATCH: usize = 2048;
const FIRST_SPREAD: f32 = 0.1;
const FIRST_BIAS: f32 = 0.25;
const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
const DECAY: f32 = 0.03;
const LEAST_SPREAD: f32 = 1e-6;
const MOST_WEIGHT: f32 = HEAD_MOST as f32 / HEAD_ONE as f32;
const LANES: usize = 16;
const BLOCK: usize = 64;
const BLOCKS: usize = HIDDEN / BLOCK;
/// Shuffled examples lie all over the memory, so each is sent for this many turns early.
const FETCHED_AHEAD: usize = 2;
const ZEROS: Row<f32> = Row([0.0; HIDDEN]);

/// A block of a row: as much as stays in registers.
type Vectors<S> = [f32x16<S>; BLOCK / LANES];

pub struct Trainer {
    /// As a network's.
    rows: Vec<Row<f32>>,
    slopes: Vec<Row<f32>>,
    means: Vec<Row<f32>>,
    squares: Vec<Row<f32>>,
    steps: i32,
    random: fastrand::Rng,
}

/// What 1 is in each of a network's rows.
fn ones(rows: usize) -> impl Iterator<Item = f32> {
    (0..rows).map(move |row| if row < rows - HEADS { HIDDEN_ONE } else { HEAD_ONE }.into())
}

impl Trainer {
    /// Begins with small random weights.
    pub fn new(board: &Board) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let mut row = |_| Row(std::array::from_fn(|_| (2.0 * random.f32() - 1.0) * FIRST_SPREAD));
        let mut rows: Vec<_> = (0..rows_of(board)).map(&mut row).collect();
        rows[rows_of(board) - 1 - HEADS] = Row([FIRST_BIAS; HIDDEN]);
        Self::with_rows(rows)
    }

    pub fn starting_from(network: &Network) -> Self {
        let rows = network.rows.iter().zip(ones(network.rows.len()));
        let rows = rows.map(|(row, one)| Row(row.0.map(|weight| f32::from(weight) / one)));
        Self::with_rows(rows.collect())
    }

    fn with_rows(rows: Vec<Row<f32>>) -> Self {
        let [slopes, means, squares] = std::array::from_fn(|_| vec![ZEROS; rows.len()]);
        Self { rows, slopes, means, squares, steps: 0, random: fastrand::Rng::with_seed(1) }
    }

    pub fn network(&self) -> Network {
        let rows = self.rows.iter().zip(ones(self.rows.len()));
        let rows = rows.map(|(row, one)| Row(row.0.map(|weight| (weight * one).round() as i16)));
        Network { rows: rows.collect() }
    }

    /// Goes through the examples once, shuffled, at a rate that runs from the first to the second.
    /// Gives their mean error on the way.
    pub fn learn(&mut self, examples: &mut Examples, [first, last]: [f32; 2]) -> f64 {
        self.random.shuffle(&mut examples.all);
        let (level, batches, mut error) = (Level::new(), examples.all.chunks(BATCH), 0.0);
        let fall = (first - last) / batches.len() as f32;
        for (done, batch) in batches.enumerate() {
            dispatch!(level, simd => {
                error += self.pass(simd, examples, batch, true);
                self.step(first - fall * done as f32);
            });
        }
        error / examples.count() as f64
    }

    /// The mean error on examples, from which nothing is learned.
    pub fn error(&mut self, examples: &Examples) -> f64 {
        let sum = dispatch!(Level::new(), simd => self.pass(simd, examples, &examples.all, false));
        sum / examples.count() as f64
    }

    /// Sums a batch's squared errors, and their slopes too if it `learns`.
    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, all: &Examples, batch: &[Example], learns: bool) -> f64 {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let (rows, biases, heads) = parts(&self.rows);
        let (mut errors, mut hidden) = (0.0, [[load(simd, &ZEROS, 0); BLOCKS]; Army::MAX]);
        for (place, example) in batch.iter().enumerate() {
            batch.get(place + FETCHED_AHEAD).inspect(|later| all.expect(later));
            let mut output = zero;
            for ((head, inputs, share), blocks) in all.views(example).zip(&mut hidden) {
                for (block, values) in blocks.iter_mut().enumerate() {
                    let mut sums = load(simd, biases, block);
                    for &input in inputs {
                        add(&mut sums, load(simd, &rows[usize::from(input)], block));
                    }
                    let mut weighed = zero;
                    for (sum, weight) in sums.iter_mut().zip(load(simd, &heads[head], block)) {
                        *sum = sum.max(zero).min(one);
                        weighed += *sum * *sum * weight;
                    }
                    output += weighed * share;
                    *values = sums;
                }
            }
            let lead = example.base + output.reduce_sum() * OUTPUT_ONE as f32;
            let foretold = chance(lead * example.counted);
            let error = foretold - example.target;
            errors += f64::from(error * error);
            if !learns {
                continue;
            }
            // Adam is blind to a constant factor, so those are left out.
            let slope = error * foretold * (1.0 - foretold) * example.counted;
            for ((head, inputs, share), blocks) in all.views(example).zip(&hidden) {
                for (block, values) in blocks.iter().enumerate() {
                    let (mut of_head, mut of_sums) = (*values, load(simd, &heads[head], block));
                    for (value, weight) in of_head.iter_mut().zip(&mut of_sums) {
                        let unclipped = value.simd_lt(one).select(*value, zero);
                        *weight *= unclipped * (2.0 * slope * share);
                        *value = *value * *value * (slope * share);
                    }
                    add_to_row(simd, &mut self.slopes[rows.len() + 1 + head], block, of_head);
                    add_to_row(simd, &mut self.slopes[rows.len()], block, of_sums);
                    for &input in inputs {
                        add_to_row(simd, &mut self.slopes[usize::from(input)], block, of_sums);
                    }
                }
            }
        }
        errors
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let [mean_seen, square_seen] =
            [MEAN_MEMORY, SQUARE_MEMORY].map(|memory| 1.0 - memory.powi(self.steps));
        let pace = rate * square_seen.sqrt() / mean_seen;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((row, slopes), (means, squares)) in
            self.rows.iter_mut().zip(&mut self.slopes).zip(moments)
        {
            // An input that never occurs would fade into numbers so small that they are slow.
            if *slopes == ZEROS {
                continue;
            }
            for unit in 0..HIDDEN {
                let slope = std::mem::take(&mut slopes.0[unit]) + LEAST_SPREAD * LEAST_SPREAD;
                means.0[unit] += (slope - means.0[unit]) * (1.0 - MEAN_MEMORY);
                squares.0[unit] += (slope * slope - squares.0[unit]) * (1.0 - SQUARE_MEMORY);
                let change = pace * means.0[unit] / (squares.0[unit].sqrt() + LEAST_SPREAD);
                let weight = row.0[unit] * (1.0 - rate * DECAY) - change;
                row.0[unit] = weight.clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
        }
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row<f32>, block: usize) -> Vectors<S> {
    let mut vectors = [f32x16::splat(simd, 0.0); _];
    for (vector, part) in
        vectors.iter_mut().zip(row.0.as_chunks::<BLOCK>().0[block].as_chunks::<LANES>().0)
    {
        *vector = f32x16::load_array_ref(simd, part);
    }
    vectors
}

#[inline(always)]
fn add<S: Simd>(sums: &mut Vectors<S>, more: Vectors<S>) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}

#[inline(always)]
fn add_to_row<S: Simd>(simd: S, row: &mut Row<f32>, block: usize, more: Vectors<S>) {
    let block = &mut row.0.as_chunks_mut::<BLOCK>().0[block];
    for (part, more) in block.as_chunks_mut::<LANES>().0.iter_mut().zip(more) {
        (f32x16::load_array_ref(simd, part) + more).store_array(part);
    }
}
