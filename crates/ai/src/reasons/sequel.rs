//! The part of a line that a reason rests on, played out under the rules of the match.

use sixfold_board::{Army, Cell};
use sixfold_rules::{Fall, Game, Move, Outcome, Position, Role};

use super::{ply::Ply, threats::exchange_yields, trade::Account};
use crate::Line;

/// So many rounds of a line always count. The rest counts until a round passes calmly.
const NEAR_ROUNDS: usize = 2;

/// What leaves nothing more to tell. "Our" team is the first mover's.
#[derive(Clone, Debug)]
pub(super) enum Ending {
    OurFall(Fall),
    /// It is credited to our team.
    TheirFall(Fall),
    Won(Outcome),
    Lost(Outcome),
    Drawn(Outcome),
    /// The search expects a draw, and a position has come round again.
    Repetition,
}

/// A line as far as it can be trusted, and on to the end of any exchange or mate that it stops in.
pub struct Sequel {
    start: Game,
    pub(super) plies: Vec<Ply>,
    pub(super) score: i32,
    pub(super) mate: Option<i32>,
}

impl Sequel {
    pub fn of(game: &Game, line: &Line) -> Self {
        let mut start = game.clone();
        start.resume();
        let mut sequel = Self { start, plies: Vec::new(), score: line.score, mate: line.mate };
        for &step in &line.moves {
            let Some(ply) = Ply::of(sequel.end(), step) else { break };
            sequel.plies.push(ply);
            if sequel.ending().is_some() {
                break;
            }
        }
        sequel.wait_for_fall();
        let (near, is_forced) = (sequel.near_plies(), line.mate.is_some() || line.score == 0);
        if sequel.ending().is_none() || (near < sequel.plies.len() && !is_forced) {
            sequel.plies.truncate(near.min(sequel.plies_before_a_gift()));
            while sequel.plies.pop_if(|ply| ply.step.is_none()).is_some() {}
            while let Some(plies) = sequel.recapture() {
                sequel.plies.extend(plies);
            }
            sequel.plies.truncate(sequel.plies_before_a_stray_pawn());
            while sequel.plies.pop_if(|ply| ply.step.is_none()).is_some() {}
        }
        sequel
    }

    /// The line to show beside the reason.
    pub fn line(&self) -> Line {
        let moves = self.plies.iter().map(|ply| ply.step).collect();
        Line { moves, score: self.score, mate: self.mate }
    }

    pub(super) fn start(&self) -> &Position {
        self.start.position()
    }

    fn end(&self) -> &Game {
        self.plies.last().map_or(&self.start, |ply| &ply.after)
    }

    pub(super) fn is_ours(&self, army: Army) -> bool {
        self.start().options().allied(self.start().turn(), army)
    }

    pub(super) fn account(&self) -> Account {
        Account::of(&self.plies, |army| self.is_ours(army))
    }

    /// Whether the first mover's team loses material, and more of it than in the other line.
    pub(crate) fn loses_more_than(&self, other: &Self) -> bool {
        self.account().trade.balance() < other.account().trade.balance().min(0)
    }

    /// How often the first mover moves.
    pub(super) fn own_moves(&self) -> u32 {
        self.plies.iter().filter(|ply| ply.by == self.start().turn()).count() as u32
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let last = self.plies.last()?;
        let of_fall = |&fall: &Fall| match fall.by {
            _ if self.is_ours(fall.army) => Some(Ending::OurFall(fall)),
            Some(by) if self.is_ours(by) => Some(Ending::TheirFall(fall)),
            _ => None,
        };
        let of_outcome = |outcome: Outcome| match outcome.winners.first() {
            Some(&winner) if self.is_ours(winner) => Ending::Won(outcome),
            Some(_) => Ending::Lost(outcome),
            None => Ending::Drawn(outcome),
        };
        (last.falls.iter().find_map(of_fall))
            .or_else(|| last.after.outcome().cloned().map(of_outcome))
            .or_else(|| (self.score == 0 && last.repeats()).then_some(Ending::Repetition))
    }

