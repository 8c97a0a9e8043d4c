//! Whatever is done on two libraries and carried between them, each game counts once, for the
//! player who won it, and no note is lost.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use sixfold_board::{Army, BoardId};
use sixfold_store::{MatchId, PlayerSettings, Store, StoreError};
use sixfold_table::{Event, PlayerId, Replay, Seat, Start};

use super::common::{create, import, play};

const NAMES: [&str; 5] = ["Ana", "Anna", "Ben", "Cy", "Zoë"];
const PLIES: usize = 4;

/// What a library ought to hold of one game.
#[derive(Clone)]
struct Game {
    winner: PlayerId,
    loser: PlayerId,
    notes: BTreeSet<String>,
    is_deleted: bool,
}

struct Device {
    store: Store,
    /// By the id that a game has in every library.
    games: BTreeMap<String, Game>,
}

/// A file, and the games that it was written from.
type Export = (String, BTreeMap<String, Game>);

impl Device {
    fn new() -> Self {
        Self { store: Store::in_memory().unwrap(), games: BTreeMap::new() }
    }

    fn uuid(&self, id: MatchId) -> String {
        self.store.document(id).unwrap().id().unwrap().to_string()
    }

    fn game(&mut self, id: MatchId) -> &mut Game {
        let uuid = self.uuid(id);
        self.games.get_mut(&uuid).unwrap()
    }

    fn play(&mut self, rng: &mut Rng) {
        let mut seats: Vec<_> =
            rng.choose_multiple(NAMES, 2).into_iter().map(Seat::person).collect();
        self.store.seat_people(&mut seats).unwrap();
        let [winner, loser] = [0, 1].map(|seat| seats[seat].id.clone().unwrap());
        let mut replay = Replay::new(Start::new(BoardId::Classic, seats)).unwrap();
        // Few seeds, so that different games often have the very same moves.
        play(&mut replay, PLIES, &mut Rng::with_seed(rng.u64(..2)));
        replay.apply(Event::Resign(Army::CRIMSON)).unwrap();
        let id = create(&mut self.store, &replay);
        self.games
            .insert(self.uuid(id), Game { winner, loser, notes: [].into(), is_deleted: false });
    }

    fn rename(&mut self, rng: &mut Rng) {
        let Some(player) = rng.choice(self.store.players().unwrap()) else { return };
        let settings = PlayerSettings::named(rng.choice(NAMES).unwrap());
        let saved = self.store.save_player(Some(&player.id), settings);
        assert!(matches!(saved, Ok(_) | Err(StoreError::PlayerExists(_))));
    }

    fn annotate(&mut self, id: MatchId, word: String, rng: &mut Rng) {
        let mut document = self.store.document(id).unwrap();
        let notes = &mut document.notes.node_mut(&[rng.u32(1..3)]).unwrap().notes;
        notes.set_comment(&format!("{} {word}", notes.comment_prose()));
        self.store.save_notes(id, &document).unwrap();
        self.game(id).notes.insert(word);
    }

    fn export(&self, is_backup: bool) -> Export {
        let mut text = if is_backup { self.store.profile_lines().unwrap() } else { String::new() };
        let ids = self.store.ids().unwrap().into_iter();
        text.extend(ids.map(|id| sixfold_pgn::write(&self.store.document(id).unwrap())));
        (text, self.games.clone().into_iter().filter(|(_, game)| !game.is_deleted).collect())
    }

    fn import(&mut self, (text, games): &Export) {
        import(&mut self.store, text);
        for (uuid, theirs) in games {
            let ours = self.games.entry(uuid.clone()).or_insert_with(|| theirs.clone());
            ours.notes.extend(theirs.notes.clone());
            ours.is_deleted = false;
        }
    }

    fn check(&self, log: &[String]) {
        let wanted = || self.games.iter().filter(|(_, game)| !game.is_deleted);
        let ids = self.store.ids().unwrap();
        let mut listed: Vec<_> = ids.iter().map(|&id| self.uuid(id)).collect();
        listed.sort();
        assert!(listed.iter().eq(wanted().map(|(uuid, _)| uuid)), "{log:?}");
        for id in ids {
            let text = sixfold_pgn::write(&self.store.document(id).unwrap());
            for note in &self.games[&self.uuid(id)].notes {
                assert!(text.contains(note), "{note} is lost from {text} after {log:?}");
            }
        }
        let records = self.store.records().unwrap();
        for player in self.store.players().unwrap() {
            let record = records.iter().find(|record| record.id.as_ref() == Some(&player.id));
            let wins = wanted().filter(|(_, game)| game.winner == player.id).count() as u32;
            let losses = wanted().filter(|(_, game)| game.loser == player.id).count() as u32;
            assert_eq!(record.map_or((0, 0), |it| (it.wins, it.losses)), (wins, losses), "{log:?}");
            assert!(record.is_none_or(|it| it.name == player.name()), "{log:?}");
        }
    }
}

#[test]
fn each_game_counts_once_for_the_right_player_and_no_note_is_lost() {
    for seed in 0..25 {
        let (mut rng, mut devices) = (Rng::with_seed(seed), [Device::new(), Device::new()]);
        let (mut exports, mut log) = (Vec::new(), vec![format!("seed {seed}")]);
        for step in 0..40 {
            let which = rng.usize(..2);
            let device = &mut devices[which];
            let listed = rng.choice(device.store.ids().unwrap());
            let deleted = rng.choice(device.store.list_deleted(0, 99).unwrap().entries);
            let actions = [
                "play", "rename", "edit", "edit", "export", "import", "import", "delete", "restore",
            ];
            let action = rng.choice(actions).unwrap();
            log.push(format!("{action} on {which}"));
            match (action, listed, deleted) {
                ("rename", ..) => device.rename(&mut rng),
                ("edit", Some(id), _) => device.annotate(id, format!("note{step}."), &mut rng),
                ("export", ..) => exports.push(device.export(rng.bool())),
                // Any earlier file, of either device.
                ("import", ..) => rng.choice(&exports).into_iter().for_each(|it| device.import(it)),
                ("delete", Some(id), _) => {
                    device.game(id).is_deleted = true;
                    device.store.delete(id).unwrap();
                }
                ("restore", _, Some((id, _))) => {
                    device.store.restore(id).unwrap();
                    device.game(id).is_deleted = false;
                }
                _ => device.play(&mut rng),
            }
            device.check(&log);
        }
    }
}
