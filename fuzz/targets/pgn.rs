//! Any game that is read exports to text that reads back as the same match. The seeds include an
//! archive of each kind.
#![no_main]

use sixfold_pgn::{read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in read(bytes).filter_map(|reading| reading.document) {
        let text = write(&game);
        let mut again: Vec<_> = read(text.as_bytes()).collect();
        assert_eq!(again.len(), 1, "{text}");
        assert_eq!(again[0].failure, None, "{text}");
        let copy = again.remove(0).document.expect(&text);
        assert_eq!(copy.replay.record().events, game.replay.record().events, "{text}");
        assert_eq!(write(&copy), text);
    }
});
