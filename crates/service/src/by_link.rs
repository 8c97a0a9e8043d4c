//! A table whose other people play on their own devices, and send their moves as links.
//!
//! Only one device at a time may add to the match: that of the person to move, which then also
//! plays the AIs up to the next person. So two honest copies never part.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_store::Reception;
use sixfold_table::{Actor, Command, Happening, Refusal, Seat, Table};
use specta::Type;

use crate::{
    RunningTable,
    view::{Scene, TableView, wire},
};

wire! {
    pub struct LinkView {
        /// Whether the match has something that the others have not been sent.
        pub unsent: bool,
    }

    /// A match by link, as Home lists it.
    pub struct LinkMatch {
        pub id: u32,
        pub seats: Vec<Seat>,
        pub yours: Vec<Army>,
        pub unsent: bool,
        pub scene: Scene,
    }

    pub struct ReceivedLink {
        /// The copy that is played here.
        pub id: u32,
        pub reception: Reception,
        /// Whether it is a match by link, and not just one to look at.
        pub by_link: bool,
    }
}

impl RunningTable {
    /// The view for this device's own screen.
    pub(crate) fn own_view(&self, since: Option<u32>, now: Duration) -> TableView {
        let Some(by_link) = &self.by_link else { return self.view(&Actor::Owner, since, now) };
        let unsent = by_link.is_unsent(self.table().replay().record().events.len());
        let view = self.view(&Actor::Guest(by_link.armies.clone()), since, now);
        TableView { link: Some(LinkView { unsent }), can_undo: self.may_take_back(), ..view }
    }

    /// A slip can be mended until the move is sent, or an AI has answered it.
    fn may_take_back(&self) -> bool {
        let (table, Some(by_link)) = (self.table(), &self.by_link) else { return false };
        let latest = table.history().entries().last().map(|entry| &entry.happening);
        matches!(latest, Some(Happening::Move(played)) if by_link.armies.contains(&played.army))
            && table.replay().record().events.len() > by_link.sent.unwrap_or(0)
    }

    /// Lets the AIs play, and puts a draw that is on offer back on the table.
    pub(crate) fn resume_by_link(&mut self, now: Duration) {
        let Some(by_link) = self.by_link.clone() else { return };
        let resume = |table: &mut Table| {
            // A kept seat's AI only moves: it agrees to nothing, and nobody takes it over.
            table.keep_seats(table.position().board().armies().collect());
            let mover = table.position().turn();
            let paused = by_link.armies.is_empty() && table.ai_level(mover).is_some();
            // The owner may always pause.
            let _ = table.act(&Actor::Owner, Command::PauseAi { paused }, now);
            // An offer never ends the match by itself, and is shown to those whom it concerns.
            let is_open = table.position().active_armies().any(|it| !by_link.draw.contains(&it));
            let concerns = |army: &Army| *army == mover || by_link.draw.contains(army);
            if is_open && by_link.armies.iter().any(concerns) {
                for &army in &by_link.draw {
                    // It is refused for an army that has fallen since.
                    let _ = table.act(&Actor::Owner, Command::AgreeDraw { army }, now);
                }
            }
        };
        self.adjust(resume, now);
    }

    pub(crate) fn act_by_link(&mut self, command: Command, now: Duration) -> Result<(), Refusal> {
        let armies = self.by_link.as_ref().map(|it| it.armies.clone()).unwrap_or_default();
        let is_our_turn = armies.contains(&self.table().position().turn());
        match command {
            // The AIs finish their moves behind any screen.
            Command::Leave | Command::Suspend { .. } => return Ok(()),
            Command::PauseAi { paused: false } if !armies.is_empty() => return Ok(()),
            Command::Undo if self.may_take_back() => self.act(&Actor::Owner, command, now)?,
            Command::Move { .. } | Command::Claim { .. } => {
                self.act(&Actor::Guest(armies), command, now)?
            }
            Command::Resign { .. } | Command::AgreeDraw { .. } | Command::DeclineDraw { .. } => {
                if !is_our_turn {
                    return Err(Refusal::NotYourTurn);
                }
                self.act(&Actor::Guest(armies), command, now)?;
            }
            _ => return Err(Refusal::NotAllowed),
        }
        let draw = self.table().draw_poll().agreed.clone();
        if let Some(by_link) = &mut self.by_link {
            by_link.draw = draw;
        }
        Ok(())
    }
}
