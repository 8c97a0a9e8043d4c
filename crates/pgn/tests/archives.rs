//! Files as they are downloaded.

mod common;

use std::io::{Cursor, Read, Write};

use common::{outline, outline_of, read, warnings};
use sixfold_pgn::{Reader, Source, Unchecked};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const FIRST: &[u8] = b"[Event \"a\"]\n\n1. e4 e5 *\n\n";
const SECOND: &[u8] = b"[Event \"b\"]\n\n1. d4 *\n";

fn all(mut packed: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    packed.read_to_end(&mut bytes).unwrap();
    bytes
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    all(flate2::read::GzEncoder::new(bytes, Default::default()))
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    all(bzip2::read::BzEncoder::new(bytes, Default::default()))
}

/// After a frame to skip, as `pzstd` writes it.
fn zstd(bytes: &[u8]) -> Vec<u8> {
    let frame =
        ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest);
    [&[0x50, 0x2A, 0x4D, 0x18, 4, 0, 0, 0], &(frame.len() as u32).to_le_bytes()[..], &frame]
        .concat()
}

/// With each member's length after its bytes, as macOS writes it.
fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new_stream(Vec::new());
    for (name, bytes) in members {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(*name, stored).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn compressed_files_are_read_through_all_their_parts() {
    for pack in [gzip, bzip2, zstd] {
        assert_eq!(outline([pack(FIRST), pack(SECOND)].concat()), ["e2e4 e7e5", "d2d4"]);
        assert_eq!(outline(gzip(&pack(SECOND))), ["d2d4"]);
        assert_eq!(warnings(pack(b"")), ["the file is empty"]);
    }
}

#[test]
fn files_from_gzip_bzip2_and_pzstd_themselves_are_read() {
    for packed in [
        &include_bytes!("files/numeric.pgn.gz")[..],
        include_bytes!("files/numeric.pgn.bz2"),
        include_bytes!("files/numeric.pgn.zst"),
    ] {
        assert_eq!(outline(packed), ["e2e4 e7e5 g1f3 b8c6"]);
    }
}

#[test]
fn a_download_that_was_cut_short_keeps_its_whole_games_and_says_so() {
    for (pack, name) in [(gzip as fn(&[u8]) -> Vec<u8>, "gzip"), (bzip2, "bzip2"), (zstd, "zstd")] {
        let second = pack(SECOND);
        let games = outline([&pack(FIRST), &second[..second.len() - 14]].concat());
        assert_eq!(games.len(), 2, "{games:?}");
        assert_eq!(games[0], "e2e4 e7e5");
        assert!(games[1].starts_with(&format!("the {name} file is cut short")), "{games:?}");
    }
    assert!(outline(&zip(&[("a.pgn", FIRST)])[..60])[0].starts_with("the zip file is cut short"));
}

#[test]
fn damage_is_found_by_the_checksum() {
    for mut packed in [zip(&[("a.pgn", FIRST)]), zstd(FIRST)] {
        let at = packed.windows(2).position(|pair| pair == b"e5").unwrap();
        packed[at] = b'd';
        assert!(outline(packed).last().unwrap().ends_with("(its checksum is wrong)"));
    }
}

#[test]
fn a_zip_archive_gives_the_games_of_each_member_that_is_named_as_pgn() {
    assert_eq!(
        read(include_bytes!("files/archive.zip"))
            .iter()
            .filter(|game| game.document.is_some())
            .count(),
        2
    );
    let archive = zip(&[
        ("README.txt", b"Enjoy!"),
        ("a.PGN", FIRST),
        ("__MACOSX/._a.PGN", b"\0\x05\x16\x07"),
        ("bad.pgn", b"\n1. e5 *"),
        ("week/b.pgn.gz", &gzip(SECOND)),
    ]);
    let expected = ["e2e4 e7e5", "game 1, line 2: move 1: `e5` is not a legal move", "d2d4"];
    assert_eq!(outline(&archive), expected);
    assert_eq!(read(&archive)[1].failure.as_ref().unwrap().member.as_deref(), Some("bad.pgn"));
    assert_eq!(warnings(&archive), ["`README.txt` is not named as PGN, and was passed over"]);
    let piped = Reader::new(Source::stream(&archive[..]), None);
    assert_eq!(outline_of(piped.map(Unchecked::check)), expected);
    assert_eq!(outline(zip(&[("games.txt", SECOND)])), ["d2d4"]);
    assert_eq!(warnings(zip(&[])), ["the zip archive is empty"]);
}

#[test]
fn what_unpacks_to_too_much_is_refused_early() {
    let stretch = gzip(&vec![b' '; 1 << 20]).repeat(20_000);
    let refusal = "no game ends within 64 MiB, so the rest was not read";
    assert_eq!(outline([gzip(FIRST), stretch].concat()), ["e2e4 e7e5", refusal]);

    let names = ["a.pgn", "b.pgn", "c.pgn", "d.pgn", "e.pgn"];
    let mut archive = zip(&names.map(|name| (name, FIRST)));
    for at in 0..archive.len() {
        // Each entry of the table of contents comes to claim nearly 4 GiB.
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 27] = 0xFE;
        }
    }
    let games = Reader::new(Source::file(Ok(Cursor::new(archive))), None).map(Unchecked::check);
    assert_eq!(outline_of(games), ["the file holds more than 16 GiB"]);
}

#[test]
fn other_formats_are_refused_by_name() {
    let tar = [&b"a.pgn"[..], &[0; 252], b"ustar\0", &[0; 249], FIRST].concat();
    assert_eq!(outline(gzip(&tar)), ["the file is a tar archive; unpack it first"]);
    assert_eq!(outline(b"%PDF-1.7"), ["the file is a PDF document, not PGN"]);
    let nested = outline(zip(&[("a.zip", &zip(&[("a.pgn", FIRST)]))]));
    assert!(nested[0].contains("a zip archive within an archive"), "{nested:?}");
}

#[test]
fn a_zstd_window_that_is_too_large_is_refused_with_advice() {
    let header_of_a_two_gib_window = [0x28, 0xB5, 0x2F, 0xFD, 0x00, 21 << 3];
    let [refusal] = &outline(header_of_a_two_gib_window)[..] else { panic!() };
    assert!(refusal.contains("2048 MiB") && refusal.contains("unpack it first"), "{refusal}");
    assert!(!refusal.contains("damaged"));
}
