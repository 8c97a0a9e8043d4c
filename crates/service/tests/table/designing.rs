//! Designs: drawn, tried, kept and played.

use sixfold_board::Shape;
use sixfold_designs::Stroke;
use sixfold_service::show::{DesignCard, shuffled};

use super::*;

fn walled(app: &Driver) -> DesignCard {
    let drawing = app.service.open_drawing(None).unwrap().drawing;
    let draw = |drawing, stroke| app.service.draw(drawing, Some(stroke), true).unwrap();
    let begun = draw(drawing, Stroke::Begin { shape: Shape::Grid, players: 2 });
    let small = draw(begun.drawing, Stroke::Resize { files: 6, ranks: 6 });
    draw(small.drawing, Stroke::Hole { cell: "a3".into() }).card.unwrap()
}

#[test]
fn a_design_is_kept_replaced_and_imported_once() {
    let app = Driver::new();
    let DesignCard { position, .. } = walled(&app);
    let id = app.service.save_design("Mine".into(), position.clone(), None).unwrap();
    let id = app.service.save_design("Ours".into(), position.clone(), Some(id)).unwrap();
    let file = app.service.match_pgn(id).unwrap();
    let mut friend = Driver::new();
    assert_eq!([friend.import(&file).imported, friend.import(&file).imported], [1, 0]);
    for saved in [app, friend].map(|it| it.service.saved_designs().unwrap()) {
        let kept: Vec<_> = saved.into_iter().map(|it| (it.title, it.position)).collect();
        assert_eq!(kept, [("Ours".into(), position.clone())]);
    }
}

#[test]
fn a_match_outlives_its_design_and_a_design_is_no_match_to_continue() {
    let mut app = Driver::new();
    let DesignCard { position, board, .. } = walled(&app);
    let design = app.service.save_design(String::new(), position.clone(), None).unwrap();
    assert!(app.service.home().unwrap().resumable.is_none());
    let start =
        Start { position: Some(position), ..Start::new(board.id, vec![Seat::default(); 2]) };
    let started = app.service.start(start).unwrap();
    app.service.act(Command::Move { text: "b3".into(), turn: started.turn_id }).unwrap();
    app.service.delete_match(design).unwrap();
    assert_eq!(app.service.saved_designs(), Ok(vec![]));
    assert_eq!(app.service.open(started.match_id.unwrap()).unwrap().plies, 1);
}

#[test]
fn trials_end_and_differ_by_their_seed() {
    let mut app = Driver::new();
    let DesignCard { position, options, .. } = walled(&app);
    let trial = |seed| app.ask(|it| it.try_design(position.clone(), options, seed)).unwrap().rounds;
    let rounds: Vec<_> = [1, 2, 3, 4, 1].map(trial).into();
    assert!(
        rounds.iter().all(|&it| it > 3) && rounds.iter().any(|&it| it != rounds[0]),
        "{rounds:?}"
    );
}

#[test]
fn a_rematch_of_a_shuffled_start_is_shuffled_anew() {
    let mut app = Driver::new();
    let position = Some(shuffled(BoardId::Radial3, 7).unwrap());
    let start = Start {
        position: position.clone(),
        ..Start::new(BoardId::Radial3, vec![Seat::default(); 3])
    };
    let rematch = app.service.start(start).unwrap().rematch;
    assert_ne!(rematch.position, position);
    assert!(app.service.start(rematch).unwrap().shuffled);
}
