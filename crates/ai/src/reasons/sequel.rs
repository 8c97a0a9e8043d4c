//! What the first mover's team wins and loses in the near part of a line.

use std::cmp::Reverse;

use sixfold_board::Army;
use sixfold_rules::{Position, Role, Victory};

use crate::{Line, estimate::lead_by_term};

/// So many rounds of a line always count. The rest counts until a round passes calmly.
const NEAR_ROUNDS: usize = 2;

/// A piece taken, or what a pawn became, and the army that did it.
#[derive(Clone, Copy)]
pub struct Deed {
    pub role: Role,
    pub by: Army,
}

pub struct Sequel {
    /// The dearest first, without those that an even trade cancels.
    pub won: Vec<Deed>,
    pub lost: Vec<Deed>,
    pub promotes: bool,
    pub rival_promotion: Option<Deed>,
    /// In points.
    pub balance: i32,
    /// An army of another team that falls to this one.
    pub felled: Option<Army>,
    /// The first mover's moves until an army of its team falls.
    pub falls_in: Option<u32>,
    pub end: Position,
    mover: Army,
}

impl Sequel {
    pub fn of(start: &Position, line: &Line) -> Self {
        let (mover, armies) = (start.turn(), start.active_armies().count());
        let is_ours = |army| start.options().allied(mover, army);
        let mut sequel = Self {
            won: Vec::new(),
            lost: Vec::new(),
            promotes: false,
            rival_promotion: None,
            balance: 0,
            felled: None,
            falls_in: None,
            end: start.clone(),
            mover,
        };
        let (mut calm, mut own_moves) = (0, 0);
        for (index, (before, step, after)) in line.walk(start).enumerate() {
            let by = before.turn();
            own_moves += u32::from(by == mover);
            let taken = step.and_then(|played| before.piece_at(before.captured_by(played)?));
            let promotion = step.and_then(|played| played.promotion());
            match taken.and_then(|piece| Some((piece.role, piece.army?))) {
                Some((Role::King, _)) | None => {}
                Some((role, _)) if is_ours(by) => sequel.won.push(Deed { role, by }),
                Some((role, owner)) if is_ours(owner) => sequel.lost.push(Deed { role, by }),
                Some(_) => {}
            }
            if let Some(role) = promotion {
                sequel.note_promotion(Deed { role, by }, is_ours(by));
            }
            for fall in &after.falls()[before.falls().len()..] {
                if is_ours(fall.army) {
                    sequel.falls_in.get_or_insert(own_moves);
                } else if fall.by.is_some_and(is_ours) {
                    sequel.felled.get_or_insert(fall.army);
                }
            }
            let stirs = taken.is_some() || promotion.is_some() || after.is_in_check(after.turn());
            calm = if stirs || index < NEAR_ROUNDS * armies { 0 } else { calm + 1 };
            sequel.end = after;
            if calm == armies {
                break;
            }
        }
        sequel.cancel_trades();
        sequel
    }

    fn note_promotion(&mut self, deed: Deed, is_ours: bool) {
        let growth = (deed.role.points() - Role::Pawn.points()) as i32;
        if is_ours {
            (self.promotes, self.balance) = (true, self.balance + growth);
        } else {
            self.rival_promotion.get_or_insert(deed);
            self.balance -= growth;
        }
    }

    fn cancel_trades(&mut self) {
        let points = |deed: &Deed| deed.role.points() as i32;
        // A recapture of the same kind cancels first, so that the piece named is the odd one.
        for same in [|a: Role, b: Role| a == b, |a: Role, b: Role| a.points() == b.points()] {
            self.won.retain(|won| {
                let twin = self.lost.iter().rposition(|lost| same(lost.role, won.role));
                twin.map(|index| self.lost.remove(index)).is_none()
            });
        }
        self.won.sort_by_key(|deed| Reverse(points(deed)));
        self.lost.sort_by_key(|deed| Reverse(points(deed)));
        self.balance += self.won.iter().map(points).sum::<i32>();
        self.balance -= self.lost.iter().map(points).sum::<i32>();
    }

    /// The dearest piece won and the dearest given for it, if the team comes out ahead by them.
    pub fn booty(&self) -> Option<(Role, Option<Role>)> {
        let (won, given) = (self.won.first()?.role, self.lost.first().map(|deed| deed.role));
        let is_dearer = given.is_none_or(|given| given.points() < won.points());
        (self.balance > 0 && is_dearer).then_some((won, given))
    }

    pub fn lead_by_term(&self) -> [i32; 6] {
        lead_by_term(&self.end, self.mover)
    }
}

/// The dearest of the deeds that has no equal among the others.
pub fn surplus(deeds: &[Deed], others: &[Deed]) -> Option<Deed> {
    let alike = |among: &[Deed], deed: &Deed| {
        among.iter().filter(|other| other.role.points() == deed.role.points()).count()
    };
    deeds.iter().find(|deed| alike(deeds, deed) > alike(others, deed)).copied()
}

/// Whether a line that ends the match does so on points, with no army falling.
pub fn ends_a_race(start: &Position, line: &Line) -> bool {
    start.options().victory == Victory::Points
        && line.walk(start).all(|(.., after)| after.falls().len() == start.falls().len())
}
