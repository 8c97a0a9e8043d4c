//! Races, calls, the playing time, handicaps, resignations and takeovers.

use sixfold_rules::{Fate, Role, Victory};
use sixfold_table::{Handicap, Happening};

use super::*;

const QUEEN_ON_OFFER: &str = "radial-3 Ke11,Ra11,Ph12/Ke21,Qa14,Ph22/Ke31,Pa32 - 1 - - 0";
/// Gold's rook mates Crimson by going to a21.
const MATE_ON_OFFER: &str = "radial-3 Ke11,Ra23/Kg21,Pf22,Pg22,Ph22/Ke31,Pa32 - 1 - - 0";

fn race(from: &str, seats: &str, target: u32) -> Sitting {
    let mut start = start(from, seats);
    (start.options.victory, start.options.target) = (Victory::Points, target);
    Sitting::of(start)
}

fn evening(seats: &str) -> Sitting {
    Sitting::of(Start { playing_minutes: Some(5), ..start(QUEEN_ON_OFFER, seats) })
}

fn guest(number: u8) -> Actor {
    Actor::Guest(vec![army(number)])
}

#[test]
fn a_won_race_is_stored_and_undone_with_its_move() {
    let mut sitting = race(QUEEN_ON_OFFER, "ppp", 9);
    sitting.play("a11a14");
    assert_eq!(sitting.reopened().result(), Some((vec![1], Reason::Points)));
    sitting.act(Command::Undo);
    assert_eq!((sitting.result(), sitting.table.position().points(army(1))), (None, 0));
}

#[test]
fn a_fall_that_wins_a_race_is_carried_out() {
    let mut sitting = race(MATE_ON_OFFER, "ppp", 20);
    sitting.play("a23a21");
    sitting.act(Command::PauseAi { paused: true });
    assert_eq!(sitting.result(), Some((vec![1], Reason::Points)));
    let mut told = sitting.table.history().entries().iter().map(|entry| &entry.happening);
    assert!(told.any(|told| matches!(told, Happening::Fall(_, Fate::Conquered))));
}

#[test]
fn a_lower_target_counts_from_the_next_move() {
    let mut sitting = race(QUEEN_ON_OFFER, "ppp", 30);
    sitting.play("a11a14");
    let mut options = sitting.table.position().options();
    options.target = 5;
    sitting.act(Command::SetOptions { options });
    assert_eq!(sitting.result(), None);
    sitting.play("h22h23");
    assert_eq!(sitting.reopened().result(), Some((vec![1], Reason::Points)));
}

#[test]
fn a_call_needs_every_person_still_playing() {
    let mut sitting = Sitting::new(QUEEN_ON_OFFER, "pap");
    sitting.play("a11a14");
    assert_eq!(sitting.act_as(&guest(1), Command::Call), Err(Refusal::NotAllowed));
    sitting.act_as(&guest(1), Command::AgreeCall { army: army(1) }).unwrap();
    sitting.play("h22h23");
    assert_eq!((sitting.result(), sitting.table.call_poll().agreed.len()), (None, 1));
    sitting.act_as(&guest(3), Command::AgreeCall { army: army(3) }).unwrap();
    assert_eq!(sitting.reopened().result(), Some((vec![1], Reason::Called)));
    sitting.act(Command::Undo);
    assert_eq!((sitting.result(), sitting.plies()), (None, 2));
}

#[test]
fn a_request_to_call_lapses_when_the_lead_changes() {
    let mut sitting = Sitting::new(QUEEN_ON_OFFER, "ppa");
    sitting.act(Command::AgreeCall { army: army(1) });
    sitting.play("a11a14");
    assert_eq!(sitting.table.call_poll().agreed, []);
}

#[test]
fn two_armies_are_never_called() {
    let mut sitting = Sitting::new("classic", "pp");
    for command in [Command::Call, Command::AgreeCall { army: army(1) }] {
        let refusal = sitting.act_as(&Actor::Owner, command).unwrap_err();
        assert!(refusal.to_string().contains("three or more"));
    }
    let timed = Start { playing_minutes: Some(30), ..start("classic", "pp") };
    assert_eq!(Table::new(timed, |_| Vec::new()).unwrap_err(), Refusal::PlayingTime);
}

#[test]
fn after_the_playing_time_every_army_has_one_more_turn() {
    let mut sitting = evening("ppp");
    sitting.wait(1000);
    sitting.play("a11a14");
    sitting.wait(299);
    assert_eq!(sitting.table.until_due(sitting.now), Some(Duration::from_secs(1)));
    assert_eq!(sitting.table.replay().last_round(), None);
    sitting.wait(1);
    sitting.play("h22h23 a32a33");
    assert_eq!(sitting.reopened().table.replay().last_round(), Some(&[army(1)][..]));
    sitting.play("h12h13");
    assert_eq!(sitting.reopened().result(), Some((vec![1], Reason::Called)));
    sitting.act(Command::Undo);
    assert_eq!((sitting.result(), sitting.plies()), (None, 3));
}

