//! Players: their ids, their records, and their way between libraries.

use sixfold_board::{Army, BoardId};
use sixfold_rules::Options;
use sixfold_store::{
    Import, Incoming, Mistake, Player, PlayerSettings, Profile, Query, Rating, Standing, Store,
};
use sixfold_table::{Event, PlayerId, Replay, Seat, Start};

use super::common::{create, import, records};

fn library() -> Store {
    Store::in_memory().unwrap()
}

fn add(store: &mut Store, name: &str, change: impl FnOnce(&mut Profile)) -> PlayerId {
    let id = store.save_player(None, PlayerSettings::named(name)).unwrap();
    store.change_profile(Some(&id), change).unwrap().id
}

fn rename(store: &mut Store, id: &PlayerId, name: &str) {
    store.save_player(Some(id), PlayerSettings::named(name)).unwrap();
}

fn rated(mean: i16, results: u32, beaten: &str) -> impl FnOnce(&mut Profile) {
    let rating = Rating { mean, results, ..Rating::default() };
    let beaten = beaten.split(' ').map(|id| id.parse().unwrap()).collect();
    move |profile| {
        profile.standings.insert("radial".into(), Standing { rating, beaten, aided: None });
    }
}

fn ratings(store: &Store) -> Vec<(String, i16)> {
    let show = |it: Player| (it.name().into(), it.profile.rating_in("radial").mean);
    store.players().unwrap().into_iter().map(show).collect()
}

fn beats(store: &mut Store, winner: Seat, loser: Seat) {
    let mut seats = vec![winner, loser];
    store.seat_people(&mut seats).unwrap();
    let mut replay = Replay::new(Start::new(BoardId::Classic, seats)).unwrap();
    replay.apply(Event::Resign(Army::CRIMSON)).unwrap();
    create(store, &replay);
}

fn games(store: &Store) -> String {
    let text = |id| sixfold_pgn::write(&store.document(id).unwrap());
    store.ids().unwrap().into_iter().map(text).collect()
}

/// Gives how many profiles changed, and the warnings.
fn take_in(store: &mut Store, text: &str) -> (u32, Vec<String>) {
    let mut import = Import::default();
    let mut file = Incoming::new(sixfold_pgn::Source::stream(text.as_bytes()), None);
    let steps = std::iter::from_fn(|| store.import_step(&mut import, &mut file).unwrap());
    let warnings = steps.flat_map(|remarks| remarks.warnings).map(|it| it.to_string()).collect();
    (import.profiles, warnings)
}

fn found(store: &Store, search: &str) -> usize {
    store.find(&Query { search: search.into(), limit: 9, ..Query::default() }).unwrap().len()
}

const ANAS_GAME: &str = r#"[White "ana"] [Black "Cy"] 1. e4 c5 1-0"#;

#[test]
fn a_renamed_player_keeps_their_matches_and_a_new_namesake_gets_none() {
    let mut store = library();
    let ana = add(&mut store, "Ana", |_| ());
    beats(&mut store, Seat::person("Ana"), Seat::person("Ben"));
    import(&mut store, ANAS_GAME);
    let before = games(&store);
    rename(&mut store, &ana, "Anna");
    add(&mut store, "Ana", |_| ());
    assert_eq!(records(&store, "an"), ["Anna +2 =0 -0"]);
    assert_eq!((found(&store, "anna"), games(&store).matches("\"Anna\"").count()), (2, 2));
    for file in [before, games(&store), ANAS_GAME.into()] {
        assert_eq!(import(&mut store, &file).0, 0);
    }
}

#[test]
fn a_removed_players_matches_keep_the_last_name_and_pass_to_nobody() {
    let mut store = library();
    let ana = add(&mut store, "Ana", |_| ());
    beats(&mut store, Seat::person("Ana"), Seat::ai(1));
    rename(&mut store, &ana, "Anna");
    store.remove_player(&ana).unwrap();
    add(&mut store, "Anna", |_| ());
    let [record] = &store.records().unwrap()[..] else { panic!() };
    assert_eq!((&record.id, &record.name[..], record.wins), (&None, "Anna", 1));
}

#[test]
fn an_ai_with_a_persons_name_adds_nothing_to_their_record() {
    let mut store = library();
    beats(&mut store, Seat { name: "Ana".into(), ..Seat::ai(3) }, Seat::person("Ana"));
    beats(&mut store, Seat::from_label("Pebble", Some(1)), Seat::person("Ana"));
    assert_eq!(records(&store, ""), ["Ana +0 =0 -2", "Pebble +1 =0 -0"]);
}

