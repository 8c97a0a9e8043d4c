//! The search. There are always two sides: the searching army's team, and everybody else. Scores
//! belong to the side of the army to move, and change sign only when the turn changes side.

mod boldness;
mod concerns;
mod discount;
mod extent;
mod glance;
mod history;
mod leanings;
mod margins;
mod menaces;
mod moves;
mod picker;
mod points;
mod principal;
mod quiescence;
mod replies;
mod root;
mod salt;
mod table;
pub mod tactics;
mod trail;

use std::mem::replace;

use sixfold_board::{Army, Cell};
use sixfold_rules::{
    FALL_POINTS, Fall, Move, Role,
    engine::{CellSet, Ending, State},
};

use self::{
    boldness::Boldness,
    concerns::{Concerns, Recent},
    history::{Gesture, Places},
    table::{Bound, Entry},
    tactics::Aims,
    trail::Trail,
};
pub use self::{
    history::History,
    leanings::grudge,
    root::Job,
    table::{Slot, Table},
};
use crate::{
    eval::{
        Ambition, Evaluator, Outlook, Scoreboard, WHOLLY_WINNABLE, chase, holds_the_corner,
        winnability,
    },
    limits::Meter,
    mates::{Fate, Mates},
    score::{DECISIVE, MAX_PLY, WIN},
};

const INFINITE: i32 = WIN + 1;
const UNKNOWN: i32 = -INFINITE;

/// How much of the tree is searched. The AI uses the first; the others are its yardsticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Pruned, and among several opponents only one in each round chooses freely.
    BestReply,
    /// Pruned in the same ways, but every opponent chooses freely.
    PrunedParanoid,
    /// Every move of every army, with the table, move ordering and quiescence.
    Paranoid,
}

/// What the search keeps for each ply of the line that it is on.
#[derive(Clone, Copy, Default)]
struct Frame {
    eval: i32,
    /// The evaluation before corrections, if a pass has carried it here.
    carried: Option<i32>,
    /// Our side's last evaluation on this line, with the material that has changed hands since.
    guess: Option<i32>,
    killer: Option<Move>,
    /// The last two moves.
    context: [Gesture; 2],
    /// A move left out, to see whether it is the only good one.
    excluded: Option<Move>,
    /// How many keys back a repetition may lie.
    reversible: usize,
    /// Where the last move ended.
    landed: Option<Cell>,
    /// The last move's places in the history, if it was a quiet one.
    quiet_way: Option<Places>,
    /// The plies by which the last move was reduced.
    reduction: i32,
    was_principal: bool,
}

/// What a node is asked.
#[derive(Clone, Copy)]
struct Ask {
    alpha: i32,
    beta: i32,
    depth: i32,
    /// Whether an opponent may still choose freely before our side moves again.
    open: bool,
    expects_cut: bool,
}

impl Ask {
    #[inline(always)]
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Asks only whether the score exceeds `alpha`.
    #[inline(always)]
    fn probing(self, alpha: i32, depth: i32) -> Self {
        Self { alpha, beta: alpha + 1, depth, expects_cut: !self.expects_cut, ..self }
    }
}

pub struct Searcher<'a, const W: usize> {
    state: State<W>,
    evaluator: Evaluator<'a, W>,
    outlook: Outlook,
    ambition: Option<Ambition>,
    scoreboard: Scoreboard,
    /// What the points scored on this line are worth to our side.
    haul: i32,
    /// The nodes that the exchanges beyond the present horizon have taken.
    exchange_nodes: u32,
    table: Table<'a>,
    mates: Option<&'a Mates>,
    history: &'a mut History,
    meter: Meter<'a>,
    /// Whether only one opponent in each round gets a free choice.
    limits_opponents: bool,
    prunes: bool,
    boldness: Boldness,
    /// Whether captures at the horizon are overlooked.
    careless: bool,
    /// Whether captures from afar or across a border are overlooked, unless they check.
    short_sighted: bool,
    /// What a draw is worth to our side.
    draw: i32,
    /// Keeps apart the table entries of other boards, options and outlooks.
    salt: u64,
    ply: usize,
    root_depth: i32,
    frames: [Frame; MAX_PLY + 2],
    keys: Vec<u64>,
    moves: Vec<Move>,
    ranks: Vec<i32>,
    concerns: Recent<Concerns<W>>,
    raiders: Recent<CellSet<W>>,
    trail: Trail,
}

