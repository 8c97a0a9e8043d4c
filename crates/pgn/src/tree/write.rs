//! Puts the tree back into a record, in the form in which import would have read it.

use sixfold_notation::write_move;
use sixfold_rules::Position;
use sixfold_table::{Event, Record, Replay, ReplayError};

use super::{
    Line, Node, Play, Tree,
    read::play_of,
    steps::{is_note, steps},
};
use crate::{command::ONWARD, movetext::Movetext};

/// The line in its brackets, after what `text` holds. A change of the rules at the table can make
/// a move illegal, and the line then ends before it.
fn variation(mut text: Movetext, from: &Position, line: &[Node]) -> Option<String> {
    let mut position = Box::new(from.clone());
    let mut alternatives: Option<&[Line]> = None;
    for Node { play, notes, branches } in line {
        let before = position.clone();
        let (&Play::Move(played), Ok(())) = (play, play.make(&mut position)) else { break };
        notes.lead.iter().for_each(|comment| text.comment(comment));
        text.play(&before, played);
        notes.signs.iter().for_each(|number| text.note(&format!("${number}")));
        notes.comments.iter().for_each(|comment| text.comment(comment));
        for other in variations(&before, alternatives.unwrap_or_default()) {
            text.note(&other);
        }
        alternatives = Some(branches);
    }
    alternatives.map(|_| format!("({})", text.into_line()))
}

fn variations(from: &Position, lines: &[Line]) -> Vec<String> {
    lines.iter().filter_map(|line| variation(Movetext::default(), from, line)).collect()
}

/// PGN knows a variation only as an alternative to a move. One that goes on where no move follows
/// repeats the last move, as other programs do. Where that is not enough, a command says so.
fn onward(play: &Play, before: &Position, after: &Position, line: &Line) -> Option<String> {
    let mut text = Movetext::default();
    if matches!(play, Play::Move(_)) && !after.board().is_multiplayer() {
        return variation(text, before, &[&[play.clone().into()], &line[..]].concat());
    }
    text.comment(ONWARD);
    variation(text, after, line)
}

impl Tree {
    /// The match with this tree's notes in place of its own. Where an open main line has left the
    /// record's moves, it replaces them.
    pub fn written_into(&self, record: &Record) -> Result<Replay, ReplayError> {
        let board = record.start.board.board();
        let mut replay = Replay::new(record.start.clone())?;
        let kept = steps(&record.events).zip(&self.main);
        let mut kept = kept.take_while(|(step, node)| play_of(record, step) == node.play).fuse();
        for (index, Node { play, notes, branches }) in self.main.iter().enumerate() {
            let mut events = match (kept.next(), play) {
                (Some((step, _)), _) => step.iter().filter(|it| !is_note(it)).cloned().collect(),
                (None, &Play::Move(Some(played))) => {
                    let text = write_move(board, played);
                    vec![Event::Move { text, clock: None, estimates: Vec::new() }]
                }
                (None, _) => vec![Event::Pass],
            };
            let mut sequel = events.split_off(usize::from(index > 0));
            let end = sequel.pop_if(|event| matches!(event, Event::End(_)));
            let before = replay.position().clone();
            events.extend(notes.signs.iter().map(|number| Event::Annotation(format!("${number}"))));
            events.extend(notes.comments.iter().cloned().map(Event::Comment));
            if let Play::Move(_) = play {
                let alternatives = variations(&before, &self.main[index - 1].branches);
                events.extend(alternatives.into_iter().map(Event::Annotation));
            }
            events.into_iter().chain(sequel).try_for_each(|event| replay.apply(event))?;
            if !self.main.get(index + 1).is_some_and(|next| matches!(next.play, Play::Move(_))) {
                for line in branches {
                    let text = onward(play, &before, replay.position(), line);
                    text.map_or(Ok(()), |text| replay.apply(Event::Annotation(text)))?;
                }
            }
            end.map_or(Ok(()), |end| replay.apply(end))?;
        }
        Ok(replay)
    }
}
