//! The line behind a score. It is gathered as the search returns, so it runs backwards, and it is
//! true only of a score that lies inside its window.

use std::mem::swap;

use super::MAX_PLY;
use crate::line::Step;

pub struct Trail {
    /// A search that only plays follows no line.
    is_wanted: bool,
    /// The line of the node that has just returned.
    latest: Vec<Step>,
    /// For each ply, the best line of the node that is still trying moves there.
    kept: Vec<Vec<Step>>,
}

impl Trail {
    pub fn new(is_wanted: bool) -> Self {
        let plies = if is_wanted { MAX_PLY + 1 } else { 0 };
        Self { is_wanted, latest: Vec::new(), kept: vec![Vec::new(); plies] }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.latest.clear();
    }

    /// Puts the step that led to the latest line before it.
    #[inline(always)]
    pub fn precede(&mut self, step: Step) {
        if self.is_wanted {
            self.latest.push(step);
        }
    }

    /// Sets the latest line aside, if it is the best so far at that ply.
    #[inline(always)]
    pub fn keep(&mut self, ply: usize, is_best: bool) {
        if self.is_wanted && is_best {
            swap(&mut self.latest, &mut self.kept[ply]);
        }
    }

    /// Makes the line that was set aside the latest again.
    #[inline(always)]
    pub fn restore(&mut self, ply: usize) {
        self.keep(ply, true);
    }

    pub fn steps(&self) -> Vec<Step> {
        self.latest.iter().rev().copied().collect()
    }
}
