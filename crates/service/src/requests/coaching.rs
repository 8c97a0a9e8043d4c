//! What one player can learn from a match.

use super::types::*;
use crate::{Fault, Service, coaching};

impl Service {
    pub fn key_moments(&mut self, id: u32, army: Army) -> Result<Vec<KeyMoment>, Fault> {
        let verdicts = self.saved_review(id)?.verdicts;
        coaching::key_moments(&self.studied(id)?.timeline.record, &verdicts, army)
    }

    pub fn takeaway(&self, army: Army) -> Result<Takeaway, Fault> {
        coaching::takeaway(self.table.as_ref().ok_or(Fault::NoTable)?.table().replay(), army)
    }
}
