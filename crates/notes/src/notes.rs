//! What is said of one move.

use std::{collections::HashSet, hash::Hash, mem, slice};

use serde::{Deserialize, Serialize};

use crate::text::{comment_text, is_command, pieces, prose, select, without_commands};

/// The serde form is part of the library's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// Numbered annotations: 1 is `!`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub signs: Vec<u8>,
    /// The comments before a variation's first move.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lead: Vec<String>,
    /// Each as [`comment_text`] gives it, and never empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
}

/// The least that can be added to a move's notes, or taken away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Sign(u8),
    Command(String),
    /// All that one comment says besides its commands.
    Prose(String),
}

fn prose_of(comment: &String) -> Option<Item> {
    Some(prose(slice::from_ref(comment))).filter(|text| !text.is_empty()).map(Item::Prose)
}

fn reword(comments: &mut Vec<String>, text: &str) {
    if comment_text(text) != prose(comments) {
        *comments = vec![select(comments, is_command), without_commands(text)];
        comments.retain(|comment| !comment.is_empty());
    }
}

fn add_new<T: Eq + Hash>(known: &mut Vec<T>, mut more: Vec<T>) {
    if !known.is_empty() {
        let seen: HashSet<_> = known.iter().collect();
        more.retain(|item| !seen.contains(item));
    }
    known.append(&mut more);
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.signs.is_empty() && self.lead.is_empty() && self.comments.is_empty()
    }

    /// What a reader is shown of the comments.
    pub fn comment_prose(&self) -> String {
        prose(&self.comments)
    }

    /// What a person types is never read as a command.
    pub fn set_comment(&mut self, text: &str) {
        reword(&mut self.comments, text);
    }

    pub fn lead_prose(&self) -> String {
        prose(&self.lead)
    }

    /// Only a variation's first move has one.
    pub fn set_lead(&mut self, text: &str) {
        reword(&mut self.lead, text);
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let mut items: Vec<_> = self.signs.iter().copied().map(Item::Sign).collect();
        for comment in self.lead.iter().chain(&self.comments) {
            let commands = pieces(comment).filter(|piece| is_command(piece));
            items.extend(commands.map(|command| Item::Command(command.into())));
            items.extend(prose_of(comment));
        }
        items
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&Item) -> bool) {
        self.signs.retain(|&sign| keep(&Item::Sign(sign)));
        for comments in [&mut self.lead, &mut self.comments] {
            comments.retain_mut(|comment| {
                let keeps_prose = prose_of(comment).is_none_or(|prose| keep(&prose));
                let is_kept = |piece: &&str| match is_command(piece) {
                    true => keep(&Item::Command((*piece).into())),
                    false => keeps_prose,
                };
                if !pieces(comment).all(|piece| is_kept(&piece)) {
                    *comment = select(slice::from_ref(comment), |piece| is_kept(&piece));
                }
                !comment.is_empty()
            });
        }
    }

    /// Within a line, PGN has no place for a comment before a move.
    pub(crate) fn lose_lead(&mut self) {
        let comments = mem::replace(&mut self.comments, mem::take(&mut self.lead));
        add_new(&mut self.comments, comments);
    }

    /// Adds what it lacks of another copy of the same move.
    pub(crate) fn join(&mut self, other: Self) {
        add_new(&mut self.signs, other.signs);
        add_new(&mut self.lead, other.lead);
        add_new(&mut self.comments, other.comments);
    }
}
