//! Hands out a position's moves best first, generating each kind only when it is reached.

use sixfold_rules::{Move, Role, engine::Kinds};

use super::{
    Searcher,
    tactics::{gain, mover, wins_at_least},
};

const NOISY: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const LOSING: i32 = -(1 << 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A capture or promotion that loses nothing, or whatever such move the table suggests.
    Noisy,
    Quiet,
    Losing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Suggested,
    ListNoisy,
    Noisy,
    Rest,
}

/// Its moves are those on the searcher's stack from `next` up.
pub struct Picker {
    stage: Stage,
    suggested: Option<Move>,
    next: usize,
    pub wants_quiet: bool,
}

impl Picker {
    pub fn new<const W: usize>(
        searcher: &Searcher<W>,
        suggested: Option<Move>,
        wants_quiet: bool,
    ) -> Self {
        Self { stage: Stage::Suggested, suggested, next: searcher.moves.len(), wants_quiet }
    }

    #[inline(always)]
    pub fn next<const W: usize>(&mut self, searcher: &mut Searcher<W>) -> Option<(Move, Class)> {
        if self.stage == Stage::Suggested {
            self.stage = Stage::ListNoisy;
            if let Some(suggested) = self.suggested.filter(|&m| searcher.state.is_legal(m)) {
                let noisy = gain(&searcher.state, suggested) > 0;
                if noisy || self.wants_quiet {
                    return Some((suggested, if noisy { Class::Noisy } else { Class::Quiet }));
                }
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::Noisy;
            searcher.list_noisy();
        }
        loop {
            let best = self.bring_forward(searcher);
            if self.stage == Stage::Noisy && best.is_none_or(|(_, rank)| rank < 0) {
                self.stage = Stage::Rest;
                if self.wants_quiet {
                    searcher.list_quiet();
                }
                continue;
            }
            let (picked, rank) = best?;
            if Some(picked) == self.suggested {
                self.next += 1;
            } else if self.stage == Stage::Noisy && !wins_at_least(&searcher.state, picked, -20) {
                searcher.ranks[self.next] = rank - NOISY + LOSING;
            } else {
                self.next += 1;
                let class = match self.stage {
                    Stage::Noisy => Class::Noisy,
                    _ if rank < LOSING / 2 => Class::Losing,
                    _ => Class::Quiet,
                };
                return Some((picked, class));
            }
        }
    }

    #[inline(always)]
    fn bring_forward<const W: usize>(&self, searcher: &mut Searcher<W>) -> Option<(Move, i32)> {
        let ranks = &searcher.ranks[self.next..];
        let rank = *ranks.iter().max()?;
        let place = self.next + ranks.iter().position(|&other| other == rank)?;
        searcher.moves.swap(self.next, place);
        searcher.ranks.swap(self.next, place);
        Some((searcher.moves[self.next], rank))
    }

    /// Drops the quiet moves still to come that `keep` refuses.
    pub fn thin<const W: usize>(
        &self,
        searcher: &mut Searcher<W>,
        keep: impl Fn(&Searcher<W>, Move) -> bool,
    ) {
        let mut kept = self.next;
        for place in self.next..searcher.moves.len() {
            let (candidate, rank) = (searcher.moves[place], searcher.ranks[place]);
            if rank < LOSING / 2 || keep(searcher, candidate) {
                (searcher.moves[kept], searcher.ranks[kept]) = (candidate, rank);
                kept += 1;
            }
        }
        searcher.drop_moves(kept);
    }
}

impl<const W: usize> Searcher<'_, W> {
    #[inline(always)]
    pub(super) fn drop_moves(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.ranks.truncate(kept);
    }

    fn list_noisy(&mut self) {
        let (first, state) = (self.moves.len(), &self.state);
        state.generate(Kinds::Noisy, &mut self.moves);
        self.ranks.extend(self.moves[first..].iter().map(|&noisy| {
            let minor_promotion = noisy.promotion().is_some_and(|role| role != Role::Queen);
            (if minor_promotion { LOSING } else { NOISY }) + 8 * gain(state, noisy)
                - mover(state, noisy) as i32
        }));
    }

    fn list_quiet(&mut self) {
        let (first, frame, state) = (self.moves.len(), &self.frames[self.ply], &self.state);
        state.generate(Kinds::Quiet, &mut self.moves);
        self.ranks.extend(self.moves[first..].iter().map(|&quiet| {
            if Some(quiet) == frame.killer {
                KILLER
            } else {
                self.history.merit(state, quiet, frame.context)
            }
        }));
    }
}
