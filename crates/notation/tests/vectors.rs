//! The worked answers in `tests/vectors` at the top of the repository.

use serde_json::{Value, json};
use sixfold_board::BoardId;
use sixfold_notation::{Token, parse_position, write_move, write_position};
use sixfold_rules::{Game, Options, Position, Setup};

fn vectors(file: &str) -> Vec<Value> {
    let path = format!("{}/../../tests/vectors/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let vectors: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!vectors.is_empty());
    vectors
}

fn start(vector: &Value) -> Position {
    let mut options = Options::default();
    for (name, value) in vector["rules"].as_object().unwrap() {
        let word = || value.as_str().unwrap();
        match name.as_str() {
            "draws" => options.draws = word().parse().unwrap(),
            "fallen" => options.fallen = word().parse().unwrap(),
            "victory" => options.victory = word().parse().unwrap(),
            "conquest" => options.conquest = value.as_bool().unwrap(),
            "teams" => options.teams = value.as_u64().unwrap() as u8,
            "spoils" => options.spoils = word().parse().unwrap(),
            "target" => options.target = value.as_u64().unwrap() as u32,
            "sides" => options.sides = Some(word().parse().unwrap()),
            "points" => options.points = Some(word().parse().unwrap()),
            "arrangement" => {}
            _ => panic!("unknown option {name}"),
        }
    }
    let text = vector["start"].as_str().unwrap();
    match text.parse::<BoardId>() {
        Ok(id) if let Some(number) = vector["rules"].get("arrangement") => {
            let setup = Setup::shuffled(id.board(), number.to_string().parse().unwrap());
            Position::new(&setup.unwrap(), options).unwrap()
        }
        Ok(id) => Position::start(id.board(), options).unwrap(),
        Err(_) => parse_position(text, options).unwrap(),
    }
}

/// Plays the vector, showing `visit` the position before each token and at the end.
fn play(vector: &Value, mut visit: impl FnMut(usize, &Position)) -> Game {
    let mut game = Game::new(start(vector));
    visit(0, game.position());
    for (index, text) in vector["moves"].as_str().unwrap().split_whitespace().enumerate() {
        let token = Token::parse(game.position().board(), text).unwrap();
        assert_eq!(token.write(game.position().board()), text);
        token.apply(&mut game).unwrap_or_else(|error| panic!("{text}: {error} in {vector}"));
        visit(index + 1, game.position());
    }
    let falls = game.position().falls().iter().map(|fall| {
        json!({"army": fall.army.number(), "reason": fall.reason.to_string(), "by": fall.by.map(|by| by.number())})
    });
    let result = game.outcome().map(|outcome| {
        let winners: Vec<u8> = outcome.winners.iter().map(|army| army.number()).collect();
        json!({"winners": winners, "reason": outcome.reason.to_string()})
    });
    assert_eq!(falls.collect::<Value>(), vector["falls"], "{vector}");
    assert_eq!(json!(result), vector["result"], "{vector}");
    game
}

fn check_cases(cases: Vec<Value>) {
    for vector in cases {
        let game = play(&vector, |_, _| {});
        let position = game.position();
        let mut legal: Vec<String> = position
            .legal_moves()
            .iter()
            .map(|&legal| write_move(position.board(), legal))
            .collect();
        legal.sort();
        assert_eq!(&json!(legal), vector.get("legal").unwrap_or(&json!([])), "{vector}");
        if let Some(text) = vector.get("position") {
            assert_eq!(&write_position(position), text, "{vector}");
        }
        for (depth, count) in (1..).zip(vector["perft"].as_array().into_iter().flatten()) {
            assert_eq!(position.perft(depth), *count, "depth {depth} of {vector}");
        }
        if let Some(expected) = vector.get("points") {
            let points = position.board().armies().map(|army| position.points(army));
            assert_eq!(&points.collect::<Value>(), expected, "{vector}");
        }
    }
}

#[test]
fn cases() {
    check_cases(vectors("cases.jsonl"));
}

#[test]
fn points() {
    check_cases(vectors("points.jsonl"));
}

#[test]
fn designs() {
    check_cases(vectors("designs.jsonl"));
}

#[test]
fn games() {
    for vector in vectors("games.jsonl") {
        play(&vector, |tokens, position| {
            if let Some(count) = vector["legal_counts"].get(tokens) {
                assert_eq!(position.legal_moves().len(), *count, "{}", write_position(position));
            }
            if let Some(text) = vector["positions"].get(tokens.to_string()) {
                assert_eq!(&write_position(position), text);
            }
        });
    }
}

fn check_perft(file: &str) {
    for vector in vectors(file) {
        let position = start(&vector);
        for (depth, count) in (1..).zip(vector["counts"].as_array().unwrap()) {
            assert_eq!(position.perft(depth), *count, "depth {depth} of {vector}");
        }
    }
}

#[test]
fn perft() {
    check_perft("perft.jsonl");
}

#[test]
#[ignore = "long: run by `cargo xtask verify`"]
fn perft_deep() {
    check_perft("perft-deep.jsonl");
}
