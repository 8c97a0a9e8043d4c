use super::*;

#[test]
fn clocks_start_with_the_first_move_and_add_the_increment() {
    let mut sitting = timed("classic", "pp", 1, 2);
    sitting.wait(500);
    assert_eq!(sitting.seconds_left(), [60, 60]);
    sitting.play("e4");
    sitting.wait(10);
    assert_eq!(sitting.seconds_left(), [62, 50]);
    sitting.play("e5");
    sitting.wait(5);
    assert_eq!(sitting.seconds_left(), [57, 52]);
}

#[test]
fn no_clock_runs_on_after_mate_or_resignation() {
    let mut mated = timed("classic", "pp", 1, 0);
    mated.play("f3 e5 g4 Qh4");
    mated.wait(500);
    assert_eq!(
        (mated.seconds_left(), mated.result()),
        (vec![60, 60], Some((vec![2], Reason::Checkmate)))
    );

    let mut resigned = timed("classic", "pp", 1, 0);
    resigned.play("e4");
    resigned.wait(7);
    resigned.act(Command::Resign { army: army(1) });
    resigned.wait(500);
    assert_eq!((resigned.seconds_left(), resigned.table.running_clock()), (vec![60, 53], None));
}

#[test]
fn undo_and_redo_change_the_running_side_and_give_back_no_time() {
    let mut sitting = timed("classic", "pp", 1, 0);
    for (seconds, text) in [(0, "e4"), (10, "e5"), (20, "Nf3"), (5, "Nc6")] {
        sitting.wait(seconds);
        sitting.play(text);
    }
    assert_eq!(sitting.reopened().seconds_left(), [40, 45]);
    sitting.wait(3);
    sitting.act(Command::Undo);
    assert_eq!(
        (sitting.seconds_left(), sitting.table.running_clock()),
        (vec![37, 45], Some(army(2)))
    );
    sitting.wait(4);
    sitting.act(Command::Redo);
    assert_eq!(
        (sitting.seconds_left(), sitting.table.running_clock()),
        (vec![37, 41], Some(army(1)))
    );
    (0..4).for_each(|_| sitting.act(Command::Undo));
    assert_eq!((sitting.plies(), sitting.reopened().seconds_left()), (0, vec![37, 41]));
}

#[test]
fn an_increment_goes_and_comes_back_with_its_move() {
    let mut sitting = timed("classic", "pp", 1, 5);
    sitting.play("e4");
    for _ in 0..3 {
        sitting.wait(10);
        sitting.play("e5");
        sitting.act(Command::Undo);
    }
    assert_eq!(sitting.seconds_left(), [65, 30]);
    sitting.act(Command::Redo);
    assert_eq!(sitting.seconds_left(), [65, 35]);
    sitting.play("Nf3");
    sitting.wait(32);
    sitting.act(Command::Undo);
    // Without the increment for e5, Crimson would have used more time than it ever had.
    assert_eq!((sitting.seconds_left(), sitting.table.can_undo()), (vec![65, 3], false));
    assert!(sitting.act_as(&Actor::Owner, Command::Undo).is_err());
    assert_eq!((sitting.plies(), sitting.table.can_redo()), (2, true));
}

#[test]
fn time_that_was_used_before_an_ending_or_a_takeback_stays_used() {
    let (gold, crimson) = (army(1), army(2));
    let ways = [
        vec![Command::Resign { army: crimson }, Command::Undo],
        vec![Command::Resign { army: gold }, Command::Undo],
        vec![
            Command::AgreeDraw { army: gold },
            Command::AgreeDraw { army: crimson },
            Command::Undo,
        ],
        vec![Command::AgreeTakeback { army: gold }, Command::AgreeTakeback { army: crimson }],
    ];
    for way in ways {
        let mut sitting = timed("classic", "pp", 1, 0);
        sitting.play("e4");
        sitting.wait(23);
        for command in way {
            sitting.act(command);
            assert_eq!(sitting.reopened().seconds_left(), [60, 37]);
        }
        assert_eq!((sitting.seconds_left(), sitting.result()), (vec![60, 37], None));
    }
}

#[test]
fn undo_stops_at_a_fall_on_time() {
    let mut sitting = timed("radial-3", "ppp", 1, 0);
    sitting.play("e14");
    sitting.wait(60);
    sitting.play("e34");
    sitting.act(Command::Undo);
    assert_eq!((sitting.seconds_left(), sitting.table.can_undo()), (vec![60, 0, 60], false));
}

#[test]
fn the_clock_does_not_switch_before_the_promotion_is_chosen() {
    let mut sitting = timed("7k/P7/8/8/8/8/8/K7 b - - 0 1", "pp", 1, 0);
    sitting.play("Kh7");
    assert!(sitting.try_move("a7a8").unwrap_err().to_string().contains("promote"));
    sitting.wait(4);
    assert_eq!(sitting.seconds_left(), [56, 60]);
    sitting.play("a7a8r");
    assert_eq!(sitting.table.running_clock(), Some(army(2)));
}