#[test]
fn a_backup_restores_its_players_and_later_adds_to_them_whatever_their_names() {
    let (mut there, mut here) = (library(), library());
    let zoe = add(&mut there, "Zoë", rated(900, 3, "kite"));
    add(&mut there, "", rated(500, 1, "snail"));
    assert_eq!(
        take_in(&mut here, &there.profile_lines().unwrap().replace('\n', "\r\n")),
        (2, vec![])
    );
    assert_eq!(here.players().unwrap(), there.players().unwrap());

    rename(&mut here, &zoe, "Zo");
    there.change_profile(Some(&zoe), rated(1300, 9, "pebble")).unwrap();
    let backup = there.profile_lines().unwrap();
    assert_eq!([(); 2].map(|()| take_in(&mut here, &backup).0), [1, 0]);
    assert_eq!(ratings(&here), [("".into(), 500), ("Zo".into(), 1300)]);
    assert_eq!(here.players().unwrap()[1].profile.standings["radial"].beaten.len(), 2);
}

#[test]
fn a_friends_players_stay_apart_until_they_are_joined() {
    let (mut there, mut here) = (library(), library());
    add(&mut there, "", rated(1900, 50, "ember"));
    let theirs = add(&mut there, "Ana", rated(1500, 50, "wasp"));
    beats(&mut there, Seat::person("Ana"), Seat::ai(1));
    add(&mut here, "", rated(500, 1, "snail"));
    let ours = add(&mut here, "Ana", rated(700, 2, "kite"));
    beats(&mut here, Seat::ai(2), Seat::person("Ana"));
    let backup = there.profile_lines().unwrap() + &games(&there);
    assert_eq!(take_in(&mut here, &backup).1.len(), 2);
    let apart = [("", 500), ("#2", 1900), ("Ana", 700), ("Ana 2", 1500)];
    assert_eq!(ratings(&here), apart.map(|(name, mean)| (name.into(), mean)));
    assert_eq!(records(&here, ""), ["Ana +0 =0 -1", "Ana 2 +1 =0 -0"]);

    here.join_players(&ours, &theirs).unwrap();
    assert_eq!(take_in(&mut here, &backup), (0, vec![]));
    let joined = [("", 500), ("#2", 1900), ("Ana", 1500)];
    assert_eq!(ratings(&here), joined.map(|(name, mean)| (name.into(), mean)));
    assert_eq!(records(&here, ""), ["Ana +1 =0 -1"]);
}

