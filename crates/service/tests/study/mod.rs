//! The analysis board.

mod coaching;
mod editing;
mod replay;
mod thinking;

use sixfold_service::study::view::{Edit, NodeView};

use crate::driver::Driver;

/// A line much as PGN has it, without numbers. A step that is no move is a dot.
fn outline(line: &[NodeView]) -> String {
    let mut words = Vec::new();
    let braced = |text: &str| (!text.is_empty()).then(|| format!("{{{text}}}"));
    let bracketed = |line: &Vec<_>| format!("({})", outline(line));
    for (place, node) in line.iter().enumerate() {
        words.extend(braced(&node.lead));
        let played = node.played.as_ref().map(|played| format!("{}{}", played.san, node.glyphs));
        words.extend(played.or((place > 0).then(|| "·".into())));
        words.extend(braced(&node.comment));
        words.extend(line[..place].last().iter().flat_map(|it| &it.branches).map(bracketed));
    }
    let onward = line.last().into_iter().flat_map(|last| &last.branches);
    words.extend(onward.map(|line| format!("→{}", bracketed(line))));
    words.join(" ")
}

fn play(moves: &str) -> Edit {
    Edit::Play { moves: moves.split(' ').map(String::from).collect() }
}

/// Edits match 1, and gives the path that this leads to.
fn edit(app: &mut Driver, path: &[u32], edit: Edit) -> Vec<u32> {
    app.service.edit_replay(1, path.into(), edit).unwrap().frame.path
}
