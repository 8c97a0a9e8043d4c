//! Reads moves and variations in one language. What cannot be played is kept as it was written, so
//! a slip in the analysis costs neither the game nor the text.

use sixfold_board::Army;
use sixfold_notes::{Line, Node, Notes, Play, comment_text, without_commands};
use sixfold_rules::{Move, Position};

use super::language::{ENGLISH, Language};
use crate::{
    FileProblem, Problem,
    command::{EVENT, ONWARD},
    error::{Fault, excerpt},
    syntax::{Kind, MOST_DOUBTS, Number, RawGame, Token},
};

/// What is written after a move.
pub enum Note<'a> {
    Sign(u8),
    Comment {
        text: String,
        line: u64,
    },
    /// With its brackets.
    Variation(&'a [Token]),
}

/// What a pair of brackets turns out to hold.
pub enum Aside {
    /// Alternatives to the move before it.
    Instead(Vec<Line>),
    /// Lines that go on from where it stands.
    Onward(Vec<Line>),
    Text(String),
}

/// Takes the notes from the front of `tokens`, up to the next move. Signs come first, as the
/// standard has them.
pub fn take_notes<'a>(raw: &RawGame, tokens: &mut &'a [Token]) -> Vec<Note<'a>> {
    let mut notes = Vec::new();
    while let Some(token) = tokens.first().filter(|next| next.kind != Kind::Move) {
        let mut depth = 0;
        let ends = |token: &Token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            depth <= 0
        };
        let (own, rest) = tokens.split_at(tokens.iter().position(ends).map_or(1, |last| last + 1));
        *tokens = rest;
        match token.kind {
            Kind::Nag(number) => notes.push(Note::Sign(number)),
            Kind::Open if own.len() <= 2 => {}
            Kind::Open => notes.push(Note::Variation(own)),
            _ => {
                notes.push(Note::Comment { text: comment_text(raw.text(token)), line: token.line })
            }
        }
    }
    notes.sort_by_key(|note| !matches!(note, Note::Sign(_)));
    notes
}

/// Whether a number speaks of the other of two armies. Among more, it names no army.
pub fn names_other_side(number: Number, position: &Position) -> bool {
    !position.board().is_multiplayer() && number.has_ellipsis == (position.turn() == Army::GOLD)
}

