//! Any game that is read exports to text that reads back as the same match.
#![no_main]

use sixfold_pgn::{Reader, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut reader) = Reader::new(bytes) else { return };
    while let Some(game) = reader.next_game().unwrap() {
        let Ok(game) = game else { continue };
        let text = write(&game);
        let mut again = Reader::new(text.as_bytes()).unwrap();
        let copy = again.next_game().unwrap().unwrap().expect(&text);
        assert_eq!(copy.replay.record().events, game.replay.record().events, "{text}");
        assert_eq!(write(&copy), text);
        assert!(again.next_game().unwrap().is_none(), "{text}");
    }
});
