//! Any game that is read exports to text that reads back as the same match. The seeds include an
//! archive of each kind.
#![no_main]

use sixfold_pgn::{read, write, write_pgn4};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in read(bytes).filter_map(|reading| reading.document) {
        let text = write(&game);
        let mut again: Vec<_> = read(text.as_bytes()).collect();
        assert_eq!(again.len(), 1, "{text}");
        assert_eq!(again[0].failure, None, "{text}");
        let copy = again.remove(0).document.expect(&text);
        assert_eq!(copy.replay.record().events, game.replay.record().events, "{text}");
        assert_eq!(write(&copy), text);
        if let Some(text) = write_pgn4(&game) {
            let copy = read(text.as_bytes()).next().and_then(|it| it.document).expect(&text);
            assert_eq!(copy.replay.position().to_setup().pieces, game.replay.position().to_setup().pieces, "{text}");
        }
    }
});