#[test]
fn the_playing_time_stops_for_a_pause_and_outlasts_undo_and_a_restart() {
    let left = |sitting: &Sitting| sitting.table.playing_time_left(sitting.now).unwrap().as_secs();
    let mut sitting = evening("ppp");
    sitting.play("a11a14");
    sitting.wait(100);
    sitting.play("h22h23");
    sitting.act(Command::Undo);
    assert_eq!(left(&sitting.reopened()), 200);
    sitting.wait(7);
    sitting.act(Command::Pause { paused: true });
    sitting.wait(1000);
    assert_eq!((left(&sitting), left(&sitting.reopened())), (193, 193));
}

#[test]
fn a_seat_can_be_alone_on_the_clock() {
    let mut start = start("radial-3", "ppp");
    start.handicaps = vec![Handicap::default(); 3];
    start.handicaps[2].clock = Some(TimeControl { minutes: 1, increment: 2 });
    let mut sitting = Sitting::of(start);
    sitting.play("e12e13");
    sitting.wait(500);
    sitting.play("e22e23");
    sitting.wait(10);
    sitting.play("e32e33 a12a13 a22a23");
    assert_eq!(sitting.table.time_left(army(3), sitting.now), Some(Duration::from_secs(52)));
    sitting.wait(52);
    assert_eq!(sitting.table.position().falls()[0].army, army(3));
}

#[test]
fn odds_take_officers_and_their_castling_away() {
    let with_odds = |odds: &[Role], from| {
        let giver = Handicap { odds: odds.to_vec(), clock: None };
        let handicaps = vec![giver, Handicap::default()];
        Table::new(Start { handicaps, ..start(from, "pp") }, |_| Vec::new())
    };
    let table = with_odds(&[Role::Queen, Role::Rook], "classic").unwrap();
    let fen = sixfold_notation::write_fen(table.position()).unwrap();
    assert_eq!(fen, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBNR w Kkq - 0 1");
    for odds in [&[Role::King][..], &[Role::Pawn], &[Role::Queen; 2]] {
        assert!(with_odds(odds, "classic").unwrap_err().to_string().contains("Gold can give"));
    }
    let pasted = with_odds(&[Role::Queen], "classic Ke1,Qd1/Ke8 - 1 - - 0");
    assert!(pasted.unwrap_err().to_string().contains("first position"));
}

fn offer(sitting: &mut Sitting, number: u8) -> Result<(), Refusal> {
    let offer = Command::OfferResignation { army: army(number), offered: true };
    sitting.act_as(&Actor::Ai(army(number)), offer)
}

#[test]
fn an_ai_offers_to_resign_only_between_two_teams_and_only_once() {
    let mut sitting = Sitting::new(MATE_ON_OFFER, "paa");
    assert!(offer(&mut sitting, 3).is_err());
    sitting.play("a23a21");
    offer(&mut sitting, 3).unwrap();
    assert_eq!((sitting.table.resignation_offer(), sitting.result()), (Some(army(3)), None));
    sitting.act(Command::AnswerResignation { army: army(1), accepted: false });
    assert!(offer(&mut sitting, 3).is_err());
}

#[test]
fn a_whole_team_resigns_and_between_ais_without_asking() {
    for seats in ["paa", "aaa"] {
        let mut start = start(MATE_ON_OFFER, seats);
        start.options.sides = Some("ABB".parse().unwrap());
        let mut sitting = Sitting::of(start);
        offer(&mut sitting, 3).unwrap();
        if seats == "paa" {
            sitting.act(Command::AnswerResignation { army: army(1), accepted: true });
        }
        assert_eq!(sitting.result(), Some((vec![1], Reason::Resignation)));
    }
}

#[test]
fn a_fallen_person_takes_one_seat_until_the_fall_is_undone() {
    let mut start = start("radial-4", "paaa");
    start.seats[0].name = "Mia".into();
    let mut sitting = Sitting::of(start.clone());
    let take = |number| Command::TakeOver { from: army(1), army: army(number) };
    assert!(sitting.act_as(&guest(1), take(2)).is_err());
    sitting.act(Command::Resign { army: army(1) });
    assert_eq!(sitting.act_as(&guest(4), take(2)), Err(Refusal::NotAllowed));
    sitting.act(take(2));
    assert!(sitting.act_as(&guest(1), take(3)).is_err());
    sitting.play("e22e23");
    sitting.act(Command::Undo);
    assert_eq!(sitting.reopened().table.replay().seats()[1], start.seats[0]);
    assert_eq!(sitting.table.rematch(), start);
    sitting.act(Command::Undo);
    assert_eq!(sitting.table.replay().seats(), start.seats);
}
