//! What the searching team wants besides a better position than the others: to win in the way that
//! is set, and to play in its style.

use sixfold_board::{Army, Cell};
use sixfold_rules::{
    Position, Role, Victory,
    engine::{CellSet, State},
};

use super::{evaluator::Evaluator, nerve::Nerve, outlook::Outlook, scoreboard::Scoreboard};
use crate::style::{Style, is_a_duel};

/// What a point is worth in itself where points decide. It rises by as much again towards a target.
const RACE_POINT: f32 = 60.0;
/// An officer this many steps from the king has arrived.
const ARRIVED: i32 = 2;
/// A pawn's steps count for less while it has more than this many to go.
const USUAL_STEPS: i32 = 6;
/// The cost of a third team's attack on a king whose fall would win it the match; or much of a
/// race, or an army.
const RIVAL_FIRST_MATE: i32 = 12;
const RIVAL_GREAT_GAIN: i32 = 4;

#[derive(Clone, Copy, Hash)]
pub struct Ambition {
    army: Army,
    style: Style,
    points_decide: bool,
    rivals: i32,
    rival_assault: i32,
    /// The worth of the points as they stood when the search began.
    datum: i32,
}

impl Ambition {
    /// `None` if there is nothing to want: in a duel, in the plain style.
    pub fn new(
        position: &Position,
        outlook: Outlook,
        style: Style,
        will_be_called: bool,
    ) -> Option<Self> {
        if style == Style::PLAIN && is_a_duel(position) && !will_be_called {
            return None;
        }
        let (victory, rivals) = (position.options().victory, outlook.opponents as i32);
        let points_decide = victory == Victory::Points || will_be_called;
        let nerve = if points_decide { Nerve::FULL } else { Nerve::of(position, outlook) };
        let ambition = Self {
            army: outlook.army,
            style: nerve.temper(style, rivals, position.round()),
            points_decide,
            rivals,
            rival_assault: match victory {
                Victory::FirstMate => RIVAL_FIRST_MATE,
                Victory::Points => RIVAL_GREAT_GAIN,
                _ if position.options().conquest => RIVAL_GREAT_GAIN,
                _ => 0,
            },
            datum: 0,
        };
        let rivals = || position.active_armies();
        Some(Self { datum: ambition.of_points(&Scoreboard::of(position), rivals()), ..ambition })
    }

    /// What the points scored since the search began are worth, with those armies still active.
    pub fn of_points(&self, board: &Scoreboard, active: impl Iterator<Item = Army>) -> i32 {
        let mut value = self.style.trading * board.points(self.army) - self.datum;
        if self.points_decide {
            let worth = |army| {
                let points = board.points(army) as f32;
                let progress = board.target().map_or(0.0, |target| points / target as f32);
                RACE_POINT * points * (1.0 + progress.min(1.0) / 2.0)
            };
            let mut theirs = [0.0; Army::MAX];
            active.for_each(|army| theirs[board.team(army)] = worth(army));
            theirs[board.team(self.army)] = 0.0;
            let squares: f32 = theirs.iter().map(|worth| worth * worth).sum();
            value += (worth(self.army) - (squares / self.rivals as f32).sqrt()) as i32;
        }
        value
    }

    /// What the style makes of the position that `evaluator` has just weighed.
    pub fn of_position<const W: usize>(&self, state: &State<W>, evaluator: &Evaluator<W>) -> i32 {
        let (style, terrain) = (&self.style, evaluator.terrain());
        let ring = |army| state.tables().cell(state.king(army)).king_steps;
        let attacks = |army| evaluator.attacks(state, army);
        let enemies = state.active_armies().filter(|&army| !state.allied(self.army, army));
        let pressure = |cells: CellSet<W>| (cells.len() as i32).pow(2);
        let (mut value, mut our_attacks) = (0, CellSet::EMPTY);
        for ally in state.active_armies().filter(|&army| state.allied(self.army, army)) {
            let (men, pawns) = (state.of_army(ally), state.of_role(Role::Pawn));
            let officers = men & !pawns & !state.of_role(Role::King);
            let steps_to = |king: Cell| -> i32 {
                let each = |officer| (terrain.distance(officer, king) - ARRIVED).max(0);
                officers.into_iter().map(each).sum()
            };
            let nearest = enemies.clone().map(|enemy| steps_to(state.king(enemy))).min();
            let spots = terrain.spots(ally);
            let pushed = (men & pawns).into_iter().map(|pawn| match spots[pawn.index()].steps {
                0 => 0,
                steps => USUAL_STEPS - i32::from(steps),
            });
            value += style.pawn_push * pushed.sum::<i32>() - style.advance * nearest.unwrap_or(0)
                + style.shelter * (ring(ally) & men).len() as i32;
            our_attacks |= attacks(ally);
        }
        for enemy in enemies.clone() {
            value += style.assault * pressure(ring(enemy) & our_attacks);
            if self.rival_assault != 0 {
                let rivals = enemies.clone().filter(|&rival| !state.allied(enemy, rival));
                let rivalry = rivals.fold(CellSet::EMPTY, |all, it| all | attacks(it));
                value -= self.rival_assault * pressure(ring(enemy) & rivalry);
            }
        }
        value
    }
}
