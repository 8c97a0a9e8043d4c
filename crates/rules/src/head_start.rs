use std::{fmt, str::FromStr};

use sixfold_board::Army;

/// The points that each army starts on, written in seat order: `0,10,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeadStart {
    points: [u8; Army::MAX],
    armies: u8,
}

/// The text does not give a [`HeadStart`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a head start is one number of points from 0 to {} for each army, as in `0,10,5`",
    HeadStart::MOST
)]
#[non_exhaustive]
pub struct HeadStartError;

impl HeadStart {
    /// The most points that an army can start on.
    pub const MOST: u8 = 100;

    /// The points that the army starts on.
    pub fn of(self, army: Army) -> u32 {
        self.points[army.index()].into()
    }

    pub(crate) fn armies(self) -> usize {
        self.armies.into()
    }
}

impl FromStr for HeadStart {
    type Err = HeadStartError;

    fn from_str(text: &str) -> Result<Self, HeadStartError> {
        let mut read = Self { points: [0; Army::MAX], armies: 0 };
        for number in text.split(',') {
            let points = number.trim().parse().ok().filter(|&points| points <= Self::MOST);
            let place = read.points.get_mut(usize::from(read.armies));
            *place.ok_or(HeadStartError)? = points.ok_or(HeadStartError)?;
            read.armies += 1;
        }
        Ok(read)
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.points[..self.armies()].iter().map(u8::to_string).collect();
        f.pad(&numbers.join(","))
    }
}