pub struct LineReader<'a> {
    raw: &'a RawGame,
    language: Language,
    pub doubts: Vec<Fault>,
    pub variation_plies: u32,
    pub has_unplayed_variation: bool,
    /// Whether a move has been played that English could not have spelled so.
    pub shows_language: bool,
    has_doubted_number: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(raw: &'a RawGame, language: Language) -> Self {
        Self {
            raw,
            language,
            doubts: Vec::new(),
            variation_plies: 0,
            has_unplayed_variation: false,
            shows_language: false,
            has_doubted_number: false,
        }
    }

    fn doubt(&mut self, line: u64, problem: impl Into<Problem>) {
        if self.doubts.len() < MOST_DOUBTS {
            self.doubts.push(Fault::new(line, problem));
        }
    }

    /// The legal move that a token names, or none for a null move.
    pub fn find_move(
        &mut self,
        position: &Position,
        token: &Token,
    ) -> Result<Option<Move>, Problem> {
        let word = self.raw.text(token);
        let played = self.language.find_move(position, word)?;
        if let Some(number) = token.number.filter(|&number| names_other_side(number, position)) {
            self.weigh_number(number, position, token)?;
        }
        self.shows_language |= self.language.name != ENGLISH.name && self.language.shows_in(word);
        Ok(played)
    }

    /// A move that the side named by its number could make as well is given to neither, since a
    /// move is probably missing. But some write both moves of a round as `12.`.
    fn weigh_number(
        &mut self,
        number: Number,
        position: &Position,
        token: &Token,
    ) -> Result<(), Problem> {
        let word = self.raw.text(token);
        let dots = if number.has_ellipsis { "..." } else { "." };
        let (text, mover) = (format!("{}{dots} {}", number.round, excerpt(word)), position.turn());
        let mut passed = Box::new(position.clone());
        let fits_both = passed.pass().is_ok() && self.language.find_move(&passed, word).is_ok();
        if fits_both && (number.has_ellipsis || number.round != position.round()) {
            return Err(FileProblem::OutOfTurn { text, mover }.into());
        }
        if !std::mem::replace(&mut self.has_doubted_number, true) {
            self.doubt(token.line, FileProblem::Misnumbered { text, mover });
        }
        Ok(())
    }

    /// Reads a pair of brackets that follows the move from `before` to `after`, or no move at all.
    pub fn aside(
        &mut self,
        tokens: &[Token],
        before: Option<&Position>,
        after: &Position,
    ) -> Aside {
        let [open, inside @ .., close] = tokens else { return Aside::Text(String::new()) };
        let as_text = |raw: &RawGame| {
            Aside::Text(without_commands(&format!("{})", raw.written(open, Some(close)))))
        };
        let mut depth = 0;
        let first_move = inside.iter().find(|token| {
            depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
            depth == 0 && token.kind == Kind::Move
        });
        let Some(first_move) = first_move else {
            if inside.iter().any(|token| token.kind == Kind::Move) {
                self.keep_as_text(open, FileProblem::VariationWithoutMove.into());
            }
            return as_text(self.raw);
        };
        let is_numbered_onward = first_move.number.is_some_and(|number| {
            number.round == after.round()
                && !names_other_side(number, after)
                && before.is_none_or(|before| names_other_side(number, before))
        });
        let is_marked = self.raw.goes_onward(inside);
        let from = if is_marked || is_numbered_onward { Some(after) } else { before };
        let lines = from.ok_or(FileProblem::VariationFollowsNoMove.into());
        match lines.and_then(|from| self.variation(inside, close, from)) {
            Ok(lines) if is_marked => Aside::Onward(lines),
            Ok(lines) if is_numbered_onward => {
                self.doubt(open.line, FileProblem::VariationReadOnward);
                Aside::Onward(lines)
            }
            Ok(lines) => Aside::Instead(lines),
            Err(cause) => {
                self.keep_as_text(first_move, cause);
                as_text(self.raw)
            }
        }
    }

    fn keep_as_text(&mut self, token: &Token, cause: Problem) {
        self.has_unplayed_variation = true;
        self.doubt(token.line, Problem::InVariation { cause: Box::new(cause) });
    }

    /// The line, then the alternatives to its first move. It fails if that move cannot be played.
    fn variation(
        &mut self,
        mut tokens: &[Token],
        close: &Token,
        from: &Position,
    ) -> Result<Vec<Line>, Problem> {
        let (mut line, mut alternatives) = (Line::new(), Vec::new());
        let (mut before, mut position) = (Box::new(from.clone()), Box::new(from.clone()));
        // What is written before the first move.
        let mut opening = Notes::default();
        loop {
            for note in take_notes(self.raw, &mut tokens) {
                let text = match note {
                    Note::Sign(number) => {
                        line.last_mut().map_or(&mut opening, |it| &mut it.notes).signs.push(number);
                        continue;
                    }
                    Note::Comment { text, .. } if text.is_empty() || text == ONWARD => continue,
                    // It may come to stand in the main line, where it would be taken for an event.
                    Note::Comment { text, .. } => text.replace(EVENT, &EVENT.replace('%', " %")),
                    Note::Variation(tokens) => {
                        let before = line.last().map(|_| &*before);
                        let (lines, back) = match self.aside(tokens, before, &position) {
                            Aside::Onward(lines) => (lines, 1),
                            Aside::Instead(lines) => (lines, 2),
                            Aside::Text(text) => {
                                add_comment(&mut line, &mut opening, text);
                                continue;
                            }
                        };
                        let fork = line.len().checked_sub(back).map(|at| &mut line[at].branches);
                        fork.unwrap_or(&mut alternatives).extend(lines);
                        continue;
                    }
                };
                add_comment(&mut line, &mut opening, text);
            }
            let Some(token) = tokens.split_off_first() else { break };
            let play = match self.find_move(&position, token) {
                Ok(played) => Play::Move(played),
                Err(cause) if line.is_empty() => return Err(cause),
                Err(cause) => {
                    self.keep_as_text(token, cause);
                    let rest = without_commands(self.raw.written(token, Some(close)));
                    add_comment(&mut line, &mut opening, rest);
                    break;
                }
            };
            before.clone_from(&position);
            play.make(&mut position).map_err(Problem::rules)?;
            self.variation_plies += 1;
            line.push(Node { notes: std::mem::take(&mut opening), ..play.into() });
        }
        alternatives.insert(0, line);
        Ok(alternatives)
    }
}

fn add_comment(line: &mut Line, opening: &mut Notes, text: String) {
    line.last_mut().map_or(&mut opening.lead, |node| &mut node.notes.comments).push(text);
}
