//! What is said of one move. Comments keep the commands of other programs, such as `[%eval 0.2]`.

use std::{collections::HashSet, hash::Hash};

use sixfold_board::{Board, Cell};
use sixfold_notation::parse_move;

use crate::{command::joined, movetext::comment_text};

const ARROWS: &str = "[%cal ";
const CIRCLES: &str = "[%csl ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Colour {
    fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }

    /// A colour that the board lacks is drawn in green.
    fn of(letter: char) -> Self {
        let is_named = |colour: &Self| colour.letter() == letter.to_ascii_uppercase();
        [Self::Red, Self::Blue, Self::Yellow].into_iter().find(is_named).unwrap_or(Self::Green)
    }
}

/// An arrow or, from a cell to itself, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Cell,
    pub to: Cell,
    pub colour: Colour,
}

impl Shape {
    /// Reads `Ge2e4` or `Rd5`.
    fn parse(board: &Board, text: &str) -> Option<Self> {
        let mut symbols = text.trim().chars();
        let (colour, cells) = (Colour::of(symbols.next()?), symbols.as_str());
        let arrow = || parse_move(board, cells).ok().map(|arrow| (arrow.from(), arrow.to()));
        let (from, to) = board.cell(cells).map(|cell| (cell, cell)).or_else(arrow)?;
        Some(Self { from, to, colour })
    }

    fn write(&self, board: &Board) -> String {
        let to = if self.to == self.from { "" } else { board.name(self.to) };
        format!("{}{}{to}", self.colour.letter(), board.name(self.from))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Numbered annotations: 1 is `!`.
    pub signs: Vec<u8>,
    /// The comments before a variation's first move.
    pub(super) lead: Vec<String>,
    pub(super) comments: Vec<String>,
}

/// A comment cut into prose and commands, each command in its brackets.
fn pieces(mut comment: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match comment.find("[%") {
            Some(0) => comment.find(']').map(|end| end + 1),
            start => start,
        };
        let (piece, rest) = comment.split_at(length.unwrap_or(comment.len()));
        comment = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

fn is_command(piece: &str) -> bool {
    piece.starts_with("[%") && piece.ends_with(']')
}

fn select(comments: &[String], wanted: impl Fn(&str) -> bool) -> String {
    let all = comments.iter().flat_map(|comment| pieces(comment));
    comment_text(&joined(all.filter(|piece| wanted(piece)), " "))
}

fn prose(comments: &[String]) -> String {
    select(comments, |piece| !is_command(piece))
}

/// What a person types is never read as a command.
fn reword(comments: &mut Vec<String>, text: &str) {
    if comment_text(text) != prose(comments) {
        *comments = vec![select(comments, is_command), comment_text(text).replace("[%", "[ %")];
        comments.retain(|comment| !comment.is_empty());
    }
}

fn shape_list(command: &str) -> Option<&str> {
    command.strip_prefix(ARROWS).or(command.strip_prefix(CIRCLES))?.strip_suffix(']')
}

fn add_new<T: Eq + Hash>(known: &mut Vec<T>, mut more: Vec<T>) {
    let seen: HashSet<_> = known.iter().collect();
    more.retain(|item| !seen.contains(item));
    known.append(&mut more);
}

impl Notes {
    pub fn comment(&self) -> String {
        prose(&self.comments)
    }

    pub fn set_comment(&mut self, text: &str) {
        reword(&mut self.comments, text);
    }

    pub fn lead(&self) -> String {
        prose(&self.lead)
    }

    /// Only a variation's first move has one.
    pub fn set_lead(&mut self, text: &str) {
        reword(&mut self.lead, text);
    }

    /// Those that name no cell of the board are passed over.
    pub fn shapes(&self, board: &Board) -> Vec<Shape> {
        let lists = self.comments.iter().flat_map(|comment| pieces(comment)).filter_map(shape_list);
        lists.flat_map(|list| list.split(',')).filter_map(|it| Shape::parse(board, it)).collect()
    }

    pub fn set_shapes(&mut self, board: &Board, shapes: &[Shape]) {
        let command = |opening, circles| {
            let chosen = shapes.iter().filter(|shape| (shape.from == shape.to) == circles);
            let list = joined(chosen.map(|shape| shape.write(board)), ",");
            if list.is_empty() { list } else { format!("{opening}{list}]") }
        };
        for comment in &mut self.comments {
            let rest: String = pieces(comment).filter(|it| shape_list(it).is_none()).collect();
            *comment = comment_text(&rest);
        }
        self.comments.push(command(CIRCLES, true) + &command(ARROWS, false));
        self.comments.retain(|comment| !comment.is_empty());
    }

    /// Within a line, PGN has no place for a comment before a move.
    pub(super) fn lose_lead(&mut self) {
        let comments = std::mem::replace(&mut self.comments, std::mem::take(&mut self.lead));
        add_new(&mut self.comments, comments);
    }

    /// Adds what it lacks of another copy of the same move.
    pub(super) fn join(&mut self, other: Self) {
        add_new(&mut self.signs, other.signs);
        add_new(&mut self.lead, other.lead);
        add_new(&mut self.comments, other.comments);
    }
}
