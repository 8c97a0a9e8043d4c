use std::fmt::Write;

use sixfold_board::{Army, BoardId};
use sixfold_notation::{parse_move, write_fen4, write_san, write_setup};
use sixfold_notes::{Line, Notes, Play, steps};
use sixfold_rules::{Move, Position, Reason, Role};
use sixfold_table::{Event, Replay};

use super::{COLOURS, RESULTS, SET_UPS, START, control, set_up, teams};
use crate::{Document, tag_names::PLAYERS, write::CHECKED};

/// A game of Teams, and the blank line after it. No other match has a form in PGN4.
pub fn write(document: &Document) -> Option<String> {
    let (start, options) = (&document.replay.record().start, document.replay.position().options());
    let is_teams = |armies: [Army; 2]| options.allied(armies[0], armies[1]);
    let [red, blue, yellow, green] = start.board.armies().collect::<Vec<_>>().try_into().ok()?;
    let has_pass = document.replay.record().events.contains(&Event::Pass);
    if start.board != BoardId::FourPlayer
        || [start.options.victory, options.victory] != [teams().victory; 2]
        || !(is_teams([red, yellow]) && is_teams([blue, green]))
        || has_pass
    {
        return None;
    }
    let mut out = String::new();
    for (name, value) in tags(document)? {
        let value = value.replace(char::is_control, " ").replace('\\', r"\\").replace('"', "\\\"");
        _ = writeln!(out, "[{name} \"{value}\"]");
    }
    Some(format!("{out}\n{}\n\n", main_line(document).trim()))
}

fn tags(document: &Document) -> Option<Vec<(&str, String)>> {
    let first = document.replay.record().start.first_position().ok()?;
    let text = write_setup(&first.to_setup());
    let named = SET_UPS.iter().find(|(_, exchanged)| write_setup(&set_up(exchanged)) == text);
    let start = named.map(|(name, _)| (*name).into()).or_else(|| write_fen4(&first))?;
    let mut tags =
        vec![("Variant", "Teams".into()), ("RuleVariants", "EnPassant".into()), (START, start)];
    for (name, value) in document.header() {
        let seat = PLAYERS.iter().position(|&player| player == name);
        let control = control::in_minutes(&value).filter(|_| name == "TimeControl");
        let result = RESULTS.iter().find(|it| name == "Result" && it.0 == value);
        let value = control.or(result.map(|it| it.1.into())).unwrap_or(value);
        let is_ours = name == "Variant" || (name.starts_with("Sixfold") && name != crate::MATCH_ID);
        let is_unknown = value.chars().all(|symbol| "?*.".contains(symbol));
        if !is_ours && !is_unknown {
            tags.push((seat.map_or(name, |seat| COLOURS[seat]), value));
        }
    }
    Some(tags)
}

/// Both cells, and the letters of the piece and of what it takes: `Bh2xNl6`.
fn spelled(position: &Position, legal: Move) -> String {
    let (board, short) = (position.board(), write_san(position, legal));
    if position.castling_rook(legal).is_some() {
        return short;
    }
    let letter = |cell| {
        let role =
            position.piece_at(cell).map(|piece| piece.role).filter(|&role| role != Role::Pawn);
        format!("{}{}", String::from_iter(role.map(Role::letter)), board.name(cell))
    };
    let joint = if position.captured_by(legal).is_some() { 'x' } else { '-' };
    let promotion = legal.promotion().map(|role| format!("={}", role.letter())).unwrap_or_default();
    let check = &short[short.trim_end_matches(['+', '#']).len()..];
    format!("{}{joint}{}{promotion}{check}", letter(legal.from()), letter(legal.to()))
}

fn add_turn(out: &mut String, position: &Position, word: &str) {
    _ = match position.turn() {
        Army::GOLD => write!(out, "\n{}. {word}", position.round()),
        _ => write!(out, " .. {word}"),
    };
}

/// PGN4 has no signs.
fn add_comments(out: &mut String, notes: &Notes) {
    notes
        .comments
        .iter()
        .for_each(|comment| _ = write!(out, " {{ {} }}", comment.replace('\n', "\n\n")));
}

fn add_variations(out: &mut String, from: &Position, lines: &[Line]) {
    for line in lines {
        let (mut text, mut position) = (String::new(), Box::new(from.clone()));
        let mut alternatives: &[Line] = &[];
        for node in line {
            let before = position.clone();
            let (Play::Move(Some(legal)), Ok(())) = (node.play, node.play.make(&mut position))
            else {
                break;
            };
            add_turn(&mut text, &before, &spelled(&before, legal));
            add_comments(&mut text, &node.notes);
            add_variations(&mut text, &before, alternatives);
            alternatives = &node.branches;
        }
        if !text.is_empty() {
            _ = write!(out, " ( {} )", text.trim_start());
        }
    }
}

fn main_line(document: &Document) -> String {
    let (record, nodes) = (document.replay.record(), document.notes.main_line());
    let (mut out, mut replay) = (String::new(), Replay::new(record.start.clone()).expect(CHECKED));
    for (index, step) in steps(&record.events).enumerate() {
        let before = replay.position().clone();
        match step.first().filter(|_| index > 0) {
            Some(Event::Move { text, clock, .. }) => {
                let legal = parse_move(before.board(), text).expect(CHECKED);
                add_turn(&mut out, &before, &spelled(&before, legal));
                clock.iter().for_each(|millis| _ = write!(out, " {{ clock={millis} }}"));
            }
            // Out of turn, only the Result tag can tell of them.
            Some(&Event::Resign(army)) if army == before.turn() => add_turn(&mut out, &before, "R"),
            Some(&Event::Time(army)) if army == before.turn() => add_turn(&mut out, &before, "T"),
            _ => {}
        }
        nodes.get(index).into_iter().for_each(|node| add_comments(&mut out, &node.notes));
        if let (Some(Event::Move { .. }), Some(earlier)) =
            (step.first(), index.checked_sub(1).and_then(|at| nodes.get(at)))
        {
            add_variations(&mut out, &before, &earlier.branches);
        }
        step.iter().for_each(|event| replay.apply(event.clone()).expect(CHECKED));
    }
    match replay.position().outcome().map(|outcome| outcome.reason) {
        Some(Reason::Checkmate) => add_turn(&mut out, replay.position(), "#"),
        Some(Reason::Stalemate) => add_turn(&mut out, replay.position(), "S"),
        _ => {}
    }
    out
}
