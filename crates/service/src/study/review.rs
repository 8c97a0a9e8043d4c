//! Takes the AI through a match, one job for each move, from where its saved review ends.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sixfold_ai::review::{accuracy, judge, nodes_for_each};
use sixfold_notation::parse_move;
use sixfold_store::{MatchId, Mistake, Profile};
use sixfold_table::{Replay, Seat};

use super::{
    judged::Judged,
    studied::StudiedMatch,
    timeline::Timeline,
    view::{MoveVerdict, Review, ReviewProgress},
};
use crate::{
    Fault, Finding, Job, Saves,
    job::{Asked, Means, Task},
    later::Promise,
};

/// A review is saved after every so many moves, so that a reload or a crash loses little of it.
const MOVES_BETWEEN_SAVES: usize = 4;

/// A verdict on the move that was played next.
#[derive(Serialize, Deserialize)]
pub struct JudgeMove {
    played: String,
    step: u32,
    nodes: u64,
}

impl Task for JudgeMove {
    type Answer = Judged;

    const KIND: &str = "judge";

    fn is_brief(&self) -> bool {
        false
    }

    fn think(self, Means { engine, game, stop, .. }: Means) -> Option<Judged> {
        let board = game.position().board();
        let verdict = judge(engine, game, parse_move(board, &self.played).ok()?, self.nodes, stop)?;
        Some(Judged::new(board, self.step, self.played, verdict))
    }
}

/// The job of judging a move of this match, or another in its place. `replay` stands before it.
pub fn judging(timeline: &Timeline, replay: &Replay, step: u32, played: &str) -> Asked<JudgeMove> {
    let nodes = nodes_for_each(timeline.moves().count() as u32);
    Asked::new(replay, JudgeMove { played: played.into(), step, nodes })
}

/// A walk from move to move, and the verdicts so far.
struct Walk {
    id: u32,
    timeline: Arc<Timeline>,
    moves: Vec<(u32, String)>,
    /// It stands before the first move that has no verdict.
    replay: Replay,
    steps_played: u32,
    judged: Vec<Judged>,
    verdicts: Vec<MoveVerdict>,
    /// The people's that have yet to be handed to them, each with the seat of its maker.
    mistakes: Vec<(Seat, Mistake)>,
}

impl Walk {
    /// A saved review counts as far as the moves are still the same. A damaged one is as none.
    fn resume(studied: &StudiedMatch, saves: &Saves) -> Result<Self, Fault> {
        let (id, timeline) = (studied.id, studied.timeline.clone());
        let saved = saves.with(|store| store.review(MatchId(id)))?.unwrap_or_default();
        let mut walk = Self {
            id,
            moves: timeline.moves().map(|(step, text)| (step, text.into())).collect(),
            replay: Replay::new(timeline.record.start.clone())?,
            timeline,
            steps_played: 0,
            judged: Vec::new(),
            verdicts: Vec::new(),
            mistakes: Vec::new(),
        };
        walk.advance()?;
        for judged in serde_json::from_slice::<Vec<Judged>>(&saved).unwrap_or_default() {
            if walk.next_move() != Some((judged.step, &judged.played)) {
                break;
            }
            walk.note(judged)?;
        }
        Ok(walk)
    }

    fn next_move(&self) -> Option<(u32, &str)> {
        self.moves.get(self.judged.len()).map(|(step, text)| (*step, text.as_str()))
    }

    fn advance(&mut self) -> Result<(), Fault> {
        let Some((next, _)) = self.next_move() else { return Ok(()) };
        for step in self.steps_played..next {
            let events = self.timeline.step(step).unwrap_or_default();
            events.iter().try_for_each(|event| self.replay.apply(event.clone()))?;
        }
        self.steps_played = next;
        Ok(())
    }

    fn note(&mut self, judged: Judged) -> Result<(), Fault> {
        let position = self.replay.position();
        let seat = self.replay.seats().get(position.turn().index()).filter(|it| it.is_person());
        self.mistakes.extend(seat.cloned().zip(judged.as_mistake(position)));
        self.verdicts.push(judged.view(self.replay.game(), self.verdicts.last()));
        self.judged.push(judged);
        self.advance()
    }

    fn save(&mut self, saves: &Saves) -> Result<(), Fault> {
        let text = serde_json::to_string(&self.judged).map_err(Fault::internal)?;
        saves.with(|store| store.save_review(MatchId(self.id), &text))?;
        for (seat, mistake) in &self.mistakes {
            let add = |profile: &mut Profile| profile.add_mistake(mistake.clone());
            saves.with(|store| store.change_profile_at(seat, add))?;
        }
        self.mistakes.clear();
        Ok(())
    }

    fn into_review(self, save_fault: Option<Fault>) -> Review {
        let accuracy_of = |army| {
            let own = self.verdicts.iter().zip(&self.judged).filter(|(it, _)| it.army == army);
            accuracy(own.map(|(_, judged)| judged.loss))
        };
        let accuracies = self.replay.position().board().armies().map(accuracy_of).collect();
        Review { moves: self.moves.len() as u32, verdicts: self.verdicts, accuracies, save_fault }
    }
}

pub fn saved_review(studied: &StudiedMatch, saves: &Saves) -> Result<Review, Fault> {
    Ok(Walk::resume(studied, saves)?.into_review(None))
}

pub struct Reviewing {
    walk: Walk,
    asked: Asked<JudgeMove>,
    promise: Promise<Review>,
}

impl Reviewing {
    /// Gives none, and keeps the promise at once, if no move is left to review.
    pub fn begin(
        studied: &StudiedMatch,
        promise: Promise<Review>,
        saves: &Saves,
    ) -> Result<Option<Self>, Fault> {
        Ok(Self::go_on(Walk::resume(studied, saves)?, promise, saves))
    }

    fn go_on(walk: Walk, promise: Promise<Review>, saves: &Saves) -> Option<Self> {
        let Some((step, played)) = walk.next_move() else {
            Self::close(walk, promise, saves);
            return None;
        };
        Some(Self { asked: judging(&walk.timeline, &walk.replay, step, played), walk, promise })
    }

    fn close(mut walk: Walk, promise: Promise<Review>, saves: &Saves) {
        let save_fault = walk.save(saves).err();
        promise.keep(Ok(walk.into_review(save_fault)));
    }

    pub fn match_id(&self) -> u32 {
        self.walk.id
    }

    pub fn wanted(&self) -> &Job {
        &self.asked.job
    }

    /// Gives the progress, and the review itself unless that was its last move.
    pub fn answer(self, finding: Finding, saves: &Saves) -> (Option<ReviewProgress>, Option<Self>) {
        let Self { mut walk, promise, asked } = self;
        let noted = asked.answer(finding).ok_or(Fault::SearchFailed).and_then(|it| walk.note(it));
        if let Err(fault) = noted {
            promise.keep(Err(fault));
            return (None, None);
        }
        if walk.judged.len().is_multiple_of(MOVES_BETWEEN_SAVES) {
            // The last save tells of any trouble.
            _ = walk.save(saves);
        }
        let progress = |verdict| ReviewProgress { id: walk.id, verdict };
        (walk.verdicts.last().cloned().map(progress), Self::go_on(walk, promise, saves))
    }

    /// What it has found so far is saved.
    pub fn cancel(self, saves: &Saves) {
        Self::close(self.walk, self.promise, saves);
    }
}