impl<const W: usize> Searcher<'_, W> {
    #[inline(always)]
    fn is_our_turn(&self) -> bool {
        self.outlook.is_ours(self.state.turn())
    }

    /// Turns our side's score into the mover's, or back.
    #[inline(always)]
    fn for_mover(&self, score: i32) -> i32 {
        if self.is_our_turn() { score } else { -score }
    }

    #[inline(always)]
    fn our_pieces(&self) -> CellSet<W> {
        self.state.of_team(self.outlook.army)
    }

    /// The pieces of the side that is not to move.
    #[inline(always)]
    fn other_side(&self) -> CellSet<W> {
        if self.is_our_turn() {
            self.state.enemies_of(self.state.turn())
        } else {
            self.our_pieces()
        }
    }

    /// Where the mover would check the other side.
    fn checks(&self) -> Aims<W> {
        Aims::at_kings(&self.state, self.other_side() & self.state.of_role(Role::King))
    }

    #[inline(always)]
    fn has_officers(&self, army: Army) -> bool {
        let humble = self.state.of_role(Role::Pawn) | self.state.of_role(Role::King);
        (self.state.of_army(army) & !humble).any()
    }

    #[inline(always)]
    fn overlooks(&self, legal: Move) -> bool {
        self.short_sighted
            && self.state.role_at(legal.to()).is_some_and(|role| role != Role::King)
            && !self.evaluator.terrain().is_at_a_glance(legal.from(), legal.to())
            && !self.checks().hit_by(&self.state, legal)
    }

    fn evaluate(&mut self) -> i32 {
        self.frames[self.ply].carried.unwrap_or_else(|| {
            let scores = self.evaluator.scores(&self.state);
            let liking = self.ambition.map_or(0, |it| it.of_position(&self.state, &self.evaluator));
            let value = self.outlook.value(&self.state, &scores) + liking + self.haul;
            // Conquests can pile up more than a table entry holds.
            let excess = value - value.clamp(-12_000, 12_000);
            let value = (value - excess + excess / 4).clamp(-30_000, 30_000);
            self.frames[self.ply].guess = Some(value);
            self.for_mover(value)
        })
    }

    /// Many armies are slow to evaluate, so a guess serves where it is far outside the window.
    #[inline(always)]
    fn guess_outside(&self, ask: Ask, margin: i32) -> Option<i32> {
        let frame = &self.frames[self.ply];
        let guess = self.for_mover(
            frame.guess.filter(|_| self.outlook.opponents > 1 && frame.carried.is_none())?,
        );
        if guess - margin >= ask.beta {
            Some(guess - margin)
        } else {
            Some(guess + margin).filter(|&most| most <= ask.alpha)
        }
    }

    /// What our side has after the material that a move wins.
    #[inline(always)]
    fn guess_after(&self, legal: Move) -> Option<i32> {
        let (guess, opponents) = (self.frames[self.ply].guess?, self.outlook.opponents as i32);
        if opponents == 1 || legal.promotion().is_some() {
            return None;
        }
        // A king that castles onto its rook takes nothing.
        let victim = self.state.owner_at(legal.to()).filter(|&army| army != self.state.turn());
        let taken = victim.map_or(0, |_| tactics::value_on(&self.state, legal.to()));
        let ours = victim.is_some_and(|army| self.outlook.is_ours(army));
        Some(if ours { guess - taken } else { guess + taken / opponents })
    }

    /// An evaluation fades as the quiet count nears a draw, and learns from the search.
    #[inline(always)]
    fn corrected(&self, eval: i32) -> i32 {
        if self.outlook.opponents > 1 {
            return eval;
        }
        let faded = eval * (256 - self.state.quiet().min(128) as i32) / 256;
        // All the positions of a chase look alike, so a correction would only drift.
        if chase::hunter(&self.state).is_some() {
            return faded;
        }
        let correction = self.history.correction(&self.state, self.frames[self.ply].context);
        if self.state.board().is_multiplayer() {
            return faded + correction;
        }
        // What was learned from won positions must not make a dead draw look won.
        let for_gold = if self.state.turn() == Army::GOLD { 1 } else { -1 };
        let winnable = winnability(&self.state, for_gold * (faded + correction));
        faded + correction * winnable / WHOLLY_WINNABLE
    }

    fn node(&mut self, ask: Ask) -> i32 {
        let first_move = self.moves.len();
        self.trail.clear();
        self.exchange_nodes = if ask.depth < 0 { self.exchange_nodes + 1 } else { 0 };
        let score = if self.meter.is_spent() {
            0
        } else if self.ply >= MAX_PLY {
            self.evaluate()
        } else if let Some(score) = self.finished_race() {
            score
        } else if self.is_drawn() {
            self.for_mover(self.drawn_score())
        } else if let Some(score) = self.looked_up(ask) {
            score
        } else if !ask.open && !self.is_our_turn() {
            self.bystander(ask)
        } else if ask.depth <= 0 {
            self.quiesce(ask)
        } else {
            self.principal(ask)
        };
        self.drop_moves(first_move);
        score
    }

    /// The exact score of a bare king. The principal line is searched on, but only to be shown.
    #[inline(always)]
    fn looked_up(&mut self, ask: Ask) -> Option<i32> {
        let score = match self.mates?.fate(&self.state)? {
            Fate::Drawn => self.for_mover(self.drawn_score()),
            Fate::Falls(moves) => self.ply as i32 + 2 * i32::from(moves) - WIN,
        };
        if ask.depth > 0 && ask.is_principal() {
            self.principal(ask);
        }
        Some(score)
    }

    /// Searches the present position for the side that `ours` names.
    #[inline(always)]
    fn node_for(&mut self, ours: bool, ask: Ask) -> i32 {
        let same_side = self.is_our_turn() == ours;
        let ask = Ask { open: ask.open || ours, ..ask };
        if same_side {
            self.node(ask)
        } else {
            -self.node(Ask { alpha: -ask.beta, beta: -ask.alpha, ..ask })
        }
    }

    /// With more than two teams no one side can force a repetition, so the root alone minds it.
    #[inline(always)]
    fn is_drawn(&self) -> bool {
        if self.state.lacks_mating_material() || holds_the_corner(&self.state) {
            return true;
        }
        let quiet = self.state.quiet() as usize;
        if quiet < 4 || self.outlook.opponents > 1 {
            return false;
        }
        // One repetition within the search is as good as two. The match's own need both.
        let (now, armies) = (self.keys.len() - 1, self.state.active_armies().count());
        let (furthest, mut seen) = (quiet.min(self.frames[self.ply].reversible).min(now), false);
        for back in (2 * armies..furthest + 1).step_by(armies) {
            if self.keys[now - back] == self.keys[now]
                && (back < self.ply || replace(&mut seen, true))
            {
                return true;
            }
        }
        quiet >= 50 * armies && self.state.has_any_move()
    }

    #[inline(always)]
    fn enter(
        &mut self,
        gesture: Gesture,
        reversible: usize,
        carried: Option<i32>,
        guess: Option<i32>,
    ) {
        let Frame { context, landed, .. } = self.frames[self.ply];
        self.ply += 1;
        let frame = &mut self.frames[self.ply];
        let passed_on = gesture == Gesture::default() && self.limits_opponents;
        frame.context = if passed_on { context } else { [gesture, context[0]] };
        (frame.landed, frame.quiet_way, frame.reduction) = (landed, None, 0);
        frame.was_principal = false;
        (frame.reversible, frame.carried, frame.guess, frame.eval) =
            (reversible, carried, guess, UNKNOWN);
        self.keys.push(self.state.key());
    }

    #[inline(always)]
    fn leave(&mut self) {
        self.keys.pop();
        self.ply -= 1;
    }

    /// Plays a move, lets `search` score it for the mover's side, and takes it back.
    #[inline(always)]
    fn with_move(&mut self, legal: Move, mut search: impl FnMut(&mut Self) -> i32) -> i32 {
        self.table.expect(self.table_key() ^ self.state.usual_key_change(legal));
        self.meter.count();
        if self.state.king_taken_by(legal).is_some() {
            let score =
                self.with_fall(|state, note| state.make_and_take_king(legal, note), &mut search);
            self.trail.precede(Some(legal));
            return score;
        }
        let (gesture, guess) = (Gesture::of(&self.state, legal), self.guess_after(legal));
        let before = self.score_capture(legal);
        let guess = guess.map(|guess| guess + before.map_or(0, |(_, haul)| self.haul - haul));
        let undo = self.state.make(legal);
        self.enter(gesture, self.frames[self.ply].reversible + 1, None, guess);
        self.frames[self.ply].landed = Some(legal.to());
        let score = search(self);
        self.leave();
        self.trail.precede(Some(legal));
        self.state.unmake(legal, &undo);
        if let Some(before) = before {
            (self.scoreboard, self.haul) = before;
        }
        score
    }

    #[inline(always)]
    fn with_pass(&mut self, ask: Ask) -> i32 {
        let (ours, carried) = (self.is_our_turn(), self.frames[self.ply].carried);
        let undo = self.state.make_pass();
        let carried = carried.filter(|_| self.limits_opponents || !(ours || self.is_our_turn()));
        let carried = carried.map(|eval| if ours == self.is_our_turn() { eval } else { -eval });
        self.enter(Gesture::default(), 0, carried, self.frames[self.ply].guess);
        let score = self.node_for(ours, ask);
        self.leave();
        self.trail.precede(None);
        self.state.unmake_pass(&undo);
        score
    }

    /// A fall cannot be unmade, so the state is copied.
    #[cold]
    #[inline(never)]
    fn with_fall(
        &mut self,
        fall: impl FnOnce(&mut State<W>, &mut dyn FnMut(Fall)) -> Option<Ending>,
        search: &mut dyn FnMut(&mut Self) -> i32,
    ) -> i32 {
        let (before, sign) = (Box::new(self.state.clone()), self.for_mover(1));
        let win = sign * (WIN - self.ply as i32);
        let (scoreboard, haul) = (self.scoreboard, self.haul);
        self.trail.clear();
        let mut credited = scoreboard;
        let mut note =
            |fall: Fall| credited = fall.by.map_or(credited, |by| credited.after(by, FALL_POINTS));
        let score = match fall(&mut self.state, &mut note) {
            Some(Ending::Won(army)) if self.outlook.is_ours(army) => win,
            Some(Ending::Won(_)) => -win,
            Some(Ending::Stalemate) => sign * self.draw,
            None if self.our_pieces().is_empty() => -win,
            None => {
                self.set_scoreboard(credited);
                self.enter(Gesture::default(), 0, None, None);
                let score = search(self);
                self.leave();
                score
            }
        };
        (self.state, self.scoreboard, self.haul) = (*before, scoreboard, haul);
        score
    }

    /// The score where the army to move has no legal move.
    fn stuck(&mut self, ask: Ask, in_check: bool) -> i32 {
        if !self.state.board().is_multiplayer() {
            return if in_check { self.ply as i32 - WIN } else { self.for_mover(self.draw) };
        }
        let ours = self.is_our_turn();
        self.with_fall(|state, note| state.settle(note), &mut |after| after.node_for(ours, ask))
    }

    #[inline(always)]
    fn table_key(&self) -> u64 {
        self.keys.last().map_or(0, |key| key ^ self.salt ^ self.scoreboard.key())
    }

    /// The table counts a win's distance from the position, and the search from the root.
    #[inline(always)]
    fn rebased(score: i32, plies: i32) -> i32 {
        if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
    }

    #[inline(always)]
    fn recall(&self) -> Option<Entry> {
        let entry = self.table.probe(self.table_key())?;
        Some(Entry { score: Self::rebased(entry.score, -(self.ply as i32)), ..entry })
    }

    #[inline(always)]
    fn remember(&self, ask: Ask, score: i32, best: Option<Move>, eval: i32) {
        if self.meter.is_spent() {
            return;
        }
        let bound = match score {
            _ if score >= ask.beta => Bound::Lower,
            _ if score > ask.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let score = Self::rebased(score, self.ply as i32).clamp(-WIN, WIN);
        let (depth, was_principal) = (ask.depth, self.frames[self.ply].was_principal);
        self.table
            .store(self.table_key(), Entry { best, score, eval, depth, bound, was_principal });
    }
}
