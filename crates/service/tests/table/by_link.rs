//! Matches between devices that have nothing in common but their links.

use sixfold_board::{Army, BoardId};
use sixfold_rules::Reason;
use sixfold_service::{Fault, view::TableView};
use sixfold_store::{Query, Reception};
use sixfold_table::{Command, Seat, Start};

use crate::driver::Driver;

const GOLD: Army = Army::GOLD;
const CRIMSON: Army = Army::CRIMSON;

impl Driver {
    fn shown(&self) -> TableView {
        self.service.view().unwrap().unwrap()
    }

    fn try_playing(&mut self, text: &str) -> Result<(), Fault> {
        let turn = self.shown().turn_id;
        self.service.act(Command::Move { text: text.into(), turn })
    }

    /// Once the AIs have moved.
    fn send(&mut self) -> String {
        while self.shown().thinking.is_some() {
            self.service.take_news();
            self.advance();
        }
        let link = self.service.match_link(self.shown().match_id.unwrap()).unwrap();
        self.service.mark_link_sent().unwrap();
        link
    }

    fn play_and_send(&mut self, text: &str) -> String {
        self.try_playing(text).unwrap();
        self.send()
    }

    fn take_in(&mut self, link: &str, trusted: bool) -> Reception {
        let received = self.service.receive_link(link.into(), trusted).unwrap();
        self.service.open(received.id).unwrap();
        received.reception
    }

    fn receive(&mut self, link: &str) -> Reception {
        self.take_in(link, false)
    }

    fn joining(link: &str, army: Army, name: &str) -> Self {
        let mut app = Self::new();
        assert_eq!(app.receive(link), Reception::New);
        app.service.take_link_seat(army, name.into()).unwrap();
        app
    }

    /// Each saved match's plies, and whether it is kept apart.
    fn shelf(&self) -> Vec<(u32, bool)> {
        let page = self.service.list_matches(Query { limit: 9, ..Query::default() }).unwrap();
        let cards = page.rows.into_iter().filter_map(|row| row.card);
        let mut all: Vec<_> = cards.map(|card| (card.plies, card.kept_apart)).collect();
        all.sort_unstable();
        all
    }
}

/// Ana has played e4, and Ben has the link.
fn pair() -> (Driver, Driver, String) {
    let (mut ana, seats) = (Driver::new(), vec![Seat::person("Ana"), Seat::default()]);
    ana.service.start_by_link(Start::new(BoardId::Classic, seats), vec![CRIMSON]).unwrap();
    let link = ana.play_and_send("e4");
    (ana, Driver::joining(&link, CRIMSON, "Ben"), link)
}

#[test]
fn a_match_is_played_to_its_end_and_no_old_link_takes_a_move_away() {
    let (mut ana, mut ben, first) = pair();
    assert_eq!(ana.try_playing("e5"), Err(Fault::NotYourTurn));
    assert_eq!(ana.service.act(Command::Resign { army: GOLD }), Err(Fault::NotYourTurn));
    assert_eq!(ana.service.act(Command::Undo), Err(Fault::NotAllowed));
    assert_eq!(ben.receive(&first), Reception::Same);
    assert_eq!(ben.service.home().unwrap().resumable, None);

    ben.try_playing("a6").unwrap();
    assert!(ben.service.link_matches().unwrap()[0].unsent);
    ben.service.act(Command::Undo).unwrap();
    assert!(!ben.service.link_matches().unwrap()[0].unsent);
    assert_eq!(ana.receive(&ben.play_and_send("e5")), Reception::Continued);
    assert_eq!(ana.shown().seats[1].name, "Ben");
    assert_eq!((ana.receive(&first), ana.shown().plies), (Reception::Older, 2));

    ana.service.act(Command::Resign { army: GOLD }).unwrap();
    assert_eq!(ana.service.link_matches().unwrap().len(), 1);
    assert_eq!(ben.receive(&ana.send()), Reception::Continued);
    for app in [ana, ben] {
        assert_eq!(app.shown().scene.result.unwrap().winners, [CRIMSON]);
        assert_eq!((app.shelf(), app.service.link_matches().unwrap()), (vec![(2, false)], vec![]));
    }
}

