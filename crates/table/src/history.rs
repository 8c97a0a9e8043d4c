//! The story of a match as players read it: moves by name, with falls and the ending among them.

use std::sync::Arc;

use sixfold_board::{Army, Cell};
use sixfold_notation::{parse_move, write_fen, write_san};
use sixfold_rules::{Fall, FallReport, Fate, Move, Options, Outcome, Piece, Position, Reason};

use crate::{Event, Record, Replay, ReplayError};

/// No named opening is longer.
const OPENING_PLIES: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub army: Army,
    pub round: u32,
    pub san: String,
    /// Empty for a null move.
    pub route: Vec<Cell>,
    pub captured: Option<Cell>,
    pub taken: Option<Piece>,
    /// The marked pawn, where it was taken beside another piece.
    pub also_taken: Option<Piece>,
    pub castling_rook: Option<Move>,
    /// The position after it, while a Classic match may still be in a named opening.
    pub fen: Option<String>,
    /// The armies that stand mated after it, or that fell to a mate as it was made.
    mated: Vec<Army>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Move(Played),
    Fall(Fall, Fate),
    Options(Options),
    TakeOver { from: Army, army: Army },
    LastRound,
    End(Outcome),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// How many of the record's events have happened when it has.
    pub events: usize,
    /// How many plies have been played when it has happened.
    pub ply: u32,
    /// The table's revision that added it, so that a viewer can be sent only what is new.
    pub revision: u32,
    pub happening: Happening,
    /// With a fall that cleared its mate off the board: the position as the mate stood.
    pub mate: Option<Arc<Position>>,
}

/// A move that got its `#` only when the army that it had mated fell.
#[derive(Clone, Debug)]
struct LateMark {
    entry: usize,
    /// How many events had happened by the fall.
    events: usize,
    unmarked: String,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    late_marks: Vec<LateMark>,
}

/// What only the position before an event can tell of it.
fn describe(position: &Position, event: &Event) -> Option<Happening> {
    let pass = Played {
        army: position.turn(),
        round: position.round(),
        san: "--".into(),
        route: Vec::new(),
        captured: None,
        taken: None,
        also_taken: None,
        castling_rook: None,
        fen: None,
        mated: Vec::new(),
    };
    Some(match event {
        Event::Move { text, .. } => {
            let legal =
                parse_move(position.board(), text).ok().filter(|&m| position.is_legal(m))?;
            Happening::Move(Played {
                san: write_san(position, legal),
                route: position.route_of(legal),
                ..pass
            })
        }
        Event::Pass => Happening::Move(pass),
        Event::Options(options) => Happening::Options(*options),
        &Event::TakeOver { from, army } => Happening::TakeOver { from, army },
        Event::LastRound => Happening::LastRound,
        _ => return None,
    })
}

impl Played {
    /// Adds what the move did, now that it has been made.
    fn complete(&mut self, replay: &Replay) {
        let (position, report) = (replay.position(), replay.position().report());
        self.captured = report.capture.map(|capture| capture.cell);
        self.taken = report.capture.map(|capture| capture.piece);
        self.also_taken = report.second_capture.map(|capture| capture.piece);
        self.castling_rook = report.castling_rook;
        self.mated = mated_armies(position);
        self.fen = (replay.plies() <= OPENING_PLIES).then(|| write_fen(position)).flatten();
    }
}

fn mated_armies(position: &Position) -> Vec<Army> {
    let falls = position.report().falls.iter().map(|it| it.fall);
    let fallen = falls.filter(|fall| fall.reason == Reason::Checkmate);
    let doomed = |&army: &Army| position.is_in_check(army) && position.moves_of(army).is_empty();
    let others = position.active_armies().filter(|&army| army != position.turn());
    fallen.map(|fall| fall.army).chain(others.filter(doomed)).collect()
}

