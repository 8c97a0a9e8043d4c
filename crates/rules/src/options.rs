use std::ops::RangeInclusive;

use sixfold_board::{Army, Board};

use crate::{HeadStart, Sides, words::words};

const TARGETS: RangeInclusive<u32> = 5..=200;

const fn usual_target() -> u32 {
    30
}

words! {
    /// How a two-army match is drawn.
    #[derive(Default)]
    Draws {
        /// Threefold repetition and fifty quiet moves end the match by themselves.
        #[default]
        Casual = "casual",
        /// Those may be claimed; fivefold and seventy-five moves end it.
        Tournament = "tournament",
    }
}

words! {
    /// What becomes of a fallen army's pieces when nobody conquers them.
    #[derive(Default)]
    Fallen {
        /// They stay as obstacles.
        #[default]
        Freeze = "freeze",
        /// They leave the board.
        Remove = "remove",
    }
}

words! {
    /// Which of a fallen army's pieces its conqueror takes over.
    #[derive(Default)]
    Spoils {
        /// All but the king.
        #[default]
        All = "all",
        /// The pawns leave the board with the king.
        Officers = "officers",
    }
}

words! {
    /// How a multiplayer match is won.
    #[derive(Default)]
    Victory {
        /// By the last team with an active army.
        #[default]
        LastStanding = "last-standing",
        /// By the first team credited with a fall.
        FirstMate = "first-mate",
        /// By the first team to lead with the target's points, or by the last one standing.
        Points = "points",
        /// Between exactly two teams: the first fall loses. A stalemate is a draw.
        FirstFall = "first-fall",
    }
}

/// The options of a match. Start from [`Options::default`], which fits every board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "internal-wire", derive(serde::Serialize, serde::Deserialize, specta::Type))]
#[non_exhaustive]
pub struct Options {
    /// Two-army boards only. Fixed at the start.
    pub draws: Draws,
    /// Whether the army credited with a fall takes over the fallen pieces.
    pub conquest: bool,
    /// Multiplayer boards only.
    pub fallen: Fallen,
    /// Multiplayer boards only.
    pub victory: Victory,
    /// 0 for none, 2 with four or six armies, 3 with six. Fixed at the start.
    pub teams: u8,
    /// Multiplayer boards only.
    #[cfg_attr(feature = "internal-wire", serde(default))]
    pub spoils: Spoils,
    /// The points that win under [`Victory::Points`], from 5 to 200. Multiplayer boards only.
    #[cfg_attr(feature = "internal-wire", serde(default = "usual_target"))]
    pub target: u32,
    /// In place of `teams`. Multiplayer boards only. Fixed at the start.
    pub sides: Option<Sides>,
    /// The points that the armies start on. Fixed at the start.
    pub points: Option<HeadStart>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            draws: Draws::default(),
            conquest: true,
            fallen: Fallen::default(),
            victory: Victory::default(),
            teams: 0,
            spoils: Spoils::default(),
            target: usual_target(),
            sides: None,
            points: None,
        }
    }
}

/// An option does not fit the board, or cannot change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionsError {
    /// Tournament draws on a multiplayer board.
    #[error("the option `draws` can be `tournament` only on a two-army board")]
    TournamentDraws,
    /// The named option differs from its default on a two-army board.
    #[error("the option `{0}` applies only to boards of three or more armies")]
    MultiplayerOnly(&'static str),
    /// The armies cannot form that many teams.
    #[error(
        "the option `teams` cannot be {teams} with {armies} armies: \
         2 teams need four or six armies, and 3 teams need six"
    )]
    Teams {
        /// The number of teams asked for.
        teams: u8,
        /// The number of armies on the board.
        armies: usize,
    },
    /// `draws`, `teams`, `sides` or `points` was changed during a match.
    #[error("the options `draws`, `teams`, `sides` and `points` are fixed when a match starts")]
    Fixed,
    /// Both `teams` and `sides` are set.
    #[error("the option `sides` stands in place of `teams`: give one of them")]
    TeamsAndSides,
    /// `sides` or `points` is for another number of armies.
    #[error("the option `{option}` needs one entry for each of the {armies} armies, not {found}")]
    #[non_exhaustive]
    Entries {
        /// The option's name.
        option: &'static str,
        /// How many entries it has.
        found: usize,
        /// The number of armies on the board.
        armies: usize,
    },
    /// The target is out of range.
    #[error("the option `target` is from {} to {} points, not {found}", TARGETS.start(), TARGETS.end(), found = .0)]
    Target(u32),
    /// The head start of this army's team would win the race before it began.
    #[error("the head start gives {0}'s team the target's points already")]
    TargetReached(Army),
    /// `first-fall` with that many teams.
    #[error("the victory `first-fall` needs exactly two teams, not {0}")]
    FirstFall(usize),
    /// A match on a designed board was started without a position.
    #[error("a designed board has no start of its own: give a position on it")]
    NoStart,
}

