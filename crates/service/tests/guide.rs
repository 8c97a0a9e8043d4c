//! Plays every diagram of the app's guide through the request that draws it.

use serde_json::{Value, json};
use sixfold_board::Army;
use sixfold_rules::Options;
use sixfold_service::{show::sandbox, view::Scene};

/// What the lessons say their lines lead to. The others end with no fall and no result.
const ENDINGS: [(&str, &str); 8] = [
    ("checkmate", "2 checkmate, won"),
    ("stalemate", "drawn"),
    ("clock", "2 checkmate, won"),
    ("king-capture", "2 king-captured"),
    ("conquest", "2 checkmate"),
    ("elimination", "2 checkmate, frozen"),
    ("race", "won"),
    ("victory", "2 checkmate, won"),
];

fn lessons() -> Vec<Value> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/screens/guide/chapters");
    let chapters = std::fs::read_dir(folder).unwrap().map(|file| {
        serde_json::from_slice::<Value>(&std::fs::read(file.unwrap().path()).unwrap()).unwrap()
    });
    chapters.flat_map(|chapter| chapter["lessons"].as_array().unwrap().clone()).collect()
}

fn scene(diagram: &Value, moves: &[Value]) -> Scene {
    let mut options = json!(Options::default());
    for (name, value) in diagram["options"].as_object().into_iter().flatten() {
        *options.get_mut(name).expect("an option of that name") = value.clone();
    }
    let (board, position) = (&diagram["board"], &diagram["position"]);
    let request = json!({"board": board, "position": position, "options": options, "moves": moves});
    let view = sandbox(serde_json::from_value(request).unwrap());
    view.unwrap_or_else(|error| panic!("{error} in {diagram}")).scene
}

fn ending(scene: &Scene) -> String {
    assert!(scene.falls.iter().all(|fall| fall.by == Some(Army::GOLD)), "{}", scene.text);
    let falls = scene.falls.iter().map(|fall| format!("{} {}", fall.army.number(), fall.reason));
    let frozen = scene.pieces.iter().any(|piece| piece.army.is_none()).then_some("frozen");
    let result = scene.result.as_ref().map(|end| if end.is_draw() { "drawn" } else { "won" });
    falls.chain(frozen.into_iter().chain(result).map(String::from)).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_diagram_is_valid_and_its_line_does_what_the_lesson_says() {
    let lessons = lessons();
    assert!(ENDINGS.iter().all(|(id, _)| lessons.iter().any(|lesson| lesson["id"] == *id)));
    for lesson in &lessons {
        let Some(diagram) = lesson.get("diagram") else { continue };
        let (id, line) = (&lesson["id"], diagram["line"].as_array().unwrap());
        let (start, end) = (scene(diagram, &[]), scene(diagram, line));
        assert_eq!((json!(start.board), ending(&start)), (diagram["board"].clone(), String::new()));
        assert!(start.checks.is_empty() != (id == "check"), "{id} starts in check, or should");
        let expected = ENDINGS.iter().find(|(known, _)| id == known).map_or("", |known| known.1);
        assert_eq!(ending(&end), expected, "{id}");
        if diagram["task"].as_str().unwrap().to_lowercase().contains("capture") {
            assert!(end.pieces.len() < start.pieces.len(), "{id} captures nothing");
        }
    }
}