#[test]
fn stars_travel_in_a_backup_and_the_best_stay_when_players_are_joined() {
    let earned = |stars: &[(&str, u8)]| stars.iter().map(|&(id, n)| (id.to_owned(), n)).collect();
    let (mut there, mut here) = (library(), library());
    let theirs = add(&mut there, "Ana", |it| it.stars = earned(&[("a", 3), ("b", 1), ("c", 2)]));
    let ours = add(&mut here, "Bo", |it| it.stars = earned(&[("a", 1), ("b", 2)]));
    let damaged = there.profile_lines().unwrap().replace(r#""c":2"#, r#""c":2,"d":9"#);
    assert!(take_in(&mut here, &damaged).1[0].ends_with("stars.d"));
    here.join_players(&ours, &theirs).unwrap();
    assert_eq!(here.players().unwrap()[0].profile.stars, earned(&[("a", 3), ("b", 2), ("c", 2)]));
}

fn old_line(name: &str, mean: i16) -> String {
    let rating = format!(r#"{{"mean":{mean},"spread":90,"results":9}}"#);
    let settings = format!(
        r#"{{"name":"{name}","help":false,"handicap":{{"odds":[],"clock":null}},"headStart":0}}"#
    );
    sixfold_pgn::profile_line(&format!(
        r#"{{"settings":{settings},"standings":{{"radial":{{"rating":{rating},"climbed":2}}}}}}"#
    ))
}

#[test]
fn lines_without_ids_go_by_their_names_but_for_the_nameless() {
    let mut store = library();
    let ana = add(&mut store, "ANA", |_| ());
    add(&mut store, "", rated(500, 1, "snail"));
    let export = old_line("Ana", 1200) + &old_line("", 1900);
    assert_eq!(take_in(&mut store, &export).0, 2);
    rename(&mut store, &ana, "Anna");
    assert_eq!(take_in(&mut store, &export), (0, vec![]));
    let all = [("", 500), ("#2", 1900), ("Anna", 1200)];
    assert_eq!(ratings(&store), all.map(|(name, mean)| (name.into(), mean)));
    let beaten = &store.players().unwrap()[1].profile.standings["radial"].beaten;
    assert!(beaten.iter().map(PlayerId::as_str).eq(["hopscotch", "pebble"]));
}

#[test]
fn every_profile_is_taken_in_or_reported() {
    let mut store = library();
    let lines: String = (0..502).map(|number| old_line(&format!("P{number}"), 1000)).collect();
    let (count, warnings) = take_in(&mut store, &lines);
    assert_eq!((count, warnings.len()), (500, 2));
    assert!(warnings[0].contains("holds 500 players already"), "{warnings:?}");
}

#[test]
fn values_out_of_range_are_reported_and_cost_only_themselves() {
    let odd = old_line("Odd", 1200)
        .replace(r#""headStart":0"#, r#""headStart":255"#)
        .replace(r#""odds":[]"#, r#""odds":["queen","queen"]"#)
        .replace(r#""standings":{"#, r#""latestFamily":"zzz","standings":{"donut":{"rating":{"mean":32767,"spread":9,"results":1}},"#);
    let mut store = library();
    let (count, warnings) =
        take_in(&mut store, &format!("{odd}%sixfold-profile {{\"settings\": 3}}\n"));
    for part in ["settings.headStart", "settings.handicap", "standings.donut", "latestFamily"] {
        assert!(warnings[0].contains(part), "{warnings:?}");
    }
    assert!(count == 1 && warnings[1].starts_with("line 2: a player's profile was passed over"));
    let profile = store.players().unwrap().remove(0).profile;
    assert_eq!((profile.standings.len(), profile.rating_in("radial").mean), (1, 1200));
    assert_eq!((profile.settings, profile.latest_family), (PlayerSettings::named("Odd"), None));
}

#[test]
fn a_mistake_that_was_put_right_on_either_device_stays_so() {
    let mistake = Mistake {
        id: "own".into(),
        position: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".into(),
        options: Options::default(),
        played: "e2e3".into(),
        best: "e2e4".into(),
    };
    let (mut there, mut here) = (library(), library());
    let ana = add(&mut there, "Ana", |profile| profile.add_mistake(mistake));
    let before = there.profile_lines().unwrap();
    take_in(&mut here, &before);
    assert_eq!(here.players().unwrap()[0].profile.mistakes.len(), 1);
    let put_right = |profile: &mut Profile| {
        profile.mistakes.clear();
        profile.puzzles.insert("own".into(), true);
    };
    there.change_profile(Some(&ana), put_right).unwrap();
    for backup in [there.profile_lines().unwrap(), before] {
        take_in(&mut here, &backup);
        assert_eq!(here.players().unwrap()[0].profile.mistakes, []);
    }
}

#[test]
fn an_unreadable_profile_keeps_its_player_and_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.db");
    let mut store = Store::open(&path).unwrap();
    let ana = add(&mut store, "Ana", rated(900, 3, "kite"));
    let raw = rusqlite::Connection::open(&path).unwrap();
    let cut = "UPDATE profiles SET profile = substr(profile, 1, 150) RETURNING profile";
    let text: String = raw.query_row(cut, [], |row| row.get(0)).unwrap();
    let [player] = &store.players().unwrap()[..] else { panic!() };
    assert!(player.damaged && player.name() == "Ana" && player.id == ana);
    store.change_profile(Some(&ana), rated(500, 1, "snail")).unwrap();
    assert_eq!(raw.query_row("SELECT damaged FROM profiles", [], |row| row.get(0)), Ok(text));
}

#[test]
fn a_search_finds_the_opening_that_a_card_shows() {
    let mut store = library();
    import(&mut store, &format!("{ANAS_GAME} 1. Nf3 d5 2. d4 Nf6 3. c4 e6 4. Nc3 Be7 *"));
    assert_eq!(
        ["sicilian", "b20", "queen's gambit", "french"].map(|it| found(&store, it)),
        [1, 1, 1, 0]
    );
    let opening = store.entry(store.ids().unwrap()[0]).unwrap().summary.opening.unwrap();
    assert_eq!(opening.name, "Sicilian Defense");
}
