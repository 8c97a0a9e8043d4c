//! The teams' points along a line of the search.

use sixfold_board::Army;
use sixfold_rules::{Position, Victory, engine::State};

#[derive(Clone, Copy, Hash)]
pub struct Scoreboard {
    teams: [u8; Army::MAX],
    points: [i32; Army::MAX],
    /// The points that win, in a race.
    target: Option<i32>,
    /// Tells apart lines that reach one position with other points.
    key: u64,
}

impl Scoreboard {
    pub fn of(position: &Position) -> Self {
        let options = position.options();
        let (mut teams, mut points) = ([0; Army::MAX], [0; Army::MAX]);
        for army in position.board().armies() {
            teams[army.index()] = options.team_of(army) as u8;
            points[options.team_of(army)] += position.points(army) as i32;
        }
        let target = (options.victory == Victory::Points).then_some(options.target as i32);
        Self { teams, points, target, key: 0 }
    }

    #[inline(always)]
    pub fn team(&self, army: Army) -> usize {
        self.teams[army.index()].into()
    }

    #[inline(always)]
    pub fn points(&self, army: Army) -> i32 {
        self.points[self.team(army)]
    }

    pub fn target(&self) -> Option<i32> {
        self.target
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    pub fn after(mut self, scorer: Army, points: u32) -> Self {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let team = self.team(scorer);
        self.points[team] += points as i32;
        let step = MIXER.wrapping_pow(team as u32 + 1);
        Self { key: self.key.wrapping_add(step.wrapping_mul(points.into())), ..self }
    }

    /// An army of the team that leads a race.
    pub fn race_leader<const W: usize>(&self, state: &State<W>) -> Option<Army> {
        self.target?;
        let best = state.active_armies().max_by_key(|&army| self.points(army))?;
        let ties = |army| !state.allied(best, army) && self.points(army) == self.points(best);
        (!state.active_armies().any(ties)).then_some(best)
    }

    /// An army of the team that leads with the target's points.
    #[inline(always)]
    pub fn race_winner<const W: usize>(&self, state: &State<W>) -> Option<Army> {
        let target = self.target.filter(|target| self.points.iter().any(|some| some >= target))?;
        self.race_leader(state).filter(|&leader| self.points(leader) >= target)
    }
}
