//! Builds the tree from a record, whose variations import has checked and put in standard form.

use std::mem;

use sixfold_notation::{parse_move, parse_san};
use sixfold_rules::Position;
use sixfold_table::{Event, Record, Replay};

use super::{
    Line, Node, Notes, Path, Play, Tree,
    steps::{begins_step, steps},
};
use crate::{
    Document,
    command::{EVENT, ONWARD},
    header::ANALYSIS,
    write::CHECKED,
};

enum Token<'a> {
    Open,
    Close,
    Comment(&'a str),
    Sign(u8),
    Word(&'a str),
}

fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let rest = text.trim_start();
        let (token, length) = match rest.chars().next()? {
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            '{' => rest.find('}').map(|end| (Token::Comment(&rest[1..end]), end + 1))?,
            _ => {
                let word = rest.split([' ', ')']).next()?;
                let sign = word.strip_prefix('$').and_then(|number| number.parse().ok());
                (sign.map_or(Token::Word(word), Token::Sign), word.len())
            }
        };
        text = &rest[length..];
        Some(token)
    })
}

/// Reads up to a variation's closing bracket, and gives it with the alternatives to its first move.
fn variation<'a>(tokens: &mut impl Iterator<Item = Token<'a>>, from: &Position) -> Vec<Line> {
    let (mut line, mut lead, mut alternatives) = (Line::new(), Vec::new(), Vec::new());
    let (mut before, mut position) = (Box::new(from.clone()), Box::new(from.clone()));
    while let Some(token) = tokens.next() {
        match token {
            Token::Close => break,
            Token::Open => {
                let others = variation(tokens, &before);
                let fork = line.len().checked_sub(2).map(|at| &mut line[at].branches);
                fork.unwrap_or(&mut alternatives).extend(others);
            }
            Token::Comment(ONWARD) => {}
            Token::Comment(text) => {
                // It may come to stand in the main line, where it would be taken for an event.
                let text = text.replace(EVENT, &EVENT.replace('%', " %"));
                line.last_mut().map_or(&mut lead, |node| &mut node.notes.comments).push(text);
            }
            Token::Sign(number) => {
                if let Some(node) = line.last_mut() {
                    node.notes.signs.push(number);
                }
            }
            Token::Word(number) if number.ends_with('.') => {}
            Token::Word(word) => {
                let Ok(played) = (word != "--").then(|| parse_san(&position, word)).transpose()
                else {
                    continue;
                };
                before.clone_from(&position);
                if Play::Move(played).make(&mut position).is_ok() {
                    let notes = Notes { lead: mem::take(&mut lead), ..Notes::default() };
                    line.push(Node { notes, ..Play::Move(played).into() });
                }
            }
        }
    }
    alternatives.splice(..0, (!line.is_empty()).then_some(line));
    alternatives
}

/// What a step of the record does.
pub(super) fn play_of(record: &Record, step: &[Event]) -> Play {
    match step.first().filter(|event| begins_step(event)) {
        None => Play::Start,
        Some(Event::Move { text, .. }) => {
            Play::Move(Some(parse_move(record.start.board.board(), text).expect(CHECKED)))
        }
        Some(Event::Pass) => Play::Move(None),
        Some(other) => Play::Other(other.clone()),
    }
}

impl Tree {
    fn bare(record: &Record) -> Self {
        let main = steps(&record.events).map(|step| play_of(record, step).into()).collect();
        Self { main, is_open: false }
    }

    pub fn of(document: &Document) -> Self {
        let record = document.replay.record();
        let mut tree = Self::bare(record);
        let mut replay = Replay::new(record.start.clone()).expect(CHECKED);
        let mut before_move = (0, replay.position().clone());
        for (step, events) in (0..).zip(steps(&record.events)) {
            for event in events {
                let notes = &mut tree.main[step as usize].notes;
                match event {
                    Event::Comment(text) => notes.comments.push(text.clone()),
                    Event::Annotation(text) => {
                        let mut tokens = tokens(text).peekable();
                        let (fork, from) = match (tokens.next(), tokens.peek()) {
                            (Some(Token::Sign(number)), _) => {
                                notes.signs.push(number);
                                continue;
                            }
                            (_, Some(Token::Comment(ONWARD))) => (step, replay.position()),
                            _ => (before_move.0, &before_move.1),
                        };
                        for line in variation(&mut tokens, from) {
                            tree.merge(vec![fork], line);
                        }
                    }
                    action => {
                        if matches!(action, Event::Move { .. } | Event::Pass) {
                            before_move = (step - 1, replay.position().clone());
                        }
                        replay.apply(action.clone()).expect(CHECKED);
                    }
                }
            }
        }
        let has_only_moves = !record
            .events
            .iter()
            .any(|event| event.is_action() && !matches!(event, Event::Move { .. } | Event::Pass));
        Self { is_open: has_only_moves && document.tag(ANALYSIS).is_some(), ..tree }
    }

    /// The same notes on the match as it now stands. Moves that were taken back become a
    /// variation, as far as anything was said of them.
    pub fn moved_to(mut self, record: &Record) -> Self {
        let is_noted = |node: &Node| node.notes != Notes::default() || !node.branches.is_empty();
        self.main.truncate(1 + self.main.iter().rposition(is_noted).unwrap_or(0));
        let (mut tree, start) = (Self::bare(record), self.main.remove(0));
        tree.main[0].notes = start.notes;
        for line in [self.main].into_iter().chain(start.branches) {
            tree.merge(vec![0], line);
        }
        tree
    }

    /// Adds a line that goes on from a node. Moves that are there already only gain its notes.
    fn merge(&mut self, mut path: Path, line: Line) {
        let mut forks = Vec::new();
        for Node { play, mut notes, branches } in line {
            let Some(next) = self.grow(&path, play) else { break };
            if next.len() == path.len() {
                notes.lose_lead();
            }
            path = next;
            if let Some(node) = self.node_mut(&path) {
                node.notes.join(notes);
            }
            forks.extend(branches.into_iter().map(|branch| (path.clone(), branch)));
        }
        for (fork, branch) in forks {
            self.merge(fork, branch);
        }
    }
}
