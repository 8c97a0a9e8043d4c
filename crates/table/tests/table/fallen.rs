//! What a person whose army has fallen can choose.

use super::*;

/// Gold has moved, each AI has replied, and Gold has resigned.
fn after_the_last_fall() -> Sitting {
    let mut sitting = timed("radial-4", "paaa", 1, 0);
    sitting.play("e14 e24 e34 e44");
    sitting.act(Command::Resign { army: army(1) });
    sitting
}

#[test]
fn the_ais_and_their_clocks_wait_for_the_last_person_to_choose() {
    let answers = [
        Command::Watch { army: army(1) },
        Command::TakeOver { from: army(1), army: army(4) },
        Command::PauseAi { paused: false },
    ];
    for answer in answers {
        let mut sitting = after_the_last_fall();
        sitting.act(Command::Pause { paused: true });
        sitting.act(Command::Pause { paused: false });
        sitting.wait(500);
        assert!(sitting.table.awaits_choice() && sitting.reopened().table.awaits_choice());
        assert_eq!((sitting.table.ai_to_move(), sitting.seconds_left()), (None, vec![60; 4]));
        assert_eq!(sitting.try_move("a23"), Err(Refusal::Paused));
        sitting.act(answer);
        assert_eq!(sitting.table.ai_to_move(), Some((army(2), 4)));
    }
}

#[test]
fn a_person_who_watched_is_asked_again_after_undo_and_another_fall() {
    let mut sitting = after_the_last_fall();
    sitting.act(Command::Watch { army: army(1) });
    sitting.act(Command::Undo);
    sitting.act(Command::Resign { army: army(1) });
    assert!(sitting.table.awaits_choice());
}

#[test]
fn the_ais_wait_only_for_the_last_fall_and_a_guest_can_answer() {
    let mut sitting = Sitting::new("radial-4", "ppaa");
    let watch = Command::Watch { army: army(2) };
    assert!(sitting.act_as(&Actor::Guest(vec![army(2)]), watch.clone()).is_err());
    sitting.act(Command::Resign { army: army(1) });
    assert!(!sitting.table.awaits_choice());
    sitting.act(Command::Resign { army: army(2) });
    assert_eq!(sitting.table.ai_to_move(), None);
    assert_eq!(sitting.act_as(&Actor::Guest(vec![]), watch.clone()), Err(Refusal::NotAllowed));
    sitting.act_as(&Actor::Guest(vec![army(2)]), watch).unwrap();
    assert_eq!(sitting.table.ai_to_move(), Some((army(3), 4)));
    assert_eq!(sitting.table.undecided().collect::<Vec<_>>(), [army(1)]);
}

#[test]
fn a_stand_in_keeps_the_match_going_and_is_not_on_offer() {
    let mut sitting = Sitting::new("radial-3", "paa");
    sitting.table.keep_seats(vec![army(1), army(2)]);
    sitting.act(Command::Resign { army: army(1) });
    assert!(!sitting.table.awaits_choice());
    assert_eq!(sitting.table.free_armies().collect::<Vec<_>>(), [army(3)]);
}

#[test]
fn undo_after_a_takeover_passes_over_what_the_ai_did_with_that_army() {
    let mut sitting = after_the_last_fall();
    sitting.act(Command::PauseAi { paused: false });
    sitting.play("a23 a33");
    sitting.act(Command::TakeOver { from: army(1), army: army(2) });
    let takeback = Command::AgreeTakeback { army: army(2) };
    assert!(sitting.act_as(&Actor::Guest(vec![army(2)]), takeback).is_err());
    sitting.act(Command::Undo);
    assert_eq!((sitting.plies(), sitting.table.position().falls().len()), (4, 0));
    assert_eq!(sitting.table.ai_level(army(2)), Some(4));
    sitting.act(Command::Redo);
    assert_eq!((sitting.plies(), sitting.table.ai_level(army(2))), (6, None));
}
