//! What decides a game of Teams: an army faces two enemy moves between two of its own.

use sixfold_board::Army;
use sixfold_rules::{Role, engine::CellSet};

use super::{
    contact::Contact,
    features::{CHECK_PENDING, CHECKS_BY_BOTH, DOOMED, FLIGHTS, LURKING, Tally},
    view::ALL,
};

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
/// From this many steps away, a piece does not lurk.
const FAR: i32 = 8;

impl<const W: usize, const N: usize> Contact<'_, W, N> {
    #[inline(always)]
    pub fn partnership(&self, army: Army, tally: &mut impl Tally) {
        let state = self.state;
        let after = state.next_after(army);
        let partner = state.next_after(after);
        let before = state.next_after(partner);
        if partner == army || !self.allied(army, partner) || !self.allied(after, before) {
            return;
        }
        let king = state.king(army);
        let [first, second] = [after, before].map(|enemy| self.attacks(enemy));
        // The mover's own captures are the search's to find.
        let is_second_to_come = state.turn() == after || state.turn() == partner;
        if is_second_to_come {
            let unguarded = !(self.attacks(army)[ALL] | self.attacks(partner)[ALL]) & second[ALL];
            let minors = second[0] | second[1] | second[2];
            let cheaper = [second[0], second[0], minors, minors | second[3]];
            for (index, role) in OFFICERS.into_iter().enumerate() {
                let pieces = state.of_army(army) & state.of_role(role);
                tally.add(DOOMED + index, (pieces & (unguarded | cheaper[index])).any().into());
            }
        }
        let ring = state.tables().cell(king).king_steps;
        let flights = (ring & !state.of_team(army) & !first[ALL] & !second[ALL]).len() as usize;
        if flights < 3 {
            tally.add(FLIGHTS + flights, 1);
        }
        let (straight, diagonal) = (state.rook_attacks(king), state.bishop_attacks(king));
        let (leaps, empty) = (state.attacks(army, Role::Knight, king), !state.enemies_of(army));
        let can_check = |by: &[CellSet<W>; 6]| {
            let cells =
                (leaps & by[1]) | (diagonal & (by[2] | by[4])) | (straight & (by[3] | by[4]));
            (cells & empty).any()
        };
        let second_can_check = can_check(second);
        if is_second_to_come && first[ALL].contains(king) {
            tally.add(CHECK_PENDING, 1);
            tally.add(CHECK_PENDING + 1, second_can_check.into());
        }
        if second_can_check && can_check(first) {
            tally.add(CHECKS_BY_BOTH, 1);
            tally.add(CHECKS_BY_BOTH + 1, (flights < 2).into());
        }
        for (index, role) in [Role::Queen, Role::Knight].into_iter().enumerate() {
            let nearness = |cell| (FAR - self.terrain.distance(king, cell)).max(0);
            tally.add(
                LURKING + index,
                (state.enemies_of(army) & state.of_role(role)).into_iter().map(nearness).sum(),
            );
        }
    }
}