impl History {
    /// Replays a record and tells its story.
    pub fn of(record: Record) -> Result<(Replay, Self), ReplayError> {
        let mut replay = Replay::new(record.start)?;
        let mut history = Self::default();
        history.note_consequences(&replay, &replay.position().report().falls, None, 0);
        for event in record.events {
            history
                .follow(&mut replay, event, 0)
                .map_err(|cause| replay.blame_next_event(cause))?;
        }
        Ok((replay, history))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// On Classic, the FEN after each of the first moves.
    pub fn opening_path(&self) -> Vec<String> {
        let fen = |entry: &Entry| match &entry.happening {
            Happening::Move(played) => played.fen.clone(),
            _ => None,
        };
        self.entries.iter().filter_map(fen).collect()
    }

    /// The entries of the first `events` events.
    pub fn up_to(&self, events: usize) -> &[Entry] {
        &self.entries[..self.entries.partition_point(|entry| entry.events <= events)]
    }

    /// Whether the latest move's mate has just been cleared off the board.
    pub fn ends_in_mate(&self) -> bool {
        let is_move = |entry: &&Entry| matches!(entry.happening, Happening::Move(_));
        self.entries.iter().rev().take_while(|entry| !is_move(entry)).any(|it| it.mate.is_some())
    }

    /// Forgets all after the first `events` events. An entry that this alters gets `revision`.
    pub fn truncate(&mut self, events: usize, revision: u32) {
        while let Some(mark) = self.late_marks.pop_if(|mark| mark.events > events) {
            self.rename(mark.entry, mark.unmarked, revision);
        }
        self.entries.truncate(self.up_to(events).len());
    }

    /// Viewers are sent all from the renamed move on again.
    fn rename(&mut self, entry: usize, san: String, revision: u32) {
        if let Happening::Move(played) = &mut self.entries[entry].happening {
            played.san = san;
        }
        self.entries[entry..].iter_mut().for_each(|entry| entry.revision = revision);
    }

    /// Puts `#` on the move since which the army has stood mated.
    fn mark_mate(&mut self, army: Army, events: usize, revision: u32) {
        let moves = self.entries.iter().enumerate().rev().filter_map(|(index, entry)| {
            if let Happening::Move(played) = &entry.happening {
                Some((index, played))
            } else {
                None
            }
        });
        let maker = moves.take_while(|(_, played)| played.mated.contains(&army)).last();
        if let Some((entry, played)) = maker.filter(|(_, played)| !played.san.ends_with('#')) {
            let marked = format!("{}#", played.san.trim_end_matches('+'));
            self.late_marks.push(LateMark { entry, events, unmarked: played.san.clone() });
            self.rename(entry, marked, revision);
        }
    }

    /// Applies an event, and notes it and what it brings about.
    pub fn follow(
        &mut self,
        replay: &mut Replay,
        event: Event,
        revision: u32,
    ) -> Result<(), ReplayError> {
        let described = describe(replay.position(), &event);
        let (falls, outcome) = (replay.position().falls().len(), replay.game().outcome().cloned());
        replay.apply(event)?;
        let has_falls = replay.position().falls().len() > falls;
        let new_falls = if has_falls { &replay.position().report().falls[..] } else { &[] };
        let is_move = matches!(described, Some(Happening::Move(_)));
        if let Some(mut happening) = described {
            if let Happening::Move(played) = &mut happening {
                played.complete(replay);
            }
            self.push(replay, happening, revision);
        }
        let told = self.entries.len();
        self.note_consequences(replay, new_falls, outcome, revision);
        // Of several mates, the first is the move's own, and the one to be shown.
        let first_mate = new_falls.iter().position(|it| it.mate.is_some());
        if let Some(place) = first_mate.filter(|_| is_move) {
            self.entries[told + place].mate.clone_from(&new_falls[place].mate);
        }
        Ok(())
    }

    fn note_consequences(
        &mut self,
        replay: &Replay,
        falls: &[FallReport],
        before: Option<Outcome>,
        revision: u32,
    ) {
        let position = replay.position();
        for &FallReport { fall, fate, .. } in falls {
            if fall.reason == Reason::Checkmate {
                self.mark_mate(fall.army, replay.record().events.len(), revision);
            }
            self.push(replay, Happening::Fall(fall, fate), revision);
        }
        if let Some(outcome) = position.outcome().filter(|&now| Some(now) != before.as_ref()) {
            self.push(replay, Happening::End(outcome.clone()), revision);
        }
    }

    fn push(&mut self, replay: &Replay, happening: Happening, revision: u32) {
        let events = replay.record().events.len();
        self.entries.push(Entry { events, ply: replay.plies(), revision, happening, mate: None });
    }
}
