//! Internal. The guests' build of the front end. It is a crate of its own so that a change to the
//! front end does not compile the room again.

/// Each file's path in the site, and its content.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
