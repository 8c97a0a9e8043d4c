//! One game, from its tags to its result.

use sixfold_board::BoardId;
use sixfold_table::{Event, Replay};

use super::{
    language::{self, ENGLISH},
    main_line::{self, Played},
    tags,
};
use crate::{
    Document, FileProblem, Problem,
    date::{self, Dating},
    error::{Fault, excerpt},
    limits, pgn4, result,
    syntax::{RawGame, Score, Tag},
    tag_names::{MATCH_ID, ROSTER},
};

/// The game as far as it is legal, and the fault of any move that is not.
pub fn read(raw: &mut RawGame) -> Result<(Document, Option<Fault>), Fault> {
    for tag in &mut raw.tags {
        if let Some((name, _)) = ROSTER.iter().find(|(name, _)| tag.name.eq_ignore_ascii_case(name))
        {
            tag.name.replace_range(.., name);
        }
    }
    standardise_date(raw);
    // Another variant is named as such, whatever else is wrong with the game.
    let tags = match &mut pgn4::readings(raw)?[..] {
        [] => std::mem::take(&mut raw.tags),
        readings => best_reading(raw, readings),
    };
    let (mut document, result_tag) = tags::read(tags)?;
    if let Some(fault) = raw.fault.take() {
        return Err(fault);
    }
    let Played { line, stop, doubts, .. } = play(raw, document.replay)?;
    // What cannot be played has become a comment, which is no game by itself.
    let stop = match stop {
        Some(fault) if line.replay().plies() == 0 => return Err(fault),
        stop => stop,
    };
    doubts.into_iter().for_each(|doubt| raw.doubt(doubt.line, doubt.problem));
    (document.replay, document.notes) = line.finish();
    conclude(raw, &mut document, result_tag)?;
    let is_own = |(name, _): &&(String, String)| {
        name != MATCH_ID && ROSTER.iter().all(|(fixed, _)| name != fixed)
    };
    if document.tags.len() > limits::TAGS
        && document.tags.iter().filter(is_own).count() > limits::TAGS
    {
        return Err(Fault::new(raw.line, limits::TOO_MANY_TAGS));
    }
    document.check_size().map_err(|cause| Fault::new(raw.line, cause))?;
    Ok((document, stop))
}

/// The tags under which the most moves are legal. Of equals, the first.
fn best_reading(raw: &RawGame, readings: &mut [Vec<Tag>]) -> Vec<Tag> {
    let reach = |tags: &&mut Vec<Tag>| {
        let replay = tags::read(tags.to_vec()).ok()?.0.replay;
        Some(main_line::play(raw, ENGLISH, replay).ok()?.reach())
    };
    readings.iter_mut().rev().max_by_key(reach).map(std::mem::take).unwrap_or_default()
}

/// Whether a date has a time of day, or more words than the month's name.
fn says_more(date: &str) -> bool {
    date.contains(':') || date::words(date) > 1
}

/// A doubtful date stays as it was written, so that nothing is lost by a wrong reading.
fn standardise_date(raw: &mut RawGame) {
    let Some(tag) = raw.tags.iter_mut().rfind(|tag| tag.name == "Date") else {
        return;
    };
    match Dating::of(&tag.value) {
        Dating { date, doubt: Some(doubt) } => {
            let (line, text, read) = (tag.line, excerpt(&tag.value), date.map(|it| it.to_string()));
            raw.doubt(line, FileProblem::DoubtfulDate { text, doubt, read });
        }
        Dating { date: Some(date), .. } if !says_more(&tag.value) => tag.value = date.to_tag(),
        _ => {}
    }
}

/// Plays the game in English or, on the evidence of a letter that English lacks, in the language
/// that reads the most of it.
fn play(raw: &RawGame, replay: Replay) -> Result<Played, Fault> {
    let mut english = main_line::play(raw, ENGLISH, replay)?;
    // `Pf3` can be read as a pawn's move, but far more often it is a Dutch knight's.
    let names_pawn = raw.moves().any(|(word, is_main)| is_main && word.starts_with('P'));
    let start = &english.line.replay().record().start;
    let is_whole = english.stop.is_none() && !english.has_unplayed_variation;
    if start.board != BoardId::Classic || (is_whole && !names_pawn) {
        return Ok(english);
    }
    let read = |language| {
        let played = main_line::play(raw, language, Replay::new(start.clone()).ok()?).ok()?;
        played.shows_language.then_some((language, played))
    };
    let mut readings: Vec<_> = language::candidates(raw).filter_map(read).collect();
    let furthest = readings.iter().map(|(_, played)| played.reach()).max().unwrap_or_default();
    let is_better = furthest > english.reach() || (furthest == english.reach() && names_pawn);
    readings.retain(|(_, played)| is_better && played.reach() == furthest);
    let languages = language::listed(&readings.iter().map(|it| it.0).collect::<Vec<_>>());
    let records = || readings.iter().map(|(_, played)| played.line.replay().record());
    let agree = records().zip(records().skip(1)).all(|(one, other)| one == other);
    match (readings.into_iter().next(), &mut english.stop) {
        (Some((_, mut played)), _) if agree => {
            played.doubts.insert(0, Fault::new(raw.line, FileProblem::OtherLetters { languages }));
            return Ok(played);
        }
        (Some(_), Some(Fault { problem, .. })) => {
            *problem = Problem::InSeveralLanguages { languages, cause: Box::new(problem.clone()) };
        }
        _ => {}
    }
    Ok(english)
}

/// Gives the match the result of its tag or, where that is open or missing, of its movetext.
fn conclude(raw: &mut RawGame, document: &mut Document, tag: Option<String>) -> Result<(), Fault> {
    let board = document.replay.position().board();
    let tag = tag.filter(|tag| !matches!(tag.as_str(), "" | "?" | "*"));
    let ending = raw.result.take().filter(|ending| ending != "*");
    let winners = |text: &Option<String>| {
        let text = text.as_deref()?;
        result::winners(board, Score::of_tag(text).map_or(text, |score| score.as_str()))
    };
    let (by_tag, by_ending) = (winners(&tag), winners(&ending));
    if by_tag.is_some() && by_ending.is_some() && by_tag != by_ending {
        let [tag, ending] =
            [&tag, &ending].map(|text| excerpt(text.as_deref().unwrap_or_default()));
        raw.doubt(raw.line, FileProblem::ResultsDiffer { ending, tag });
    }
    let stated = if by_tag.is_none() && by_ending.is_some() { ending } else { tag.or(ending) };
    let Some(winners) = by_tag.or(by_ending) else {
        // Such as the `0-0` of a game that neither player came to.
        document.tags.extend(stated.map(|text| ("Result".into(), text)));
        return Ok(());
    };
    if stated.is_some_and(|text| Score::forfeit(&text).is_some())
        && document.tag("Termination").is_none()
    {
        document.tags.push(("Termination".into(), "forfeit".into()));
    }
    let end = result::ending(document.replay.game(), winners).map(Event::End);
    end.map_or(Ok(()), |end| document.replay.apply(end))
        .map_err(|error| Fault::new(raw.line, error))
}
