//! One game, from its tags to its result.

use sixfold_board::BoardId;
use sixfold_table::{Event, Replay};

use super::{
    language::{Candidates, ENGLISH},
    main_line::{self, Stop},
    notes::as_numbered_prose,
    tags,
};
use crate::{
    Document,
    date::Dating,
    error::{Fault, excerpt},
    header::ROSTER,
    limits, result,
    syntax::{RawGame, Score},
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
    let (mut document, result_tag) = tags::read(std::mem::take(&mut raw.tags))?;
    if let Some(fault) = raw.fault.take() {
        return Err(fault);
    }
    let (stop, doubt) = play(raw, &mut document.replay)?;
    let stopped = stop.map(|stop| keep_rest(raw, stop, &mut document.replay)).transpose()?;
    raw.doubts.extend(doubt);
    conclude(raw, &mut document, result_tag)?;
    let is_own = |(name, _): &&(String, String)| ROSTER.iter().all(|(fixed, _)| name != fixed);
    if document.tags.len() > limits::TAGS
        && document.tags.iter().filter(is_own).count() > limits::TAGS
    {
        return Err(Fault::new(raw.line, limits::too_many_tags()));
    }
    document.check_size().map_err(|cause| Fault::new(raw.line, cause))?;
    Ok((document, stopped))
}

/// Whether a date has a time of day, or more words than the month's name.
fn says_more(date: &str) -> bool {
    let words = date.split(|symbol: char| !symbol.is_alphabetic());
    date.contains(':') || words.filter(|word| word.chars().nth(2).is_some()).count() > 1
}

/// A doubtful date stays as it was written, so that nothing is lost by a wrong reading.
fn standardise_date(raw: &mut RawGame) {
    let Some(tag) = raw.tags.iter_mut().rfind(|tag| tag.name == "Date") else {
        return;
    };
    match Dating::of(&tag.value) {
        Dating { date, doubt: Some(doubt) } => {
            let taken = date.map(|date| format!(", and was read as {date}")).unwrap_or_default();
            let (line, written) = (tag.line, excerpt(&tag.value));
            raw.doubt(line, format!("the date `{written}` {doubt}{taken}"));
        }
        Dating { date: Some(date), .. } if !says_more(&tag.value) => tag.value = date.to_tag(),
        _ => {}
    }
}

/// Plays the main line in English or, failing that, in the language that it reads furthest in.
fn play<'a>(
    raw: &'a RawGame,
    replay: &mut Replay,
) -> Result<(Option<Stop<'a>>, Option<Fault>), Fault> {
    let mut stop = main_line::play(raw, ENGLISH, replay)?;
    // `Pf3` can be read as a pawn's move, but far more often it is a Dutch knight's.
    let names_pawn = || raw.main_line().any(|word| word.starts_with('P'));
    let start = &replay.record().start;
    if start.board != BoardId::Classic || (stop.is_none() && !names_pawn()) {
        return Ok((stop, None));
    }
    let fresh =
        Replay::new(start.clone()).map_err(|error| Fault::new(raw.line, error.to_string()))?;
    let words: Vec<_> = raw.main_line().collect();
    let to_match = replay.plies() as usize + usize::from(stop.is_some());
    match (Candidates::find(&words, fresh.position(), to_match), &mut stop) {
        (Some(found), _) if found.agree => {
            *replay = fresh;
            let doubt =
                Fault::new(raw.line, format!("the piece letters were read as {}", found.names()));
            Ok((main_line::play(raw, found.languages[0], replay)?, Some(doubt)))
        }
        (Some(found), Some(Stop { fault, .. })) => {
            let names = found.names();
            fault.message +=
                &format!("; the piece letters could be {names}, which give different games");
            Ok((stop, None))
        }
        _ => Ok((stop, None)),
    }
}

/// What cannot be played becomes a comment, unless that is the whole game.
fn keep_rest(
    raw: &RawGame,
    Stop { fault, rest }: Stop,
    replay: &mut Replay,
) -> Result<Fault, Fault> {
    if replay.plies() == 0 {
        return Err(fault);
    }
    let comment = Event::Comment(as_numbered_prose(raw, rest, replay.position()));
    replay.apply(comment).map_err(|error| Fault::new(fault.line, error.to_string()))?;
    Ok(fault)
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
        raw.doubt(
            raw.line,
            format!("the moves end in `{ending}`, but the Result tag's `{tag}` was taken"),
        );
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
        .map_err(|error| Fault::new(raw.line, error.to_string()))
}
