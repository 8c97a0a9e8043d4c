//! What a salvage keeps, and what it says that it has lost.

mod common;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed},
    },
};

use fastrand::Rng;
use rusqlite::{Connection, OpenFlags};
use sixfold_board::BoardId;
use sixfold_store::{LossKind, MatchId, PlayerSettings, Recovery, Slot, Store, StoreError, Volume};
use tempfile::TempDir;

const MATCHES: u32 = 24;
const RELEASED: [&[u8]; 3] = [
    include_bytes!("../../../tests/saves/format-1.db"),
    include_bytes!("../../../tests/saves/format-2.db"),
    include_bytes!("../../../tests/saves/format-2-players.db"),
];

fn folder_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("matches.db");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

/// Matches with notes and reviews, and players, in pages of that size.
fn library(page_size: usize) -> Vec<u8> {
    let (_folder, path) = folder_with(&[]);
    let mut store = Store::open(&path).unwrap();
    for number in 1..=MATCHES {
        let replay =
            common::random_match(BoardId::Radial4, 10 + number as usize * 6, number.into());
        let id = common::create(&mut store, &replay);
        if number % 2 == 0 {
            let mut noted = store.document(id).unwrap();
            let comment = "A long thought.".repeat(number as usize * 8);
            noted.notes.node_mut(&[1]).unwrap().notes.set_comment(&comment);
            store.save_notes(id, &noted).unwrap();
        }
        if number % 3 == 0 {
            store.save_review(id, &format!("[{number}]")).unwrap();
            store.save_player(None, PlayerSettings::named(&format!("Player {number}"))).unwrap();
        }
    }
    drop(store);
    let resize = format!("PRAGMA journal_mode = DELETE; PRAGMA page_size = {page_size}; VACUUM");
    Connection::open(&path).unwrap().execute_batch(&resize).unwrap();
    fs::read(&path).unwrap()
}

/// Each thing that a library holds: its kind, its match's number or its name, and its content.
fn contents(store: &Store) -> BTreeSet<(LossKind, String, String)> {
    let mut all = BTreeSet::new();
    for id in store.ids().unwrap() {
        let Ok(game) = store.document(id) else { continue };
        let notes = (!game.notes.is_bare()).then(|| format!("{:?}", game.notes));
        let parts = [
            (LossKind::Matches, Some(format!("{:?}", game.replay.record().start.board))),
            (LossKind::LastMoves, Some(format!("{:?}", game.replay.plies()))),
            (LossKind::Notes, notes),
            (LossKind::Reviews, store.review(id).unwrap().map(|it| format!("{it:?}"))),
        ];
        all.extend(parts.into_iter().filter_map(|(kind, it)| Some((kind, format!("#{id})"), it?))));
    }
    let players = store.players().unwrap().into_iter();
    all.extend(
        players.map(|it| (LossKind::Players, it.name().into(), format!("{:?}", it.profile))),
    );
    all
}

fn opened(bytes: &[u8]) -> (BTreeSet<(LossKind, String, String)>, Option<Recovery>) {
    let (_folder, path) = folder_with(bytes);
    let mut store = Store::open(&path).unwrap();
    (contents(&store), store.take_recovery())
}

fn spoiled(sound: &[u8], start: usize, count: usize) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    bytes[start..start + count].fill(0xA5);
    bytes
}

