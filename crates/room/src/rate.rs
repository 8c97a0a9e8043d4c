use std::time::Duration;

use crate::{Limits, protocol::RoomRequest};

/// A message that cannot be read costs this much, so a stream of them soon ends the connection.
pub const MALFORMED_COST: u32 = 10;

/// Points in rough proportion to the work that a request makes.
pub fn cost(request: &RoomRequest) -> u32 {
    match request {
        RoomRequest::Hint => 20,
        RoomRequest::Create { .. } | RoomRequest::List | RoomRequest::Pgn => 10,
        RoomRequest::Summons | RoomRequest::Record { .. } | RoomRequest::Collect => 10,
        RoomRequest::Draw { .. } | RoomRequest::Collected { .. } | RoomRequest::Gallery => 5,
        RoomRequest::Watch { .. } | RoomRequest::Sit { .. } | RoomRequest::Stand { .. } => 5,
        RoomRequest::Sandbox { sandbox } => 2 + sandbox.moves.len() as u32 / 8,
        RoomRequest::Exercise { exercise } => 2 + exercise.moves.len() as u32 / 4,
        RoomRequest::Geometry { .. } | RoomRequest::Help { .. } | RoomRequest::Past { .. } => 2,
        RoomRequest::BoardInfo { .. } => 2,
        _ => 1,
    }
}

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Go,
    Refuse,
    /// It has gone on sending although refused.
    Disconnect,
}

/// A token bucket that can go into debt.
pub struct Rate {
    points: f64,
    counted: Duration,
    per_second: f64,
    most: f64,
}

impl Rate {
    pub fn new(limits: &Limits, now: Duration) -> Self {
        let most = limits.points_saved.into();
        Self { points: most, counted: now, per_second: limits.points_per_second.into(), most }
    }

    pub fn spend(&mut self, cost: u32, now: Duration) -> Verdict {
        let earlier = std::mem::replace(&mut self.counted, now);
        let earned = (self.counted - earlier).as_secs_f64() * self.per_second;
        self.points = (self.points + earned).min(self.most) - f64::from(cost);
        match self.points {
            0.0.. => Verdict::Go,
            debt if -debt <= self.most => Verdict::Refuse,
            _ => Verdict::Disconnect,
        }
    }
}
