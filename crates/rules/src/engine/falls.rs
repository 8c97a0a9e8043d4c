use sixfold_board::Army;

use super::{
    State,
    state::{FROZEN, Square},
};
use crate::{Fall, Fallen, Fate, Move, Reason, Role, Spoils, Victory};

/// How a fall or a stalemate ends a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The team of this army wins.
    Won(Army),
    Stalemate,
}

impl<const W: usize> State<W> {
    /// The fall of an active army as things stand, credited to an attacker of its king.
    pub fn fall_of(&self, army: Army, reason: Reason) -> Fall {
        let checkers = self.checkers(army);
        let attacks = |attacker: &Army| (checkers & self.of_army(*attacker)).any();
        let by =
            self.ledger.last_mover.filter(attacks).or_else(|| self.active_armies().find(attacks));
        Fall { army, reason, by }
    }

    /// The fall of the army whose king a legal move captures.
    #[inline]
    pub fn fall_by_capture(&self, legal: Move) -> Option<Fall> {
        let army = self.king_taken_by(legal)?;
        Some(Fall { army, reason: Reason::KingCaptured, by: Some(self.turn()) })
    }

    /// Plays a legal move, and lets the army fall whose king it captures, if any. A fall cannot
    /// be unmade: clone the state first.
    pub fn make_and_take_king(&mut self, legal: Move, report: impl FnOnce(Fall)) -> Option<Ending> {
        let fall = self.fall_by_capture(legal);
        self.make(legal);
        let fall = fall?;
        report(fall);
        self.fall(fall)
    }

    /// The fall of the army to move, which has no legal move. `None` is a stalemate that draws.
    pub fn fall_of_stuck_mover(&self) -> Option<Fall> {
        let mate = self.fall_of(self.turn(), Reason::Checkmate);
        match mate.by {
            Some(_) => Some(mate),
            None if self.options.victory == Victory::FirstFall => None,
            None => {
                self.board().is_multiplayer().then_some(Fall { reason: Reason::Stalemate, ..mate })
            }
        }
    }

    /// The ending that a fall would bring.
    pub fn ending_after(&self, fall: Fall) -> Option<Ending> {
        if let (Victory::FirstMate, Some(credited)) = (self.options.victory, fall.by) {
            return Some(Ending::Won(credited));
        }
        if self.options.victory == Victory::FirstFall {
            return self
                .active_armies()
                .find(|&army| !self.allied(army, fall.army))
                .map(Ending::Won);
        }
        let mut remaining = self.active_armies().filter(|&army| army != fall.army);
        let first = remaining.next()?;
        remaining.all(|army| self.allied(first, army)).then_some(Ending::Won(first))
    }

    /// What a fall would do with the army's pieces.
    pub fn fate_of(&self, fall: Fall) -> Fate {
        match self.options.fallen {
            _ if self.ending_after(fall).is_some() => Fate::Left,
            _ if self.options.conquest && fall.by.is_some() => Fate::Conquered,
            Fallen::Freeze => Fate::Frozen,
            Fallen::Remove => Fate::Removed,
        }
    }

    /// Carries out a fall. One that ends the match changes nothing, and no move may follow it.
    pub fn fall(&mut self, fall: Fall) -> Option<Ending> {
        if let Some(ending) = self.ending_after(fall) {
            return Some(ending);
        }
        let conqueror = fall.by.filter(|_| self.options.conquest);
        for cell in self.of_army(fall.army) {
            let heir = match (self.lift(cell).role(), conqueror) {
                (Some(Role::King), Some(_)) | (None, _) => None,
                (Some(Role::Pawn), Some(_)) if self.options.spoils == Spoils::Officers => None,
                (Some(role), Some(army)) => Some(Square::new(army.index(), role)),
                (Some(role), None) => {
                    (self.options.fallen == Fallen::Freeze).then(|| Square::new(FROZEN, role))
                }
            };
            if let Some(square) = heir {
                self.put(cell, square);
            }
        }
        self.active &= !(1 << fall.army.index());
        self.ledger.marked &= self.active;
        self.end_castling_of(fall.army);
        self.ledger.quiet = 0;
        self.link_turns();
        if self.turn() == fall.army {
            self.give_turn_to(self.next_after(fall.army));
        }
        None
    }

    /// Lets each army fall that has no legal move when its turn comes.
    pub fn settle(&mut self, mut report: impl FnMut(Fall)) -> Option<Ending> {
        while !self.has_any_move() {
            let Some(fall) = self.fall_of_stuck_mover() else { return Some(Ending::Stalemate) };
            report(fall);
            if let Some(ending) = self.fall(fall) {
                return Some(ending);
            }
        }
        None
    }

    /// Whether the material alone draws: bare kings anywhere, and on the orthodox board also a
    /// lone knight or bishops all on one colour.
    #[inline]
    pub fn lacks_mating_material(&self) -> bool {
        let others = self.occupied & !self.frozen() & !self.of_role(Role::King);
        if others.is_empty() || W > 1 || !self.board().is_orthodox() {
            return others.is_empty();
        }
        const DARK: u64 = 0xaa55_aa55_aa55_aa55;
        let one_colour = others.0[0] & DARK == 0 || others.0[0] & !DARK == 0;
        (others == self.of_role(Role::Knight) && others.len() == 1)
            || (others == self.of_role(Role::Bishop) && one_colour)
    }
}
