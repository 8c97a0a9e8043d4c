//! The tree as the library stores it: a line of text for each node, and one for each bracket round
//! a branch. A node's line is its move spelled out, then any notes in JSON.

use sixfold_board::Board;
use sixfold_notation::{parse_move, write_move};

use crate::{Line, Node, Play, Tree};

const START: &str = "start";
const PASS: &str = "--";
const OTHER: &str = "other";

fn encode(board: &Board, line: &[Node], out: &mut String) {
    for Node { play, notes, branches } in line {
        match play {
            Play::Start => out.push_str(START),
            Play::Move(Some(played)) => out.push_str(&write_move(board, *played)),
            Play::Move(None) => out.push_str(PASS),
            Play::Other => out.push_str(OTHER),
        }
        if !notes.is_empty() {
            out.push(' ');
            out.push_str(&serde_json::to_string(notes).expect("text and numbers can be written"));
        }
        out.push('\n');
        for branch in branches {
            out.push_str("(\n");
            encode(board, branch, out);
            out.push_str(")\n");
        }
    }
}

fn decode_node(board: &Board, text: &str) -> Option<Node> {
    let (play, notes) = text.split_once(' ').unwrap_or((text, "{}"));
    let play = match play {
        START => Play::Start,
        PASS => Play::Move(None),
        OTHER => Play::Other,
        _ => Play::Move(Some(parse_move(board, play).ok()?)),
    };
    Some(Node { notes: serde_json::from_str(notes).ok()?, ..play.into() })
}

/// Hangs the innermost open branch on the node before it.
fn close(open: &mut Vec<Line>) {
    if let [.., outer, inner] = &mut open[..]
        && let Some(fork) = outer.last_mut()
    {
        fork.branches.push(std::mem::take(inner));
    }
    open.truncate(open.len().max(2) - 1);
}

impl Tree {
    pub fn encode(&self, board: &Board) -> String {
        let mut out = String::new();
        encode(board, &self.main, &mut out);
        out
    }

    /// Reads as far as the text is sound.
    pub fn decode(board: &Board, text: &str) -> Self {
        let mut open = vec![Line::new()];
        for line in text.lines() {
            match line {
                "(" => open.push(Line::new()),
                ")" => close(&mut open),
                _ => match (decode_node(board, line), open.last_mut()) {
                    (Some(node), Some(line)) => line.push(node),
                    _ => break,
                },
            }
        }
        (1..open.len()).for_each(|_| close(&mut open));
        // Grafting leaves a well-formed tree, whatever the text held.
        let mut main = open.swap_remove(0);
        let plays = main.iter().skip(1).map(|node| node.play.into());
        let mut tree = Self::default();
        tree.main.extend(plays);
        main.iter_mut().take(1).for_each(|start| start.play = Play::Start);
        tree.graft(vec![0], main);
        tree
    }
}
