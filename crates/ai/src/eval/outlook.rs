//! Turns the armies' scores into one team's value.

use sixfold_board::{Army, BoardId, Cell, Shape};
use sixfold_rules::{Role, engine::State};

use super::{chase, scale::VALUES, terrain::Terrain};

/// What merely being in the match adds to an opponent's weight.
const PRESENCE: f32 = 1000.0;
/// The [`winnability`] of most positions.
pub const WHOLLY_WINNABLE: i32 = 16;
/// The steps that a king has from a corner.
const CORNER_STEPS: usize = 3;

/// One team's view of the armies' scores.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// Each army's team.
    teams: [usize; Army::MAX],
    own: usize,
    pub army: Army,
    /// The number of opposing teams when the search began. It stays fixed, so a fall is a gain.
    pub opponents: usize,
}

impl Outlook {
    pub fn new<const W: usize>(state: &State<W>, army: Army) -> Self {
        let team_of = |army| state.options().team_of(army);
        let teams = std::array::from_fn(|seat| Army::from_index(seat).map_or(seat, team_of));
        let present = state.active_armies().fold(0_u8, |all, army| all | 1 << teams[army.index()]);
        Self { teams, own: teams[army.index()], army, opponents: present.count_ones() as usize - 1 }
    }

    #[inline(always)]
    pub fn is_ours(&self, army: Army) -> bool {
        self.teams[army.index()] == self.own
    }

    /// The team's score less its opponents'. Several are averaged by their fourth powers, so the
    /// leader weighs most and one opponent's conquest of another is bad news.
    pub fn value<const W: usize>(&self, state: &State<W>, scores: &[i32; Army::MAX]) -> i32 {
        if !state.board().is_multiplayer() {
            let lead = match chase::hunter(state) {
                Some(Army::GOLD) => chase::lead(state, Army::GOLD),
                Some(hunter) => -chase::lead(state, hunter),
                None => scores[0] - scores[1],
            };
            return lead * winnability(state, lead) / WHOLLY_WINNABLE
                * if self.own == 0 { 1 } else { -1 };
        }
        let mut totals = [0.0; Army::MAX];
        for army in state.active_armies() {
            totals[self.teams[army.index()]] += (scores[army.index()] as f32 + PRESENCE).max(0.0);
        }
        let ours = std::mem::take(&mut totals[self.own]);
        let powers: f32 =
            totals.iter().map(|total| total * total).map(|square| square * square).sum();
        (ours - (powers / self.opponents as f32).sqrt().sqrt()) as i32
    }
}

/// The sixteenths of Gold's lead, or Crimson's, that count on a two-army board. Few pawns or
/// opposite bishops make it hard to win.
pub fn winnability<const W: usize>(state: &State<W>, lead: i32) -> i32 {
    let (strong, weak) =
        if lead > 0 { (Army::GOLD, Army::CRIMSON) } else { (Army::CRIMSON, Army::GOLD) };
    let count = |army, role| (state.of_army(army) & state.of_role(role)).len() as i32;
    let pawns = count(strong, Role::Pawn);
    let bishops = state.of_role(Role::Bishop);
    let lone_bishops = count(strong, Role::Bishop) == 1 && bishops.len() == 2;
    if pawns > 3 && !lone_bishops {
        return WHOLLY_WINNABLE;
    }
    let officers = |army| -> i32 {
        Role::ALL[1..5].iter().map(|&role| count(army, role) * VALUES[role as usize]).sum()
    };
    let (ours, theirs) = (officers(strong), officers(weak));
    let two_knights = ours == 2 * VALUES[1] && theirs == 0;
    let terrain = || Terrain::<W>::of(state.board());
    let colour = |bishop: Cell| terrain().spots(strong)[bishop.index()].colour;
    let opposite =
        lone_bishops && bishops.first().is_some_and(|one| (colour(one) & bishops).len() == 1);
    match pawns {
        0 if ours < VALUES[3] || two_knights => 0,
        // A king can run round a ring from a lone rook.
        0 if ours == VALUES[3] && theirs == 0 && state.board().spec().shape() == Shape::Ring => 0,
        _ if ours - theirs > VALUES[2] => WHOLLY_WINNABLE,
        0 => 3,
        _ if opposite && ours + theirs == 2 * VALUES[2] => 4 + pawns,
        _ => (10 + 2 * pawns).min(WHOLLY_WINNABLE) - 3 * i32::from(opposite),
    }
}

/// Whether a bare king guards the corner where all the pawns promote, and no bishop can drive it
/// out. On the built-in boards for two that is a certain draw.
#[inline(always)]
pub fn holds_the_corner<const W: usize>(state: &State<W>) -> bool {
    let (pawns, bishops) = (state.of_role(Role::Pawn), state.of_role(Role::Bishop));
    if state.occupied() != pawns | bishops | state.of_role(Role::King)
        || state.board().is_multiplayer()
        || state.board().id() == BoardId::Designed
    {
        return false;
    }
    let Some(weak) = state.active_armies().find(|&army| state.of_army(army).len() == 1) else {
        return false;
    };
    let terrain = Terrain::<W>::of(state.board());
    let spot = |cell: Cell| &terrain.spots(state.next_after(weak))[cell.index()];
    pawns.first().map(|pawn| spot(pawn).goal).is_some_and(|goal| {
        state.board().king_steps(goal).len() == CORNER_STEPS
            && terrain.distance(state.king(weak), goal) <= 1
            && pawns.into_iter().all(|pawn| spot(pawn).goal == goal)
            && (spot(goal).colour & bishops).is_empty()
    })
}
