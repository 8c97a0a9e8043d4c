//! What sways the choice of the first move, besides its score: a level's whims, variety in the
//! opening, a character's likings, and the wish to get on.

use sixfold_board::Army;
use sixfold_rules::{Game, Move, Role, engine::CellSet};

use super::{
    Searcher,
    tactics::{gain, mover},
};
use crate::{Level, Likings, Request};

const OPENING_ROUNDS: u32 = 4;
const OPENING_WHIM: i32 = 20;
/// What it costs, among several armies, to take back the last move or to repeat a position.
const SHUFFLE: i32 = 60;
const REPETITION: i32 = 150;
/// A threat is this many times less sweet than revenge itself.
const THREATS_TO_A_REVENGE: i32 = 5;
/// On the large boards the scores of moves lie further apart, and a liking must be stronger to show.
const MULTIPLAYER_LIKING: i32 = 2;
/// A long move has at least this many steps.
const LONG_MOVE: i32 = 3;
/// What a capture costs that goes unnoticed. Only one that ends the match outweighs it.
const UNNOTICED: i32 = 3_000;

/// The most that a capture's own size adds to its lure.
const BAIT: i32 = 100;

// A rating's whims are a beginner's, not a dice's. These are percentages of its whim.
const FOR_DEVELOPING: i32 = 30;
const FOR_CHECKING: i32 = 20;
const FOR_RETREATING: i32 = -30;
const FOR_A_KINGS_STROLL: i32 = -40;
const FOR_SHUFFLING: i32 = -100;

/// What kind of move it is.
struct Traits {
    role: Role,
    captures: bool,
    checks: bool,
    /// It brings an officer off the home rank.
    develops: bool,
    /// 1 for an officer's move away from home, and -1 for one towards it.
    advance: i32,
    steps: i32,
}

impl Traits {
    fn of<const W: usize>(searcher: &Searcher<W>, played: Move) -> Self {
        let (state, terrain) = (&searcher.state, searcher.evaluator.terrain());
        let role = mover(state, played);
        let is_officer = !matches!(role, Role::Pawn | Role::King);
        let home = state.board().home_cells(state.turn());
        let way =
            |cell| home.get(home.len() / 2).map_or(0, |&middle| terrain.distance(middle, cell));
        let is_home = |cell| home.contains(&cell);
        Self {
            role,
            captures: state.enemies_of(state.turn()).contains(played.to()),
            checks: searcher.checks().hit_by(state, played),
            develops: is_officer && is_home(played.from()) && !is_home(played.to()),
            advance: i32::from(is_officer) * (way(played.to()) - way(played.from())).signum(),
            steps: terrain.distance(played.from(), played.to()),
        }
    }
}

/// The army that last took from the mover, unless the mover has taken from it since.
pub fn grudge(game: &Game) -> Option<Army> {
    let (us, captures) = (game.position().turn(), game.captures());
    let wrong = captures.iter().rposition(|&(_, victim)| victim == us)?;
    let foe = captures[wrong].0;
    (!captures[wrong..].contains(&(us, foe))).then_some(foe)
}

pub(super) struct Leanings {
    level: Level,
    /// An opponent still has an officer.
    contested: bool,
    distracted: bool,
    /// How far a random liking can set two moves apart.
    whim: i32,
    likings: Likings,
    latest: Option<Move>,
    grudge: Option<Army>,
}

