use std::{ops::RangeInclusive, time::Duration};

/// All that a room's guests may use up. The defaults are listed in `docs/rooms.md`.
#[derive(Clone, Debug)]
pub struct Limits {
    pub message_bytes: usize,
    /// Unsent bytes that a slow reader may fall behind by before it is dropped.
    pub backlog_bytes: usize,
    /// A connection earns this many points a second, and each request costs some.
    pub points_per_second: u32,
    pub points_saved: u32,
    pub connections: usize,
    pub connections_per_address: usize,
    /// A proxy brings all its guests from loopback, so the limits per address pass it by.
    pub exempt_loopback: bool,
    pub tables: usize,
    /// Unfinished tables that one guest has created or sits at.
    pub tables_per_guest: usize,
    pub tables_per_address: usize,
    /// Spectators at one table. Its own guests get in regardless.
    pub watchers_per_table: usize,
    /// Unfinished, attended tables with an AI.
    pub ai_tables: usize,
    pub hints_at_once: usize,
    pub events_per_match: usize,
    /// The least time between two reactions of one guest at one table.
    pub reaction_gap: Duration,
    /// Arrows and circles that one player shows to teammates.
    pub shapes: usize,
    /// The most that a turn is forgiven for a slow connection.
    pub lag_allowance: Duration,
    pub grace_seconds: RangeInclusive<u32>,
    /// How long a connection may take to send its headers, to say hello or to answer a ping.
    pub silence: Duration,
    /// How long a table lasts with nobody at it, before its match begins or after it ends.
    pub idle_table: Duration,
    /// How long a match in play lasts with nobody at it.
    pub idle_match: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 8 << 10,
            backlog_bytes: 2 << 20,
            points_per_second: 40,
            points_saved: 200,
            connections: 4096,
            connections_per_address: 128,
            exempt_loopback: true,
            tables: 2000,
            tables_per_guest: 8,
            tables_per_address: 64,
            watchers_per_table: 256,
            ai_tables: 32,
            hints_at_once: 4,
            events_per_match: 10_000,
            reaction_gap: Duration::from_secs(3),
            shapes: 32,
            lag_allowance: Duration::from_millis(250),
            grace_seconds: 10..=600,
            silence: Duration::from_secs(15),
            idle_table: Duration::from_secs(30 * 60),
            idle_match: Duration::from_secs(24 * 60 * 60),
        }
    }
}
