use std::time::Duration;

use rusqlite::Connection;
use sixfold_board::BoardId;
use sixfold_net::Server;
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_table::{Command, TimeControl};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::harness::*;

#[tokio::test]
async fn no_clock_runs_until_its_guest_is_back() {
    let venue = Venue::open();
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    let mut players = venue.pair(duel(|terms| terms.clock = clock)).await;
    play(&mut players, &["e4", "e5"]).await;
    let [(gold, id), (crimson, _)] = players.map(Visitor::vanish);
    let venue = venue.restart().await;

    let mut gold = venue.resume(&gold, &id).await;
    assert_eq!(gold.view().clock.as_ref().unwrap().running, Some(GOLD));
    gold.ok(gold.move_request("Nf3")).await;
    let held = gold.view().clock.clone().unwrap();
    assert_eq!(held.running, None);
    sleep(Duration::from_millis(300)).await;
    assert_eq!(venue.resume("", &id).await.view().clock.as_ref(), Some(&held));

    let crimson = venue.resume(&crimson, &id).await;
    assert_eq!(crimson.moves(), ["e4", "e5", "Nf3"]);
    assert_eq!(crimson.view().clock.as_ref().unwrap().running, Some(CRIMSON));
}

#[tokio::test]
async fn takebacks_rematches_and_waiting_tables_are_all_kept() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &FOOLS_MATE).await;
    for player in &mut players {
        player.ok(RoomRequest::Rematch { wanted: true }).await;
    }
    players[0].sync().await;
    play(&mut players, &["d4", "d5"]).await;
    players[0].ok(act(Command::AgreeTakeback { army: CRIMSON })).await;
    players[1].ok(act(Command::AgreeTakeback { army: GOLD })).await;
    let [(token, id), _] = players.map(Visitor::vanish);
    let waiting = venue.guest().await.create(duel(|_| ())).await;

    let venue = venue.restart().await;
    let mut guest = venue.resume(&token, &id).await;
    assert_eq!((guest.moves(), &guest.view().yours), (vec!["d4"], &vec![CRIMSON]));
    guest.watch(&waiting).await;
    guest.ok(RoomRequest::Sit { army: CRIMSON }).await;
    assert_eq!(guest.state().summary.phase, TablePhase::Playing);
}

#[tokio::test]
async fn an_ai_plays_on_once_its_opponent_is_back() {
    let venue = Venue::open();
    let mut guest = venue.guest().await;
    guest.create(plan(BoardId::Classic, &[AI, MINE], |_| ())).await;
    let (token, id) = guest.vanish();
    let venue = venue.restart().await;
    venue.resume(&token, &id).await.until(|guest| guest.view().can_move).await;
}

#[tokio::test]
async fn a_damaged_table_harms_no_other() {
    let venue = Venue::open();
    let mut ids = Vec::new();
    for _ in 0..3 {
        let mut players = venue.pair(duel(|_| ())).await;
        play(&mut players, &["e4"]).await;
        ids.push(players[0].state().summary.id.clone());
    }
    venue.room.stop().await;
    let damage = "UPDATE events SET event = '{' WHERE table_key = 1;
                  UPDATE events SET event = replace(event, 'e2e4', 'e2e5') WHERE table_key = 2";
    Connection::open(&venue.config.database).unwrap().execute_batch(damage).unwrap();
    let room = Server::start(venue.config).unwrap();
    let mut guest = Visitor::arrive(room.address().unwrap(), None).await;
    assert_eq!(guest.refused(watch(&ids[0])).await, NoTable);
    assert_eq!(guest.refused(watch(&ids[1])).await, NoTable);
    guest.watch(&ids[2]).await;
    assert_eq!(guest.moves(), ["e4"]);
}

#[tokio::test]
async fn guests_are_told_of_a_stop_and_the_turn_keeps_its_time() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|terms| terms.clock = ONE_MINUTE)).await;
    play(&mut players, &["e4"]).await;
    sleep(Duration::from_millis(300)).await;
    let venue = venue.restart().await;
    players[0].until(|gold| gold.room_stopped).await;
    let onlooker = venue.resume("", &players[0].state().summary.id).await;
    assert!(onlooker.millis_left(CRIMSON) <= 59_700);
}

