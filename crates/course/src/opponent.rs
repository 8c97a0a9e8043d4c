//! The learner's opponent. It looks one move each ahead, and plays a bare king perfectly from the
//! AI's tables. It always answers alike, so that each exercise has a shortest solution.

use std::cmp::Reverse;

use sixfold_ai::moves_to_mate;
use sixfold_board::Army;
use sixfold_rules::Move;

use crate::{
    Field, Goal,
    field::order,
    pawns::{moves_to_promote, moves_to_run_through},
};

/// Above any number of points.
const WON: i32 = 1000;

/// None if the army has no move, which only happens in a drill.
pub fn reply(field: &Field, goal: &Goal) -> Option<Move> {
    let army = field.position().turn();
    let merit = |&legal: &Move| {
        let after = field.after(legal);
        let promotes = *goal == Goal::Promote && legal.promotion().is_some();
        let outlook = if promotes { -WON } else { field.gain_by(legal) + outlook(&after, goal) };
        (Reverse(outlook), comfort(&after, army, goal), order(legal))
    };
    field.moves().into_iter().max_by_key(merit)
}

/// How well the learner stands after their own best move, if nobody else moves first.
fn outlook(field: &Field, goal: &Goal) -> i32 {
    let Some(field) = field.passes().last() else { return 0 };
    if field.learner_felled_an_army() {
        return WON;
    } else if field.learner_fell() {
        return -WON;
    } else if field.awaits_other() {
        return 0;
    }
    field.moves().into_iter().map(|legal| worth(&field, legal, goal)).max().unwrap_or(0)
}

fn worth(field: &Field, legal: Move, goal: &Goal) -> i32 {
    let (after, gain) = (field.after(legal), field.gain_by(legal));
    if after.learner_felled_an_army() || (*goal == Goal::Promote && legal.promotion().is_some()) {
        WON
    } else if *goal == Goal::Mate
        && let Some(moves) = moves_to_mate(after.position())
    {
        WON - i32::from(moves)
    } else if *goal == Goal::Promote
        && let Some(moves) = moves_to_run_through(after.position(), Army::GOLD)
    {
        WON - moves as i32
    } else if gain > 0 {
        gain - after.exposure()
    } else {
        0
    }
}

/// Decides between replies that are equally safe: pawns race, and a king keeps from the edges.
fn comfort(field: &Field, army: Army, goal: &Goal) -> i32 {
    let position = field.position();
    if *goal == Goal::Promote {
        return -(moves_to_promote(position, army).unwrap_or(0) as i32);
    }
    // The further a cell is from the edges, the more leaps a knight has from it.
    position.king(army).map_or(0, |king| position.board().knight_leaps(king).len() as i32)
}
