//! A game that import cut short keeps the rest of its movetext as a comment. That is how its
//! mended copy is known.

use sixfold_notation::{parse_move, parse_san};
use sixfold_notes::{Play, steps};
use sixfold_rules::Position;
use sixfold_table::Event;

use crate::{
    Document,
    read::lines::names_other_side,
    syntax::{Number, word},
};

/// After two games part, this many plies are enough to tell whether they are one.
const COMPARED_PLIES: usize = 60;
/// In a game whose players have no names, a slip is looked for this far before the illegal move.
const SLIP_PLIES: usize = 12;
const CASTLING: &str = "O-O";

/// The words of a movetext, each with whether it stands outside all brackets.
fn words(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split(' ').scan(0_usize, |depth, word| {
        *depth += word.matches(['(', '{']).count();
        let is_main = *depth == 0;
        *depth = depth.saturating_sub(word.matches(')').count());
        Some((word, is_main))
    })
}

/// Whether it is more moves than talk, unlike an annotator's "4. Nc3 was quieter".
fn is_movetext(text: &str) -> bool {
    let spelled =
        words(text).filter(|&(word, is_main)| is_main && word.contains(char::is_alphabetic));
    // The first may be any slip of the pen.
    let (moves, talk): (Vec<_>, Vec<_>) = spelled.skip(1).partition(|it| target(it.0).is_some());
    moves.len() >= talk.len()
}

/// Whether a comment begins with a stray bracket, or goes on with the game by a move that cannot be
/// played.
fn is_unplayed(comment: &str, position: &Position) -> bool {
    let mut words = comment.split(' ');
    let first = words.next().unwrap_or_default();
    match word::split_number(first) {
        (Some(round), glued) => {
            let number = Number { round, has_ellipsis: first.contains("..") };
            let played = if glued.is_empty() { words.next().unwrap_or_default() } else { glued };
            let played = played.trim_end_matches(['!', '?', ',', '.']);
            // The number is one ahead where a move is missing.
            (position.round()..=position.round() + 1).contains(&round)
                && !played.is_empty()
                && is_movetext(comment)
                && (parse_san(position, played).is_err() || names_other_side(number, position))
        }
        _ if first.starts_with('(') => comment.matches('(').count() > comment.matches(')').count(),
        _ => first.starts_with([')', '{']),
    }
}

/// The cell that a move goes to, which is spelled alike in every language.
fn target(word: &str) -> Option<&str> {
    if word.contains("O-O") || word.contains("0-0") {
        return Some(CASTLING);
    }
    let end = word.rfind(|symbol: char| symbol.is_ascii_digit())? + 1;
    let file = word[..end].trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    file.ends_with(|symbol: char| symbol.is_ascii_lowercase()).then(|| &word[file.len() - 1..end])
}

/// The length of the longest run of cells that both lists have in the same order.
fn in_common(one: &[&str], other: &[&str]) -> usize {
    let mut row = vec![0; other.len() + 1];
    for cell in one {
        let mut diagonal = 0;
        for (at, known) in other.iter().enumerate() {
            let longest = if cell == known { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], longest);
        }
    }
    row[other.len()]
}

/// A game's moves as its file had them, whether they could be played or not.
pub struct WrittenMoves {
    /// Each one spelled out, and the cell that it goes to.
    played: Vec<(String, String)>,
    /// The cells of the rest, each with whether it stands outside all brackets.
    unplayed: Vec<(String, bool)>,
    is_cut_short: bool,
}

impl WrittenMoves {
    pub fn of(document: &Document) -> Self {
        let record = document.replay.record();
        let board = record.start.board.board();
        let played = record.events.iter().filter_map(|event| match event {
            Event::Move { text, .. } => {
                let cell = board.name(parse_move(board, text).ok()?.to());
                let castles = ["e1g1", "e1c1", "e8g8", "e8c8"].contains(&text.as_str());
                Some((text.clone(), if castles { CASTLING } else { cell }.into()))
            }
            _ => None,
        });
        let rest = document.unplayed();
        let cell = |(word, is_main)| Some((target(word)?.into(), is_main));
        let unplayed =
            rest.into_iter().flat_map(|(_, text)| words(text)).filter_map(cell).collect();
        Self { played: played.collect(), unplayed, is_cut_short: rest.is_some() }
    }

    /// How many moves could be played.
    pub fn plies(&self) -> usize {
        self.played.len()
    }

    /// How many of the first moves are the same in both.
    pub fn shared(&self, other: &Self) -> usize {
        self.played.iter().zip(&other.played).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The cells from a ply on, with or without those in brackets.
    fn cells(&self, from: usize, with_asides: bool) -> Vec<&str> {
        let rest = self.unplayed.iter().filter(|(_, is_main)| *is_main || with_asides);
        let played = self.played[from..].iter().map(|(_, cell)| cell.as_str());
        played.chain(rest.map(|(cell, _)| cell.as_str())).collect()
    }

    /// Whether this game was cut short, and `mended` is the same but for a slip or two. Where the
    /// tags say who played, it may also have more moves than were written here.
    pub fn are_mended_in(&self, mended: &Self, has_names: bool) -> bool {
        let same = self.shared(mended);
        let is_near = has_names || same + SLIP_PLIES >= self.plies();
        if !self.is_cut_short || !is_near || mended.plies() < self.plies() {
            return false;
        }
        let [written, main, theirs] =
            [self.cells(same, true), self.cells(same, false), mended.cells(same, false)];
        let main = main.len().min(COMPARED_PLIES);
        let wanted = if has_names { theirs.len().min(written.len()) } else { theirs.len() };
        let wanted = wanted.min(COMPARED_PLIES);
        // Variations may stand between the moves that were written.
        let found = in_common(
            &written[..written.len().min(10 * COMPARED_PLIES)],
            &theirs[..theirs.len().min(COMPARED_PLIES)],
        );
        found + 1 + wanted / 4 >= wanted && 2 * found + 1 >= main
    }
}

impl Document {
    /// The comment that holds what could not be played, and the step that has it.
    pub fn unplayed(&self) -> Option<(u32, &str)> {
        let (step, last) = self.notes.main_line().iter().enumerate().rfind(|it| !it.1.is_bare())?;
        let mut later = steps(&self.replay.record().events).skip(step + 1);
        if last.play == Play::Start || later.any(|step| step[0].is_ply()) {
            return None;
        }
        let comments = last.notes.comments.iter();
        let rest = comments.rev().find(|comment| is_unplayed(comment, self.replay.position()))?;
        Some((step as u32, rest))
    }

    /// Lets go of what could not be played, and of any last moves that nothing else is said of.
    pub fn drop_unplayed(&mut self) {
        let Some((step, rest)) = self.unplayed().map(|(step, rest)| (step, rest.to_owned())) else {
            return;
        };
        if let Some(node) = self.notes.node_mut(&[step]) {
            node.notes.comments.retain(|comment| *comment != rest);
        }
        self.notes = std::mem::take(&mut self.notes).trimmed();
    }
}