#[tokio::test]
async fn a_damaged_file_is_set_aside_and_the_room_begins_afresh() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        |file| file[..100].fill(0xAB),
        |file| file[100..].fill(0xAB),
        |file| file.rchunks_mut(1024).take(1).for_each(|page| page.fill(0xAB)),
        |file| file.truncate(1500),
    ];
    for damage in damages {
        let Venue { room, config, folder: _folder } = Venue::open();
        Visitor::arrive(room.address().unwrap(), None).await.create(duel(|_| ())).await;
        assert_eq!(room.set_aside(), None);
        room.stop().await;
        let mut file = std::fs::read(&config.database).unwrap();
        damage(&mut file);
        std::fs::write(&config.database, &file).unwrap();

        let room = Server::start(config).unwrap();
        assert_eq!(std::fs::read(room.set_aside().unwrap()).unwrap(), file);
        Visitor::arrive(room.address().unwrap(), None).await.create(duel(|_| ())).await;
    }
}

#[tokio::test]
async fn a_file_that_is_not_this_rooms_is_refused_untouched() {
    let running = Venue::open();
    let fault = |config| Server::start(config).err().expect("a refusal").to_string();
    assert!(fault(running.config.clone()).contains("another room"));
    for (sql, cause) in [
        ("CREATE TABLE matches (id)", "file of its own"),
        ("PRAGMA application_id = 0x53697852; PRAGMA user_version = 99", "newer release"),
    ] {
        let folder = TempDir::new().unwrap();
        let config = config(&folder, |_| ());
        Connection::open(&config.database).unwrap().execute_batch(sql).unwrap();
        let before = std::fs::read(&config.database).unwrap();
        assert!(fault(config.clone()).contains(cause));
        assert_eq!(std::fs::read(&config.database).unwrap(), before);
    }
}

/// A room opened on the first format, after `change` has been run on it.
fn first_format(change: &str) -> Venue {
    let folder = TempDir::new().unwrap();
    let config = config(&folder, |_| ());
    let sql = [include_str!("format-1.sql"), change].concat();
    Connection::open(&config.database).unwrap().execute_batch(&sql).unwrap();
    Venue { room: Server::start(config.clone()).unwrap(), config, folder }
}

/// Gold's token in that file.
const OLD_TOKEN: &str = "0000000000000007-10175733deb1b043f41f0cb10bbdc0fa";

#[tokio::test]
async fn the_first_format_and_its_tokens_still_serve() {
    let venue = first_format("");
    let gold = venue.resume(OLD_TOKEN, "oldtable2345").await;
    assert_eq!((gold.moves(), gold.view().can_move), (vec!["e4", "e5"], true));
    assert_eq!(gold.view().clock.as_ref().unwrap().left[1], 291_500);
}

#[tokio::test]
async fn the_first_formats_ais_keep_their_seats() {
    for (holder, id) in [(r#"{"ai":3}"#, None), (r#"{"named-ai":[3,"Lantern"]}"#, Some("lantern"))]
    {
        let character = id.map(|id| id.parse().unwrap());
        let crimson = r#"{"guest":{"id":8,"name":"Crimson"}}"#;
        let change =
            format!("UPDATE tables SET seating = replace(seating, '{crimson}', '{holder}')");
        let venue = first_format(&change);
        let gold = venue.resume(OLD_TOKEN, "oldtable2345").await;
        assert_eq!(
            gold.state().summary.seats[1],
            Occupant::Ai { level: 3, rating: None, character }
        );
    }
}

#[tokio::test]
async fn the_room_lets_a_flag_fall_unasked() {
    let venue = first_format("UPDATE events SET event = replace(event, '303000', '300')");
    let mut gold = venue.resume(OLD_TOKEN, "oldtable2345").await;
    gold.until(|gold| gold.view().scene.result.is_some()).await;
    assert_eq!(gold.view().scene.falls[0].reason, sixfold_rules::Reason::Time);
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_acknowledged() {
    let venue = first_format(
        "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT raise(FAIL, 'secret path'); END",
    );
    let mut gold = venue.resume(OLD_TOKEN, "oldtable2345").await;
    assert_eq!(gold.refused(gold.move_request("Nf3")).await, Storage);
    assert_eq!(gold.view().save_fault, Some(sixfold_service::Fault::RoomCannotSave));
    assert!(!gold.heard.contains("secret path"));
}

#[tokio::test]
async fn a_table_untouched_for_a_month_is_cleared() {
    let venue = first_format("UPDATE events SET at = at - 31 * 86400");
    assert_eq!(venue.guest().await.refused(watch("oldtable2345")).await, NoTable);
}