impl Options {
    /// Checks that every option fits the board.
    pub fn check(&self, board: &Board) -> Result<(), OptionsError> {
        let armies = board.armies().len();
        if !matches!((self.teams, armies), (0, _) | (2, 4 | 6) | (3, 6)) {
            return Err(OptionsError::Teams { teams: self.teams, armies });
        }
        if self.sides.is_some() && self.teams != 0 {
            return Err(OptionsError::TeamsAndSides);
        }
        if !TARGETS.contains(&self.target) {
            return Err(OptionsError::Target(self.target));
        }
        let lists = [
            ("sides", self.sides.map(Sides::armies)),
            ("points", self.points.map(HeadStart::armies)),
        ];
        for (option, entries) in lists {
            if let Some(found) = entries.filter(|&found| found != armies) {
                return Err(OptionsError::Entries { option, found, armies });
            }
        }
        if board.is_multiplayer() {
            let teams = board.armies().fold(0_u8, |all, army| all | 1 << self.team_of(army));
            if self.victory == Victory::FirstFall && teams.count_ones() != 2 {
                return Err(OptionsError::FirstFall(teams.count_ones() as usize));
            }
            let casual = self.draws == Draws::Casual;
            return if casual { Ok(()) } else { Err(OptionsError::TournamentDraws) };
        }
        let misfit = self.multiplayer_changes().into_iter().find(|&(_, changed)| changed);
        misfit.map_or(Ok(()), |(name, _)| Err(OptionsError::MultiplayerOnly(name)))
    }

    /// Each option of the multiplayer boards alone, and whether it differs from its default.
    fn multiplayer_changes(&self) -> [(&'static str, bool); 7] {
        [
            ("conquest", !self.conquest),
            ("fallen", self.fallen != Fallen::default()),
            ("victory", self.victory != Victory::default()),
            ("spoils", self.spoils != Spoils::default()),
            ("target", self.target != usual_target()),
            ("teams", self.teams != 0),
            ("sides", self.sides.is_some()),
        ]
    }

    /// The names of the options that may differ from their defaults on a board.
    #[cfg(feature = "internal-wire")]
    #[doc(hidden)]
    pub fn names_for(board: &Board) -> impl Iterator<Item = &'static str> {
        let of_many = Self::default().multiplayer_changes().map(|(name, _)| name);
        let own = if board.is_multiplayer() { of_many.to_vec() } else { vec!["draws"] };
        own.into_iter().chain(["points"])
    }

    /// What is asked of the options at the start of a match, besides fitting the board.
    pub(crate) fn check_start(&self, board: &Board) -> Result<(), OptionsError> {
        self.check(board)?;
        let has_won = |&army: &Army| {
            let team = board.armies().filter(|&ally| self.allied(army, ally));
            let points: u32 = team.map(|ally| self.head_start(ally)).sum();
            self.victory == Victory::Points && points >= self.target
        };
        board.armies().find(has_won).map_or(Ok(()), |army| Err(OptionsError::TargetReached(army)))
    }

    /// Whether a match can go from these options to those.
    pub(crate) fn may_become(&self, other: &Self) -> bool {
        let fixed = |options: &Self| (options.draws, options.teams, options.sides, options.points);
        fixed(self) == fixed(other)
    }

    pub(crate) fn head_start(&self, army: Army) -> u32 {
        self.points.map_or(0, |points| points.of(army))
    }

    /// A number below [`Army::MAX`] that the army shares with its allies alone.
    #[inline]
    pub fn team_of(&self, army: Army) -> usize {
        match (self.sides, self.teams) {
            (Some(sides), _) => sides.of(army),
            (None, 0) => army.index(),
            (None, teams) => army.index() % usize::from(teams),
        }
    }

    /// Whether two armies are on one team. Every army is its own ally.
    #[inline]
    pub fn allied(&self, one: Army, other: Army) -> bool {
        self.team_of(one) == self.team_of(other)
    }
}
