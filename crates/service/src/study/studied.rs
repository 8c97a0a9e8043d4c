//! The match that is on the analysis board: its moves as played, and the tree that has grown on them.

use std::sync::Arc;

use sixfold_notation::write_san;
use sixfold_notes::{Node, Path, Play, Tree};
use sixfold_pgn::{Document, MATCH_ID};
use sixfold_rules::Position;
use sixfold_table::{Event, Record, Replay};

use super::{
    timeline::Timeline,
    view::{NodeView, PlayedView, ReplayView},
};
use crate::{Fault, library::view::MatchCard, line::PASS, view::Told};

/// The match as it was before an edit or its undoing, with where the reader stood then and after.
pub struct Version {
    pub record: Record,
    pub notes: Tree,
    pub path: Path,
    pub path_after: Path,
}

pub struct StudiedMatch {
    pub id: u32,
    pub timeline: Arc<Timeline>,
    pub(super) document: Document,
    pub(super) undone: Vec<Version>,
    pub(super) earlier: Vec<Version>,
}

/// `position` is the one after the node.
fn node_view(node: &Node, played: Option<PlayedView>, position: &Position) -> NodeView {
    let Node { notes, branches, .. } = node;
    NodeView {
        played,
        told: Vec::new(),
        signs: notes.signs.clone(),
        glyphs: notes.signs.iter().copied().filter_map(sixfold_pgn::glyph).collect(),
        lead: notes.lead_prose(),
        comment: notes.comment_prose(),
        drawn: !notes.shapes(position.board()).is_empty(),
        branches: branches.iter().map(|line| line_view(line, position)).collect(),
    }
}

fn line_view(line: &[Node], from: &Position) -> Vec<NodeView> {
    let mut position = Box::new(from.clone());
    let view = |node: &Node| {
        let Play::Move(played) = node.play else { return None };
        let san = played.map_or(PASS.into(), |legal| write_san(&position, legal));
        let shown = PlayedView { army: position.turn(), round: position.round(), san };
        node.play.make(&mut position).ok()?;
        Some(node_view(node, Some(shown), &position))
    };
    line.iter().map_while(view).collect()
}

impl StudiedMatch {
    pub fn of(id: u32, document: Document) -> Result<Self, Fault> {
        let timeline = Arc::new(Timeline::of(document.replay.record().clone())?);
        Ok(Self { id, timeline, document, undone: Vec::new(), earlier: Vec::new() })
    }

    pub fn holds(&self, document: &Document) -> bool {
        let ours = &self.document;
        (ours.replay.record(), &ours.notes, &ours.tags)
            == (document.replay.record(), &document.notes, &document.tags)
    }

    pub fn view(&self, card: MatchCard) -> Result<ReplayView, Fault> {
        let start = &self.timeline.record.start;
        let mut replay = Replay::new(start.clone())?;
        let mut main_line = Vec::new();
        for (step, (node, told)) in
            (0..).zip(self.document.notes.main_line().iter().zip(self.timeline.told()))
        {
            let events = self.timeline.step(step).unwrap_or_default().iter();
            // A variation may go on beyond a result that the board did not force.
            let mut events = events.filter(|event| !matches!(event, Event::End(_))).cloned();
            events.try_for_each(|event| replay.apply(event))?;
            let played = match told.first().cloned() {
                Some(Told::Move { army, round, san, .. }) => Some(PlayedView { army, round, san }),
                _ => None,
            };
            let told = told[usize::from(played.is_some())..].to_vec();
            main_line.push(NodeView { told, ..node_view(node, played, replay.position()) });
        }
        Ok(ReplayView {
            id: self.id,
            card,
            options: start.options,
            clock: start.clock,
            tags: self.document.tags.iter().filter(|tag| tag.0 != MATCH_ID).cloned().collect(),
            steps: self.timeline.steps.clone(),
            main_line,
            open: self.document.notes.is_open(),
            can_undo: !self.earlier.is_empty(),
            can_redo: !self.undone.is_empty(),
        })
    }
}
