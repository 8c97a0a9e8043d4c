//! Why a move is good or bad, read off the line that the search expects after it.

mod flaw;
mod merit;
mod sequel;

pub use flaw::Flaw;
pub use merit::Merit;

use crate::eval::features::Term;

/// Of those terms, the one that is greatest in `more`, beside what it is in `less`.
fn widest_gap(terms: &[Term], more: [i32; 6], less: [i32; 6]) -> Term {
    let gap = |&term: &Term| more[term as usize] - less[term as usize];
    terms.iter().copied().max_by_key(gap).unwrap_or(Term::Mobility)
}
