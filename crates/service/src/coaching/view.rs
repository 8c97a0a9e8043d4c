//! What a player is shown of their own play.

use serde::{Deserialize, Serialize};
use sixfold_ai::{Merit, Tip};
use specta::Type;

use crate::{line::LineView, view::wire};

wire! {
    pub struct GoodMove {
        pub merit: Merit,
        /// The move, with the replies that it got.
        pub line: LineView,
    }

    pub struct KeyMoment {
        /// The step after the move.
        pub step: u32,
        /// None for a slip, of which the review's verdict at that step tells.
        pub good: Option<GoodMove>,
    }

    pub struct Takeaway {
        /// None if no move did anything that can be named.
        pub done_well: Option<GoodMove>,
        pub to_try: Tip,
    }
}
