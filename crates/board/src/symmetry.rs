//! The turn or the mirror that carries each army's ground onto the next army's.

use crate::{Army, BoardSpec, Facing, Shape, spot::Spot};

impl BoardSpec {
    /// The cell or hole that is to the army `to` what the one named is to the army `from`. There is
    /// none where the two armies' grounds differ in size.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// let [classic, cross] = [BoardId::Classic, BoardId::Cross].map(BoardId::spec);
    /// assert_eq!(classic.counterpart("d1", Army::GOLD, Army::CRIMSON), Some("d8"));
    /// assert_eq!(cross.counterpart("e1", Army::GOLD, Army::CRIMSON), Some("a12"));
    /// ```
    pub fn counterpart(&self, name: &str, from: Army, to: Army) -> Option<&'static str> {
        let spot = self.spot_named(name)?;
        let seats = (to.index() as i8 - from.index() as i8, self.army_count as i8);
        let image = match self.shape {
            Shape::Sectors => Spot { sector: (spot.sector + seats.0).rem_euclid(seats.1), ..spot },
            Shape::Ring if self.is_multiplayer() => {
                let image = self.spot_of(to, self.as_seen_by(from, spot)?);
                let turn = self.ring_offset(to) - self.ring_offset(from);
                Spot { file: (image.file + turn).rem_euclid(self.files), ..image }
            }
            _ => self.spot_of(to, self.as_seen_by(from, spot)?),
        };
        self.places().any(|place| place == image).then(|| self.name(image))
    }

    /// Three or more armies sit clockwise round a ring, whose files run the other way.
    fn ring_offset(&self, army: Army) -> i8 {
        -((army.index() * self.files as usize / usize::from(self.army_count)) as i8)
    }

    fn as_seen_by(&self, army: Army, spot: Spot) -> Option<(i8, i8)> {
        let (row, first) = (self.row(army, spot)?, self.spot_of(army, (0, 0)));
        match self.facings[army.index()] {
            Facing::North | Facing::South => Some(((spot.file - first.file).abs(), row)),
            Facing::East | Facing::West => Some(((spot.rank - first.rank).abs(), row)),
        }
    }
}