impl Leanings {
    pub fn new<const W: usize>(
        searcher: &Searcher<W>,
        game: &Game,
        request: &Request,
        distracted: bool,
    ) -> Self {
        let Searcher { state, outlook, .. } = searcher;
        let has_all_pawns =
            state.of_role(Role::Pawn).len() as usize >= 8 * state.board().armies().len();
        let full_armies = has_all_pawns || state.board().spec().is_designed();
        let opening = game.position().round() <= OPENING_ROUNDS && full_armies;
        // Whims and likings would keep a won ending from being finished.
        let contested =
            state.active_armies().any(|a| !outlook.is_ours(a) && searcher.has_officers(a));
        let whim = if contested { request.level.whim(state.board().is_multiplayer()) } else { 0 };
        Self {
            level: request.level,
            contested,
            distracted: distracted && outlook.opponents > 1,
            whim: whim.max(if opening { OPENING_WHIM } else { 0 }),
            likings: if contested { request.likings } else { Likings::NONE },
            latest: game.latest_move_of(state.turn()),
            grudge: grudge(game),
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
        let whim = random.i32(0..=self.whim) - self.whim / 2;
        let leaning = whim + searcher.impatience(played, goes_back);
        if self.level.rating().is_none() && self.likings == Likings::NONE {
            return leaning;
        }
        let traits = Traits::of(searcher, played);
        let takes_king = searcher.state.king_taken_by(played).is_some();
        let unnoticed = traits.captures
            && !takes_king
            && (self.distracted || self.level.misses_capture(random));
        let liking = if goes_back { 0 } else { self.liking(searcher, played, &traits) };
        let shuffles = goes_back || searcher.occurrences_after(played) > 0;
        let whim = self
            .level
            .rating()
            .map_or(0, |_| self.level.whim(searcher.state.board().is_multiplayer()));
        // One who does not ask what can be taken in return is drawn to whatever can be taken.
        let is_greedy = searcher.careless && self.level.rating().is_some();
        let greed = if is_greedy { gain(&searcher.state, played).min(BAIT) } else { 0 };
        leaning + liking + greed + whim * self.purpose(&traits, shuffles) / 100
            - UNNOTICED * i32::from(unnoticed)
    }

    /// How purposeful a move looks to a beginner, as a percentage of the whim.
    fn purpose(&self, traits: &Traits, shuffles: bool) -> i32 {
        match traits.role {
            _ if shuffles => FOR_SHUFFLING,
            _ if traits.captures || !self.contested => 0,
            _ if traits.checks => FOR_CHECKING,
            Role::Knight | Role::Bishop if traits.develops => FOR_DEVELOPING,
            Role::King if traits.steps == 1 => FOR_A_KINGS_STROLL,
            _ if traits.advance < 0 => FOR_RETREATING,
            _ => 0,
        }
    }

    fn liking<const W: usize>(&self, searcher: &Searcher<W>, played: Move, traits: &Traits) -> i32 {
        let Likings { favourite, captures, checks, long_moves, development, forward, revenge } =
            self.likings;
        let (state, role) = (&searcher.state, traits.role);
        let foes = self.grudge.map_or(CellSet::EMPTY, |foe| state.of_army(foe));
        let threatens = |from| (state.attacks(state.turn(), role, from) & foes).any();
        let fondness = favourite.filter(|&(liked, _)| liked == role).map_or(0, |(_, it)| it);
        let vengeance = if foes.contains(played.to()) {
            revenge
        } else {
            revenge / THREATS_TO_A_REVENGE * i32::from(threatens(played.to()))
        };
        let liking = fondness
            + vengeance
            + forward * traits.advance
            + captures * i32::from(traits.captures)
            + checks * i32::from(traits.checks)
            + long_moves * i32::from(traits.steps >= LONG_MOVE)
            + development * i32::from(traits.develops);
        if state.board().is_multiplayer() { liking * MULTIPLAYER_LIKING } else { liking }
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
        -shuffle - REPETITION * self.occurrences_after(played)
    }

    /// How often the position that a move leads to has stood before.
    fn occurrences_after(&mut self, played: Move) -> i32 {
        if gain(&self.state, played) > 0 || self.state.king_taken_by(played).is_some() {
            return 0;
        }
        let undo = self.state.make(played);
        let key = self.state.key();
        self.state.unmake(played, &undo);
        self.keys.iter().filter(|&&earlier| earlier == key).count() as i32
    }
}