#[test]
fn whichever_page_is_bad_the_losses_that_are_told_are_exactly_those_that_there_are() {
    const PAGE: usize = 2048;
    let sound = library(PAGE);
    let (before, _) = opened(&sound);
    let mut kinds_met = BTreeSet::new();
    for page in 1..sound.len() / PAGE {
        let (after, recovery) = opened(&spoiled(&sound, page * PAGE, PAGE));
        let Recovery { whole, losses, .. } = recovery.unwrap();
        let mut told = BTreeSet::new();
        for loss in &losses {
            assert!(!loss.may_be_more || loss.kind == LossKind::Credits, "page {page}: {loss}");
            let key = |name: &String| name[name.find('#').unwrap_or(0)..].to_owned();
            told.extend(loss.names.iter().map(|name| (loss.kind, key(name))));
        }
        let gone: BTreeSet<_> = before.difference(&after).map(|it| (it.0, it.1.clone())).collect();
        // A match takes all that it had with it, and its last moves may take notes.
        let goes_without_saying = |(kind, name): &&(LossKind, String)| {
            let with = |whole| *kind != whole && gone.contains(&(whole, name.clone()));
            with(LossKind::Matches) || *kind == LossKind::Notes && with(LossKind::LastMoves)
        };
        let lost = gone.iter().filter(|it| !goes_without_saying(it)).cloned();
        assert_eq!(told, lost.collect(), "page {page}");
        let broken = told.iter().filter(|(kind, _)| *kind <= LossKind::LastMoves).count();
        assert_eq!(whole + broken, MATCHES as usize, "page {page}");
        kinds_met.extend(told.into_iter().map(|(kind, _)| kind));
    }
    assert_eq!(kinds_met.len(), 5, "{kinds_met:?}");
}

#[test]
fn any_format_and_page_size_comes_back_whole_without_its_header_and_schema() {
    let sized = [512, 8192, 65536].map(|size| (library(size), size));
    for (sound, page_size) in sized.into_iter().chain(RELEASED.map(|it| (it.to_vec(), 4096))) {
        let (before, _) = opened(&sound);
        for count in [100, page_size] {
            let (after, recovery) = opened(&spoiled(&sound, 0, count));
            assert_eq!(recovery.unwrap().losses, [], "pages of {page_size}");
            assert_eq!(after, before, "pages of {page_size}");
        }
    }
}

#[test]
fn a_loss_that_leaves_no_trace_is_told_as_a_doubt() {
    let sound = library(4096);
    let Recovery { losses, .. } = opened(&sound[..4096]).1.unwrap();
    let doubts: Vec<_> = losses.iter().filter(|it| it.may_be_more).map(|it| it.kind).collect();
    assert!(doubts.contains(&LossKind::Matches), "{doubts:?}");
}

#[test]
fn erased_rows_in_free_pages_stay_erased() {
    let (_folder, path) = folder_with(&library(1024));
    let erase = "PRAGMA secure_delete = OFF; DELETE FROM listing WHERE id > 2;
                 DELETE FROM matches WHERE id > 2; DELETE FROM pages WHERE match_id > 2;
                 DELETE FROM studies WHERE match_id > 2";
    Connection::open(&path).unwrap().execute_batch(erase).unwrap();
    let sound = fs::read(&path).unwrap();
    for (start, count) in [(0, 100), (60, 12)] {
        assert_eq!(opened(&spoiled(&sound, start, count)).1.unwrap().whole, 2);
    }
}

#[test]
fn random_damage_to_any_format_is_salvaged_without_a_fault() {
    let mut rng = Rng::with_seed(9);
    for sound in RELEASED.map(<[u8]>::to_vec).into_iter().chain([library(4096)]) {
        for _ in 0..8 {
            let mut bytes = spoiled(&sound, 0, 16);
            (0..60).for_each(|_| bytes[rng.usize(..sound.len())] = rng.u8(..));
            assert!(opened(&bytes).1.is_some());
        }
    }
}

/// A folder that stands for a browser's files.
struct Files {
    folder: TempDir,
    /// It does nothing more after this many changes, as if its program had been killed.
    changes_left: AtomicIsize,
    is_full: AtomicBool,
}

impl Files {
    fn with(library: &[u8]) -> Arc<Self> {
        let (folder, _) = folder_with(library);
        Arc::new(Self { folder, changes_left: isize::MAX.into(), is_full: false.into() })
    }

    fn at(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn change<T>(&self, name: &str, change: impl FnOnce(&Path) -> T) -> Result<T, StoreError> {
        let is_alive = self.changes_left.fetch_sub(1, Relaxed) > 0;
        is_alive.then(|| change(&self.at(name))).ok_or(StoreError::Disk("killed".into()))
    }
}

impl Volume for Files {
    fn connect(&self, name: &str, flags: OpenFlags) -> Result<Connection, StoreError> {
        Ok(self.change(name, |path| Connection::open_with_flags(path, flags))??)
    }

