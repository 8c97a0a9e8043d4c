//! Stockfish's opinion of positions. Each is searched afresh and noted in a file, so a check that
//! is interrupted goes on where it was, and a second run asks nothing.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

const PROGRAM: &str = "/usr/games/stockfish";
const DEPTH: u32 = 16;
pub const MATE: f64 = 10_000.0;

pub struct Opinion {
    /// For the mover.
    pub centipawns: f64,
    pub best: String,
}

impl Opinion {
    /// As in `cp 31 e2e4` or `mate -2 h8g8`.
    fn parse(text: &str) -> Self {
        let [unit, number, best] = text.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{text}")
        };
        let centipawns = match (unit, number.parse().unwrap()) {
            ("cp", centipawns) => centipawns,
            (_, moves) if moves > 0.0 => MATE,
            _ => -MATE,
        };
        Self { centipawns, best: best.into() }
    }
}

pub fn opinions(fens: impl IntoIterator<Item = String>) -> HashMap<String, Opinion> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("stockfish-{DEPTH}.txt"));
    let mut notes = File::options().create(true).append(true).open(&path).unwrap();
    let noted = fs::read_to_string(&path).unwrap();
    let noted = noted.lines().filter_map(|line| line.split_once('\t'));
    let mut known: HashMap<_, _> =
        noted.map(|(fen, it)| (fen.into(), Opinion::parse(it))).collect();

    let mut command = Command::new(PROGRAM);
    let mut peer = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect(PROGRAM);
    let mut input = peer.stdin.take().unwrap();
    let mut output = BufReader::new(peer.stdout.take().unwrap()).lines().map(Result::unwrap);
    for fen in fens {
        known.entry(fen).or_insert_with_key(|fen| {
            writeln!(input, "ucinewgame\nposition fen {fen}\ngo depth {DEPTH}").unwrap();
            let said = hear(&mut output);
            notes.write_all(format!("{fen}\t{said}\n").as_bytes()).unwrap();
            Opinion::parse(&said)
        });
    }
    drop(input);
    peer.wait().unwrap();
    known
}

/// The last score of a search, and its move.
fn hear(output: impl Iterator<Item = String>) -> String {
    let mut score = String::new();
    for line in output {
        let words: Vec<_> = line.split(' ').collect();
        if let Some(place) = words.iter().position(|&word| word == "score") {
            score = words[place + 1..place + 3].join(" ");
        } else if let ["bestmove", best, ..] = words[..] {
            return format!("{score} {best}");
        }
    }
    panic!("{PROGRAM} has ended");
}
