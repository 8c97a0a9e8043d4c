//! Makes a puzzle of a position in which a claim seems to hold, if it has one clear solution.

use sixfold_ai::{Engine, Inquiry, danger::can_be_won};
use sixfold_notation::{write_move, write_position};
use sixfold_rules::{Fall, Game, Move, Piece, Position, Reason};

use super::{
    difficulty::{NEVER, difficulty},
    kind::{Kind, Pieces},
};
use sixfold_puzzles::{
    Goal, Puzzle, Theme,
    answer::{best_move, replies_in},
    claim::Claim,
    prover::Effort,
    puzzle::PROOF,
    step::{Step, after, walk},
    themes,
};

const MOST_POINTS: i32 = 9;
/// No other move may come within this many points of what the solution wins.
const CLEAR_POINTS: i32 = 2;
/// Nor within this many centipawns of it, by a short search and then a longer one.
const CLEAR_SCORE: i32 = 200;
const OPINION_NODES: [u64; 2] = [4_000, 60_000];
const OPINION_NODES_AMONG_FEW: [u64; 2] = [1_000, 12_000];
const MOST_MATES: usize = 2;
/// An army with more replies than this gives only its best.
const FEW_REPLIES: usize = 6;

/// None as well if one of the `known` puzzles has the same solution.
pub fn compose(
    engine: &mut Engine,
    start: &Position,
    kind: Kind,
    known: &[Puzzle],
) -> Option<Puzzle> {
    // A beginner is not distracted by a piece of their own that hangs.
    let hangs =
        |(cell, piece): (_, Piece)| piece.army == Some(start.turn()) && can_be_won(start, cell);
    if kind.pieces == Pieces::Few && start.pieces().into_iter().any(hangs) {
        return None;
    }
    let (goal, claim) = match kind.goal {
        Goal::Material(_) => {
            let claim = sharpened(start, kind.claim(start));
            (Goal::Material(claim.points?), claim)
        }
        goal => (goal, kind.claim(start)),
    };
    let (line, other_mates) = line(engine, start, claim)?;
    let (board, steps) = (start.board(), walk(start, claim, &line)?);
    let texts = |moves: Vec<Move>| moves.into_iter().map(|it| write_move(board, it)).collect();
    let puzzle = Puzzle {
        id: format!("{}-{:08x}", board.id(), start.key() >> 32),
        board: board.id(),
        position: write_position(start),
        goal,
        moves: claim.moves as u8,
        solution: texts(line),
        other_mates: texts(other_mates),
        themes: themes::of(&steps),
        difficulty: 0,
    };
    let last = steps.last()?;
    let end = after(&last.position, last.played)?;
    let is_mate = |fall: &Fall| fall.by == Some(claim.solver) && fall.reason == Reason::Checkmate;
    let mut own_steps = steps.iter().filter(|step| step.is_solvers());
    let is_good = known.iter().all(|other| other.solution != puzzle.solution)
        && puzzle.shows_its_goal(&steps)
        && match goal {
            Goal::Mate => matches!(end.falls(), [fall] if is_mate(fall)),
            Goal::Material(_) if !has_a_point(&puzzle, kind) => false,
            _ => end.falls().is_empty() && own_steps.all(|it| stands_out(engine, it, kind.pieces)),
        };
    is_good.then(|| Puzzle { difficulty: difficulty(engine, &puzzle, &steps[0]), ..puzzle })
}

/// A piece that merely hangs is no puzzle on a full board, and among few pieces a fork is a kind
/// of its own.
fn has_a_point(Puzzle { themes, moves, .. }: &Puzzle, kind: Kind) -> bool {
    let tactics = [Theme::Pin, Theme::Skewer, Theme::Discovery, Theme::Sacrifice];
    match kind.pieces {
        Pieces::Many => *moves > 1 || !themes.is_empty(),
        Pieces::Few => tactics.iter().any(|it| themes.contains(it)),
    }
}

/// A line on which the solver needs all its moves and never has a choice, but among mates on
/// the last. Those others come second.
fn line(engine: &mut Engine, position: &Position, claim: Claim) -> Option<(Vec<Move>, Vec<Move>)> {
    let solutions = claim.solutions(position, PROOF)?;
    let (&key, others) = solutions.split_first()?;
    if claim.moves == 1 {
        let most = if claim.points.is_none() { MOST_MATES } else { 1 };
        return (solutions.len() <= most).then(|| (vec![key], others.to_vec()));
    }
    let sooner = Claim { moves: claim.moves - 1, ..claim };
    if !others.is_empty() || sooner.holds(position, PROOF)? {
        return None;
    }
    let next = after(position, key)?;
    let few = Some(next.legal_moves()).filter(|replies| replies.len() <= FEW_REPLIES);
    let firsts = [None].into_iter().chain(few.into_iter().flatten().map(Some));
    // Material is given up in the cheapest way, but any mate's net may be tested.
    firsts.take(if claim.points.is_some() { 1 } else { usize::MAX }).find_map(|mut first| {
        let choose = |it: &Position| first.take().or_else(|| best_move(engine, it, &NEVER));
        let round = [vec![key], replies_in(&next, claim.solver, choose)].concat();
        let last = walk(position, claim, &round)?.pop()?;
        let later = after(&last.position, last.played).filter(|it| it.falls().is_empty())?;
        let (rest, others) = line(engine, &later, last.claim.after(&last.position, last.played))?;
        Some(([round, rest].concat(), others))
    })
}

/// A proof looks no further than the material, so the search must like the move clearly best.
fn stands_out(engine: &mut Engine, step: &Step, pieces: Pieces) -> bool {
    let game = Game::record(step.position.clone());
    let searches = if pieces == Pieces::Few { OPINION_NODES_AMONG_FEW } else { OPINION_NODES };
    searches.into_iter().all(|nodes| {
        let inquiry = Inquiry { lines: 2, nodes: Some(nodes), ..Inquiry::default() };
        let analysis = engine.analyse(&game, &inquiry, &NEVER, &mut |_| ());
        let [best, second] = &analysis.unwrap_or_default().lines[..] else { return false };
        let decides = best.score >= CLEAR_SCORE && second.score < CLEAR_SCORE;
        best.moves[0] == Some(step.played)
            && best.mate.is_none()
            && best.score - second.score >= CLEAR_SCORE
            && (decides || step.position.board().is_multiplayer())
    })
}

/// A claim of material, raised to within a little of all that can be won.
fn sharpened(position: &Position, claim: Claim) -> Claim {
    let Some(least) = claim.points else { return claim };
    let effort = Effort { hasty: true, ..PROOF };
    let fails = |&points: &i32| {
        Claim { points: Some(points), ..claim }.holds(position, effort) != Some(true)
    };
    let most = (least + CLEAR_POINTS + 1..=MOST_POINTS).find(fails).unwrap_or(MOST_POINTS + 1) - 1;
    Claim { points: Some(most - CLEAR_POINTS), ..claim }
}
