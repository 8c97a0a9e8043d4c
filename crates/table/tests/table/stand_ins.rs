use super::*;

fn hand_over(sitting: &mut Sitting, number: u8, level: Option<u8>) {
    sitting.table.keep_seats(vec![army(1), army(2)]);
    sitting.act(Command::SetSeat { army: army(number), seat: Seat { level, ..Seat::default() } });
}

#[test]
fn nothing_that_needs_consent_happens_while_an_ai_stands_in() {
    let (army, gold) = (army(1), Actor::Guest(vec![army(1)]));
    for request in
        [Command::AgreeTakeback { army }, Command::AgreeDraw { army }, Command::AgreeCall { army }]
    {
        let mut sitting = Sitting::new("radial-3", "ppa");
        sitting.play("e14 e24 e34");
        sitting.act_as(&gold, request.clone()).unwrap();
        hand_over(&mut sitting, 2, Some(4));
        assert_eq!(sitting.table.ai_to_answer(), None, "the request has lapsed");
        let refusal = sitting.act_as(&gold, request.clone());
        assert_eq!(refusal, Err(Refusal::PlayerAway(Army::CRIMSON)));
        assert_eq!((sitting.plies(), sitting.result()), (3, None));
        hand_over(&mut sitting, 2, None);
        assert_eq!(sitting.act_as(&gold, request), Ok(()));
    }
}

#[test]
fn a_stand_in_does_not_offer_to_resign() {
    let mut sitting = Sitting::new("classic", "pp");
    hand_over(&mut sitting, 2, Some(4));
    let offer = Command::OfferResignation { army: army(2), offered: true };
    assert!(sitting.act_as(&Actor::Ai(army(2)), offer).is_err());
}
