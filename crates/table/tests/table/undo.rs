use sixfold_rules::Fallen;
use sixfold_rules::Fate;
use sixfold_table::Happening;

use super::*;

#[test]
fn undo_goes_back_to_the_latest_decision_of_a_person() {
    let mut sitting = Sitting::new("radial-4", "apap");
    sitting.play("e14");
    assert!(!sitting.table.can_undo());
    sitting.play("e24 e34 e44 d13");
    for plies in [3, 1] {
        sitting.act(Command::Undo);
        assert_eq!(sitting.plies(), plies);
    }
    assert!(!sitting.table.pauses().ai);
    for plies in [3, 5] {
        sitting.act(Command::Redo);
        assert_eq!(sitting.plies(), plies);
    }
    assert!(!sitting.table.can_redo());
}

#[test]
fn undo_to_a_ply_ends_at_a_decision_of_a_person_and_one_redo_restores_all() {
    let mut sitting = Sitting::new("classic", "pa");
    sitting.play("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
    for (ply, reached) in [(4, 4), (3, 2), (0, 0)] {
        sitting.act(Command::UndoTo { ply });
        assert_eq!(sitting.plies(), reached);
        sitting.act(Command::Redo);
        assert_eq!(sitting.plies(), 8);
    }
}

#[test]
fn among_ais_undo_removes_one_move_and_pauses() {
    let mut sitting = Sitting::new("classic", "aa");
    sitting.play("e4 e5");
    sitting.act(Command::Undo);
    assert_eq!((sitting.plies(), sitting.table.ai_to_move()), (1, None));
}

#[test]
fn redo_lasts_until_a_different_move_is_played() {
    let mut sitting = Sitting::new("classic", "pp");
    sitting.play("f3 e5 g4 Qh4");
    (0..4).for_each(|_| sitting.act(Command::Undo));
    sitting.play("f3");
    (0..3).for_each(|_| sitting.act(Command::Redo));
    assert_eq!(sitting.result(), Some((vec![2], Reason::Checkmate)));
    (0..2).for_each(|_| sitting.act(Command::Undo));
    sitting.play("g3");
    assert!(!sitting.table.can_redo());
}

fn fates(sitting: &Sitting) -> Vec<Fate> {
    let fate = |happening: &Happening| match happening {
        Happening::Fall(_, fate) => Some(*fate),
        _ => None,
    };
    sitting.table.history().entries().iter().filter_map(|entry| fate(&entry.happening)).collect()
}

#[test]
fn each_fall_keeps_the_options_of_its_time_and_changes_stay_in_force() {
    let mut sitting = Sitting::new("radial-4", "pppp");
    let mut removing = Options::default();
    removing.fallen = Fallen::Remove;
    let robot = Seat::from_label("R", Some(2));
    sitting.act(Command::Resign { army: army(2) });
    sitting.act(Command::SetOptions { options: removing });
    sitting.act(Command::Resign { army: army(3) });
    sitting.act(Command::SetSeat { army: army(4), seat: robot.clone() });
    let after_both = sitting.text();
    assert_eq!(sitting.reopened().text(), after_both);

    (0..2).for_each(|_| sitting.act(Command::Undo));
    for sitting in [&sitting, &sitting.reopened()] {
        assert_eq!(sitting.text(), Sitting::new("radial-4", "pppp").text());
        assert_eq!(
            (sitting.table.position().options(), &sitting.table.replay().seats()[3]),
            (removing, &robot)
        );
    }
    (0..2).for_each(|_| sitting.act(Command::Redo));
    assert_eq!((sitting.text(), fates(&sitting)), (after_both, vec![Fate::Frozen, Fate::Removed]));

    (0..2).for_each(|_| sitting.act(Command::Undo));
    sitting.act(Command::Resign { army: army(2) });
    assert_eq!(fates(&sitting), [Fate::Removed]);
}

#[test]
fn the_saved_part_of_the_record_is_never_overstated() {
    let mut sitting = Sitting::new("classic", "pp");
    assert_eq!(sitting.table.unsaved(), Some(0));
    sitting.play("e4 e5 Nf3");
    sitting.table.mark_saved();
    sitting.act(Command::PauseAi { paused: true });
    assert_eq!(sitting.table.unsaved(), None);
    sitting.act(Command::Undo);
    sitting.play("d4 d5");
    assert_eq!(sitting.table.unsaved(), Some(2));
}
