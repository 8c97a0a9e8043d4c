use std::ops::ControlFlow;

use sixfold_board::{Army, Cell};

use super::{
    CellSet, State,
    attacks::{first_above, first_below},
    rays::Rays,
    state::Square,
    tables::OnLine,
};
use crate::{Move, Role};

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop];

/// Which legal moves to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinds {
    All,
    /// Captures and promotions.
    Noisy,
    Quiet,
}

/// An enemy slider that bears on the mover's king along one route.
enum Threat<const W: usize> {
    /// `behind` holds the cells that it would attack if the king stepped away.
    Check {
        route: CellSet<W>,
        behind: CellSet<W>,
    },
    Pin {
        route: CellSet<W>,
        pinned: Cell,
    },
}

/// What the safety of the mover's king allows. Every route counts by itself, so a piece that
/// checks by two routes, or pins and checks at once, needs no special case.
struct Safety<const W: usize> {
    enemies: CellSet<W>,
    /// Where a piece other than the king must land to answer every check.
    answers: CellSet<W>,
    pinned: CellSet<W>,
    behind_king: CellSet<W>,
}

impl<const W: usize> State<W> {
    #[inline(always)]
    fn for_each_threat(&self, enemies: CellSet<W>, mut report: impl FnMut(Threat<W>)) {
        let king = self.tables.cell(self.king(self.turn()));
        let rooks = enemies & king.rook_reach & self.straight_sliders();
        let bishops = enemies & king.bishop_reach & self.diagonal_sliders();
        if let Some(star) = self.tables.star(self.king(self.turn())) {
            for (lines, sliders) in [(&star.straight, rooks), (&star.diagonal, bishops)] {
                if sliders.any() {
                    lines.iter().for_each(|&rays| self.threats_by_rays(rays, sliders, &mut report));
                }
            }
            return;
        }
        if rooks.any() {
            for on in &king.straight {
                self.threats_along(on, &rooks, &mut report);
            }
        }
        if bishops.any() {
            for on in king.diagonal.iter().chain(&king.branches) {
                self.threats_along(on, &bishops, &mut report);
            }
        }
    }

    #[inline(always)]
    fn threats_by_rays(&self, rays: Rays, sliders: CellSet<W>, report: &mut impl FnMut(Threat<W>)) {
        for half in rays.halves() {
            if (half & sliders).is_empty() {
                continue;
            }
            let seen = rays.seen(self.occupied);
            let blocker = seen & half & self.occupied;
            if (blocker & sliders).any() {
                report(Threat::Check { route: seen & half, behind: seen & !half });
            } else if let Some(pinned) = (blocker & self.of_army(self.turn())).first() {
                let route = rays.seen(self.occupied ^ blocker) & half;
                if (route & sliders).any() {
                    report(Threat::Pin { route, pinned });
                }
            }
        }
    }

    #[inline(always)]
    fn threats_along(&self, on: &OnLine, sliders: &CellSet<W>, report: &mut impl FnMut(Threat<W>)) {
        let (word, up, down) = (self.line_word(on), u32::from(on.up), u32::from(on.down));
        let upwards = |last: u32| self.tables.span(on, up + 1, last + 1);
        let downwards = |last: u32| self.tables.span(on, last, down);
        let (above, below) = (first_above(word, up), first_below(word, down));
        let shield = |slot| {
            let cell = self.tables.slot_cell(on, slot);
            let square = self.squares[cell.index()];
            (square.owner() == self.turn().index() && !square.is(Role::King)).then_some(cell)
        };
        let holds_slider = |route: CellSet<W>| (route & *sliders).any();

        if holds_slider(upwards(above)) {
            report(Threat::Check { route: upwards(above), behind: downwards(below) });
        } else if let Some(pinned) = shield(above) {
            let route = upwards(first_above(word, above));
            if holds_slider(route) {
                report(Threat::Pin { route, pinned });
            }
        }
        if holds_slider(downwards(below)) {
            report(Threat::Check { route: downwards(below), behind: upwards(above) });
        } else if let Some(pinned) = shield(below) {
            let route = downwards(first_below(word, below));
            if holds_slider(route) {
                report(Threat::Pin { route, pinned });
            }
        }
    }

    #[inline(always)]
    fn safety(&self) -> Safety<W> {
        let enemies = self.enemies_of(self.turn());
        let close = self.close_attackers(self.king(self.turn()), enemies);
        let mut safety = Safety {
            enemies,
            answers: if close.is_empty() { CellSet::FULL } else { close.only_if(close.len() == 1) },
            pinned: CellSet::EMPTY,
            behind_king: CellSet::EMPTY,
        };
        self.for_each_threat(enemies, |threat| match threat {
            Threat::Check { route, behind } => {
                safety.answers &= route;
                // Round a closed line the checker is also the last cell behind the king.
                safety.behind_king |= behind & !(route & self.occupied);
            }
            Threat::Pin { pinned, .. } => safety.pinned |= self.tables.cell(pinned).alone,
        });
        safety
    }