    /// A mated army falls only when its turn comes, and a search's line stops at the mate.
    fn wait_for_fall(&mut self) {
        let end = self.end().position();
        let is_mated = |&army: &Army| end.is_in_check(army) && end.moves_of(army).is_empty();
        let Some(mated) = end.active_armies().find(is_mated) else { return };
        let known = self.plies.len();
        while self.ending().is_none() && self.end().position().is_active(mated) {
            let game = self.end();
            let leaves_it_mated = |ply: &Ply| {
                let after = ply.after.position();
                !ply.falls.is_empty() || after.moves_of(mated).is_empty()
            };
            // An army in check cannot pass.
            let steps = game.position().legal_moves().into_iter().map(Some);
            let mut plies = [None].into_iter().chain(steps).filter_map(|it| Ply::of(game, it));
            match plies.find(leaves_it_mated).filter(|ply| ply.by != self.start().turn()) {
                Some(ply) => self.plies.push(ply),
                None => return self.plies.truncate(known),
            }
        }
    }

    fn near_plies(&self) -> usize {
        let armies = self.start().active_armies().count();
        let mut later_rounds = self.plies.windows(armies).enumerate().skip(NEAR_ROUNDS * armies);
        let calm = later_rounds.find(|(_, round)| round.iter().all(Ply::is_calm));
        calm.map_or(self.plies.len(), |(first, _)| first + armies)
    }

    /// Among several opponents the search lets all but one pass. No real one would sit still and
    /// let its piece be taken.
    fn plies_before_a_gift(&self) -> usize {
        let is_gift = |(index, ply): (usize, &Ply)| {
            let owner = ply.taken.and_then(|piece| piece.army).filter(|_| self.is_ours(ply.by));
            let owners_turn = self.plies[..index].iter().rfind(|it| Some(it.by) == owner);
            owners_turn.is_some_and(|turn| turn.step.is_none())
        };
        self.plies.iter().enumerate().position(is_gift).unwrap_or(self.plies.len())
    }

    /// Once a whole piece has been won or lost and a round has passed calmly, a last pawn is
    /// another story.
    fn plies_before_a_stray_pawn(&self) -> usize {
        let is_stray = |&index: &usize| {
            let (earlier, ply) = (&self.plies[..index], &self.plies[index]);
            let mut last_round = earlier.iter().rev().take(self.start().active_armies().count());
            let balance = Account::of(earlier, |army| self.is_ours(army)).trade.balance();
            ply.taken.is_some_and(|piece| piece.role == Role::Pawn)
                && ply.step.is_some_and(|played| played.promotion().is_none())
                && last_round.all(Ply::is_calm)
                && balance.unsigned_abs() >= Role::Knight.points()
        };
        let last = self.plies.iter().rposition(Ply::changes_material);
        last.filter(is_stray).unwrap_or(self.plies.len())
    }

    /// The passes and the capture that answer the latest capture or promotion, if that pays.
    fn recapture(&self) -> Option<Vec<Ply>> {
        let concerns_us = |ply: &Ply| {
            let owner = ply.taken.and_then(|piece| piece.army);
            self.is_ours(ply.by) || owner.is_none_or(|owner| self.is_ours(owner))
        };
        let index = self.plies.iter().rposition(|it| it.changes_material() && concerns_us(it))?;
        let (deed, since) = self.plies[index..].split_first()?;
        if self.ending().is_some() || since.iter().any(|ply| ply.by == deed.by) {
            return None;
        }
        let target = deed.step?.to();
        let mut plies: Vec<Ply> = Vec::new();
        loop {
            let game = plies.last().map_or(self.end(), |ply| &ply.after);
            let (position, turn) = (game.position(), game.position().turn());
            if turn == deed.by || !position.is_active(deed.by) {
                return None;
            }
            let may_answer = self.is_ours(turn) != self.is_ours(deed.by);
            let answer = may_answer.then(|| cheapest_capture(position, target)).flatten();
            plies.push(Ply::of(game, answer)?);
            if answer.is_some() {
                return Some(plies);
            }
        }
    }
}

/// Of the captures on a cell that lose nothing.
fn cheapest_capture(position: &Position, cell: Cell) -> Option<Move> {
    let is_fair = |&legal: &Move| {
        position.captured_by(legal) == Some(cell) && exchange_yields(position, legal, 0)
    };
    let captures = position.legal_moves().into_iter().filter(is_fair);
    captures.min_by_key(|legal| position.piece_at(legal.from()).map(|piece| piece.role))
}
