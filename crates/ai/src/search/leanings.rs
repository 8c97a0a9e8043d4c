//! What sways the choice of the first move, besides its score: a level's whims, variety in the
//! opening, a character's bent, and the wish to get on.

use sixfold_board::Army;
use sixfold_rules::{Game, Move, Role, engine::CellSet};

use super::{
    Searcher,
    tactics::{gain, mover},
};
use crate::{Bent, Request};

const OPENING_ROUNDS: u32 = 4;
const OPENING_WHIM: i32 = 20;
/// What it costs, among several armies, to take back the last move or to repeat a position.
const SHUFFLE: i32 = 60;
const REPETITION: i32 = 150;
/// A threat is this many times less sweet than revenge itself.
const THREATS_TO_A_REVENGE: i32 = 5;
/// On the large boards the scores of moves lie further apart, and a bent must be stronger to show.
const MULTIPLAYER_BENT: i32 = 2;

pub(super) struct Leanings {
    /// How far a random liking can set two moves apart.
    whim: i32,
    bent: Bent,
    latest: Option<Move>,
    grudge: Option<Army>,
}

impl Leanings {
    pub fn new<const W: usize>(searcher: &Searcher<W>, game: &Game, request: &Request) -> Self {
        let Searcher { state, outlook, .. } = searcher;
        let full_armies =
            state.of_role(Role::Pawn).len() as usize >= 8 * state.board().armies().len();
        let opening = game.position().round() <= OPENING_ROUNDS && full_armies;
        // Whims and bents would keep a won ending from being finished.
        let contested =
            state.active_armies().any(|a| !outlook.is_ours(a) && searcher.has_officers(a));
        let whim = if contested { request.level.whim(state.board().is_multiplayer()) } else { 0 };
        Self {
            whim: whim.max(if opening { OPENING_WHIM } else { 0 }),
            bent: if contested { request.bent } else { Bent::NONE },
            latest: game.latest_move_of(state.turn()),
            grudge: game.position().grudge_of(state.turn()),
        }
    }

    pub fn of<const W: usize>(
        &self,
        searcher: &mut Searcher<W>,
        played: Move,
        random: &mut fastrand::Rng,
    ) -> i32 {
        let goes_back = self.latest == Some(Move::new(played.to(), played.from()))
            && gain(&searcher.state, played) == 0;
        let liking = if goes_back { 0 } else { self.liking(searcher, played) };
        random.i32(0..=self.whim) - self.whim / 2 + liking + searcher.impatience(played, goes_back)
    }

    fn liking<const W: usize>(&self, searcher: &Searcher<W>, played: Move) -> i32 {
        let Bent { favourite, captures, checks, forward, revenge } = self.bent;
        let (state, role) = (&searcher.state, mover(&searcher.state, played));
        let foes = self.grudge.map_or(CellSet::EMPTY, |foe| state.of_army(foe));
        let threatens = |from| (state.attacks(state.turn(), role, from) & foes).any();
        let fondness = favourite.filter(|&(liked, _)| liked == role).map_or(0, |(_, it)| it);
        let vengeance = if foes.contains(played.to()) {
            revenge
        } else {
            revenge / THREATS_TO_A_REVENGE * i32::from(threatens(played.to()))
        };
        let (terrain, home) = (searcher.evaluator.terrain(), state.tables().army(state.turn()));
        let way = |cell| terrain.distance(home.king_home, cell);
        let is_officer = !matches!(role, Role::Pawn | Role::King);
        let liking = fondness
            + vengeance
            + forward * i32::from(is_officer) * (way(played.to()) - way(played.from())).signum()
            + captures * i32::from(state.role_at(played.to()).is_some())
            + checks * i32::from(checks != 0 && searcher.checks().hit_by(state, played));
        if state.board().is_multiplayer() { liking * MULTIPLAYER_BENT } else { liking }
    }
}

impl<const W: usize> Searcher<'_, W> {
    /// Nobody wants to watch a piece go to and fro. And among several teams a draw is nobody's
    /// win: shun repetition, and keep the quiet count low.
    fn impatience(&mut self, played: Move, goes_back: bool) -> i32 {
        let shuffle = if goes_back && self.state.board().is_multiplayer() { SHUFFLE } else { 0 };
        if self.outlook.opponents == 1 {
            return -shuffle;
        }
        if mover(&self.state, played) == Role::Pawn || gain(&self.state, played) > 0 {
            let rounds =
                self.state.quiet().min(300) as i32 / self.state.active_armies().count() as i32;
            return rounds * rounds / 8;
        }
        let undo = self.state.make(played);
        let key = self.state.key();
        self.state.unmake(played, &undo);
        -shuffle - REPETITION * self.keys.iter().filter(|&&earlier| earlier == key).count() as i32
    }
}
