//! Joins the notes of two copies of a match, with the help of what is remembered of ours.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;
use sixfold_board::Board;
use unicode_normalization::UnicodeNormalization;

use crate::{
    Line, Node, Notes, Play, Tree,
    notes::Item,
    revise::{self, Standing},
};

/// Stands for a move by the moves that lead to it, or for a note by its move and its text. Marks
/// are stored, so the way they are made is part of the library's format.
type Mark = u64;

fn hash(place: Mark, kind: u64, bytes: &[u8]) -> Mark {
    SipHasher13::new_with_keys(place, kind).hash(bytes)
}

/// A resignation or the like shares the mark of the move before it, as it may share its notes.
fn after(place: Mark, play: Play) -> Mark {
    let Play::Move(played) = play else { return place };
    let parts = played.map_or([usize::MAX; 3], |played| {
        let promotion = played.promotion().map_or(0, |role| role.letter() as usize);
        [played.from().index(), played.to().index(), promotion]
    });
    hash(place, 0, parts.map(|part| (part as u16).to_le_bytes()).as_flattened())
}

fn mark(place: Mark, item: &Item) -> Mark {
    match item {
        Item::Sign(number) => hash(place, 1, &[*number]),
        // Some systems spell an accent apart from its letter.
        Item::Prose(text) if !text.is_ascii() => {
            hash(place, 2, String::from_iter(text.nfc()).as_bytes())
        }
        Item::Command(text) | Item::Prose(text) => hash(place, 2, text.as_bytes()),
    }
}

fn visit(line: &[Node], mut place: Mark, each: &mut impl FnMut(Mark, &Notes)) {
    for node in line {
        place = after(place, node.play);
        each(place, &node.notes);
        node.branches.iter().for_each(|branch| visit(branch, place, each));
    }
}

fn visit_mut(line: &mut [Node], mut place: Mark, each: &mut impl FnMut(Mark, &mut Notes)) {
    for node in line {
        place = after(place, node.play);
        each(place, &mut node.notes);
        node.branches.iter_mut().for_each(|branch| visit_mut(branch, place, each));
    }
}

/// Cuts a line back to the last node that has anything new.
fn prune(line: &mut Line, mut place: Mark, is_known: &impl Fn(Mark) -> bool) {
    let mut length = 0;
    for (at, node) in line.iter_mut().enumerate() {
        place = after(place, node.play);
        node.notes.retain(|item| !is_known(mark(place, item)));
        node.branches.iter_mut().for_each(|branch| prune(branch, place, is_known));
        node.branches.retain(|branch| !branch.is_empty());
        if !node.is_bare() || !is_known(place) {
            length = at + 1;
        }
    }
    line.truncate(length);
}

impl Tree {
    /// Of every move and every note.
    fn marks(&self) -> HashSet<Mark> {
        let mut marks = HashSet::new();
        visit(&self.main, 0, &mut |place, notes| {
            marks.insert(place);
            marks.extend(notes.items().iter().map(|item| mark(place, item)));
        });
        marks
    }

    fn note_marks(&self, wanted: impl Fn(&Item) -> bool) -> HashSet<Mark> {
        let mut marks = HashSet::new();
        visit(&self.main, 0, &mut |place, notes| {
            marks.extend(notes.items().iter().filter(|it| wanted(it)).map(|it| mark(place, it)));
        });
        marks
    }

    fn main_marks(&self) -> impl Iterator<Item = Mark> {
        self.main.iter().scan(0, |place, node| {
            *place = after(*place, node.play);
            Some(*place)
        })
    }

    /// Of the prose and the variations, which tell one chapter of a study from another.
    fn telling_marks(&self) -> HashSet<Mark> {
        let mut marks = self.note_marks(|item| matches!(item, Item::Prose(_)));
        for (node, place) in self.main.iter().zip(self.main_marks()) {
            for branch in &node.branches {
                visit(branch, place, &mut |place, _| _ = marks.insert(place));
            }
        }
        marks
    }

    /// Equal for trees that say the same of the same moves. None if it says nothing.
    pub fn digest(&self) -> Option<u64> {
        self.note_marks(|_| true).into_iter().reduce(u64::wrapping_add)
    }
}

/// How the comments and the moves of variations compare in two copies of a match.
#[derive(Clone, Copy, Debug)]
pub struct Likeness {
    /// Ours that were not made here.
    pub ours: usize,
    pub theirs: usize,
    /// Theirs that we hold or once held.
    pub shared: usize,
    /// Whether one of their comments is a rewording of ours on the same move.
    pub is_reworded: bool,
}

impl Likeness {
    pub fn one_holds_the_other(&self) -> bool {
        self.shared >= self.ours.min(self.theirs)
    }
}

/// What has happened to a match's notes. The serde form is part of the library's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// What the match once held or was offered, and does not hold. No import brings it back.
    dropped: BTreeSet<Mark>,
    /// What it holds that was made here.
    own: BTreeSet<Mark>,
}

impl Memory {
    fn settle(&mut self, seen: impl IntoIterator<Item = Mark>, held: &HashSet<Mark>) {
        self.dropped.extend(seen);
        self.dropped.retain(|mark| !held.contains(mark));
        self.own.retain(|mark| held.contains(mark));
    }

    /// Takes note of an edit that was made here.
    pub fn edited(&mut self, before: &Tree, after: &Tree) {
        let (before, after) = (before.marks(), after.marks());
        self.own.extend(after.difference(&before));
        self.settle(before, &after);
    }

    pub fn likeness(&self, ours: &Tree, theirs: &Tree) -> Likeness {
        let is_reworded = ours.main.iter().zip(&theirs.main).any(|(ours, theirs)| {
            revise::is_rewording(&theirs.notes.comment_prose(), &ours.notes.comment_prose())
        });
        let (ours, theirs) = (ours.telling_marks(), theirs.telling_marks());
        let is_known = |mark: &&Mark| ours.contains(mark) || self.dropped.contains(mark);
        Likeness {
            ours: ours.iter().filter(|mark| !self.own.contains(mark)).count(),
            theirs: theirs.len(),
            shared: theirs.iter().filter(is_known).count(),
            is_reworded,
        }
    }

    /// Adds to our tree whatever theirs has that ours has never had, in place of what it revises.
    /// `is_descendant` tells that theirs was made from ours as it now reads.
    pub fn merge(&mut self, board: &Board, ours: &mut Tree, mut theirs: Tree, is_descendant: bool) {
        let (held, offered) = (ours.marks(), theirs.marks());
        prune(&mut theirs.main, 0, &|mark| held.contains(&mark) || self.dropped.contains(&mark));
        ours.graft(vec![0], theirs.main);
        visit_mut(&mut ours.main, 0, &mut |place, notes| {
            revise::drop_superseded(board, notes, is_descendant, |item| {
                let mark = mark(place, item);
                match (held.contains(&mark), offered.contains(&mark)) {
                    (false, _) => Standing::New,
                    (true, true) => Standing::Shared,
                    (true, false) if self.own.contains(&mark) => Standing::MadeHere,
                    (true, false) => Standing::Imported,
                }
            });
        });
        self.settle(held.into_iter().chain(offered), &ours.marks());
    }
}
