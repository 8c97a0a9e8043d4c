//! Internal. A match's variations and notes as one tree, for the store, PGN and the screens alike.
//!
//! The tree stands beside the match's record, which holds only what was played.

mod memory;
mod notes;
mod revise;
mod shapes;
mod steps;
mod stored;
mod text;
mod tree;

pub use memory::{Likeness, Memory};
pub use notes::Notes;
pub use shapes::{Colour, Shape};
pub use steps::{begins_step, steps};
pub use text::{comment_text, without_commands};
pub use tree::{Line, Node, Path, Play, Tree};
