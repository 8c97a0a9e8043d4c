//! Every feature counted afresh, for the win estimates and the tuner.

use sixfold_board::Army;
use sixfold_rules::engine::State;

use super::{
    contact::Contact,
    features::COUNT,
    pawns,
    terrain::Terrain,
    view::{Development, Structure, View},
};

/// Every army's count of every feature.
pub struct Census {
    pub counts: [[i32; COUNT]; Army::MAX],
    pub phase: i32,
}

impl Census {
    pub fn of<const W: usize>(state: &State<W>) -> Self {
        let mut counts = [[0; COUNT]; Army::MAX];
        let phase = match counts.first_chunk_mut::<2>() {
            Some(two) if W <= 2 && !state.board().is_multiplayer() => count(state, two),
            _ => count(state, &mut counts),
        };
        Self { counts, phase }
    }
}

/// Counts everything afresh on a board of at most `N` armies, and returns the phase.
fn count<const W: usize, const N: usize>(state: &State<W>, counts: &mut [[i32; COUNT]; N]) -> i32 {
    let terrain = Terrain::of(state.board());
    let structures = &mut [Structure::NONE; Army::MAX];
    for army in state.active_armies() {
        structures[army.index()] = pawns::count(state, terrain, army, &mut counts[army.index()]);
    }
    let developments = &mut [Development::NONE; Army::MAX];
    for army in state.active_armies() {
        let (view, seat) = (View { state, terrain, army }, army.index());
        view.develop::<N>(structures, &mut developments[seat], &mut counts[seat]);
    }
    let contact = Contact { state, terrain, structures, developments };
    for army in contact.armies() {
        contact.suffer(army, counts);
        contact.prospects(army, &mut counts[army.index()]);
    }
    contact.hunts(counts)
}

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;
    use sixfold_notation::{parse_position, write_position};
    use sixfold_rules::{Options, Position, with_state};

    use super::*;
    use crate::eval::features::GROUPS;

    /// A piece such as `Pc5`, moved to the like cell of the other front.
    fn on_other_front(piece: &str) -> String {
        let (file, rank) = (piece.as_bytes()[1], piece[2..].parse::<u8>().unwrap());
        let file = if (5..=11).contains(&rank) { b'a' + b'h' - file } else { file };
        format!("{}{}{}", &piece[..1], char::from(file), if rank == 1 { 1 } else { 16 - rank })
    }

    #[test]
    fn both_fronts_of_mobius_count_alike() {
        let mut position = Position::start(BoardId::Mobius.board(), Options::default()).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..600 {
            let Some(played) = random.choice(position.legal_moves()) else { break };
            position.play(played).unwrap();
            let text = write_position(&position);
            let fields: Vec<_> = text.split(' ').collect();
            let turn =
                |army: &str| army.split(',').map(on_other_front).collect::<Vec<_>>().join(",");
            let turned = fields[1].split('/').map(turn).collect::<Vec<_>>().join("/");
            let [one, other] = [fields[1], &turned].map(|men| {
                let text = format!("mobius {men} - {} - - 0", fields[3]);
                let position = parse_position(&text, Options::default()).unwrap();
                with_state!(position.engine(), state => Census::of(state).counts)
            });
            for (one, other) in one.iter().zip(&other) {
                for group in GROUPS {
                    let features = || group.features.clone();
                    assert_eq!(one[features()], other[features()], "{} in {text}", group.name);
                }
            }
        }
    }
}
