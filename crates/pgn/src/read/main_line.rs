//! Plays the main line, with its clocks and events, and gathers the notes on it.

use sixfold_board::{Army, BoardId};
use sixfold_notation::write_move;
use sixfold_notes::{Line, Notes, Tree, begins_step, comment_text, without_commands};
use sixfold_rules::{Move, Position};
use sixfold_table::{Event, Replay, ReplayError};

use super::{
    language::{ENGLISH, Language},
    lines::{Aside, LineReader, Note, take_notes},
};
use crate::{
    Problem,
    command::{self, CLOCK, ESTIMATES},
    error::Fault,
    pgn4,
    syntax::{Kind, RawGame, Splitter, Token},
};

/// A match and its notes, as they are put together in the order of PGN.
pub struct MainLine {
    replay: Replay,
    step: u32,
    /// The step before the latest move, and the position there if a variation may need it.
    fork: (u32, Option<Box<Position>>),
    notes: Vec<(u32, Notes)>,
    branches: Vec<(u32, Line)>,
}

impl MainLine {
    /// `replay` has no event yet.
    pub fn new(replay: Replay) -> Self {
        Self { replay, step: 0, fork: (0, None), notes: Vec::new(), branches: Vec::new() }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn add_event(&mut self, event: Event) -> Result<(), ReplayError> {
        self.apply(event, true)
    }

    fn apply(&mut self, event: Event, may_vary: bool) -> Result<(), ReplayError> {
        if event.is_ply() {
            self.fork = (self.step, may_vary.then(|| Box::new(self.replay.position().clone())));
        }
        let begins = begins_step(&event);
        self.replay.apply(event).map(|()| self.step += u32::from(begins))
    }

    fn notes(&mut self) -> &mut Notes {
        if self.notes.last().is_none_or(|(step, _)| *step != self.step) {
            self.notes.push((self.step, Notes::default()));
        }
        let last = self.notes.len() - 1;
        &mut self.notes[last].1
    }

    pub fn add_comment(&mut self, text: &str) {
        let text = comment_text(text);
        if !text.is_empty() {
            self.notes().comments.push(text);
        }
    }

    /// Adds signs and variations in standard form.
    pub fn add_movetext(&mut self, text: &str) {
        let raw = Splitter::of_text(text).into_movetext();
        let notes = take_notes(&raw, &mut raw.sound_tokens());
        if self.add_notes(&mut LineReader::new(&raw, ENGLISH), notes).is_err() {
            self.add_comment(&without_commands(text));
        }
    }

    fn add_notes(&mut self, reader: &mut LineReader, notes: Vec<Note>) -> Result<(), Fault> {
        for note in notes {
            match note {
                Note::Sign(number) if self.replay.plies() == 0 => {
                    self.add_comment(&format!("${number}"));
                }
                Note::Sign(number) => self.notes().signs.push(number),
                Note::Variation(tokens) => {
                    let (before, after) = (self.fork.1.as_deref(), self.replay.position());
                    let (fork, lines) = match reader.aside(tokens, before, after) {
                        Aside::Instead(lines) => (self.fork.0, lines),
                        Aside::Onward(lines) => (self.step, lines),
                        Aside::Text(text) => {
                            self.add_comment(&text);
                            continue;
                        }
                    };
                    self.branches.extend(lines.into_iter().map(|line| (fork, line)));
                }
                Note::Comment { text, line } => {
                    match command::parse_event(&text).map_err(|cause| Fault::new(line, cause))? {
                        Some(event) => {
                            (self.apply(event, false)).map_err(|error| Fault::new(line, error))?
                        }
                        None => self.add_comment(&text),
                    }
                }
            }
        }
        Ok(())
    }

    /// Keeps the movetext from a token on as a comment. It begins with a move's number or a bracket.
    fn keep_rest(&mut self, raw: &RawGame, first: &Token) {
        let (position, rest) = (self.replay.position(), raw.written(first, None));
        let is_numbered =
            first.number.is_some() && rest.starts_with(|it: char| it.is_ascii_digit());
        let number = match position.turn() {
            _ if is_numbered || first.kind != Kind::Move => String::new(),
            Army::GOLD => format!("{}. ", position.round()),
            _ => format!("{}... ", position.round()),
        };
        self.add_comment(&without_commands(&(number + rest)));
    }

    pub fn finish(self) -> (Replay, Tree) {
        if self.notes.is_empty() && self.branches.is_empty() {
            return (self.replay, Tree::default());
        }
        let mut tree = Tree::bare(self.replay.record());
        for (step, notes) in self.notes {
            if let Some(node) = tree.node_mut(&[step]) {
                node.notes = notes;
            }
        }
        self.branches.into_iter().for_each(|(fork, line)| tree.graft(vec![fork], line));
        (self.replay, tree.trimmed())
    }
}

/// A game as it reads in one language.
pub struct Played {
    pub line: MainLine,
    /// Why the main line ends before the movetext does.
    pub stop: Option<Fault>,
    pub doubts: Vec<Fault>,
    pub has_unplayed_variation: bool,
    pub shows_language: bool,
    variation_plies: u32,
}

impl Played {
    /// The plies that were read in the main line, and in the variations.
    pub fn reach(&self) -> (u32, u32) {
        (self.line.replay.plies(), self.variation_plies)
    }
}

/// Plays as far as the moves are legal and the brackets are paired.
pub fn play(raw: &RawGame, language: Language, replay: Replay) -> Result<Played, Fault> {
    let (mut line, mut reader) = (MainLine::new(replay), LineReader::new(raw, language));
    let mut tokens = raw.sound_tokens();
    let mut stop = (raw.stray_bracket.as_ref())
        .map(|(at, fault)| (&raw.tokens[*at], Fault::new(fault.line, fault.problem.clone())));
    line.add_notes(&mut reader, take_notes(raw, &mut tokens))?;
    while let Some(token) = tokens.split_off_first() {
        let position = line.replay.position();
        let round = position.round();
        let fault =
            |cause| Fault::new(token.line, Problem::InMove { round, cause: Box::new(cause) });
        if let Some(event) = pgn4::ending(position, raw.text(token)) {
            event
                .map_or(Ok(()), |it| line.apply(it, false))
                .map_err(|error| fault(error.into()))?;
            let mut notes = take_notes(raw, &mut tokens);
            notes.iter_mut().for_each(|note| _ = clock_of_pgn4(note));
            line.add_notes(&mut reader, notes)?;
            continue;
        }
        let played = match reader.find_move(position, token) {
            Ok(played) => played,
            Err(cause) => {
                stop = Some((token, fault(cause)));
                break;
            }
        };
        let mut notes = take_notes(raw, &mut tokens);
        let varies = notes.iter().any(|note| matches!(note, Note::Variation(_)));
        let event = played.map_or(Event::Pass, |legal| move_event(position, legal, &mut notes));
        line.apply(event, varies).map_err(|error| fault(error.into()))?;
        line.add_notes(&mut reader, notes)?;
    }
    if let Some((first, _)) = stop {
        line.keep_rest(raw, first);
    }
    let LineReader { doubts, variation_plies, has_unplayed_variation, shows_language, .. } = reader;
    let stop = stop.map(|(_, fault)| fault);
    Ok(Played { line, stop, doubts, has_unplayed_variation, shows_language, variation_plies })
}

fn clock_of_pgn4(note: &mut Note) -> Option<u32> {
    if let Note::Comment { text, .. } = note { pgn4::take_clock(text) } else { None }
}

/// The clock and the estimates move from the comments into the event.
fn move_event(position: &Position, legal: Move, notes: &mut [Note]) -> Event {
    let board = position.board();
    let (mut clock, mut estimates) = (None, None);
    for note in notes {
        if board.id() == BoardId::FourPlayer {
            // After a mate comes the mated player's clock, which no move holds.
            clock = clock.or(clock_of_pgn4(note));
        }
        if let Note::Comment { text, .. } = note {
            let read = |list: &str| command::parse_estimates(list, board.armies().len());
            clock = clock.or_else(|| command::take(text, CLOCK, command::parse_clock));
            estimates = estimates.or_else(|| command::take(text, ESTIMATES, read));
        }
    }
    Event::Move { text: write_move(board, legal), clock, estimates: estimates.unwrap_or_default() }
}