    /// The cells on which a pinned piece still shields its king.
    #[cold]
    fn pin_routes(&self, piece: Cell, enemies: CellSet<W>) -> CellSet<W> {
        let mut allowed = CellSet::FULL;
        self.for_each_threat(enemies, |threat| match threat {
            Threat::Pin { route, pinned } if pinned == piece => allowed &= route,
            _ => {}
        });
        allowed
    }

    /// Whether the mover's king is safe once a piece has gone from `from` to `to`, taking what is
    /// there and on `taken`. Only the rare moves that the pins and checks do not decide come here.
    fn is_safe_after(&self, from: Cell, to: Cell, taken: Cell) -> bool {
        let mut enemies = self.enemies_of(self.turn()) & !(CellSet::of(taken) | CellSet::of(to));
        if let (Some(Role::King), Some(army)) = (self.role_at(to), self.owner_at(to)) {
            if self.board().customs().kings_are_always_capturable {
                return true;
            }
            enemies &= !self.of_army(army);
        }
        let occupied = self.occupied & !CellSet::of(from) & !CellSet::of(taken) | CellSet::of(to);
        let king = self.king(self.turn());
        self.attackers_if(if from == king { to } else { king }, enemies, occupied).is_empty()
    }

    /// Whether a pawn of the mover that captures onto a mark takes the marked pawn.
    #[inline(always)]
    pub(super) fn is_open_mark(&self, marker: Army, mark: Cell) -> bool {
        let takes_both = || {
            self.board().customs().captures_twice_on_a_mark
                && self.enemies_of(self.turn()).contains(mark)
        };
        !self.allied(self.turn(), marker) && (!self.occupied.contains(mark) || takes_both())
    }

    /// The mover's pawns that may legally take the pawn that `marker` marked.
    #[inline(always)]
    pub fn en_passant_capturers(&self, marker: Army, mark: Cell) -> CellSet<W> {
        let pawns = self.of_army(self.turn()) & self.of_role(Role::Pawn);
        let near = pawns & self.tables.cell(mark).king_steps;
        if near.is_empty() || !self.is_open_mark(marker, mark) {
            return CellSet::EMPTY;
        }
        let victim = self.tables.pawn(marker, mark).step;
        let capturers = self.close_attackers(mark, near).into_iter();
        capturers.filter(|&from| self.is_safe_after(from, mark, victim)).collect()
    }

    /// One word stays in a register. A missing step may read as any cell of it, and has no pushes.
    #[inline(always)]
    fn is_open_step(&self, step: Cell) -> bool {
        if W == 1 {
            !self.occupied.contains(step)
        } else {
            self.squares[step.index()] == Square::EMPTY
        }
    }

