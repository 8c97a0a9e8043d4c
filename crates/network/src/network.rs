//! A network's whole numbers, and their file.

use sixfold_board::Board;

use crate::sight::{HEADS, inputs_of};

pub const HIDDEN: usize = 256;
/// What 1 is in the hidden layer, where values are clipped to it and squared, and in a head.
pub const HIDDEN_ONE: i16 = 255;
pub const HEAD_ONE: i16 = 64;
/// The largest weight of a head. Its product with a hidden value still fits 16 bits.
pub const HEAD_MOST: i16 = i16::MAX / HIDDEN_ONE - 1;
/// The centipawns in an output of 1.
pub const OUTPUT_ONE: i32 = 200;

/// Added to each number of a file, so that the high bytes of nearly all are 0 and compress away.
const STORED_ZERO: i16 = 128;

/// A number for each hidden unit, aligned for the widest vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<T>(pub [T; HIDDEN]);

/// A file's first byte.
const FORMAT: u8 = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// A row for each input, then the biases, then a row for each head.
    pub rows: Vec<Row<i16>>,
}

pub fn rows_of(board: &Board) -> usize {
    inputs_of(board) + 1 + HEADS
}

/// The inputs' rows, the biases and the heads.
#[inline(always)]
pub fn parts<T>(rows: &[T]) -> (&[T], &T, &[T]) {
    let (inputs, rest) = rows.split_at(rows.len() - 1 - HEADS);
    (inputs, &rest[0], &rest[1..])
}

impl Network {
    /// Reads the format, then the low bytes of the rows' numbers, then their high bytes.
    pub fn from_bytes(board: &Board, bytes: &[u8]) -> Result<Self, String> {
        let unfit = || format!("it is not a network for the board `{}`", board.spec());
        let numbers = bytes.strip_prefix(&[FORMAT]).ok_or_else(unfit)?;
        if numbers.len() != rows_of(board) * size_of::<Row<i16>>() {
            return Err(unfit());
        }
        let (lows, highs) = numbers.as_chunks::<HIDDEN>().0.split_at(rows_of(board));
        let row = |(low, high): (&[u8; HIDDEN], &[u8; HIDDEN])| {
            let stored = |unit: usize| i16::from_le_bytes([low[unit], high[unit]]);
            Row(std::array::from_fn(|unit| stored(unit).wrapping_sub(STORED_ZERO)))
        };
        let rows: Vec<_> = lows.iter().zip(highs).map(row).collect();
        let mut heads = parts(&rows).2.iter().flat_map(|head| head.0);
        let fits = heads.all(|weight| (-HEAD_MOST..=HEAD_MOST).contains(&weight));
        fits.then_some(Self { rows }).ok_or_else(unfit)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.rows.iter().flat_map(|row| row.0);
        let (lows, highs): (Vec<u8>, Vec<u8>) =
            numbers.map(|it| <(u8, u8)>::from(it.wrapping_add(STORED_ZERO).to_le_bytes())).unzip();
        [vec![FORMAT], lows, highs].concat()
    }
}
