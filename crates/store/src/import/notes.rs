//! Joins the notes of two copies of one game.

use std::collections::HashSet;

use sixfold_table::Event;

/// The text of a comment, sign or variation, and which kind it is.
fn note(event: &Event) -> Option<(bool, &str)> {
    match event {
        Event::Comment(text) => Some((true, text)),
        Event::Annotation(text) => Some((false, text)),
        _ => None,
    }
}

pub fn has_notes(events: &[Event]) -> bool {
    events.iter().any(|event| match event {
        Event::Move { clock, estimates, .. } => clock.is_some() || !estimates.is_empty(),
        other => note(other).is_some(),
    })
}

/// The notes before the first move, then each move or the like with what follows it.
fn steps(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    let follows = |event: &Event| note(event).is_some() || matches!(event, Event::End(_));
    let (opening, rest) = events.split_at(events.iter().take_while(|event| follows(event)).count());
    [opening].into_iter().chain(rest.chunk_by(move |_, next| follows(next)))
}

fn join_step(ours: &[Event], theirs: &[Event]) -> Vec<Event> {
    let mut step = ours.to_vec();
    if let (
        Some(Event::Move { clock, estimates, .. }),
        Some(Event::Move { clock: told, estimates: made, .. }),
    ) = (step.first_mut(), theirs.first())
    {
        *clock = clock.or(*told);
        if estimates.is_empty() {
            estimates.clone_from(made);
        }
    }
    let known: HashSet<_> = ours.iter().filter_map(note).collect();
    step.extend(
        theirs.iter().filter(|event| note(event).is_some_and(|new| !known.contains(&new))).cloned(),
    );
    if step.len() > ours.len() {
        // The order in which export writes them and import reads them back.
        step.sort_by_key(|event| match note(event) {
            None if matches!(event, Event::End(_)) => 3,
            None => 0,
            Some((false, sign)) if sign.starts_with('$') => 1,
            Some(_) => 2,
        });
    }
    step
}

/// Our events, with the comments, signs, variations and clocks that only theirs have.
pub fn join(ours: &[Event], theirs: &[Event]) -> Vec<Event> {
    let theirs = steps(theirs).chain(std::iter::repeat(&[][..]));
    steps(ours).zip(theirs).flat_map(|(ours, theirs)| join_step(ours, theirs)).collect()
}
