use fearless_simd::Level;
use sixfold_board::{Army, Board, BoardId};
use sixfold_rules::{
    Fallen, Options, Position,
    engine::{Kinds, State},
    with_state,
};

use crate::{
    Accumulators, Network,
    network::{HEAD_ONE, HIDDEN, HIDDEN_ONE, OUTPUT_ONE, Row, parts, rows_of},
    sight::Sight,
    symmetry::onto_gold,
};

fn start(board: &'static Board) -> Position {
    let mut options = Options::default();
    if board.is_multiplayer() {
        (options.fallen, options.conquest) =
            (Fallen::Freeze, board.armies().len().is_multiple_of(2));
    }
    Position::start(board, options).unwrap()
}

fn random_network(board: &Board) -> Network {
    let mut random = fastrand::Rng::with_seed(1);
    let row = |_| Row(std::array::from_fn(|_| random.i16(-25..=30)));
    Network { rows: (0..rows_of(board)).map(row).collect() }
}

/// Random play that steps back now and then, as a search does.
fn wander<const W: usize>(start: &State<W>, steps: usize, seed: u64) -> Vec<State<W>> {
    let (mut random, mut line) = (fastrand::Rng::with_seed(seed), vec![start.clone()]);
    let step = |_| {
        let (mut state, mut moves) = (line[line.len() - 1].clone(), Vec::new());
        state.generate(Kinds::All, &mut moves);
        let played = random.choice(moves).unwrap();
        let ending = state.make_and_take_king(played, drop).or_else(|| state.settle(drop));
        if ending.is_some() || random.u8(..8) == 0 {
            line.truncate(line.len().saturating_sub(random.usize(..6)).max(1));
        } else {
            line.push(state);
        }
        line[line.len() - 1].clone()
    };
    (0..steps).map(step).collect()
}

/// With no vectors, and nothing kept.
fn plain_correction<const W: usize>(network: &Network, state: &State<W>, army: Army) -> i32 {
    let (sight, (rows, biases, heads)) = (Sight::of(state.board()), parts(&network.rows));
    let inputs: Vec<_> = sight.inputs(state, army).collect();
    let unit = |unit: usize| {
        let sum: i16 = inputs.iter().map(|&input| rows[usize::from(input)].0[unit]).sum();
        let value = i64::from((sum + biases.0[unit]).clamp(0, HIDDEN_ONE));
        value * value * i64::from(heads[sight.head(state, army)].0[unit])
    };
    let one = i64::from(HIDDEN_ONE).pow(2) * i64::from(HEAD_ONE);
    ((0..HIDDEN).map(unit).sum::<i64>() * i64::from(OUTPUT_ONE) / one) as i32
}

#[test]
fn every_seat_has_the_symmetries_of_its_board() {
    for id in BoardId::ALL {
        let expected = match id {
            BoardId::Classic => 2,
            BoardId::Donut => 16,
            BoardId::Mobius => 4,
            _ => 1,
        };
        for army in id.board().armies() {
            assert_eq!(onto_gold(id.board(), army).len(), expected, "{id}");
        }
    }
}

#[test]
fn kept_sums_in_any_vectors_equal_plain_arithmetic() {
    for id in BoardId::ALL {
        let network = random_network(id.board());
        with_state!(start(id.board()).engine(), start => {
            let [mut best, mut baseline] = [(); 2].map(|()| Accumulators::new(start, &network));
            baseline.level = Level::baseline();
            for (step, state) in wander(start, 1200, 1).iter().enumerate() {
                for army in state.active_armies() {
                    let found = best.correction(state, army);
                    if step % 24 == 0 {
                        assert_eq!(found, plain_correction(&network, state, army), "{id}");
                        assert_eq!(found, baseline.correction(state, army), "{id}");
                    }
                }
            }
        });
    }
}

#[test]
fn a_network_comes_back_from_its_bytes_and_fits_no_other_board() {
    let network = random_network(BoardId::Classic.board());
    let bytes = network.to_bytes();
    assert_eq!(Network::from_bytes(BoardId::Classic.board(), &bytes), Ok(network));
    assert_eq!(
        Network::from_bytes(BoardId::Cross.board(), &bytes).unwrap_err(),
        "it is not a network for the board `cross`"
    );
}
