use std::fmt;

const NAMES: [&str; Army::MAX] = ["Gold", "Crimson", "Azure", "Jade", "Violet", "Silver"];

/// One of up to six armies. They move in the order of their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Army(u8);

impl Army {
    /// The most armies that any board seats.
    pub const MAX: usize = 6;
    /// Army 1, which is White on the classic board.
    pub const GOLD: Self = Self(0);
    /// Army 2, which is Black on the classic board.
    pub const CRIMSON: Self = Self(1);

    /// The army that text forms call `number`, from 1 to 6.
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::from_index((number as usize).wrapping_sub(1))
    }

    /// The army at `index`, from 0 to 5.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::MAX { Some(Self(index as u8)) } else { None }
    }

    /// Its number in text forms, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its place in a list of armies, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its colour, such as "Gold".
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub(crate) fn first(count: u8) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..count).map(Self)
    }
}

impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
