//! What the armies do to each other, on a board of at most `N` of them.

use sixfold_board::Army;
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::{
    features::{ASSAULT, HARASSED, JOINT_SIEGE, KING_EXPOSED, TEMPO, Tally},
    scale::OPENING,
    terrain::Terrain,
    view::{ALL, Attacks, Development, Structure, View},
};

pub struct Contact<'a, const W: usize, const N: usize> {
    pub state: &'a State<W>,
    pub terrain: &'a Terrain<W>,
    pub structures: &'a [Structure<W>; Army::MAX],
    pub developments: &'a [Development<W>; Army::MAX],
}

impl<const W: usize, const N: usize> Contact<'_, W, N> {
    #[inline(always)]
    pub fn armies(&self) -> impl Iterator<Item = Army> {
        (0..N).filter_map(Army::from_index).filter(|&army| N == 2 || self.state.is_active(army))
    }

    #[inline(always)]
    pub(super) fn allied(&self, one: Army, other: Army) -> bool {
        one == other || (N > 2 && self.state.allied(one, other))
    }

    #[inline(always)]
    fn enemies(&self, army: Army) -> impl Iterator<Item = Army> {
        self.armies().filter(move |&other| !self.allied(army, other))
    }

    #[inline(always)]
    pub(super) fn attacks(&self, army: Army) -> &Attacks<W> {
        &self.developments[army.index()].attacks
    }

    #[inline(always)]
    fn force(&self, army: Army) -> i32 {
        self.developments[army.index()].force
    }

    #[inline(always)]
    fn view(&self, army: Army) -> View<'_, W> {
        View { state: self.state, terrain: self.terrain, army }
    }

    /// Counts the attacks on an army's pieces and king, against it and for their makers. Returns
    /// the cells on which the count depends.
    #[inline(always)]
    pub fn suffer(&self, army: Army, tallies: &mut [impl Tally; N]) -> CellSet<W> {
        let mut hostile: Attacks<W> = [CellSet::EMPTY; 6];
        let mut friendly = CellSet::EMPTY;
        let (state, view, mut besiegers) = (self.state, self.view(army), 0);
        let king = state.king(army);
        let (ring, zone) = (state.tables().cell(king).king_steps, view.spot(king).zone);
        for other in self.armies() {
            let theirs = self.attacks(other);
            if self.allied(army, other) {
                friendly |= theirs[ALL];
                continue;
            }
            hostile.iter_mut().zip(theirs).for_each(|(all, &more)| *all |= more);
            besiegers += i32::from((zone & theirs[ALL]).any());
            if N > 2 && (ring & theirs[ALL]).any() {
                let cells = (ring & theirs[ALL]).len() as i32;
                tallies[other.index()].add(ASSAULT, cells);
                tallies[other.index()].add(ASSAULT + 1, cells * cells);
            }
        }
        let tally = &mut tallies[army.index()];
        if N > 2 {
            let humble = state.of_role(Role::Pawn) | state.of_role(Role::King);
            let harassed = (state.of_army(army) & !humble & hostile[ALL]).len() as i32;
            tally.add(HARASSED, harassed);
            tally.add(HARASSED + 1, (harassed > 1).into());
            tally.add(JOINT_SIEGE, (besiegers - 1).max(0));
        }
        view.threats(friendly, &hostile, tally);
        view.king_safety::<N>(self.attacks(army), &hostile, tally) | state.of_army(army)
    }

    /// Counts what depends on the turn, or on pieces however far away.
    #[inline(always)]
    pub fn prospects(&self, army: Army, tally: &mut impl Tally) {
        let (state, view, seat) = (self.state, self.view(army), army.index());
        tally.add(TEMPO, (state.turn() == army).into());
        if self.structures[seat].passed.any() {
            let attacked = self
                .enemies(army)
                .fold(CellSet::EMPTY, |all, enemy| all | self.attacks(enemy)[ALL]);
            view.passers(&self.structures[seat], attacked, tally);
        }
        if N == 2 {
            let sides = [seat, 1 - seat];
            let developments = sides.map(|side| &self.developments[side]);
            view.fine_contact(developments, sides.map(|side| &self.structures[side]), tally);
        } else {
            let earlier = std::iter::successors(Some(state.turn()), |&a| Some(state.next_after(a)));
            let takes =
                |a: Army| self.attacks(a)[ALL].contains(state.king(army)) && !self.allied(army, a);
            tally.add(KING_EXPOSED, earlier.take_while(|&a| a != army).any(takes).into());
            self.partnership(army, tally);
        }
    }

    /// Counts the hunts of much weaker armies, and returns the phase.
    #[inline(always)]
    pub fn hunts(&self, tallies: &mut [impl Tally; N]) -> i32 {
        let weakest = self.armies().map(|army| self.force(army)).min().unwrap_or(0);
        for army in self.armies().filter(|&army| self.force(army) >= 2 * weakest + 2) {
            if let Some(prey) = self.enemies(army).min_by_key(|&enemy| self.force(enemy)) {
                let lead = self.force(army) - 2 * self.force(prey);
                if lead >= 2 {
                    self.view(army).hunt(
                        prey,
                        lead,
                        self.attacks(army),
                        &mut tallies[army.index()],
                    );
                }
            }
        }
        let total: i32 = self.armies().map(|army| self.force(army).min(OPENING / 2 + 2)).sum();
        (2 * total / self.armies().count() as i32).min(OPENING)
    }
}
