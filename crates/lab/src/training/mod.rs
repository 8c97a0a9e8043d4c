//! Teaches a network.

mod examples;
mod trainer;

pub use examples::{Examples, Lesson};
pub use trainer::Trainer;

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;
    use sixfold_rules::{Options, Position, Role, with_state};

    use super::*;

    /// Positions of random play, in which a pawn is worth 100 and nothing else counts.
    fn examples(seeds: std::ops::Range<u64>) -> Examples {
        let board = BoardId::Classic.board();
        let mut examples = Examples::new(board, 0.0);
        for mut random in seeds.map(fastrand::Rng::with_seed) {
            let mut position = Position::start(board, Options::default()).unwrap();
            for ply in 0..150 {
                let Some(played) = random.choice(position.legal_moves()) else { break };
                position.play(played).unwrap();
                with_state!(position.engine(), state => {
                    let (army, pawns) = (state.turn(), state.of_role(Role::Pawn));
                    let lead = 2.0 * (pawns & state.of_army(army)).len() as f32 - pawns.len() as f32;
                    let score = 100.0 * lead;
                    if ply % 7 == 0 {
                        examples.push(state, Lesson { army, base: 0.0, counted: 1.0, score, result: 0.5 });
                    }
                });
            }
        }
        examples
    }

    #[test]
    fn training_finds_a_rule_that_holds_in_positions_it_has_not_seen() {
        let (mut seen, unseen) = (examples(0..100), examples(100..110));
        let mut trainer = Trainer::new(BoardId::Classic.board());
        let before = trainer.error(&unseen);
        for _ in 0..30 {
            trainer.learn(&mut seen, [0.004; 2]);
        }
        let after = Trainer::starting_from(&trainer.network()).error(&unseen);
        assert!(after < before / 2.0, "{before} to {after}");
    }
}
