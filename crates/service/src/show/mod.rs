//! Turns boards, positions and tables into [views](crate::view).

mod board;
mod design;
mod draft;
mod exercise;
mod help;
mod lengths;
mod past;
mod race;
mod reach;
mod sandbox;
mod scene;
mod table;

pub use board::{board_info, boards, geometry, points, shuffled, usual_race};
pub use design::{DesignCard, DesignView, design_view, gallery};
pub use draft::{Draft, DraftView, check_draft, read_draft};
pub use exercise::{ExerciseEnding, ExerciseTry, ExerciseView, exercise};
pub use help::help;
pub use past::past;
pub use reach::reach;
pub use sandbox::{SandboxError, sandbox};
pub(crate) use scene::scene_holding_mate;
pub use scene::{estimate_percentages, hint, scene};
pub use table::history;
pub(crate) use table::table;
