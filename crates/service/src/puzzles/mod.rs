//! One player at one puzzle.

mod answer;
pub(crate) mod choice;
mod exercise;
pub mod view;

pub(crate) use answer::AnswerTry;
pub(crate) use exercise::Exercise;
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, write_san};
use sixfold_store::{DailyPuzzle, Profile};
use sixfold_table::{Event, History, PlayerId, Replay};

use self::view::{PuzzleFrame, PuzzleTry, PuzzleVerdict, PuzzleView};
use crate::{
    Fault, Finding, Job, JobId, Later, Saves,
    job::Asked,
    later::{Promise, promise},
    show,
    view::Hint,
};

struct Trying {
    text: String,
    asked: Asked<AnswerTry>,
    promise: Promise<PuzzleTry>,
}

pub(crate) struct Puzzling {
    player: Option<PlayerId>,
    /// As it was last saved.
    profile: Profile,
    pub exercise: Exercise,
    /// How many were opened before it.
    pub count: u32,
    /// The day whose puzzle it is, if any.
    day: Option<u32>,
    /// With the moves that were right so far, and their replies.
    replay: Replay,
    hinted: bool,
    trying: Option<Trying>,
}

fn play(replay: &mut Replay, text: &str) -> Result<PuzzleFrame, Fault> {
    let before = replay.position().clone();
    replay.apply(Event::Move { text: text.into(), clock: None, estimates: Vec::new() })?;
    let (_, history) = History::of(replay.record().clone())?;
    Ok(PuzzleFrame {
        army: before.turn(),
        san: write_san(&before, parse_move(before.board(), text)?),
        scene: show::scene_holding_mate(replay.position(), history.entries()),
    })
}

impl Puzzling {
    pub fn new(
        player: Option<PlayerId>,
        profile: Profile,
        exercise: Exercise,
        count: u32,
        day: Option<u32>,
    ) -> Result<Self, Fault> {
        let replay = Replay::new(exercise.start()?)?;
        Ok(Self { player, profile, exercise, count, day, replay, hinted: false, trying: None })
    }

    pub fn view(&self, boards: &[BoardId]) -> Result<PuzzleView, Fault> {
        self.exercise.view(self.replay.position(), &self.profile, boards)
    }

    pub fn hint(&mut self, saves: &Saves) -> Result<Hint, Fault> {
        let (position, plies) = (self.replay.position(), self.replay.plies());
        let text = self.exercise.right_move(plies).ok_or(Fault::Ended)?;
        let hint = show::hint(position, parse_move(position.board(), text)?, plies);
        self.hinted = true;
        // Saved as a try, so that the puzzle is not rated on a later visit either.
        if let Err(fault) = self.note(false, saves) {
            tracing::warn!("a hinted puzzle may be rated later: {fault:?}");
        }
        Ok(hint)
    }

    pub fn try_move(&mut self, text: String) -> Result<Later<PuzzleTry>, Fault> {
        let plies = self.replay.plies();
        self.exercise.right_move(plies).ok_or(Fault::Ended)?;
        play(&mut self.replay.clone(), &text)?;
        let puzzle = self.exercise.built_in().map(|puzzle| puzzle.id.clone());
        let asked = Asked::new(&self.replay, AnswerTry { puzzle, plies, tried: text.clone() });
        let (promise, later) = promise();
        self.trying = Some(Trying { text, asked, promise });
        Ok(later)
    }

    pub fn wanted(&self) -> Option<&Job> {
        self.trying.as_ref().map(|trying| &trying.asked.job)
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.wanted().is_some_and(|wanted| wanted.id == job)
    }

    pub fn answer(&mut self, finding: Finding, saves: &Saves) {
        let Some(Trying { text, promise, asked }) = self.trying.take() else { return };
        let answer = asked.answer(finding).ok_or(Fault::SearchFailed);
        promise.keep(
            answer.and_then(|(verdict, replies)| self.conclude(text, verdict, replies, saves)),
        );
    }

    fn conclude(
        &mut self,
        tried: String,
        verdict: PuzzleVerdict,
        replies: Vec<String>,
        saves: &Saves,
    ) -> Result<PuzzleTry, Fault> {
        let verdict = self.exercise.overrule(&tried, verdict);
        let mut replay = self.replay.clone();
        let moves = [tried].into_iter().chain(replies);
        let frames = moves.map(|text| play(&mut replay, &text)).collect::<Result<_, _>>()?;
        if verdict != PuzzleVerdict::Wrong {
            self.replay = replay;
        }
        let is_result = verdict != PuzzleVerdict::Right;
        let saved = is_result.then(|| self.note(verdict == PuzzleVerdict::Solved, saves));
        let (rating, save_fault) =
            (choice::rating_of(&self.profile).mean, saved.and_then(Result::err));
        Ok(PuzzleTry { verdict, frames, rating, save_fault })
    }

    fn note(&mut self, solved: bool, saves: &Saves) -> Result<(), Fault> {
        let note = |profile: &mut Profile| {
            self.exercise.note(profile, solved, self.hinted);
            if let (Some(day), Some(puzzle)) = (self.day, self.exercise.built_in()) {
                profile.daily =
                    Some(DailyPuzzle { day, board: puzzle.board, id: puzzle.id.clone() });
            }
        };
        let noted = saves.with(|store| store.change_profile(self.player.as_ref(), note))?;
        (self.player, self.profile) = (Some(noted.id), noted.profile);
        Ok(())
    }
}
