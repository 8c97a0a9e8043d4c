use sixfold_board::{Army, Board};

use crate::words::words;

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
    /// How a multiplayer match is won.
    #[derive(Default)]
    Victory {
        /// By the last team with an active army.
        #[default]
        LastStanding = "last-standing",
        /// By the first team credited with a fall.
        FirstMate = "first-mate",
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
}

impl Default for Options {
    fn default() -> Self {
        Self {
            draws: Draws::default(),
            conquest: true,
            fallen: Fallen::default(),
            victory: Victory::default(),
            teams: 0,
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
    /// `draws` or `teams` was changed during a match.
    #[error("the options `draws` and `teams` are fixed when a match starts")]
    Fixed,
}

impl Options {
    /// Checks that every option fits the board.
    pub fn check(&self, board: &Board) -> Result<(), OptionsError> {
        let armies = board.armies().len();
        if !matches!((self.teams, armies), (0, _) | (2, 4 | 6) | (3, 6)) {
            return Err(OptionsError::Teams { teams: self.teams, armies });
        }
        if board.is_multiplayer() {
            let casual = self.draws == Draws::Casual;
            return if casual { Ok(()) } else { Err(OptionsError::TournamentDraws) };
        }
        let changed = [
            ("conquest", !self.conquest),
            ("fallen", self.fallen != Fallen::default()),
            ("victory", self.victory != Victory::default()),
        ];
        let misfit = changed.into_iter().find(|&(_, changed)| changed);
        misfit.map_or(Ok(()), |(name, _)| Err(OptionsError::MultiplayerOnly(name)))
    }

    /// Whether two armies are on one team. Every army is its own ally.
    #[inline]
    pub fn allied(&self, one: Army, other: Army) -> bool {
        let teams = usize::from(self.teams);
        one == other || (teams != 0 && one.index() % teams == other.index() % teams)
    }
}