    fn has(&self, name: &str) -> Result<bool, StoreError> {
        Ok(self.at(name).exists())
    }

    fn size(&self, name: &str) -> Result<u64, StoreError> {
        Ok(fs::metadata(self.at(name)).unwrap().len())
    }

    fn read(&self, name: &str, offset: u64, mut into: &mut [u8]) -> Result<(), StoreError> {
        use std::io::{Read, Seek, SeekFrom};
        let mut file = fs::File::open(self.at(name)).unwrap();
        file.seek(SeekFrom::Start(offset)).unwrap();
        std::io::copy(&mut file.take(into.len() as u64), &mut into).unwrap();
        Ok(())
    }

    fn copy(&self, from: &str, to: &str) -> Result<(), StoreError> {
        if self.is_full.load(Relaxed) {
            return Err(StoreError::Full);
        }
        self.change(to, |to| _ = fs::copy(self.at(from), to).unwrap())
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.change(name, |path| _ = fs::remove_file(path))
    }
}

#[test]
fn a_salvage_in_a_browser_that_is_killed_at_any_step_is_made_again() {
    let (before, _) = opened(RELEASED[2]);
    let damaged = spoiled(RELEASED[2], 0, 100);
    for changes in 0.. {
        let files = Files::with(&damaged);
        files.changes_left.store(changes, Relaxed);
        let has_ended = Store::on(files.clone()).is_ok();
        files.changes_left.store(isize::MAX, Relaxed);
        assert_eq!(contents(&Store::on(files.clone()).unwrap()), before, "after {changes}");
        assert!(fs::read(files.at("matches.damaged.db")).unwrap() == damaged);
        if has_ended {
            break;
        }
    }
}

#[test]
fn a_browser_without_room_for_a_backup_shows_the_old_library_and_migrates_it_later() {
    let files = Files::with(RELEASED[1]);
    files.is_full.store(true, Relaxed);
    let mut store = Store::on(files.clone()).unwrap();
    assert_eq!(contents(&store), opened(RELEASED[1]).0);
    let replay = common::random_match(BoardId::Classic, 2, 0);
    assert!(matches!(store.save(&mut Slot::default(), &replay, 0), Err(StoreError::Full)));

    files.is_full.store(false, Relaxed);
    assert!(common::create(&mut store, &replay) > MatchId(1));
    let backup = Connection::open(files.at("matches.format-2.db")).unwrap();
    assert_eq!(backup.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(2));
}

#[test]
fn the_file_or_a_backup_brings_back_the_moves_and_notes_that_were_lost() {
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(5);
    let file =
        format!("[White \"Ann\"] [Black \"Bo\"] {moves} e4 {{at last}} 1-0\n\n{moves} 0-1\n\n");
    let exports = |store: &Store| [1, 2].map(|id| common::export(store, MatchId(id)));
    for (table, from_backup) in
        [("pages", true), ("pages", false), ("studies", true), ("studies", false)]
    {
        let (_folder, path) = folder_with(&[]);
        let mut store = Store::open(&path).unwrap();
        common::import(&mut store, &file);
        let whole = exports(&store);
        drop(store);
        let query =
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?1";
        let (page, size): (u32, u32) = Connection::open(&path)
            .unwrap()
            .query_row(query, [table], |row| row.try_into())
            .unwrap();
        let mut bytes = fs::read(&path).unwrap();
        bytes[((page - 1) * size) as usize..][..size as usize].fill(0xFF);
        fs::write(&path, bytes).unwrap();

        let mut store = Store::open(&path).unwrap();
        assert_ne!(exports(&store), whole);
        let copy = if from_backup { whole.join("\n") } else { file.clone() };
        assert_eq!(common::import(&mut store, &copy), (0, 2));
        assert_eq!(exports(&store), whole, "{table}, {from_backup}");
    }
}
