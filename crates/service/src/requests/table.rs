//! Boards, and the one open table.

use sixfold_store::{MatchId, Slot, Unrated};
use sixfold_table::{Actor, History, Table};

use super::types::*;
use crate::{Fault, Later, Service, estimate_percentages, players::rating_effect, show};

impl Service {
    pub fn boards(&self) -> Result<Vec<BoardInfo>, Fault> {
        Ok(show::boards())
    }

    pub fn geometry(&self, board: BoardSpec) -> Result<GeometryView, Fault> {
        Ok(show::geometry(board))
    }

    pub fn board_info(&self, board: BoardSpec) -> Result<BoardInfo, Fault> {
        Ok(show::board_info(board))
    }

    pub fn shuffled(&self, board: BoardId, lot: u32) -> Result<String, Fault> {
        show::shuffled(board, lot)
    }

    pub fn sandbox(&self, request: Sandbox) -> Result<SandboxView, Fault> {
        Ok(show::sandbox(request)?)
    }

    /// Trouble with the saves is told as a notice, since a new match can still be played.
    pub fn home(&self) -> Result<Home, Fault> {
        let resumable = self.resumable();
        let recovery = self.saves.with(|store| Ok(store.take_recovery())).ok().flatten();
        let notice = recovery.map(Fault::from).or_else(|| resumable.as_ref().err().cloned());
        Ok(Home { resumable: resumable.ok().flatten(), notice })
    }

    fn resumable(&self) -> Result<Option<Resumable>, Fault> {
        let Some(id) = self.saves.with(|store| store.latest_unfinished())? else { return Ok(None) };
        let (replay, history) = History::of(self.saves.with(|store| store.load(id))?.0)?;
        Ok(Some(Resumable {
            match_id: id.0,
            seats: replay.seats().to_vec(),
            plies: replay.plies(),
            scene: show::scene(replay.position(), history.entries()),
        }))
    }

    pub fn start(&mut self, start: Start) -> Result<TableView, Fault> {
        self.begin(start, false)
    }

    pub fn start_rated(&mut self, start: Start) -> Result<TableView, Fault> {
        self.begin(start, true)
    }

    /// Without a library the match is played all the same, by people who are known by name alone.
    fn begin(&mut self, mut start: Start, asks_rating: bool) -> Result<TableView, Fault> {
        // A start that is refused makes no player.
        Table::new(start.clone(), |_| Vec::new())?;
        let mut seats = start.seats.clone();
        match self.saves.with(|store| store.seat_people(&mut seats)) {
            Ok(()) => start.seats = seats,
            Err(error) => tracing::warn!("the match's players are not known: {error}"),
        }
        let view = self.seat(Table::new(start, estimate_percentages)?, Slot::default());
        let open = |id| {
            self.saves.with(|it| {
                rating_effect::open(it, MatchId(id), view.scene.board, &view.seats, asks_rating)
            })
        };
        if let Some(Err(error)) = view.match_id.map(open) {
            tracing::warn!("the match will not be rated: {error}");
        }
        Ok(view)
    }

    pub fn open(&mut self, match_id: u32) -> Result<TableView, Fault> {
        // An import may have added to a match by link, so that is always read again.
        if self.table.as_ref().is_some_and(|table| table.by_link.is_some()) {
            self.close_table();
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.match_id() == Some(match_id))
        {
            table.act(&Actor::Owner, Command::Leave, self.now)?;
            return Ok(table.own_view(None, self.now));
        }
        // What is saved of a stranded match lacks its latest moves.
        if let Some(at) = self.stranded.iter().position(|table| table.match_id() == Some(match_id))
        {
            let table = self.stranded.remove(at);
            self.close_table();
            return Ok(self.show(table.renumbered()));
        }
        let (record, slot) = self.saves.with(|store| store.load(MatchId(match_id)))?;
        Ok(self.seat(Table::open(record, estimate_percentages)?, slot))
    }

    pub fn view(&self) -> Result<Option<TableView>, Fault> {
        Ok(self.table.as_ref().map(|table| table.own_view(None, self.now)))
    }

    pub fn act(&mut self, command: Command) -> Result<(), Fault> {
        if self.open_table()?.by_link.is_some() {
            return self.act_by_link(command);
        }
        if let Command::SetSeat { army, seat } = command {
            return self.set_seat(army, seat);
        }
        let now = self.now;
        let takes_back = matches!(
            command,
            Command::Undo | Command::UndoTo { .. } | Command::AgreeTakeback { .. }
        );
        self.open_table()?.act(&Actor::Owner, command, now)?;
        if takes_back {
            self.aid_table(Unrated::Undo);
        }
        Ok(())
    }

    fn aid_table(&self, aid: Unrated) {
        self.note_aid(self.table.as_ref().and_then(|table| table.match_id()), aid);
    }

    pub fn reach(&mut self, cell: String) -> Result<Vec<Reach>, Fault> {
        self.open_table()?.reach(&cell).ok_or(Fault::NoSuchCell { cell })
    }

    pub fn hint(&mut self) -> Later<Hint> {
        self.aid_table(Unrated::Hint);
        self.open_table().map(|table| table.hint()).into()
    }

    pub fn help(&mut self, army: Army) -> Result<Help, Fault> {
        self.aid_table(Unrated::Help);
        Ok(show::help(self.open_table()?.table(), army))
    }

    pub fn past(&mut self, ply: u32) -> Result<Scene, Fault> {
        show::past(self.open_table()?.table(), ply).ok_or(Fault::Stale)
    }

    pub fn set_pace(&mut self, pace: Pace) -> Result<(), Fault> {
        self.pace = pace;
        if let Some(table) = &mut self.table {
            table.set_pace(pace, self.now);
        }
        Ok(())
    }
}
