//! Changes to the tree. Each is saved before it counts, so a refused one changes nothing.

use std::sync::Arc;

use sixfold_notation::parse_move;
use sixfold_notes::{Colour, Notes, Path, Play, Shape, Tree};
use sixfold_pgn::Document;
use sixfold_store::MatchId;
use sixfold_table::{Record, Replay, TableAction};

use super::{
    frame::event_of,
    studied::{StudiedMatch, Version},
    timeline::Timeline,
    view::{Edit, ShapeColour, ShapeView},
};
use crate::{Fault, Saves, line::PASS};

const COMMENT_CHARS: u32 = 10_000;
const MOST_SHAPES: usize = 100;
/// So many edits can be undone, or in a very long match as many as hold so much.
const MOST_VERSIONS: usize = 200;
const REMEMBERED_BYTES: usize = 32 << 20;

/// A longer one that was imported may stay as it is.
fn check_comment(text: &str, was: &str) -> Result<(), Fault> {
    let too_long = text != was && text.chars().nth(COMMENT_CHARS as usize).is_some();
    if too_long { Err(Fault::CommentTooLong { most: COMMENT_CHARS }) } else { Ok(()) }
}

fn annotate(
    tree: &mut Tree,
    path: &[u32],
    (lead, comment): (&str, &str),
    signs: Vec<u8>,
) -> Result<(), Fault> {
    let node = tree.node_mut(path).ok_or(Fault::NoSuchStep)?;
    check_comment(comment, &node.notes.comment_prose())?;
    check_comment(lead, &node.notes.lead_prose())?;
    node.notes.set_comment(comment);
    if let [_, .., 0] = path {
        node.notes.set_lead(lead);
    }
    if let Play::Move(_) = node.play {
        node.notes.signs = signs;
    }
    Ok(())
}

impl StudiedMatch {
    fn draw(&self, notes: &mut Notes, shapes: Vec<ShapeView>) -> Result<(), Fault> {
        let board = self.timeline.record.start.board.board();
        if shapes.len() > MOST_SHAPES {
            return Err(Fault::TooManyShapes { most: MOST_SHAPES as u32 });
        }
        let cell = |cell: String| board.cell(&cell).ok_or(Fault::NoSuchCell { cell });
        let shape = |ShapeView { from, to, colour }| {
            let colour = match colour {
                ShapeColour::Green => Colour::Green,
                ShapeColour::Red => Colour::Red,
                ShapeColour::Blue => Colour::Blue,
                ShapeColour::Yellow => Colour::Yellow,
            };
            Ok(Shape { from: cell(from)?, to: cell(to)?, colour })
        };
        let shapes: Result<Vec<_>, Fault> = shapes.into_iter().map(shape).collect();
        notes.set_shapes(board, &shapes?);
        Ok(())
    }

    fn play(&self, tree: &mut Tree, from: &[u32], moves: &[String]) -> Result<Path, Fault> {
        let (mut path, mut replay) = self.playable(from)?;
        let board = replay.position().board();
        for text in moves {
            replay.apply(event_of(text))?;
            let played = (text != PASS).then(|| parse_move(board, text)).transpose()?;
            path = tree.grow(&path, Play::Move(played)).ok_or(Fault::NoSuchStep)?;
        }
        Ok(path)
    }

    /// Gives the node that the edit leads to, and whether anything has changed.
    pub fn edit(&mut self, path: Path, edit: Edit, saves: &Saves) -> Result<(Path, bool), Fault> {
        let mut tree = self.document.notes.clone();
        let node = tree.node_mut(&path).ok_or(Fault::NoSuchStep)?;
        let path_after = match edit {
            Edit::Undo | Edit::Redo => {
                return Ok((self.turn_back(edit == Edit::Undo, saves)?, true));
            }
            Edit::Play { moves } => self.play(&mut tree, &path, &moves)?,
            Edit::Delete => tree.delete(&path).ok_or(Fault::PlayedMovesStay)?,
            Edit::Promote => tree.promote(&path).ok_or(Fault::PlayedMovesStay)?,
            Edit::Annotate { lead, comment, signs } => {
                annotate(&mut tree, &path, (&lead, &comment), signs).map(|()| path.clone())?
            }
            Edit::Draw { shapes } => self.draw(&mut node.notes, shapes).map(|()| path.clone())?,
        };
        if tree == self.document.notes {
            return Ok((path_after, false));
        }
        let (record, notes) = self.adopt(tree.record(&self.timeline.record), tree, saves)?;
        let bytes = size_of_val(&record.events[..]) + notes.bytes();
        let kept = (REMEMBERED_BYTES / bytes).clamp(1, MOST_VERSIONS);
        self.earlier.push(Version { record, notes, path, path_after: path_after.clone() });
        self.earlier.drain(..self.earlier.len().saturating_sub(kept));
        self.undone.clear();
        Ok((path_after, true))
    }

    fn turn_back(&mut self, undoes: bool, saves: &Saves) -> Result<Path, Fault> {
        let (versions, action) = if undoes {
            (&self.earlier, TableAction::Undo)
        } else {
            (&self.undone, TableAction::Redo)
        };
        let version = versions.last().ok_or(Fault::NothingTo { action })?;
        let (path, path_after) = (version.path.clone(), version.path_after.clone());
        let (record, notes) = self.adopt(version.record.clone(), version.notes.clone(), saves)?;
        let (from, to) = match undoes {
            true => (&mut self.earlier, &mut self.undone),
            false => (&mut self.undone, &mut self.earlier),
        };
        from.pop();
        to.push(Version { record, notes, path: path_after, path_after: path.clone() });
        Ok(path)
    }

    /// Saves another version of the match and takes it up. It gives the one before.
    fn adopt(
        &mut self,
        record: Record,
        notes: Tree,
        saves: &Saves,
    ) -> Result<(Record, Tree), Fault> {
        let has_new_moves = record != self.timeline.record;
        let played = Document::new(Replay::of(record)?, self.document.tags.clone());
        let document = Document { notes, ..played };
        document.check_size().map_err(|it| Fault::TooManyNotes { cause: Box::new(it.into()) })?;
        let timeline =
            has_new_moves.then(|| Timeline::of(document.replay.record().clone())).transpose()?;
        saves.with(|store| store.save_notes(MatchId(self.id), &document))?;
        if let Some(timeline) = timeline {
            self.timeline = Arc::new(timeline);
        }
        let Document { replay, notes, .. } = std::mem::replace(&mut self.document, document);
        Ok((replay.into_record(), notes))
    }
}
