//! How a link stands to the copy of its match that is here already.

use sixfold_notation::parse_move;
use sixfold_rules::{Game, Outcome, Reason};
use sixfold_table::{Event, Record, Replay};

use super::{ByLink, essence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    Same,
    Older,
    /// It goes on from ours, with its events from that one on. It is not `fair` if those do
    /// something in the name of an army that is played here, or something that no player can.
    GoesOn {
        from: usize,
        fair: bool,
    },
    /// It tells the past otherwise, after so many plies that both have.
    Rewrites {
        shared: u32,
    },
}

/// Names are labels, which each player may change.
fn nameless(record: &Record) -> Record {
    let mut record = essence(record);
    record.seats_mut().for_each(|seat| seat.name.clear());
    record
}

fn may_end(game: &Game, here: &ByLink, end: &Outcome) -> bool {
    let we_agree = || {
        let mut ours = game.position().active_armies().filter(|army| here.armies.contains(army));
        ours.all(|army| here.draw.contains(&army))
    };
    let is_agreed = end.reason == Reason::Agreement && we_agree();
    match game.outcome() {
        Some(judged) => judged == end,
        None => end.is_draw() && (is_agreed || game.claims().contains(&end.reason)),
    }
}

/// Whether the other players could have brought all this about by themselves.
fn is_fair(ours: &Replay, here: &ByLink, events: &[Event]) -> bool {
    let mut game = ours.game().clone();
    game.resume();
    events.iter().all(|event| match event {
        Event::Move { text, .. } => {
            let played = parse_move(game.position().board(), text);
            !here.armies.contains(&game.position().turn())
                && played.is_ok_and(|played| game.play(played).is_ok())
        }
        Event::Resign(army) => !here.armies.contains(army) && game.resign(*army).is_ok(),
        Event::End(end) => may_end(&game, here, end),
        _ => false,
    })
}

pub fn kinship(ours: &Replay, here: &ByLink, theirs: &Record) -> Kinship {
    let (known, told) = (nameless(ours.record()), nameless(theirs));
    let pairs = known.events.iter().zip(&told.events);
    let same = pairs.take_while(|(one, other)| one == other).count();
    match (same == known.events.len(), same == told.events.len()) {
        _ if known.start != told.start => Kinship::Rewrites { shared: 0 },
        (true, true) => Kinship::Same,
        (false, true) => Kinship::Older,
        (true, false) if ours.position().outcome().is_none() => {
            let fair = here.armies.is_empty() || is_fair(ours, here, &told.events[same..]);
            Kinship::GoesOn { from: same, fair }
        }
        _ => Kinship::Rewrites {
            shared: known.events[..same].iter().filter(|it| it.is_ply()).count() as u32,
        },
    }
}
