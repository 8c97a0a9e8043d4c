use sixfold_rules::Draws;

use super::*;

const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8";

fn tournament() -> Sitting {
    let mut start = start("classic", "pp");
    start.options.draws = Draws::Tournament;
    Sitting::of(start)
}

fn claim(sitting: &mut Sitting, with: Option<&str>) -> Result<(), Refusal> {
    let turn = sitting.table.turn_id();
    sitting.act_as(&Actor::Owner, Command::Claim { with: with.map(Into::into), turn })
}

#[test]
fn an_automatic_draw_is_stored_and_undone_with_its_move() {
    let mut sitting = Sitting::new("classic", "pp");
    sitting.play(THERE_AND_BACK);
    sitting.play(THERE_AND_BACK);
    assert_eq!(sitting.reopened().result(), Some((vec![], Reason::Repetition)));
    sitting.act(Command::Undo);
    assert_eq!((sitting.result(), sitting.plies()), (None, 7));
    sitting.play("Ng8");
    assert_eq!(sitting.result(), Some((vec![], Reason::Repetition)));
}

#[test]
fn a_dead_start_is_drawn_at_once() {
    let sitting = Sitting::new("classic Ke1/Ke8 - 1 - - 0", "pp");
    assert_eq!(sitting.reopened().result(), Some((vec![], Reason::DeadPosition)));
    assert!(!sitting.table.can_undo());
}

#[test]
fn a_wrong_claim_plays_nothing_and_a_right_one_plays_its_move() {
    let mut sitting = tournament();
    sitting.play(THERE_AND_BACK);
    sitting.play("Nf3 Nf6 Ng1");
    assert!(claim(&mut sitting, None).is_err());
    assert!(claim(&mut sitting, Some("e5")).is_err());
    assert_eq!(sitting.plies(), 7);
    assert_eq!(claim(&mut sitting, Some("Ng8")), Ok(()));
    assert_eq!(
        (sitting.plies(), sitting.reopened().result()),
        (8, Some((vec![], Reason::Repetition)))
    );
}

#[test]
fn an_offer_outlives_the_offerers_move_and_lapses_with_the_receivers() {
    let mut sitting = tournament();
    sitting.act(Command::AgreeDraw { army: army(1) });
    sitting.play("e4");
    assert_eq!(sitting.table.draw_poll().agreed, [army(1)]);
    sitting.play("e5");
    sitting.act(Command::AgreeDraw { army: army(2) });
    assert_eq!(sitting.result(), None);
    sitting.act(Command::DeclineDraw { army: army(1) });
    assert_eq!(sitting.table.draw_poll().declined_by, Some(army(1)));
}

#[test]
fn a_draw_needs_every_active_army() {
    let mut sitting = Sitting::new("radial-4", "pppa");
    sitting.act(Command::Resign { army: army(3) });
    sitting.act(Command::AgreeDraw { army: army(1) });
    sitting.act(Command::AgreeDraw { army: army(2) });
    assert_eq!((sitting.result(), sitting.table.ai_to_answer()), (None, Some(army(4))));
    sitting.act_as(&Actor::Ai(army(4)), Command::AgreeDraw { army: army(4) }).unwrap();
    assert_eq!(sitting.result(), Some((vec![], Reason::Agreement)));
}

#[test]
fn a_takeback_needs_every_person_and_returns_the_turn_to_the_asker() {
    let mut sitting = Sitting::new("radial-3", "pap");
    sitting.play("e14 e24 e34 d13 d23");
    for (number, plies) in [(1, 5), (3, 3)] {
        let guest = Actor::Guest(vec![army(number)]);
        sitting.act_as(&guest, Command::AgreeTakeback { army: army(number) }).unwrap();
        assert_eq!(sitting.plies(), plies);
    }
}
