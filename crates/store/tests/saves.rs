//! Every released format keeps opening. `tests/saves` holds a database of each, and the same
//! matches as that release exported them. Neither is ever changed.

mod common;

use std::{fs, path::Path};

use sixfold_pgn::Reader;
use sixfold_store::Store;

#[test]
fn each_released_format_opens_with_its_matches_as_they_were() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for format in 1..=fs::read_dir(root.join("migrations")).unwrap().count() {
        let saved = |kind| root.join(format!("../../tests/saves/format-{format}.{kind}"));
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("copy.db"), fs::read(saved("db")).unwrap()).unwrap();
        let mut store = Store::open(&folder.path().join("copy.db")).unwrap();
        assert_eq!(store.take_recovery(), None);

        let pgn = fs::read_to_string(saved("pgn")).unwrap();
        let mut games = Reader::new(pgn.as_bytes()).unwrap();
        let ids = store.ids().unwrap();
        for &id in &ids {
            // This also checks that the moves still lead to the position saved with them.
            let (found, wanted) =
                (store.document(id).unwrap(), games.next_game().unwrap().unwrap().unwrap());
            assert_eq!(found.replay.record(), wanted.replay.record());
            assert_eq!(
                found.replay.game().outcome(),
                store.entry(id).unwrap().summary.result.as_ref()
            );
            assert_eq!((found.header(), &found.title), (wanted.header(), &wanted.title));
        }
        assert_eq!(common::import(&mut store, &pgn), (0, ids.len() as u64));
    }
}
