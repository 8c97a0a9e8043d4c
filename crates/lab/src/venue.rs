//! Where the laboratory's matches are played.

use std::{fmt, str::FromStr};

use anyhow::{Context, Error, Result};
use fastrand::Rng;
use sixfold_board::BoardId;
use sixfold_designs::{Design, gallery, surprise};
use sixfold_notation::parse_setup;
use sixfold_rules::{Arrangement, Options, Setup};

#[derive(Clone)]
pub enum Venue {
    Board(BoardId),
    Gallery(&'static Design),
    /// A new design for each opening.
    Surprise,
    Position(Box<Setup>),
}

impl Venue {
    /// Reads a name that may stand for several.
    pub fn list(name: &str) -> Result<Vec<Self>> {
        let boards = BoardId::ALL.iter().copied();
        Ok(match name {
            "all" => boards.map(Self::Board).collect(),
            "multiplayer" => {
                boards.filter(|id| id.spec().is_multiplayer()).map(Self::Board).collect()
            }
            "gallery" => gallery().iter().map(Self::Gallery).collect(),
            _ => vec![name.parse()?],
        })
    }

    pub fn id(&self) -> BoardId {
        match self {
            Self::Board(id) => *id,
            Self::Position(setup) => setup.board.id(),
            Self::Gallery(_) | Self::Surprise => BoardId::Designed,
        }
    }

    /// A design of the gallery has its own.
    pub fn options(&self) -> Options {
        if let Self::Gallery(design) = self { design.rules } else { Options::default() }
    }

    pub fn setup(&self, is_shuffled: bool, random: &mut Rng) -> Result<Setup> {
        if is_shuffled {
            let order = Arrangement::new(random.u16(..Arrangement::COUNT))?;
            return Ok(Setup::shuffled(self.id().board(), order)?);
        }
        Ok(match self {
            Self::Board(id) => Setup::start(id.board()),
            Self::Gallery(design) => parse_setup(&design.position)?,
            Self::Surprise => {
                let drawing = surprise(random.u8(2..=6), random.u64(..SURPRISES));
                parse_setup(&drawing.review().position.context("the design cannot be played")?)?
            }
            Self::Position(setup) => (**setup).clone(),
        })
    }
}

/// For each number of players. Every board that is played on stays in memory.
const SURPRISES: u64 = 60;

impl FromStr for Venue {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Ok(match gallery().iter().find(|design| design.id == name) {
            Some(design) => Self::Gallery(design),
            None if name == "surprise" => Self::Surprise,
            None => Self::Board(
                name.parse()
                    .context("it is no board, no id from `sixfold designs`, and not `surprise`")?,
            ),
        })
    }
}

impl fmt::Display for Venue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board(id) => id.as_str(),
            Self::Gallery(design) => &design.id,
            Self::Surprise => "surprise",
            Self::Position(_) => "position",
        })
    }
}