#[test]
fn a_move_that_comes_after_the_flag_is_too_late() {
    let mut sitting = timed("classic", "pp", 1, 5);
    sitting.play("e4");
    sitting.now += Duration::from_secs(60);
    assert!(sitting.try_move("e5").is_err());
    assert_eq!(
        (sitting.seconds_left(), sitting.result()),
        (vec![65, 0], Some((vec![1], Reason::Time)))
    );
}

#[test]
fn a_flag_against_a_bare_king_is_a_draw_that_is_stored() {
    let mut sitting = timed("donut Ke1/Ke8,Qa5 - 1 - - 0", "pp", 1, 0);
    sitting.play("Kf1");
    sitting.wait(60);
    for sitting in [&sitting, &sitting.reopened()] {
        assert_eq!(sitting.result(), Some((vec![], Reason::TimeUnwinnable)));
        assert_eq!(sitting.seconds_left(), [60, 0]);
    }
    assert!(!sitting.table.can_undo());
}

#[test]
fn a_win_on_time_that_was_stored_stays_a_win_though_it_would_be_a_draw_now() {
    use sixfold_table::{Event, Table};

    let mut sitting = timed("donut Ke1,Nb1/Ke8 - 1 - - 0", "pp", 1, 0);
    sitting.play("Kf1");
    let mut stored = sitting.table.replay().record().clone();
    sitting.wait(60);
    assert_eq!(sitting.reopened().result(), Some((vec![], Reason::TimeUnwinnable)));

    stored.events.push(Event::Time(army(2)));
    sitting.table = Table::open(stored, |_| Vec::new()).unwrap();
    assert_eq!(sitting.result(), Some((vec![1], Reason::Time)));
}

#[test]
fn in_multiplayer_a_fall_starts_the_next_clock_only_if_the_turn_passes() {
    let mut sitting = timed("radial-4", "pppp", 1, 0);
    sitting.play("e14");
    sitting.wait(10);
    sitting.act(Command::Resign { army: army(4) });
    assert_eq!(sitting.seconds_left(), [60, 50, 60, 60]);
    sitting.wait(50);
    sitting.wait(8);
    assert_eq!((sitting.seconds_left(), sitting.result()), (vec![60, 0, 52, 60], None));
}

#[test]
fn the_lag_allowance_is_not_charged() {
    let mut sitting = timed("classic", "pp", 1, 0);
    sitting.table.allow_lag(army(2), Duration::from_secs(1));
    sitting.play("e4");
    sitting.wait(60);
    assert_eq!((sitting.seconds_left(), sitting.result()), (vec![60, 1], None));
    sitting.wait(1);
    assert_eq!(sitting.result(), Some((vec![1], Reason::Time)));
}

#[test]
fn the_turn_in_progress_keeps_its_time_through_a_pause_and_a_reopening() {
    let mut sitting = timed("classic", "pp", 1, 0);
    sitting.play("e4");
    sitting.wait(16);
    sitting.wait(2);
    assert_eq!(sitting.reopened().seconds_left(), [60, 44], "a crash gives back a few seconds");
    sitting.act(Command::Pause { paused: true });
    let mut sitting = sitting.reopened();
    assert_eq!(sitting.seconds_left(), [60, 42]);
    sitting.act(Command::Pause { paused: false });
    sitting.wait(2);
    sitting.play("e5");
    assert_eq!(sitting.reopened().seconds_left(), [60, 40]);
    assert_eq!(sitting.table.replay().record().events.len(), 2, "only the moves are left");
}

#[test]
fn noting_the_turns_time_shows_nothing_and_outlasts_other_events() {
    let mut sitting = timed("radial-3", "ppp", 1, 0);
    sitting.play("e14");
    let revision = sitting.table.revision();
    sitting.table.mark_saved();
    sitting.wait(20);
    assert_eq!((sitting.table.revision(), sitting.table.unsaved()), (revision, Some(1)));
    sitting.act(Command::Resign { army: army(3) });
    assert!(sitting.try_move("e12e15").is_err());
    assert_eq!(sitting.reopened().seconds_left(), [60, 40, 60]);
    sitting.act(Command::Undo);
    assert_eq!(sitting.reopened().seconds_left(), sitting.seconds_left());
}

#[test]
fn waiting_for_an_engine_costs_an_ai_nothing_and_excuses_no_person() {
    let mut sitting = timed("classic", "pa", 1, 0);
    sitting.play("e4");
    sitting.table.set_queued(true, sitting.now);
    sitting.wait(500);
    sitting.table.set_queued(false, sitting.now);
    sitting.wait(1);
    sitting.play("e5");
    sitting.table.set_queued(true, sitting.now);
    sitting.wait(7);
    assert_eq!(sitting.seconds_left(), [53, 59]);
}

#[test]
fn in_a_full_match_no_ai_moves_and_no_clock_runs() {
    let mut sitting = timed("classic", "aa", 1, 0);
    sitting.table.limit_events(2);
    sitting.play("e4 e5");
    sitting.wait(500);
    assert_eq!((sitting.table.ai_to_move(), sitting.result()), (None, None));
}
