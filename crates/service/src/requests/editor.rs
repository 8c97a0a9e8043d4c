//! The position editor.

use super::types::*;
use crate::{Fault, Service, show};

impl Service {
    pub fn read_draft(&self, board: BoardSpec, position: Option<String>) -> Result<Draft, Fault> {
        show::read_draft(board, position.as_deref())
    }

    pub fn check_draft(&self, draft: Draft) -> Result<DraftView, Fault> {
        show::check_draft(&draft)
    }
}
