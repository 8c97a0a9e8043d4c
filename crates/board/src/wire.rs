//! An army crosses the wire as its number, and a board as its id.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use specta::{Type, Types, datatype::DataType};

use crate::{Army, BoardId, BoardSpec};

impl Serialize for Army {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Army {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Self::from_number(number).ok_or_else(|| Error::custom(format!("there is no army {number}")))
    }
}

impl Type for Army {
    fn definition(types: &mut Types) -> DataType {
        u8::definition(types)
    }
}

impl Serialize for BoardId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for BoardId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)? {
            text if text == Self::Designed.as_str() => Ok(Self::Designed),
            text => text.parse().map_err(Error::custom),
        }
    }
}

impl Type for BoardId {
    fn definition(types: &mut Types) -> DataType {
        String::definition(types)
    }
}

impl Serialize for BoardSpec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for BoardSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

impl Type for BoardSpec {
    fn definition(types: &mut Types) -> DataType {
        String::definition(types)
    }
}
