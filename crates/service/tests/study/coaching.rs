use sixfold_ai::{Flaw, Merit, Tip, Trade};
use sixfold_board::Army;
use sixfold_rules::Role;
use sixfold_service::{Saves, coaching::view::Takeaway};
use sixfold_store::{MatchId, Store};

use crate::{driver::Driver, holding};

/// Gold misses a free queen, takes it when it is offered again, throws away its own, and castles.
const UPS_AND_DOWNS: &str =
    "1. e4 e5 2. Nf3 Qh4 3. Nc3 Qg5 4. Nxg5 Nf6 5. Qh5 Nxh5 6. Be2 Nf6 7. O-O d6 *";

#[test]
fn the_key_moments_are_a_player_s_own_good_and_bad_in_order() {
    let mut app = holding(UPS_AND_DOWNS);
    assert_eq!(app.service.key_moments(1, Army::GOLD), Ok(Vec::new()));
    app.ask(|it| it.review_match(1)).unwrap();
    let moments = app.service.key_moments(1, Army::GOLD).unwrap();
    let told: Vec<_> =
        moments.into_iter().map(|it| (it.step, it.good.map(|it| it.merit))).collect();
    let queen = Merit::Gains { trade: Trade { won: vec![Role::Queen], lost: Vec::new() } };
    assert!(told.len() == 4 && told.is_sorted_by_key(|&(step, _)| step), "{told:?}");
    assert!(
        [(5, None), (7, Some(queen)), (9, None)].iter().all(|it| told.contains(it)),
        "{told:?}"
    );
    assert!(told.iter().all(|(step, _)| step % 2 == 1), "{told:?}");
}

fn takeaway(pgn: &str, army: Army) -> (Option<String>, Tip) {
    let mut app = holding(pgn);
    app.service.open(1).unwrap();
    let Takeaway { done_well, to_try } = app.service.takeaway(army).unwrap();
    (done_well.map(|good| good.line.steps[0].san.clone()), to_try)
}

#[test]
fn a_takeaway_is_read_off_the_match_as_it_went() {
    let (role, praised) = (Role::Queen, |san: &str| Some(san.to_owned()));
    let lost = Tip::GuardPieces { role, round: 5 };
    assert_eq!(takeaway(UPS_AND_DOWNS, Army::GOLD), (praised("Nxg5"), lost));
    let left = Tip::TakePieces { role, round: 3 };
    assert_eq!(takeaway("1. e4 e5 2. Nf3 Qh4 3. Nc3 *", Army::GOLD).1, left);
    let unpunished = "1. e4 h6 2. Ba6 h5 3. Nf3 h4 *";
    assert_eq!(takeaway(unpunished, Army::GOLD).0, praised("e4"));
    assert_eq!(takeaway("1. f3 e5 2. g4 Qh4# 0-1", Army::GOLD), (None, Tip::GuardKing));
    // Neither half of an even trade is a gain or a loss.
    let even = "1. d4 e5 2. dxe5 d6 3. exd6 Qxd6 4. Qxd6 cxd6 *";
    assert_eq!(takeaway(even, Army::GOLD).1, Tip::Review);
    assert_ne!(takeaway(even, Army::CRIMSON).0, praised("cxd6"));
}

#[test]
fn a_review_of_library_format_2_is_shown_with_a_true_reason() {
    let saves = Saves::new(Store::in_memory);
    let mut app = Driver::on(saves.clone());
    app.import(r#"[FEN "2r3k1/7p/4p3/3n4/8/8/P6P/3R2K1 w - - 0 1"] 1. Kh1 *"#);
    let stored = r#"[{"step":1,"played":"g1h1","loss":12,"about_as_good":false,"before":[30,70],
        "after":[18,82],"score":-420,"mate":null,"turning_point":false,"shortfall":{
        "slip":"mistake","flaw":{"type":"loses","role":"pawn","gets":null,"reply":1},
        "line":{"moves":["g1h1","c8c2","d1e1","c2a2"],"score":-420,"mate":null},
        "better":{"moves":["d1d2"],"score":-300,"mate":null}}}]"#;
    saves.with(|store| store.save_review(MatchId(1), stored)).unwrap();
    let reproach = app.service.saved_review(1).unwrap().verdicts.remove(0).reproach.unwrap();
    let Flaw::Loses { step, .. } = reproach.flaw else { panic!("{reproach:?}") };
    assert_eq!(reproach.line.steps[step as usize].san, "Rxa2");
}
