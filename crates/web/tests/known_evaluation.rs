#[path = "../src/known_evaluation.rs"]
mod known_evaluation;

#[test]
fn a_browser_is_held_to_the_native_result() {
    assert_eq!(known_evaluation::found(), known_evaluation::RIGHT);
}
