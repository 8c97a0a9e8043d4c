//! Finer features for the two-army boards. With more armies they would cost too much time, and
//! the matches are too long to tune them by.

use sixfold_board::Cell;
use sixfold_rules::{Role, engine::CellSet};

use super::{
    features::*,
    terrain::Spot,
    view::{ALL, Development, Structure, Teamwork, View},
};

/// How much a piece of each role frightens a king whose zone it attacks.
const MENACE: [i32; 5] = [0, 8, 5, 5, 2];
/// What a safe check by a knight, bishop, rook or queen adds to a king's danger.
const CHECK_DANGER: [i32; 4] = [60, 45, 65, 50];

#[inline(always)]
fn count<const W: usize>(cells: CellSet<W>) -> i32 {
    cells.len() as i32
}

#[inline(always)]
fn place<const W: usize>(role: Role, spot: &Spot<W>) -> usize {
    PLACES + 32 * role as usize + 4 * usize::from(spot.rank) + usize::from(spot.file)
}

impl<const W: usize> View<'_, W> {
    #[inline(always)]
    fn opponent(&self) -> Self {
        Self { army: self.state.next_after(self.army), ..*self }
    }

    pub fn fine_pawns(&self, structure: &mut Structure<W>, tally: &mut impl Tally) {
        let (state, enemy) = (self.state, self.opponent());
        let (ours, theirs) = (self.ours(Role::Pawn), enemy.ours(Role::Pawn));
        let watched = (theirs.into_iter())
            .fold(CellSet::EMPTY, |all, pawn| all | state.attacks(enemy.army, Role::Pawn, pawn));
        for pawn in ours {
            let spot = self.spot(pawn);
            let (open, helpers) = ((spot.path & theirs).is_empty(), spot.neighbours & !spot.flanks);
            let backward = (helpers & ours).is_empty() && watched.contains(spot.ahead);
            let advance = (6 - i32::from(spot.steps)).max(0);
            tally.add(place(Role::Pawn, spot), 1);
            tally.add(BACKWARD, backward.into());
            tally.add(BACKWARD + 1, (open && (helpers & ours).is_empty()).into());
            if structure.passed.contains(pawn) {
                tally.add(PASSED_FILE, spot.file.into());
                tally.add(PASSED_SUPPORTED, advance * i32::from(structure.attacks.contains(pawn)));
            } else if open && count(helpers & ours) >= count(spot.flanks & theirs) {
                tally.add(CANDIDATE, advance);
            }
            let safe = !watched.contains(spot.ahead) || structure.attacks.contains(spot.ahead);
            if safe && spot.steps > 1 && !(ours | theirs).contains(spot.ahead) {
                structure.next_attacks |= state.attacks(self.army, Role::Pawn, spot.ahead);
            }
        }
    }

    /// A piece on `cell` that attacks `reach`, of which `moves` cells are of use to it.
    #[inline(always)]
    pub fn fine_piece(
        &self,
        (role, cell): (Role, Cell),
        (reach, moves): (CellSet<W>, u32),
        teamwork: &mut Teamwork<W>,
        tally: &mut impl Tally,
    ) {
        let (index, spot, enemy) = (role as usize, self.spot(cell), self.opponent());
        let (pawns, target) = (self.ours(Role::Pawn), self.state.king(enemy.army));
        tally.add(place(role, spot), 1);
        tally.add(CRAMPED + 4 * (index - 1) + moves.min(3) as usize, (moves < 4).into());
        tally.add(WITH_PAWNS + index - 1, count(pawns) - 5);
        tally.add(NEAR_ENEMY_KING + index - 1, 4 - self.terrain.distance(cell, target));
        if matches!(role, Role::Knight | Role::Bishop) {
            let distance = self.terrain.distance(cell, self.state.king(self.army));
            tally.add(NEAR_OWN_KING + index - 1, 3 - distance);
        }
        if role == Role::Bishop {
            tally.add(BISHOP_PAWNS, 2 * count(pawns & spot.colour) - count(pawns));
        }
        let bears = i32::from((reach & enemy.spot(target).zone).any());
        teamwork.besiegers += bears;
        teamwork.menace += bears * MENACE[index];
        teamwork.hits += count(reach & self.state.attacks(enemy.army, Role::King, target));
    }

    #[inline(always)]
    pub fn fine_contact(
        &self,
        [own, enemy]: [&Development<W>; 2],
        [pawns, enemy_pawns]: [&Structure<W>; 2],
        tally: &mut impl Tally,
    ) {
        self.fine_threats(own, enemy, enemy_pawns, tally);
        self.fine_shelter(tally);
        self.fine_danger(own, enemy, tally);
        for pawn in pawns.passed {
            self.fine_passer(pawn, own, enemy, tally);
        }
    }

    #[inline(always)]
    fn fine_threats(
        &self,
        own: &Development<W>,
        enemy: &Development<W>,
        enemy_pawns: &Structure<W>,
        tally: &mut impl Tally,
    ) {
        let (state, theirs) = (self.state, &enemy.attacks);
        let men = state.of_army(self.army) & !self.ours(Role::King);
        let (pawns, queens) = (self.ours(Role::Pawn), self.ours(Role::Queen));
        let (pieces, majors) = (men ^ pawns, men & state.straight_sliders());
        let held = own.attacks[0] | own.teamwork.twice & !enemy.teamwork.twice;
        let (weak, by_minors) = (men & !held, theirs[1] | theirs[2]);
        let attacked = pieces & (theirs[0] | theirs[ALL] & !own.attacks[ALL])
            | majors & by_minors
            | queens & theirs[3];
        // The army to move saves one piece, but not two.
        if state.turn() == self.army {
            tally.add(THREAT_FACED, attacked.any().into());
            tally.add(THREAT_FACED + 1, (count(attacked) > 1).into());
        }
        tally.add(THREAT_BY_PUSH, count(pieces & enemy_pawns.next_attacks));
        tally.add(PRESSED, count(weak & pawns & by_minors));
        tally.add(PRESSED + 1, count(weak & pawns & theirs[3]));
        tally.add(PRESSED + 2, count(pieces & !majors & by_minors));
        tally.add(PRESSED + 3, count(weak & pieces & theirs[3]));
        tally.add(PRESSED + 4, count(men & enemy.teamwork.twice & !own.teamwork.twice & !held));
        tally.add(RESTRICTED, count(own.attacks[ALL] & theirs[ALL] & !held));
        let free = !(held | state.enemies_of(self.army));
        if let Some(queen) = queens.first() {
            let cell = state.tables().cell(queen);
            let lines = theirs[2] & cell.bishop_reach | theirs[3] & cell.rook_reach;
            tally.add(QUEEN_HARRIED, count(cell.knight_leaps & theirs[1] & free));
            tally.add(
                QUEEN_HARRIED + 1,
                count(lines & own.attacks[4] & enemy.teamwork.twice & free),
            );
        }
    }

    #[inline(always)]
    fn fine_shelter(&self, tally: &mut impl Tally) {
        let (ours, theirs) = (self.ours(Role::Pawn), self.opponent().ours(Role::Pawn));
        let spot = self.spot(self.state.king(self.army));
        tally.add(place(Role::King, spot), 1);
        tally.add(STORM, count(spot.shelter[1] & theirs));
        for cell in spot.shelter[0] {
            let ahead = self.spot(cell);
            let file = ahead.path | CellSet::of(cell);
            let kind =
                usize::from((file & ours).is_empty()) + 2 * usize::from((file & theirs).is_empty());
            tally.add(KING_FILES + kind, 1);
            tally.add(STORM + 1, theirs.contains(self.spot(ahead.ahead).ahead).into());
        }
    }

    /// Attacks on a king add up to more than their sum.
    #[inline(always)]
    fn fine_danger(&self, own: &Development<W>, enemy: &Development<W>, tally: &mut impl Tally) {
        let (state, king, theirs) = (self.state, self.state.king(self.army), &enemy.attacks);
        let guarded = own.teamwork.twice
            | own.attacks[..4].iter().fold(CellSet::EMPTY, |all, &more| all | more);
        let weak = theirs[ALL] & !guarded;
        let safe = (!own.attacks[ALL] | weak & enemy.teamwork.twice) & !state.enemies_of(self.army);
        let (straight, diagonal) = (state.rook_attacks(king), state.bishop_attacks(king));
        let leaps = state.attacks(self.army, Role::Knight, king);
        let Teamwork { besiegers, menace, hits, .. } = enemy.teamwork;
        let mut danger = besiegers * menace + 7 * hits + 16 * count(weak & self.spot(king).zone);
        for (index, cells) in [leaps, diagonal, straight, diagonal | straight].iter().enumerate() {
            let checks = *cells & theirs[index + 1];
            let risky = if index < 3 { 12 * i32::from(checks.any()) } else { 0 };
            danger += if (checks & safe).any() { CHECK_DANGER[index] } else { risky };
        }
        danger -= 6 * count(self.spot(king).shelter[0] & self.ours(Role::Pawn));
        danger -= 80 * i32::from(theirs[Role::Queen as usize].is_empty());
        let danger = danger.clamp(0, 400);
        tally.add(SIEGE, danger / 8);
        tally.add(SIEGE + 1, danger * danger / 512);
    }

    #[inline(always)]
    fn fine_passer(
        &self,
        pawn: Cell,
        own: &Development<W>,
        enemy: &Development<W>,
        tally: &mut impl Tally,
    ) {
        let (state, spot, other) = (self.state, self.spot(pawn), self.opponent());
        let urgency = (5 - i32::from(spot.steps)).max(0).pow(2);
        let clear = (spot.path & state.occupied()).is_empty();
        let behind = other.spot(pawn).path & state.straight_sliders();
        let escorts = [
            clear && (spot.path & enemy.attacks[ALL]).is_empty(),
            own.attacks[ALL].contains(spot.ahead),
            state.of_army(other.army).contains(spot.ahead),
            (behind & state.of_army(self.army)).any(),
            (behind & state.of_army(other.army)).any(),
        ];
        for (index, holds) in escorts.into_iter().enumerate() {
            tally.add(PASSED_ESCORT + index, urgency * i32::from(holds));
        }
        if enemy.force == 0 && clear {
            let start = i32::from(state.turn() == other.army);
            let reach = self.terrain.distance(state.king(other.army), spot.goal) - start;
            tally.add(UNSTOPPABLE, (reach > spot.steps.into()).into());
        }
    }
}
