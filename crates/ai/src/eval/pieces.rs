//! The features of the pieces: first what each army does alone, then what it suffers from others.

use sixfold_board::Army;
use sixfold_rules::{Role, engine::CellSet};

use super::{
    features::*,
    terrain::MOST_CENTRAL,
    view::{ALL, Attacks, Development, Structure, Teamwork, View},
};

/// Eight times the square root of a number of cells: the first few matter most.
const ROOTS: [i8; 64] = {
    let mut roots = [0; 64];
    let mut cells = 0;
    while cells < 64 {
        roots[cells] = (64 * cells).isqrt() as i8;
        cells += 1;
    }
    roots
};
/// The root at which a role's mobility counts for nothing.
const USUAL_ROOT: [i32; 5] = [0, 16, 18, 19, 25];
/// What each role adds to an army's force. A whole army has 12.
const FORCE: [i32; 5] = [0, 1, 1, 2, 4];

impl<const W: usize> View<'_, W> {
    #[inline(always)]
    pub fn develop<const N: usize>(
        &self,
        structures: &[Structure<W>; Army::MAX],
        found: &mut Development<W>,
        tally: &mut impl Tally,
    ) {
        let Self { state, army, .. } = *self;
        let enemies = (0..N)
            .filter_map(Army::from_index)
            .filter(|&other| if N == 2 { other != army } else { !state.allied(army, other) });
        let enemy_pawn_attacks =
            enemies.fold(CellSet::EMPTY, |all, enemy| all | structures[enemy.index()].attacks);
        let (attacks, mut watched) = (&mut found.attacks, state.of_army(army));
        attacks[0] = structures[army.index()].attacks;
        let (spots, pawns) = (self.terrain.spots(army), state.of_role(Role::Pawn));
        let king = state.king(army);
        let room =
            !(enemy_pawn_attacks | self.ours(Role::Pawn) | self.ours(Role::King) | state.frozen());
        let mut force = 0;
        let ring = state.attacks(army, Role::King, king);
        let (mut all, mut teamwork) = (attacks[0] | ring, Teamwork::NONE);
        teamwork.twice = attacks[0] & ring;
        macro_rules! each {
            ($role:expr, $spot:ident, $cell:ident => $extra:expr) => {
                let index = $role as usize;
                let mut union = CellSet::EMPTY;
                for $cell in self.ours($role) {
                    let (reach, $spot) = (state.attacks(army, $role, $cell), &spots[$cell.index()]);
                    let moves = (reach & room).len();
                    let root = i32::from(ROOTS[moves.min(63) as usize]);
                    if N == 2 {
                        teamwork.twice |= reach & (all | union);
                        self.fine_piece(($role, $cell), (reach, moves), &mut teamwork, tally);
                    }
                    union |= reach;
                    force += FORCE[index];
                    tally.add(MATERIAL + index, 1);
                    tally.add(MOBILITY + index - 1, root - USUAL_ROOT[index]);
                    tally.add(CENTRE + index, i32::from($spot.centrality) - 4);
                    tally.add(FILES + 4 * index + usize::from($spot.file), 1);
                    tally.add(RANKS + 8 * (index - 1) + usize::from($spot.rank), 1);
                    $extra;
                }
                attacks[index] = union;
                all |= union;
            };
        }
        let (guarded, enemy_pawns) = (attacks[0], pawns & state.enemies_of(army));
        macro_rules! minor {
            ($role:expr) => {
                each!($role, spot, cell => {
                    for front in spot.fronts::<N>() {
                        let ahead = front & state.tables().cell(cell).king_steps;
                        tally.add(MINOR_BEHIND_PAWN, (ahead & pawns).any().into());
                    }
                    watched |= spot.shelter[0];
                    if spot.rank >= 3 && guarded.contains(cell) {
                        watched |= spot.flanks;
                        let safe = (spot.flanks & enemy_pawns).is_empty();
                        tally.add(OUTPOST + $role as usize - 1, safe.into());
                    }
                });
            };
        }
        minor!(Role::Knight);
        minor!(Role::Bishop);
        each!(Role::Rook, spot, cell => for file in spot.fronts::<N>() {
            if (file & self.ours(Role::Pawn)).is_empty() {
                watched |= file;
                tally.add(ROOK_FILE + usize::from((file & pawns).is_empty()), 1);
            }
        });
        each!(Role::Queen, spot, cell => {});
        if self.terrain.breadth != 0 {
            for (index, &role) in Role::ALL[..Role::King as usize].iter().enumerate() {
                tally.add(
                    MATERIAL_BY_BREADTH + index,
                    self.terrain.breadth * self.ours(role).len() as i32,
                );
            }
        }
        tally.add(BISHOP_PAIR, (self.ours(Role::Bishop).len() >= 2).into());

        attacks[ALL] = all;
        (found.force, found.watched) = (force, watched | all);
        if N == 2 {
            found.teamwork = teamwork;
        }
    }

    #[inline(always)]
    pub fn threats(&self, friends: CellSet<W>, enemy: &Attacks<W>, tally: &mut impl Tally) {
        let attacked = self.state.of_army(self.army) & enemy[ALL] & !self.state.of_role(Role::King);
        if attacked.is_empty() {
            return;
        }
        let count = |cells: CellSet<W>| cells.len() as i32;
        let pawns = self.state.of_role(Role::Pawn);
        let (pieces, majors) = (attacked & !pawns, attacked & self.state.straight_sliders());
        tally.add(THREAT_BY_PAWN, count(pieces & enemy[0]));
        tally.add(THREAT_BY_MINOR, count(majors & (enemy[1] | enemy[2])));
        tally.add(THREAT_BY_ROOK, count(self.ours(Role::Queen) & enemy[3]));
        tally.add(HANGING, count(attacked & pawns & !friends));
        tally.add(HANGING + 1, count(pieces & !friends));
    }

    /// Returns the cells that were looked at.
    #[inline(always)]
    pub fn king_safety<const N: usize>(
        &self,
        own: &Attacks<W>,
        enemy: &Attacks<W>,
        tally: &mut impl Tally,
    ) -> CellSet<W> {
        let (state, king) = (self.state, self.state.king(self.army));
        let (spot, pawns) = (&self.terrain.spots(self.army)[king.index()], self.ours(Role::Pawn));
        tally.add(KING_FILE + usize::from(spot.file), 1);
        tally.add(KING_RANK + usize::from(spot.rank), 1);
        tally.add(CENTRE + Role::King as usize, i32::from(spot.centrality) - 4);
        tally.add(SHELTER, (spot.shelter[0] & pawns).len() as i32);
        tally.add(SHELTER + 1, (spot.shelter[1] & pawns).len() as i32);
        spot.fronts::<N>()
            .for_each(|file| tally.add(KING_OPEN_FILE, (file & pawns).is_empty().into()));

        let (straight, diagonal) = (state.rook_attacks(king), state.bishop_attacks(king));
        tally.add(KING_LINES, ((straight | diagonal) & !state.occupied()).len().min(16) as i32);
        let leaps = state.attacks(self.army, Role::Knight, king);
        let safe = enemy[ALL] & !own[ALL] & !state.enemies_of(self.army);
        if (safe & (leaps | straight | diagonal)).any() {
            for (index, checks) in
                [leaps, diagonal, straight, diagonal | straight].iter().enumerate()
            {
                tally.add(SAFE_CHECK + index, (*checks & safe & enemy[index + 1]).any().into());
            }
        }
        let watched = spot.zone | spot.shelter[1] | spot.path | leaps | straight | diagonal;
        if (spot.zone & enemy[ALL]).is_empty() {
            return watched;
        }
        let (mut pressure, mut roles) = (0, 0);
        for index in 0..4 {
            let cells = (spot.zone & enemy[index + 1]).len() as i32;
            tally.add(KING_PRESSURE + index, cells);
            pressure += cells;
            roles += i32::from(cells > 0);
        }
        let guarded = own[0] | own[1] | own[2] | own[3];
        let weak = state.attacks(self.army, Role::King, king) & enemy[ALL] & !guarded;
        let danger = pressure + 2 * weak.len() as i32 + 2 * (roles - 1).max(0);
        let queens = state.enemies_of(self.army) & state.of_role(Role::Queen);
        let divisor = if queens.any() { 6 } else { 18 };
        tally.add(KING_DANGER, (danger * danger / divisor).min(120));
        watched
    }

    #[inline(always)]
    pub fn passers(&self, pawns: &Structure<W>, attacked: CellSet<W>, tally: &mut impl Tally) {
        let Self { state, terrain, army } = *self;
        for pawn in pawns.passed {
            let spot = &terrain.spots(army)[pawn.index()];
            let free = !(state.occupied() | attacked).contains(spot.ahead);
            tally.add(PASSED_FREE + usize::from(spot.steps), free.into());
            let urgency = (5 - i32::from(spot.steps)).max(0);
            let distance = |king| terrain.distance(king, spot.ahead).min(5) - 3;
            let enemy_kings = state.enemies_of(army) & state.of_role(Role::King);
            let nearest = enemy_kings.into_iter().map(distance).min().unwrap_or(0);
            tally.add(PASSED_OWN_KING, urgency * distance(state.king(army)));
            tally.add(PASSED_ENEMY_KING, urgency * nearest);
        }
    }

    /// Draws a stronger army towards its prey's king, so that won matches get finished.
    pub fn hunt(&self, prey: Army, lead: i32, own: &Attacks<W>, tally: &mut impl Tally) {
        let Self { state, terrain, army } = *self;
        let (target, zeal) = (state.king(prey), lead.min(4));
        let nearness = |cell| terrain.diameter - terrain.distance(cell, target);
        let pieces = state.of_army(army) & !state.of_role(Role::Pawn) & !state.of_role(Role::King);
        let rim = MOST_CENTRAL - i32::from(terrain.spots(prey)[target.index()].centrality);
        let flights = state.attacks(prey, Role::King, target) & !own[ALL] & !state.frozen();
        tally.add(HUNT, zeal * nearness(state.king(army)));
        tally.add(HUNT + 1, zeal * pieces.into_iter().map(nearness).sum::<i32>() / 2);
        tally.add(HUNT + 2, zeal * rim);
        tally.add(HUNT + 3, zeal * (8 - flights.len() as i32));
    }
}
