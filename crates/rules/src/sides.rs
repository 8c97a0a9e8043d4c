use std::{fmt, str::FromStr};

use sixfold_board::Army;

/// A letter from A to F for each army. Armies with the same letter are allies.
///
/// ```
/// use sixfold_board::Army;
/// use sixfold_rules::Options;
///
/// let mut options = Options::default();
/// options.sides = Some("AAB".parse()?);
/// assert!(options.allied(Army::GOLD, Army::CRIMSON));
/// # Ok::<(), sixfold_rules::SidesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides {
    sides: [u8; Army::MAX],
    armies: u8,
}

/// The text does not give [`Sides`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SidesError {
    /// It holds something other than the letters A to F, or more of them than any board seats.
    #[error("sides are one capital letter from A to F for each army, as in `ABB`")]
    Malformed,
    /// Nobody would have an enemy.
    #[error("sides need at least two different letters")]
    OneSide,
}

impl Sides {
    pub(crate) fn armies(self) -> usize {
        self.armies.into()
    }

    #[inline]
    pub(crate) fn of(self, army: Army) -> usize {
        self.sides[army.index()].into()
    }
}

impl FromStr for Sides {
    type Err = SidesError;

    fn from_str(text: &str) -> Result<Self, SidesError> {
        let letters = text.as_bytes();
        if letters.len() > Army::MAX || !letters.iter().all(|letter| matches!(letter, b'A'..=b'F'))
        {
            return Err(SidesError::Malformed);
        }
        if letters.iter().all(|&letter| letter == letters[0]) {
            return Err(SidesError::OneSide);
        }
        let sides = std::array::from_fn(|seat| letters.get(seat).map_or(0, |letter| letter - b'A'));
        Ok(Self { sides, armies: letters.len() as u8 })
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.sides[..self.armies()].iter().map(|side| char::from(b'A' + side));
        f.pad(&letters.collect::<String>())
    }
}
