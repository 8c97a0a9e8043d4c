use std::fmt;

use sixfold_board::Army;

use crate::{
    BY_LINK,
    command::{army, joined},
};

/// How a match by link stands at this device. It is kept as a tag, such as
/// `armies=1,3 draw= sent=12`, so a backup holds it too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ByLink {
    /// Those that are played here.
    pub armies: Vec<Army>,
    /// Those that agree to a draw.
    pub draw: Vec<Army>,
    /// The match's number of events when a link last came or went.
    pub sent: Option<usize>,
}

impl ByLink {
    /// None for any other match.
    pub fn of(tags: &[(String, String)]) -> Option<Self> {
        let (_, text) = tags.iter().rfind(|(name, _)| name == BY_LINK)?;
        let value = |key| text.split(' ').find_map(|pair| pair.strip_prefix(key)).unwrap_or("");
        let armies = |key| value(key).split(',').filter_map(|number| army(number).ok()).collect();
        let sent = value("sent=").parse().ok();
        Some(Self { armies: armies("armies="), draw: armies("draw="), sent })
    }

    pub fn write_to(&self, tags: &mut Vec<(String, String)>) {
        tags.retain(|(name, _)| name != BY_LINK);
        tags.push((BY_LINK.into(), self.to_string()));
    }

    /// Whether a match of that many events has something that the others have not been sent.
    pub fn is_unsent(&self, events: usize) -> bool {
        self.sent != Some(events)
    }
}

impl fmt::Display for ByLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [armies, draw] =
            [&self.armies, &self.draw].map(|all| joined(all.iter().map(|army| army.number()), ","));
        write!(f, "armies={armies} draw={draw}")?;
        self.sent.map_or(Ok(()), |sent| write!(f, " sent={sent}"))
    }
}
