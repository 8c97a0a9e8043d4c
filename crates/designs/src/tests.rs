use sixfold_board::{Army, Shape};
use sixfold_notation::{parse_position, parse_setup, write_position};
use sixfold_rules::{Doubt, Options, Role};

use super::*;

const SHAPES: [Shape; 3] = [Shape::Grid, Shape::Ring, Shape::Sectors];

fn assert_symmetric_and_playable(drawing: &Drawing) {
    let text = drawing.review().position.unwrap_or_else(|| panic!("{:?}", drawing.review()));
    let position = parse_position(&text, Options::default()).unwrap();
    assert_eq!((write_position(&position), position.verdict()), (text.clone(), None));
    assert_eq!(Drawing::of(&position.to_setup()), *drawing);
    for piece in &drawing.pieces {
        let images = drawing.images(&piece.cell, piece.army, true);
        let has = |(army, cell): &(Army, &str)| {
            drawing.pieces.contains(&Placed { cell: (*cell).into(), role: piece.role, army: *army })
        };
        assert!(images.len() == drawing.frame.armies().len() && images.iter().all(has), "{text}");
    }
}

#[test]
fn the_gallery_is_playable_and_raises_no_doubt() {
    for Design { position, rules, id, .. } in gallery() {
        assert_eq!(&write_position(&parse_position(position, *rules).unwrap()), position);
        assert_eq!(Drawing::of(&parse_setup(position).unwrap()).review().flaws, [], "{id}");
    }
}

#[test]
fn every_usual_board_can_be_played_at_every_width() {
    for (shape, &players) in
        SHAPES.iter().flat_map(|&it| player_counts(it).iter().map(move |n| (it, n)))
    {
        let usual = Drawing::usual(shape, players);
        assert_eq!(usual.review().flaws, [], "{}", usual.frame);
        for files in Sizes::of(usual.frame).files {
            let resized = usual.clone().after(Stroke::Resize { files, ranks: 6 }, true);
            assert_eq!(resized.frame.blueprint().files, files);
            assert_symmetric_and_playable(&resized);
        }
    }
}

#[test]
fn surprises_differ_and_are_sound() {
    for players in 2..=6 {
        let mut made: Vec<_> = (0..6).map(|seed| surprise(players, seed)).collect();
        for drawing in &made {
            assert_eq!(
                (drawing.frame.armies().len(), drawing.review().flaws),
                (players.into(), vec![])
            );
            assert_symmetric_and_playable(drawing);
        }
        made.dedup();
        assert!(made.len() >= 5);
    }
}

#[test]
fn a_stroke_is_made_for_every_army_unless_that_is_switched_off() {
    let start = Drawing::usual(Shape::Grid, 2);
    let hole = || Stroke::Hole { cell: "c3".into() };
    assert_eq!(start.clone().after(hole(), true).holes, ["c3", "c4"]);
    assert_eq!(start.clone().after(hole(), false).holes, ["c3"]);
    assert_eq!(start.clone().after(hole(), true).after(hole(), true), start);
    let wider = start.after(hole(), true).after(Stroke::Resize { files: 8, ranks: 8 }, true);
    assert_eq!(wider.holes, ["d3", "d6"]);
    assert_symmetric_and_playable(&wider);
}

#[test]
fn flaws_name_their_cells() {
    let after = |strokes: Vec<Stroke>| {
        strokes
            .into_iter()
            .fold(Drawing::usual(Shape::Grid, 2), |it, stroke| it.after(stroke, false))
    };
    let place = |cell: &str, role, army| Stroke::Place { cell: cell.into(), role, army };
    let holes = |cells: &[&str]| cells.iter().map(|&it| Stroke::Hole { cell: it.into() }).collect();
    let doubts = |strokes| after(strokes).review().flaws;
    assert_eq!(
        doubts(vec![place("e3", Role::Knight, Army::CRIMSON)])[0],
        (Flaw::Doubt(Doubt::KingAttacked), vec!["d1"])
    );
    assert_eq!(doubts(holes(&["a3", "b3"])), [(Flaw::Doubt(Doubt::NeverPromotes), vec!["a2"])]);
    let cut = after(holes(&["a2", "b2", "b1"])).review();
    assert_eq!((&cut.flaws[0].1[..], cut.position), (&["a1"][..], None));
    assert_eq!(after(vec![Stroke::Clear { cell: "d1".into() }]).review().position, None);
}
