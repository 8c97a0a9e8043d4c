//! What the service and a room both know of rooms.

mod invitation;
mod problem;

pub use invitation::Invitation;
pub use problem::RoomProblem;
