//! A line of the AI's, as the front end is shown it.

use serde::{Deserialize, Serialize};
use sixfold_ai::Line;
use sixfold_board::Army;
use sixfold_notation::write_move;
use sixfold_rules::Position;
use specta::Type;

use crate::{
    show,
    view::{RouteView, wire},
};

pub(crate) const PASS: &str = "--";

wire! {
    pub struct StepView {
        pub army: Army,
        pub round: u32,
        /// As in `e2e4`. Both texts are `--` where the search lets an opponent pass.
        pub text: String,
        pub san: String,
        /// Where the move starts and ends.
        pub cells: Option<(String, String)>,
        pub route: Option<RouteView>,
    }

    pub struct LineView {
        pub steps: Vec<StepView>,
        /// Centipawns for the first mover.
        pub score: i32,
        /// The first mover's moves until a forced end: positive if it wins, negative if it loses.
        pub mate: Option<i32>,
    }
}

pub fn line_view(position: &Position, line: &Line) -> LineView {
    let step_view = |(before, step, _): (Position, Option<_>, _)| {
        let shown = step.map(|played| show::hint(&before, played, 0));
        StepView {
            army: before.turn(),
            round: before.round(),
            text: step.map_or(PASS.into(), |played| write_move(before.board(), played)),
            san: shown.as_ref().map_or(PASS.into(), |it| it.san.clone()),
            cells: shown.as_ref().map(|it| (it.from.clone(), it.to.clone())),
            route: shown.map(|it| it.route),
        }
    };
    LineView {
        steps: line.walk(position).map(step_view).collect(),
        score: line.score,
        mate: line.mate,
    }
}
