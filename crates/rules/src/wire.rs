//! Sides and head starts cross the wire in their text forms.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use specta::{Type, Types, datatype::DataType};

use crate::{HeadStart, Sides};

macro_rules! as_text {
    ($($name:ident),+) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(Error::custom)
            }
        }

        impl Type for $name {
            fn definition(types: &mut Types) -> DataType {
                String::definition(types)
            }
        }
    )+};
}

as_text!(HeadStart, Sides);
