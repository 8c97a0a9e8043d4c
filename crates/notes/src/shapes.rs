//! Arrows and circles, which a comment holds as `[%cal Ge2e4]` and `[%csl Rd5]`.

use std::collections::HashSet;

use sixfold_board::{Board, Cell};
use sixfold_notation::parse_move;

use crate::{Notes, notes::Item, text::pieces};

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

fn shape_list(command: &str) -> Option<&str> {
    command.strip_prefix(ARROWS).or(command.strip_prefix(CIRCLES))?.strip_suffix(']')
}

pub fn is_drawing(item: &Item) -> bool {
    matches!(item, Item::Command(command) if shape_list(command).is_some())
}

impl Notes {
    /// Those that name no cell of the board are passed over. Of two on the same cells, the later
    /// is taken.
    pub fn shapes(&self, board: &Board) -> Vec<Shape> {
        let lists = self.comments.iter().flat_map(|comment| pieces(comment)).filter_map(shape_list);
        let all = lists.flat_map(|list| list.split(',')).filter_map(|it| Shape::parse(board, it));
        let (mut shapes, mut drawn) = (Vec::from_iter(all), HashSet::new());
        shapes.reverse();
        shapes.retain(|shape| drawn.insert((shape.from, shape.to)));
        shapes.reverse();
        shapes
    }

    pub fn set_shapes(&mut self, board: &Board, shapes: &[Shape]) {
        let command = |opening, circles| {
            let chosen = shapes.iter().filter(|shape| (shape.from == shape.to) == circles);
            let list = chosen.map(|shape| shape.write(board)).collect::<Vec<_>>().join(",");
            if list.is_empty() { list } else { format!("{opening}{list}]") }
        };
        self.retain(|item| !is_drawing(item));
        let commands = command(CIRCLES, true) + &command(ARROWS, false);
        self.comments.extend((!commands.is_empty()).then_some(commands));
    }
}
