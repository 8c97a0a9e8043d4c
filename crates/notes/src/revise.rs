//! Which of a move's notes give way, once those of another copy have been added to them.

use std::collections::HashSet;

use sixfold_board::Board;

use crate::{Notes, notes::Item, shapes::is_drawing};

/// Every pair of notes is compared, so a move with more than this simply keeps them all.
const MOST_COMPARED: usize = 200;
/// A comment that keeps fewer words of another is not taken for its rewording.
const LEAST_KEPT_WORDS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Only their copy has it.
    New,
    Shared,
    /// Only our copy has it, from an earlier import.
    Imported,
    /// Only our copy has it.
    MadeHere,
}

/// Whether two notes answer one question, so that a move should have only one of them.
fn are_rivals(first: &Item, second: &Item) -> bool {
    match (first, second) {
        // How good the move is, and how good the position.
        (Item::Sign(1..=6), Item::Sign(1..=6)) | (Item::Sign(10..=21), Item::Sign(10..=21)) => true,
        (Item::Command(one), Item::Command(other)) => {
            one.split(' ').next() == other.split(' ').next() && !is_drawing(first)
        }
        _ => false,
    }
}

/// Without capitals or the punctuation after each word, and with a space on either side of each.
fn plain_words(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.trim_end_matches(['.', ',', ';', '!']));
    format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
}

/// Whether `new` keeps two thirds of the words of `old`.
fn rewords(new: &str, old: &str) -> bool {
    let [new, old] = [new, old].map(|text| text.split_whitespace().collect::<HashSet<_>>());
    let kept = old.intersection(&new).count();
    kept >= LEAST_KEPT_WORDS && 3 * kept >= 2 * old.len()
}

pub fn is_rewording(new: &str, old: &str) -> bool {
    let (new, is_said, old) = (plain_words(new), !old.is_empty(), plain_words(old));
    is_said && (new.contains(&old) || rewords(&new, &old))
}

/// Which of an old and a new note gives way to the other, if either does.
fn loser<'a>(
    (old, standing): (&'a Item, Standing),
    new: &'a Item,
    is_descendant: bool,
) -> Option<&'a Item> {
    let (Item::Prose(old_text), Item::Prose(new_text)) = (old, new) else {
        let holds = standing == Standing::MadeHere && !is_descendant;
        return are_rivals(old, new).then_some(if holds { new } else { old });
    };
    let (old_words, new_words) = (plain_words(old_text), plain_words(new_text));
    // Words that are cut from the front may turn the sense: "not the best move".
    let says_it_all = match standing {
        Standing::MadeHere => old_words.contains(&new_words),
        _ => old_words.starts_with(&new_words),
    };
    if is_descendant {
        Some(old)
    } else if says_it_all && old_text.len() > new_text.len() {
        Some(new)
    } else {
        let is_revised = standing == Standing::Imported && rewords(&new_words, &old_words);
        (is_revised || new_words.contains(&old_words)).then_some(old)
    }
}

pub fn drop_superseded(
    board: &Board,
    notes: &mut Notes,
    is_descendant: bool,
    standing: impl Fn(&Item) -> Standing,
) {
    let items = notes.items();
    let (new, old): (Vec<_>, Vec<_>) =
        items.iter().map(|item| (item, standing(item))).partition(|it| it.1 == Standing::New);
    if items.len() <= MOST_COMPARED {
        let only_ours = old.iter().filter(|(_, standing)| *standing != Standing::Shared);
        let pairs = only_ours.flat_map(|&old| new.iter().map(move |&(new, _)| (old, new)));
        let losers: Vec<_> =
            pairs.filter_map(|(old, new)| loser(old, new, is_descendant)).collect();
        if !losers.is_empty() {
            notes.retain(|item| !losers.contains(&item));
        }
    }
    if [new, old].iter().all(|items| items.iter().any(|(item, _)| is_drawing(item))) {
        notes.set_shapes(board, &notes.shapes(board));
    }
}
