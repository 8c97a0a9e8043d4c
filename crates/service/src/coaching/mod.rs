//! What one player can learn from a match.

pub mod view;

use std::{cmp::Reverse, mem::discriminant};

use sixfold_ai::{Praise, Tip, Turn};
use sixfold_board::Army;
use sixfold_notation::parse_move;
use sixfold_table::{Event, Record, Replay};

use self::view::{GoodMove, KeyMoment, Takeaway};
use crate::{
    Fault,
    line::line_view,
    study::view::{MoveVerdict, Reproach},
};

const MOST_MOMENTS: usize = 4;
/// Slips and good moves each get so many of those places, if there are enough of them.
const OF_EACH: usize = MOST_MOMENTS / 2;
const MOST_SLIPS: usize = MOST_MOMENTS - 1;

/// Every move of a match, without its null moves.
fn turns_of(record: &Record) -> Result<Vec<Turn>, Fault> {
    let (mut replay, mut turns) = (Replay::new(record.start.clone())?, Vec::new());
    for event in &record.events {
        if let Event::Move { text, .. } = event {
            let played = parse_move(replay.position().board(), text)?;
            turns.push(Turn { game: replay.game().clone(), played });
        }
        replay.apply(event.clone())?;
    }
    Ok(turns)
}

/// Of the moves at those places, the best of each kind, with its place. The best comes first.
fn good_moves(turns: &[Turn], places: impl Iterator<Item = usize>) -> Vec<(usize, GoodMove)> {
    let mut praised: Vec<_> = places.filter_map(|at| Some((at, Praise::of(turns, at)?))).collect();
    praised.sort_by_key(|(_, praise)| Reverse(praise.weight));
    let mut good: Vec<(usize, GoodMove)> = Vec::new();
    for (place, Praise { merit, line, .. }) in praised {
        if good.iter().all(|(_, other)| discriminant(&other.merit) != discriminant(&merit)) {
            let line = line_view(turns[place].game.position(), &line);
            good.push((place, GoodMove { merit, line }));
        }
    }
    good
}

/// The steps of an army's slips, the gravest first. A chance that was missed again counts once.
fn gravest_slips(verdicts: &[MoveVerdict], army: Army) -> Vec<u32> {
    let own = verdicts.iter().filter(|verdict| verdict.army == army);
    let mut slips: Vec<_> = own.filter_map(|it| Some((it, it.reproach.as_ref()?))).collect();
    slips.sort_by_key(|&(_, Reproach { slip, flaw, line, better, .. })| {
        (Reverse(*slip), flaw.is_vague(), line.score - better.score)
    });
    let mut cures = Vec::new();
    slips.retain(|(_, reproach)| {
        let cure = reproach.better.steps.first().map(|step| &step.text);
        let is_new = !cures.contains(&cure);
        cures.push(cure);
        is_new
    });
    slips.into_iter().map(|(verdict, _)| verdict.step).collect()
}

/// In the order of the match. `verdicts` are those of a review, one for each of its first moves.
pub(crate) fn key_moments(
    record: &Record,
    verdicts: &[MoveVerdict],
    army: Army,
) -> Result<Vec<KeyMoment>, Fault> {
    let is_sound = |&at: &usize| verdicts[at].army == army && verdicts[at].reproach.is_none();
    let good = good_moves(&turns_of(record)?, (0..verdicts.len()).filter(is_sound));
    let mut slips = gravest_slips(verdicts, army);
    slips.truncate(MOST_SLIPS.min(MOST_MOMENTS - good.len().min(OF_EACH)));
    let good = good.into_iter().take(MOST_MOMENTS - slips.len());
    let mut moments: Vec<_> = good
        .map(|(at, good)| KeyMoment { step: verdicts[at].step, good: Some(good) })
        .chain(slips.into_iter().map(|step| KeyMoment { step, good: None }))
        .collect();
    moments.sort_by_key(|moment| moment.step);
    Ok(moments)
}

pub(crate) fn takeaway(replay: &Replay, army: Army) -> Result<Takeaway, Fault> {
    let turns = turns_of(replay.record())?;
    let own = (0..turns.len()).filter(|&at| turns[at].army() == army);
    Ok(Takeaway {
        done_well: good_moves(&turns, own).into_iter().next().map(|(_, good)| good),
        to_try: Tip::of(&turns, army, replay.position()),
    })
}