#[test]
fn the_device_that_has_just_moved_plays_the_ais_that_follow() {
    let seats = vec![Seat::rated(200), Seat::person("Ana"), Seat::rated(200), Seat::person("Ben")];
    let (mut ana, jade) = (Driver::new(), Army::from_number(4).unwrap());
    ana.service.start_by_link(Start::new(BoardId::Radial4, seats), vec![jade]).unwrap();
    let take_turn = |app: &mut Driver| {
        let legal = app.shown().scene.legal.remove(0);
        app.play_and_send(&(legal.from + &legal.to))
    };
    ana.send();
    let mut ben = Driver::joining(&take_turn(&mut ana), jade, "Ben");
    for _ in 0..3 {
        assert_eq!(ana.receive(&take_turn(&mut ben)), Reception::Continued);
        assert_eq!(ben.receive(&take_turn(&mut ana)), Reception::Continued);
    }
    assert_eq!((ben.shown().plies, ben.shown().scene.text), (15, ana.shown().scene.text));
}

#[test]
fn a_link_that_rewrites_the_past_is_kept_apart_until_it_is_trusted() {
    let (mut ana, mut ben, first) = pair();
    ana.receive(&ben.play_and_send("e5"));
    ana.play_and_send("Nf3");
    let (before, other) =
        (ana.shown().scene.text, Driver::joining(&first, CRIMSON, "Ben").play_and_send("c5"));
    for _ in 0..2 {
        assert_eq!(ana.receive(&other), Reception::Rewrites { apart: 2, shared: 1 });
    }
    assert_eq!((ana.shown().scene.text, ana.shelf()), (before, vec![(2, true), (3, false)]));

    assert_eq!(ana.take_in(&other, true), Reception::Continued);
    assert_eq!(ana.shelf(), [(2, false), (3, true)]);
    assert_eq!((ana.receive(&other), ana.shown().can_move), (Reception::Same, true));
}

#[test]
fn a_move_or_a_result_in_anothers_name_is_not_taken_on_trust() {
    let deeds: [fn(&mut Driver); 3] = [
        |app| app.try_playing("Ke2").unwrap(),
        |app| app.service.act(Command::Resign { army: GOLD }).unwrap(),
        |app| app.service.act(Command::AgreeDraw { army: GOLD }).unwrap(),
    ];
    for deed in deeds {
        let (mut ana, mut ben, _) = pair();
        ben.service.act(Command::AgreeDraw { army: CRIMSON }).unwrap();
        ben.try_playing("e5").unwrap();
        ben.service.take_link_seat(GOLD, "Ana".into()).unwrap();
        deed(&mut ben);
        let forged = ben.send();
        assert_eq!(
            (ana.receive(&forged), ana.shown().plies),
            (Reception::Oversteps { apart: 2 }, 1)
        );
        assert_eq!(ana.take_in(&forged, true), Reception::Continued);
        assert_eq!(ana.shelf(), [(ben.shown().plies, false)]);
    }
}

#[test]
fn a_draw_is_offered_with_a_move_and_a_mate_or_a_repetition_needs_no_trust() {
    let (mut ana, mut ben, _) = pair();
    ben.service.act(Command::AgreeDraw { army: CRIMSON }).unwrap();
    ana.receive(&ben.play_and_send("e5"));
    assert_eq!(ana.shown().draw.agreed, [CRIMSON]);
    ana.service.act(Command::AgreeDraw { army: GOLD }).unwrap();
    assert_eq!(ben.receive(&ana.send()), Reception::Continued);
    assert_eq!(ben.shown().scene.result.unwrap().reason, Reason::Agreement);

    let shuffle = "Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1";
    for (moves, reason) in [("f6 d4 g5 Qh5", Reason::Checkmate), (shuffle, Reason::Repetition)] {
        let (mut waiting, mut mover, _) = pair();
        for text in moves.split(' ') {
            assert_eq!(waiting.receive(&mover.play_and_send(text)), Reception::Continued);
            std::mem::swap(&mut mover, &mut waiting);
        }
        assert_eq!(mover.shown().scene.result.unwrap().reason, reason);
    }
}

#[test]
fn a_match_goes_on_from_a_backup_from_a_file_with_a_link_and_after_a_deletion() {
    let (ana, mut ben, _) = pair();
    let (mut restored, answer) = (Driver::new(), ben.play_and_send("e5"));
    restored.import(&ana.service.match_pgn(1).unwrap());
    restored.service.open(1).unwrap();
    assert_eq!(restored.import(&format!("sixfold:{answer}\n")).annotated, 1);
    restored.service.open(1).unwrap();
    let next = restored.play_and_send("Nf3");
    ben.service.delete_match(1).unwrap();
    assert_eq!((ben.receive(&next), ben.shown().can_move), (Reception::Continued, true));
    assert_eq!((restored.shelf(), ben.shelf()), (vec![(3, false)], vec![(3, false)]));
}
