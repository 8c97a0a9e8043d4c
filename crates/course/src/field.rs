use std::iter::successors;

use sixfold_ai::danger::attackers;
use sixfold_board::Army;
use sixfold_rules::{Drill, Move, Options, Position, Role, Setup};

/// What being mated costs, in points: more than any capture.
const MATED: i32 = 100;

/// What an exercise is played on.
#[derive(Clone)]
pub enum Field {
    /// The first lessons have no kings to guard.
    Drill(Drill),
    Match(Position),
}

impl Field {
    pub(crate) fn new(setup: &Setup, options: Options) -> Self {
        if setup.pieces.iter().filter(|(_, piece)| piece.role == Role::King).count() < 2 {
            return Self::Drill(Drill::new(setup));
        }
        Self::Match(Position::new(setup, options).expect("an exercise's position is valid"))
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Drill(drill) => drill.position(),
            Self::Match(position) => position,
        }
    }

    /// The moves of the army whose turn it is.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Drill(drill) => drill.moves(),
            Self::Match(position) => position.legal_moves(),
        }
    }

    /// The moves that an army would have if its turn came now.
    pub fn moves_of(&self, army: Army) -> Vec<Move> {
        match self {
            Self::Match(position) => position.moves_of(army),
            Self::Drill(_) => successors(Some(self.clone()), Self::after_pass)
                .find(|field| field.position().turn() == army)
                .map_or_else(Vec::new, |field| field.moves()),
        }
    }

    /// The field after one of [`Self::moves`].
    pub fn after(&self, legal: Move) -> Self {
        let mut next = self.clone();
        match &mut next {
            Self::Drill(drill) => drill.play(legal),
            Self::Match(position) => position.play(legal).expect("the move is legal"),
        }
        next
    }

    /// None if the army is in check, or the match has ended.
    pub(crate) fn after_pass(&self) -> Option<Self> {
        let mut next = self.clone();
        match &mut next {
            Self::Drill(drill) => drill.pass(),
            Self::Match(position) => position.pass().ok()?,
        }
        Some(next)
    }

    /// Whether the learner waits for another army's move.
    pub(crate) fn awaits_other(&self) -> bool {
        self.position().turn() != Army::GOLD && self.position().outcome().is_none()
    }

    /// This field and those that follow as the other armies pass, for as long as they can.
    pub(crate) fn passes(&self) -> impl Iterator<Item = Self> {
        let pass = |field: &Self| field.awaits_other().then(|| field.after_pass())?;
        successors(Some(self.clone()), pass)
    }

    pub(crate) fn learner_felled_an_army(&self) -> bool {
        self.position().falls().iter().any(|fall| fall.by == Some(Army::GOLD))
    }

    pub(crate) fn learner_fell(&self) -> bool {
        self.position().falls().iter().any(|fall| fall.army == Army::GOLD)
    }

    /// The points that a move takes for the learner. They are negative if it takes from them.
    pub(crate) fn gain_by(&self, legal: Move) -> i32 {
        let position = self.position();
        let taken = position.captured_by(legal).and_then(|cell| position.piece_at(cell));
        taken.map_or(0, |piece| match (position.turn(), piece.army) {
            (Army::GOLD, _) => piece.role.points() as i32,
            (_, Some(Army::GOLD)) => -(piece.role.points() as i32),
            _ => 0,
        })
    }

    /// What another army's move costs the learner, who takes back if that is possible.
    fn harm_of(&self, legal: Move) -> i32 {
        let (position, lost) = (self.position(), -self.gain_by(legal));
        if matches!(self, Self::Match(_)) && self.after(legal).learner_fell() {
            return MATED;
        } else if lost == 0 {
            return 0;
        }
        let guards = attackers(position, position.turn(), legal.to(), Some(legal.from()));
        let is_own = |&cell| position.piece_at(cell).is_some_and(|it| it.army == Some(Army::GOLD));
        let taker = position.piece_at(legal.from()).filter(|_| guards.iter().any(is_own));
        lost - taker.map_or(0, |piece| piece.role.points() as i32)
    }

    /// The move by which the army to move harms the learner most, and by how many points.
    pub(crate) fn threat(&self) -> Option<(Move, i32)> {
        let harms = self.moves().into_iter().map(|legal| (legal, self.harm_of(legal)));
        harms.filter(|&(_, harm)| harm > 0).max_by_key(|&(legal, harm)| (harm, order(legal)))
    }

    /// The most that any army could win from the learner before the learner's next turn.
    pub(crate) fn exposure(&self) -> i32 {
        let threats = self.passes().filter(Self::awaits_other).filter_map(|field| field.threat());
        threats.map(|(_, harm)| harm).max().unwrap_or(0)
    }
}

/// Breaks ties, so that no answer depends on the order in which moves are generated.
pub(crate) fn order(legal: Move) -> impl Ord {
    (legal.from(), legal.to(), legal.promotion())
}
