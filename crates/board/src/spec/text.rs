//! A board as text: a built-in board's id, or a description such as `ring:12x6:armies=nsns`.

use std::{fmt, str::FromStr};

use super::{Blueprint, BoardSpec, Facing, Shape, SpecError, SpecFault};
use crate::{Army, BoardId};

/// Room for every cell to be a hole.
const MOST_BYTES: usize = 1500;
const KEYS: [&str; 4] = ["armies", "promotion", "double", "holes"];
const SHAPES: [(Shape, &str, &str); 3] = [
    (Shape::Grid, "grid", "grid:8x8"),
    (Shape::Ring, "ring", "ring:12x6"),
    (Shape::Sectors, "sectors", "sectors:3x8x4"),
];
const FACINGS: [(Facing, char); 4] =
    [(Facing::North, 'n'), (Facing::East, 'e'), (Facing::South, 's'), (Facing::West, 'w')];

/// Enough of a text to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

fn number(text: &str) -> Option<u32> {
    text.parse::<u16>().ok().filter(|_| !text.starts_with('+')).map(u32::from)
}

impl FromStr for BoardSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let only = |fault| SpecError(vec![fault]);
        let Some((shape, rest)) = text.split_once(':') else {
            return text.parse().map(BoardId::spec).map_err(SpecFault::Unknown).map_err(only);
        };
        if text.len() > MOST_BYTES {
            return Err(only(SpecFault::TooLong(MOST_BYTES)));
        }
        let known = SHAPES.into_iter().find(|&(_, name, _)| name == shape);
        let (shape, _, example) = known.ok_or_else(|| only(SpecFault::Shape(excerpt(shape))))?;
        let mut parts = rest.split(':');
        let size = parts.next().unwrap_or_default();
        let sized = Blueprint::of_size(shape, size);
        let mut faults = Vec::from_iter(
            sized.is_none().then(|| SpecFault::Size { found: excerpt(size), example }),
        );
        let mut blueprint = sized.clone().unwrap_or(Blueprint::new(shape, 0, 0));
        let mut given = Vec::new();
        faults.extend(parts.filter_map(|part| blueprint.read_key(part, &mut given).err()));
        match Self::new(&blueprint) {
            Ok(spec) if faults.is_empty() => return Ok(spec),
            Err(SpecError(more)) if sized.is_some() => faults.extend(more),
            _ => {}
        }
        Err(SpecError(faults))
    }
}

impl Blueprint {
    fn of_size(shape: Shape, size: &str) -> Option<Self> {
        let numbers: Vec<u32> = size.split('x').map(number).collect::<Option<_>>()?;
        match (shape, &numbers[..]) {
            (Shape::Sectors, &[count, files, ranks]) => {
                let armies = vec![Facing::North; count as usize];
                Some(Self { armies, ..Self::new(shape, files, ranks) })
            }
            (Shape::Grid | Shape::Ring, &[files, ranks]) => Some(Self::new(shape, files, ranks)),
            _ => None,
        }
    }

    fn read_key(&mut self, part: &str, given: &mut Vec<&'static str>) -> Result<(), SpecFault> {
        let (key, value) = part.split_once('=').unwrap_or((part, ""));
        let known = KEYS.into_iter().find(|&known| known == key);
        let key = known.ok_or_else(|| SpecFault::UnknownKey(excerpt(key)))?;
        if given.contains(&key) {
            return Err(SpecFault::RepeatedKey(key));
        }
        given.push(key);
        let wanted = |wanted| SpecFault::Value { key, wanted, found: excerpt(value) };
        match key {
            "armies" if self.shape == Shape::Sectors => return Err(SpecFault::NotForSectors(key)),
            "armies" => {
                let facing = |letter| Some(FACINGS.iter().find(|known| known.1 == letter)?.0);
                let facings = value.chars().map(facing).collect::<Option<_>>();
                self.armies = facings.ok_or_else(|| wanted("the letters n, e, s and w"))?;
            }
            "promotion" => self.promotion = Some(number(value).ok_or_else(|| wanted("a number"))?),
            "double" if matches!(value, "on" | "off") => self.double_step = value == "on",
            "double" => return Err(wanted("`on` or `off`")),
            _ if value.is_empty() => return Err(wanted("a list of cells")),
            _ => self.holes = value.split(',').map(String::from).collect(),
        }
        Ok(())
    }
}

impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_designed() {
            return self.id.fmt(f);
        }
        let Blueprint { shape, files, ranks, armies, promotion, double_step, holes } =
            self.blueprint();
        let letter = |army: Army| FACINGS[armies[army.index()] as usize].1;
        let letters: String = self.armies().map(letter).collect();
        match shape {
            Shape::Sectors => write!(f, "sectors:{}x{files}x{ranks}", armies.len())?,
            _ => write!(f, "{}:{files}x{ranks}", SHAPES[shape as usize].1)?,
        }
        let values = [
            (shape != Shape::Sectors && letters != "ns").then_some(letters),
            promotion.map(|row| row.to_string()),
            (!double_step).then(|| "off".into()),
            (!holes.is_empty()).then(|| holes.join(",")),
        ];
        let mut given = KEYS.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?)));
        given.try_for_each(|(key, value)| write!(f, ":{key}={value}"))
    }
}

impl fmt::Debug for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
