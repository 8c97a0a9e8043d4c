use super::*;

#[test]
fn pausing_the_ai_stops_only_its_clock_and_people_play_on() {
    let mut sitting = timed("radial-3", "ppa", 1, 0);
    sitting.play("e14");
    sitting.act(Command::PauseAi { paused: true });
    sitting.wait(10);
    sitting.play("e24");
    sitting.wait(100);
    assert_eq!(sitting.seconds_left(), [60, 50, 60]);
    assert_eq!((sitting.table.ai_to_move(), sitting.try_move("e34")), (None, Err(Refusal::Paused)));
}

#[test]
fn a_whole_pause_or_settings_stop_every_clock_and_keep_the_time_spent() {
    let holds: [fn(bool) -> Command; 2] =
        [|paused| Command::Pause { paused }, |suspended| Command::Suspend { suspended }];
    for hold in holds {
        let mut sitting = timed("classic", "pp", 1, 0);
        sitting.play("e4");
        sitting.wait(10);
        sitting.act(hold(true));
        sitting.wait(100);
        assert_eq!(sitting.try_move("e5"), Err(Refusal::Paused));
        sitting.act(hold(false));
        sitting.wait(1);
        assert_eq!(sitting.seconds_left(), [60, 49]);
    }
}

#[test]
fn closing_settings_restores_the_pause_from_before() {
    for paused in [false, true] {
        let mut sitting = Sitting::new("classic", "ap");
        sitting.act(Command::PauseAi { paused });
        sitting.act(Command::Suspend { suspended: true });
        assert_eq!(sitting.table.ai_to_move(), None);
        sitting.act(Command::Suspend { suspended: false });
        assert_eq!(sitting.table.ai_to_move().is_none(), paused);
    }
}

#[test]
fn leaving_or_reopening_pauses_the_ai_and_all_of_a_timed_match() {
    let mut untimed = Sitting::new("classic", "pa");
    untimed.act(Command::Leave);
    for mut sitting in [untimed.reopened(), untimed] {
        sitting.play("e4");
        assert_eq!(sitting.table.ai_to_move(), None);
    }
    assert_eq!(timed("classic", "pp", 1, 0).reopened().try_move("e4"), Err(Refusal::Paused));
}

#[test]
fn a_step_allows_exactly_one_move() {
    let mut sitting = Sitting::new("classic", "aa");
    sitting.act(Command::Step);
    sitting.play("e4");
    assert_eq!(sitting.try_move("e5"), Err(Refusal::Paused));
}

#[test]
fn resuming_the_match_resumes_the_ai() {
    let mut sitting = timed("classic", "pa", 1, 0);
    sitting.play("e4");
    let mut sitting = sitting.reopened();
    sitting.act(Command::Pause { paused: false });
    assert_eq!(sitting.table.ai_to_move(), Some((army(2), 4)));
}
