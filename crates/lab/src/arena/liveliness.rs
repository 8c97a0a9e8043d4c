//! How soon things happen in the matches, and which seats win them.

use std::fmt;

use crate::contest::Match;

pub const HEADING: &str =
    "  median round of first piece  first fall    end  median plies  shuffles  wins by seat";

#[derive(Default)]
pub struct Liveliness {
    first_pieces: Vec<Option<u32>>,
    first_falls: Vec<Option<u32>>,
    ends: Vec<Option<u32>>,
    plies: Vec<Option<u32>>,
    shuffles: u32,
    wins: Vec<u32>,
}

impl Liveliness {
    pub fn add(&mut self, played: &Match) {
        self.first_pieces.push(played.first_piece);
        self.first_falls.push(played.first_fall);
        self.ends.push(Some(played.last_round));
        self.plies.push(Some(played.plies));
        self.shuffles += played.shuffles;
        self.wins.resize(self.wins.len().max(played.start.board().armies().len()), 0);
        for winner in played.game.outcome().iter().flat_map(|outcome| &outcome.winners) {
            self.wins[winner.index()] += 1;
        }
    }
}

/// What never happened counts as latest. Of two in the middle, the later is taken.
fn median(values: &[Option<u32>]) -> String {
    let mut known: Vec<u32> = values.iter().flatten().copied().collect();
    known.sort_unstable();
    known.get(values.len() / 2).map_or("never".into(), u32::to_string)
}

impl fmt::Display for Liveliness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [piece, fall, end, plies] =
            [&self.first_pieces, &self.first_falls, &self.ends, &self.plies].map(|all| median(all));
        let moves: u32 = self.plies.iter().flatten().sum();
        let shuffles = 100.0 * f64::from(self.shuffles) / f64::from(moves.max(1));
        let wins: Vec<_> = self.wins.iter().map(u32::to_string).collect();
        write!(
            f,
            " {piece:>28} {fall:>11} {end:>6} {plies:>13} {shuffles:8.1}%  {}",
            wins.join("/")
        )
    }
}

#[test]
fn what_never_happens_counts_as_latest() {
    assert_eq!(median(&[None, Some(9), Some(2)]), "9");
    assert_eq!(median(&[None, Some(2), None]), "never");
}
