//! Whether the suggested opponents fit, by letting the AI stand in for people.

use std::sync::atomic::AtomicBool;

use sixfold_ai::{Character, Engine, Level, Request};
use sixfold_board::{Army, BoardId};
use sixfold_rules::{Game, Position};
use sixfold_service::{
    players::{opponents::suggested, rating, view::Experience},
    show::usual_race,
};
use sixfold_store::Rating;

const BOARD: BoardId = BoardId::Radial4;
const CAREERS: usize = 8;
const RACES_IN_A_CAREER: usize = 20;
/// The races in which the rating is still being found.
const FIRST_RACES: usize = 4;

/// Plays Gold against the suggested characters. Returns the new rating, and whether Gold won.
fn race(stand_in: Level, known: Rating, random: &mut fastrand::Rng) -> (Rating, bool) {
    let seats = suggested(known.mean, BOARD.board().armies().len() - 1);
    let ids = seats.iter().map(|seat| seat.character_id().unwrap().as_str());
    let opponents: Vec<_> = ids.map(|id| Character::with_id(id).unwrap()).collect();
    let mut game = Game::new(Position::start(BOARD.board(), usual_race()).unwrap());
    let mut engine = Engine::new(4);
    while game.outcome().is_none() {
        let own = Request { level: stand_in, seed: random.u64(..), ..Request::default() };
        let request = match game.position().turn().index().checked_sub(1) {
            Some(place) => opponents[place]
                .colour(Request { level: opponents[place].level(), ..own }, game.position()),
            None => own,
        };
        let report = engine.search(&game, &request, &AtomicBool::new(false)).unwrap();
        game.play(report.best).unwrap();
    }
    let others = opponents.iter().map(|it| rating::fixed(it.rating.into()));
    let teams = [known].into_iter().chain(others).map(|it| vec![it]);
    let placed: Vec<_> = teams.zip(game.position().places()).collect();
    (rating::after(&placed)[0][0], game.outcome().unwrap().winners.contains(&Army::GOLD))
}

fn assert_fair(strength: u16, answer: Experience) {
    let (stand_in, mut random) = (Level::rated(strength).unwrap(), fastrand::Rng::with_seed(1));
    let (mut wins, mut found) = (0, Vec::new());
    for _ in 0..CAREERS {
        let mut known = Rating { mean: answer.rating(), ..Rating::default() };
        for number in 0..RACES_IN_A_CAREER {
            let won;
            (known, won) = race(stand_in, known, &mut random);
            wins += usize::from(won && number >= FIRST_RACES);
        }
        found.push(known.mean);
    }
    let races = CAREERS * (RACES_IN_A_CAREER - FIRST_RACES);
    let share = (wins * BOARD.board().armies().len()) as f64 / races as f64;
    println!("{strength}: {wins} of {races}, {share:.2} times a fair share; rated {found:?}");
    assert!((0.8..=1.8).contains(&share));
}

#[test]
#[ignore = "plays 160 races"]
fn a_beginner_of_300_wins_a_fair_share() {
    assert_fair(300, Experience::New);
}

#[test]
#[ignore = "plays 160 races"]
fn a_learner_of_800_wins_a_fair_share() {
    assert_fair(800, Experience::KnowsMoves);
}

#[test]
#[ignore = "plays 160 races"]
fn a_regular_of_1300_wins_a_fair_share() {
    assert_fair(1300, Experience::PlaysOften);
}

#[test]
#[ignore = "plays 160 races"]
fn a_club_player_of_1800_wins_a_fair_share() {
    assert_fair(1800, Experience::PlaysOften);
}