    /// Reports each of the mover's pieces on `movers`, whether it is a pawn, and its legal
    /// targets. A piece may be reported more than once, with other targets.
    #[inline(always)]
    fn for_each_piece(
        &self,
        movers: CellSet<W>,
        kinds: Kinds,
        mut report: impl FnMut(Cell, bool, CellSet<W>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (us, tables) = (self.turn(), self.tables);
        let army = tables.army(us);
        let safety = self.safety();
        let ours = self.of_army(us) & movers;
        let enemy_kings = safety.enemies & self.of_role(Role::King);
        let takeable = (safety.enemies ^ enemy_kings).only_if(kinds != Kinds::Quiet);
        let open = takeable | (!self.occupied).only_if(kinds != Kinds::Noisy);
        let pushable = !self.occupied
            & match kinds {
                Kinds::All => CellSet::FULL,
                Kinds::Noisy => army.promotion,
                Kinds::Quiet => !army.promotion,
            };
        // A pawn's captures on an open mark are listed with those en passant.
        let mut open_marks = CellSet::EMPTY;
        if W > 1 && self.ledger.marked != 0 && self.board().customs().captures_twice_on_a_mark {
            let open = self.marks().filter(|&(marker, mark)| self.is_open_mark(marker, mark));
            open_marks = open.map(|(_, mark)| mark).collect();
        }
        let pawns_prey = takeable & !open_marks;
        let mut attacked = CellSet::EMPTY;
        let any_pinned = safety.pinned.any();
        let keep_safe = |from: Cell, targets: CellSet<W>| {
            if any_pinned && safety.pinned.contains(from) {
                targets & safety.answers & self.pin_routes(from, safety.enemies)
            } else {
                targets & safety.answers
            }
        };

        for from in ours & self.of_role(Role::Pawn) {
            let pawn = &army.pawns[from.index()];
            let unblocked = self.is_open_step(pawn.step);
            attacked |= pawn.captures;
            let targets = pawn.captures & pawns_prey | (pawn.pushes & pushable).only_if(unblocked);
            report(from, true, keep_safe(from, targets))?;
        }
        macro_rules! report_all {
            ($pieces:expr, $attacks:expr) => {
                for from in ours & $pieces {
                    let attacks = $attacks(from);
                    attacked |= attacks;
                    report(from, false, keep_safe(from, attacks & open))?;
                }
            };
        }
        report_all!(self.of_role(Role::Knight), |from| tables.cell(from).knight_leaps);
        report_all!(self.of_role(Role::Bishop), |from| self.bishop_attacks(from));
        report_all!(self.of_role(Role::Rook), |from| self.rook_attacks(from));
        report_all!(self.of_role(Role::Queen), |from| self.attacks(us, Role::Queen, from));

        let king = self.king(us);
        if ours.contains(king) {
            let steps = tables.cell(king).king_steps;
            attacked |= steps;
            let mut targets = CellSet::EMPTY;
            for to in steps & open & !safety.behind_king {
                targets |=
                    tables.cell(to).alone.only_if(self.attackers(to, safety.enemies).is_empty());
            }
            if kinds != Kinds::Noisy && safety.answers == CellSet::FULL {
                targets |= self.castling_targets(safety.enemies);
            }
            report(king, false, targets)?;
        }
        if kinds == Kinds::Quiet {
            return ControlFlow::Continue(());
        }
        for (marker, mark) in self.marks() {
            for from in self.en_passant_capturers(marker, mark) & ours {
                report(from, true, tables.cell(mark).alone)?;
            }
        }
        if (attacked & enemy_kings).any() {
            for to in attacked & enemy_kings {
                for from in self.attackers(to, ours) {
                    let is_pawn = self.role_at(from) == Some(Role::Pawn);
                    if !(is_pawn && open_marks.contains(to)) && self.is_safe_after(from, to, to) {
                        report(from, is_pawn, CellSet::of(to))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Appends the mover's legal moves of those kinds.
    pub fn generate(&self, kinds: Kinds, moves: &mut Vec<Move>) {
        self.generate_from(CellSet::FULL, kinds, moves);
    }

    /// Appends the legal moves of the mover's pieces that stand on `movers`.
    pub fn generate_from(&self, movers: CellSet<W>, kinds: Kinds, moves: &mut Vec<Move>) {
        self.generate_onto(movers, kinds, |_| CellSet::FULL, moves);
    }

    /// As [`Self::generate_from`], but only onto the cells that are `wanted` for each piece.
    #[inline(always)]
    pub fn generate_onto(
        &self,
        movers: CellSet<W>,
        kinds: Kinds,
        wanted: impl Fn(Cell) -> CellSet<W>,
        moves: &mut Vec<Move>,
    ) {
        let promotion = self.tables.army(self.turn()).promotion;
        let _ = self.for_each_piece(movers, kinds, |from, is_pawn, targets| {
            for to in targets & wanted(from) {
                if is_pawn && promotion.contains(to) {
                    moves.extend(PROMOTIONS.map(|role| Move::new(from, to).promoting_to(role)));
                } else {
                    moves.push(Move::new(from, to));
                }
            }
            ControlFlow::Continue(())
        });
    }

    pub fn count_moves(&self) -> u32 {
        let promotion = self.tables.army(self.turn()).promotion;
        let mut count = 0;
        let _ = self.for_each_piece(CellSet::FULL, Kinds::All, |_, is_pawn, targets| {
            count += targets.len();
            if is_pawn && (targets & promotion).any() {
                count += 3 * (targets & promotion).len();
            }
            ControlFlow::Continue(())
        });
        count
    }

    /// Whether a piece on `movers` has a legal move onto `targets`.
    pub fn has_move(&self, movers: CellSet<W>, targets: CellSet<W>) -> bool {
        let stop_at_first = |_, _, legal: CellSet<W>| match (legal & targets).any() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.for_each_piece(movers, Kinds::All, stop_at_first).is_break()
    }

    pub fn has_any_move(&self) -> bool {
        self.has_move(CellSet::FULL, CellSet::FULL)
    }

    /// Any move may be asked about, one with cells off the board included.
    pub fn is_legal(&self, candidate: Move) -> bool {
        let (from, to) = (candidate.from(), candidate.to());
        if from.index().max(to.index()) >= self.tables.cells.len() {
            return false;
        }
        let promotes = self.role_at(from) == Some(Role::Pawn)
            && self.tables.army(self.turn()).promotion.contains(to);
        candidate.promotion().map_or(!promotes, |role| promotes && PROMOTIONS.contains(&role))
            && self.has_move(self.tables.cell(from).alone, self.tables.cell(to).alone)
    }
}
