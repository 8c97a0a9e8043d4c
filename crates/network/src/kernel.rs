//! The vector arithmetic. It is all in whole numbers, so every processor gives the same result.

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};

use crate::network::{HEAD_MOST, HEAD_ONE, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, Row};

const LANES: usize = 32;
const VECTORS: usize = HIDDEN / LANES;
/// The vectors that are summed together. WebAssembly's registers hold few.
const AT_ONCE: usize = if cfg!(target_family = "wasm") { 2 } else { VECTORS };
const SUM_OF_ONE: i64 = HIDDEN_ONE as i64 * HIDDEN_ONE as i64 * HEAD_ONE as i64;
const _: () = assert!(
    HIDDEN as i64 * (HIDDEN_ONE as i64).pow(2) * HEAD_MOST as i64 <= i32::MAX as i64,
    "a head's sum must fit 32 bits"
);

/// The inputs that have been set and cleared.
#[derive(Default)]
pub struct Changes {
    pub set: Vec<u16>,
    pub cleared: Vec<u16>,
}

/// Brings `sums` up to date, and gives what `head` makes of them in centipawns.
pub fn update_and_weigh(
    level: Level,
    rows: &[Row<i16>],
    changes: &Changes,
    sums: &mut Row<i16>,
    head: &Row<i16>,
) -> i32 {
    let sum = dispatch!(level, simd => in_vectors(simd, rows, changes, sums, head));
    (i64::from(sum) * i64::from(OUTPUT_ONE) / SUM_OF_ONE) as i32
}

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row<i16>, part: usize) -> i16x32<S> {
    i16x32::load_array_ref(simd, &row.0.as_chunks::<LANES>().0[part])
}

#[inline(always)]
fn in_vectors<S: Simd>(
    simd: S,
    rows: &[Row<i16>],
    changes: &Changes,
    sums: &mut Row<i16>,
    head: &Row<i16>,
) -> i32 {
    let (zero, one) = (i16x32::splat(simd, 0), i16x32::splat(simd, HIDDEN_ONE));
    let mut total = i32x16::splat(simd, 0);
    for first in (0..VECTORS).step_by(AT_ONCE) {
        let mut vectors = [zero; AT_ONCE];
        for (part, vector) in (first..).zip(&mut vectors) {
            *vector = load(simd, sums, part);
        }
        for &input in &changes.set {
            for (part, vector) in (first..).zip(&mut vectors) {
                *vector += load(simd, &rows[usize::from(input)], part);
            }
        }
        for &input in &changes.cleared {
            for (part, vector) in (first..).zip(&mut vectors) {
                *vector -= load(simd, &rows[usize::from(input)], part);
            }
        }
        for (part, vector) in (first..).zip(vectors) {
            vector.store_array(&mut sums.0.as_chunks_mut::<LANES>().0[part]);
            let clipped = vector.max(zero).min(one);
            total += (clipped * load(simd, head, part)).pairwise_dot_product(clipped);
        }
    }
    total.reduce_sum()
}
