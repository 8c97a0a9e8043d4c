//! The position at a node of the tree.

use sixfold_notation::write_move;
use sixfold_notes::{Colour, Path, Play, Shape, begins_step};
use sixfold_rules::Reason;
use sixfold_table::{Event, History, Record, Replay};

use super::{
    studied::StudiedMatch,
    view::{ReplayFrame, ShapeColour, ShapeView},
};
use crate::{Fault, line::PASS, show};

pub fn event_of(text: &str) -> Event {
    match text {
        PASS => Event::Pass,
        _ => Event::Move { text: text.into(), clock: None, estimates: Vec::new() },
    }
}

/// A record judges neither races nor dead positions, and nobody has judged a variation.
fn verdict_of_the_board(replay: &Replay) -> Option<Event> {
    let verdict = replay.game().outcome().is_none().then(|| replay.position().verdict())??;
    matches!(verdict.reason, Reason::Points | Reason::DeadPosition).then_some(Event::End(verdict))
}

/// The match as it would stand.
struct Standing {
    replay: Replay,
    history: History,
    /// How many of the history's entries came before the last step or move.
    told_before: usize,
}

impl StudiedMatch {
    fn standing(&self, path: &[u32], beyond: &[String]) -> Result<Standing, Fault> {
        let board = self.timeline.record.start.board.board();
        let trail = self.document.notes.trail(path).ok_or(Fault::NoSuchStep)?;
        let event = |play: &Play| match *play {
            Play::Move(Some(played)) => event_of(&write_move(board, played)),
            _ => Event::Pass,
        };
        let moves = trail[1..]
            .iter()
            .map(|node| event(&node.play))
            .chain(beyond.iter().map(|text| event_of(text)));
        let varies = trail.len() > 1 || !beyond.is_empty();
        let (mut replay, mut history) = self.timeline.up_to(path[0], varies)?;
        let own_events = self.timeline.step(path[0]).map_or(0, <[_]>::len);
        let events_before = replay.record().events.len().saturating_sub(own_events);
        let mut told_before = if path[0] == 0 { 0 } else { history.up_to(events_before).len() };
        for event in moves {
            told_before = history.entries().len();
            history.follow(&mut replay, event, 0)?;
        }
        if let Some(end) = (varies || self.document.notes.is_open())
            .then(|| verdict_of_the_board(&replay))
            .flatten()
        {
            history.follow(&mut replay, end, 0)?;
        }
        Ok(Standing { replay, history, told_before })
    }

    /// The node that pieces are moved from when this one is shown, and the match as it stands there.
    pub fn playable(&self, path: &[u32]) -> Result<(Path, Replay), Fault> {
        let path = match *path {
            [step] if (step as usize) < self.timeline.steps.len() => {
                vec![self.timeline.playable_step(step).ok_or(Fault::MatchOverHere)?]
            }
            _ => path.into(),
        };
        let Standing { replay, .. } = self.standing(&path, &[])?;
        if replay.game().outcome().is_some() {
            Err(Fault::MatchOverHere)
        } else {
            Ok((path, replay))
        }
    }

    /// `beyond` are moves to show after the node without adding them to the tree.
    pub fn frame(&self, path: Path, beyond: &[String]) -> Result<ReplayFrame, Fault> {
        let Standing { replay, history, told_before } = self.standing(&path, beyond)?;
        let (position, entries) = (replay.position(), history.entries());
        let mut scene = show::scene(position, entries);
        let as_played = path.len() == 1 && beyond.is_empty();
        if as_played {
            let percents = &self.timeline.steps[path[0] as usize].estimates;
            for (shown, &percent) in scene.estimates.iter_mut().flatten().zip(percents) {
                shown.percent = percent;
            }
            if position.outcome().is_some()
                && let Ok((_, before)) = self.playable(&path)
            {
                scene.legal = show::scene(before.position(), &[]).legal;
            }
        }
        let board = position.board();
        let shape_view = |Shape { from, to, colour }| ShapeView {
            from: board.name(from).into(),
            to: board.name(to).into(),
            colour: match colour {
                Colour::Green => ShapeColour::Green,
                Colour::Red => ShapeColour::Red,
                Colour::Blue => ShapeColour::Blue,
                Colour::Yellow => ShapeColour::Yellow,
            },
        };
        let node = self.document.notes.trail(&path).and_then(|mut trail| trail.pop());
        let shapes = node.filter(|_| beyond.is_empty()).map(|node| node.notes.shapes(board));
        Ok(ReplayFrame {
            scene,
            told: show::history(&entries[told_before..]).into_iter().map(|it| it.told).collect(),
            ply: replay.plies(),
            seats: replay.seats().to_vec(),
            clocks: if as_played { self.timeline.clocks(&replay, &history) } else { Vec::new() },
            shapes: shapes.into_iter().flatten().map(shape_view).collect(),
            opening_path: history.opening_path(),
            path,
        })
    }

    /// The match up to a node, without its clocks or any result that the board did not force.
    pub fn tryout(&self, path: &[u32]) -> Result<Record, Fault> {
        let kept = |event: Event| match event {
            Event::Move { text, estimates, .. } => {
                Some(Event::Move { text, clock: None, estimates })
            }
            Event::End(_) if begins_step(&event) => None,
            Event::Elapsed(_) | Event::Spent(_) | Event::Clock(..) | Event::LastRound => None,
            other => Some(other),
        };
        let Record { start, events } = self.playable(path)?.1.into_record();
        Ok(Record { start: start.untimed(), events: events.into_iter().filter_map(kept).collect() })
    }
}
