//! Hands out a position's moves best first, generating each kind only when it is reached.

use sixfold_rules::{
    Move, Role,
    engine::{CellSet, Kinds, State},
};

use super::{
    Searcher,
    history::Places,
    menaces::Menaces,
    tactics::{Aims, gain, mover, wins_at_least},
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
    ListQuiet,
    Rest,
}

/// Its moves are those on the searcher's stack from `next` up.
pub struct Picker<const W: usize> {
    stage: Stage,
    suggested: Option<Move>,
    next: usize,
    /// The pieces whose captures and promotions are urgent.
    strikers: CellSet<W>,
    menaces: Option<Menaces<W>>,
}

impl<const W: usize> Picker<W> {
    pub fn new(searcher: &Searcher<W>, suggested: Option<Move>, strikers: CellSet<W>) -> Self {
        let next = searcher.moves.len();
        Self { stage: Stage::Suggested, suggested, next, strikers, menaces: None }
    }

    /// Worked out at first need. Among several opponents they order moves no better, so there are none.
    #[inline(always)]
    pub fn menaces(&mut self, searcher: &Searcher<W>) -> &Menaces<W> {
        self.menaces.get_or_insert_with(|| {
            if searcher.outlook.opponents == 1 {
                Menaces::of(&searcher.state)
            } else {
                Menaces::NONE
            }
        })
    }

    /// Every legal move in turn.
    #[inline(always)]
    pub fn next(&mut self, searcher: &mut Searcher<W>) -> Option<(Move, Class)> {
        self.next_listed(searcher).or_else(|| {
            self.awaits_quiet().then(|| self.list_quiet(searcher))?;
            self.next_listed(searcher)
        })
    }

    /// The suggestion and the sound noisy moves; once quiet moves are listed, those and the rest.
    pub fn next_listed(&mut self, searcher: &mut Searcher<W>) -> Option<(Move, Class)> {
        if self.stage == Stage::Suggested {
            self.stage = Stage::ListNoisy;
            if let Some(suggested) = self.suggested.filter(|&m| searcher.state.is_legal(m)) {
                let noisy = gain(&searcher.state, suggested) > 0;
                return Some((suggested, if noisy { Class::Noisy } else { Class::Quiet }));
            }
        }
        if self.stage == Stage::ListNoisy {
            self.stage = Stage::Noisy;
            if self.strikers.any() {
                searcher.list_noisy(self.strikers);
            }
        }
        while self.stage != Stage::ListQuiet {
            let best = self.bring_forward(searcher);
            if self.stage == Stage::Noisy && best.is_none_or(|(_, rank)| rank < 0) {
                self.stage = Stage::ListQuiet;
                break;
            }
            let (picked, rank) = best?;
            if Some(picked) == self.suggested {
                self.next += 1;
            } else if self.stage == Stage::Noisy
                && !wins_at_least(&searcher.state, picked, -searcher.boldness.sound_loss)
                && !searcher.wins_race(picked)
            {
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
        None
    }

    #[inline(always)]
    pub fn awaits_quiet(&self) -> bool {
        self.stage == Stage::ListQuiet
    }

    pub fn list_quiet(&mut self, searcher: &mut Searcher<W>) {
        self.stage = Stage::Rest;
        searcher.state.generate(Kinds::Quiet, &mut searcher.moves);
        searcher.rank_quiet(self.menaces(searcher));
    }

    /// Lists only the moves that `keep` accepts, of those that may hit the aims' targets. The
    /// captures of pieces that are no strikers count as quiet.
    pub fn list_aimed(
        &mut self,
        searcher: &mut Searcher<W>,
        aims: &Aims<W>,
        keep: impl Fn(&State<W>, Move) -> bool,
    ) {
        self.stage = Stage::Rest;
        let Searcher { state, moves, .. } = searcher;
        let first = moves.len();
        let kinds = if self.strikers == CellSet::FULL { Kinds::Quiet } else { Kinds::All };
        aims.generate(state, kinds, moves);
        let mut kept = first;
        for place in first..moves.len() {
            let aimed = moves[place];
            let listed = self.strikers.contains(aimed.from()) && gain(state, aimed) > 0;
            moves[kept] = aimed;
            kept += usize::from(!listed && keep(state, aimed));
        }
        moves.truncate(kept);
        if kept > first {
            searcher.rank_quiet(self.menaces(searcher));
        }
    }

    #[inline(always)]
    fn bring_forward(&self, searcher: &mut Searcher<W>) -> Option<(Move, i32)> {
        // With the place in the low half, one pass without branches finds both.
        let ranks = searcher.ranks[self.next..].iter().zip(0..);
        let best = ranks
            .map(|(&rank, offset): (_, u32)| i64::from(rank) << 32 | i64::from(!offset))
            .max()?;
        let (rank, place) = ((best >> 32) as i32, self.next + !(best as u32) as usize);
        searcher.moves.swap(self.next, place);
        searcher.ranks.swap(self.next, place);
        Some((searcher.moves[self.next], rank))
    }

    /// Drops the quiet moves still to come that hit none of the aims' targets.
    pub fn thin(&self, searcher: &mut Searcher<W>, aims: &Aims<W>) {
        let mut kept = self.next;
        for place in self.next..searcher.moves.len() {
            let (candidate, rank) = (searcher.moves[place], searcher.ranks[place]);
            if rank < LOSING / 2 || aims.hit_by(&searcher.state, candidate) {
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

    fn list_noisy(&mut self, movers: CellSet<W>) {
        let (first, state) = (self.moves.len(), &self.state);
        state.generate_from(movers, Kinds::Noisy, &mut self.moves);
        self.ranks.extend(self.moves[first..].iter().map(|&noisy| {
            let minor_promotion = noisy.promotion().is_some_and(|role| role != Role::Queen);
            (if minor_promotion { LOSING } else { NOISY }) + 8 * gain(state, noisy)
                - mover(state, noisy) as i32
                + self.history.capture_merit(state, noisy) / 16
        }));
    }

    /// Ranks the moves that have no rank yet.
    fn rank_quiet(&mut self, menaces: &Menaces<W>) {
        let (first, frame, state) = (self.ranks.len(), &self.frames[self.ply], &self.state);
        self.ranks.extend(self.moves[first..].iter().map(|&quiet| {
            if Some(quiet) == frame.killer {
                KILLER
            } else {
                self.history.merit(Places::of(state, quiet, frame.context, menaces))
                    + menaces.merit(state, quiet)
            }
        }));
    }
}
