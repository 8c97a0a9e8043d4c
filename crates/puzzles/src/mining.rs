//! Finds puzzles in the AI's matches against itself, and in the slips that it could have made.

use std::{ops::RangeInclusive, sync::atomic::AtomicBool};

use sixfold_ai::{Engine, Inquiry, Level, Report, Request};
use sixfold_board::BoardId;
use sixfold_notation::{parse_position, write_move, write_position, write_setup};
use sixfold_rules::{Fall, Game, Move, Options, Position, Reason};

use crate::{
    Goal, Puzzle, Theme,
    answer::{best_move, replies_in},
    claim::Claim,
    prover::Effort,
    puzzle::PROOF,
    step::{Step, after, walk},
    themes,
};

/// Low levels play quickly, and err often.
const LEVELS: [u8; 3] = [2, 2, 3];
/// The kinds of puzzle by their goals and moves, in the order in which they are looked for.
const KINDS: [(Goal, i32); 5] = [
    (Goal::Mate, 1),
    (Goal::Mate, 2),
    (Goal::Mate, 3),
    (Goal::Material(LEAST_POINTS), 1),
    (Goal::Material(LEAST_POINTS), 2),
];
const LEAST_POINTS: i32 = 2;
const MOST_POINTS: i32 = 9;
/// No other move may come within this many points of what the solution wins.
const CLEAR_POINTS: i32 = 2;
/// Nor within this many centipawns of it, by a short search and then a longer one.
const CLEAR_SCORE: i32 = 200;
const OPINION_NODES: [u64; 2] = [4_000, 60_000];
/// A king with fewer men than this is mated in too many ways to be of interest.
const LEAST_DEFENDERS: usize = 4;
/// Between two armies, material is won only from about level: within these points of it.
const LEVEL_ENOUGH: RangeInclusive<i32> = -3..=1;
/// With more armies than this, no proof of a second move's material is short enough.
const MOST_ARMIES_FOR_TWO_MOVES: usize = 3;
const FIRST_LOOK_NODES: u64 = 8_000;
const MOST_MATES: usize = 2;
/// An army with more replies than this gives only its best.
const FEW_REPLIES: usize = 6;
const MOST_OF_A_KIND_IN_A_MATCH: usize = 3;
/// After a find, the same idea tends to stay on the board for some rounds.
const REST_ROUNDS: u32 = 4;

/// Difficulty: its least, and what each of these adds.
const EASIEST: f64 = 250.0;
const DOUBLED_NODES: f64 = 70.0;
const FURTHER_MOVE: f64 = 200.0;
const QUIET_FIRST_MOVE: f64 = 150.0;
const SACRIFICE: f64 = 200.0;
const BORDER: f64 = 120.0;
const RATING_NODES: u64 = 30_000;

static NEVER: AtomicBool = AtomicBool::new(false);

pub struct Mine {
    board: BoardId,
    engine: Engine,
    random: fastrand::Rng,
    /// How many more of each kind are wanted.
    wanted: [usize; KINDS.len()],
    found: Vec<Puzzle>,
}

impl Mine {
    pub fn new(board: BoardId, of_each_kind: usize, seed: u64) -> Self {
        let (engine, random) = (Engine::new(8), fastrand::Rng::with_seed(seed));
        Self { board, engine, random, wanted: [of_each_kind; _], found: Vec::new() }
    }

    /// Plays one match, and gives its puzzles.
    pub fn dig(&mut self) -> &[Puzzle] {
        let start = Position::start(self.board.board(), Options::default());
        let mut game = Game::new(start.expect("the usual options fit every board"));
        let level = self.random.choice(LEVELS).and_then(Level::new).unwrap_or_default();
        let request = Request { level, seed: self.random.u64(..), ..Request::default() };
        let mut room = self.wanted.map(|wanted| wanted.min(MOST_OF_A_KIND_IN_A_MATCH));
        let (before, mut rests_until) = (self.found.len(), 0);
        while let Some(Report { best, .. }) = self.engine.search(&game, &request, &NEVER) {
            let (position, round) = (game.position(), game.position().round());
            let slip = self.random.choice(position.legal_moves());
            for next in [Some(best), slip].into_iter().filter_map(|it| after(position, it?)) {
                let open = room.map(|room| room > 0 && rests_until <= round);
                if let Some((kind, puzzle)) = self.puzzle_in(&next, open) {
                    room[kind] -= 1;
                    self.wanted[kind] -= 1;
                    rests_until = round + REST_ROUNDS;
                    self.found.push(puzzle);
                }
            }
            if room.iter().all(|&room| room == 0) {
                break;
            }
            game.play(best).expect("the search gives a legal move");
        }
        &self.found[before..]
    }

    fn puzzle_in(&mut self, met: &Position, open: [bool; KINDS.len()]) -> Option<(usize, Puzzle)> {
        let is_open = |&kind: &usize| open[kind] && suits(met, KINDS[kind]);
        let last_open = (0..KINDS.len()).rfind(is_open).filter(|_| met.outcome().is_none())?;
        let claim_of =
            |(goal, moves): (Goal, i32)| Claim { solver: met.turn(), moves, points: goal.points() };
        let looks_true = |&kind: &usize| {
            let claim = claim_of(KINDS[kind]);
            let is_small = claim.moves <= 2 && !met.board().is_multiplayer();
            claim.holds(met, Effort { nodes: FIRST_LOOK_NODES, hasty: !is_small }) == Some(true)
        };
        let kind = (0..=last_open).find(looks_true).filter(is_open)?;
        // It is proved as it will be read, with no history.
        let mut setup = met.to_setup();
        setup.quiet = 0;
        let start = parse_position(&write_setup(&setup), Options::default()).ok()?;
        Some((kind, self.compose(&start, sharpened(&start, claim_of(KINDS[kind])))?))
    }

    fn compose(&mut self, start: &Position, claim: Claim) -> Option<Puzzle> {
        let (line, other_mates) = self.line(start, claim)?;
        let (board, steps) = (start.board(), walk(start, claim, &line)?);
        let texts = |moves: Vec<Move>| moves.into_iter().map(|it| write_move(board, it)).collect();
        let (solution, themes): (Vec<_>, _) = (texts(line), themes::of(&steps));
        let last = steps.last()?;
        let end = after(&last.position, last.played)?;
        let is_mate =
            |fall: &Fall| fall.by == Some(claim.solver) && fall.reason == Reason::Checkmate;
        let mut own_steps = steps.iter().filter(|step| step.is_solvers());
        let is_good = self.found.iter().all(|other| other.solution != solution)
            && match claim.points {
                None => matches!(end.falls(), [fall] if is_mate(fall)),
                // A piece that merely hangs is no puzzle.
                Some(_) if claim.moves == 1 && themes.is_empty() => false,
                Some(_) => end.falls().is_empty() && own_steps.all(|step| self.stands_out(step)),
            };
        is_good.then(|| Puzzle {
            id: format!("{}-{:08x}", board.id(), start.key() >> 32),
            board: board.id(),
            position: write_position(start),
            goal: claim.points.map_or(Goal::Mate, Goal::Material),
            moves: claim.moves as u8,
            difficulty: self.difficulty(&steps[0], &themes),
            other_mates: texts(other_mates),
            solution,
            themes,
        })
    }

    /// A line on which the solver needs all its moves and never has a choice, but among mates on
    /// the last. Those others come second.
    fn line(&mut self, position: &Position, claim: Claim) -> Option<(Vec<Move>, Vec<Move>)> {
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
            let choose =
                |it: &Position| first.take().or_else(|| best_move(&mut self.engine, it, &NEVER));
            let round = [vec![key], replies_in(&next, claim.solver, choose)].concat();
            let last = walk(position, claim, &round)?.pop()?;
            let later = after(&last.position, last.played).filter(|it| it.falls().is_empty())?;
            let (rest, others) =
                self.line(&later, last.claim.after(&last.position, last.played))?;
            Some(([round, rest].concat(), others))
        })
    }

    /// A proof looks no further than the material, so the search must like the move clearly best.
    fn stands_out(&mut self, step: &Step) -> bool {
        let game = Game::record(step.position.clone());
        OPINION_NODES.into_iter().all(|nodes| {
            let inquiry = Inquiry { lines: 2, nodes: Some(nodes), ..Inquiry::default() };
            let analysis = self.engine.analyse(&game, &inquiry, &NEVER, &mut |_| ());
            let [best, second] = &analysis.unwrap_or_default().lines[..] else { return false };
            let decides = best.score >= CLEAR_SCORE && second.score < CLEAR_SCORE;
            best.moves[0] == Some(step.played)
                && best.mate.is_none()
                && best.score - second.score >= CLEAR_SCORE
                && (decides || step.position.board().is_multiplayer())
        })
    }

    /// By the nodes that the search takes to settle on the first move, and by what hides it.
    fn difficulty(&mut self, first: &Step, themes: &[Theme]) -> i32 {
        let inquiry = Inquiry { nodes: Some(RATING_NODES), ..Inquiry::default() };
        let (Step { position, played, claim }, mut settled) = (first, None);
        self.engine.analyse(&Game::record(position.clone()), &inquiry, &NEVER, &mut |depth| {
            let line = &depth.lines[0];
            let is_found = line.moves[0] == Some(*played) || (claim.moves == 1 && line.wins());
            settled = is_found.then(|| settled.unwrap_or(depth.nodes));
        });
        let checks = |next: Position| next.is_in_check(next.turn()) || !next.falls().is_empty();
        let is_quiet = position.captured_by(*played).is_none()
            && !after(position, *played).is_some_and(checks);
        let borders = [Theme::Seam, Theme::Centre, Theme::RoundTheDonut, Theme::Twist];
        let adds = [
            (DOUBLED_NODES, (settled.unwrap_or(RATING_NODES).max(1) as f64).log2()),
            (FURTHER_MOVE, f64::from(claim.moves - 1)),
            (QUIET_FIRST_MOVE, is_quiet.into()),
            (SACRIFICE, themes.contains(&Theme::Sacrifice).into()),
            (BORDER, borders.iter().any(|border| themes.contains(border)).into()),
        ];
        let sum = EASIEST + adds.iter().map(|(worth, count)| worth * count).sum::<f64>();
        (sum / 10.0).round() as i32 * 10
    }
}

/// Whether a puzzle of that kind would be worth having here.
fn suits(position: &Position, (goal, moves): (Goal, i32)) -> bool {
    let (solver, armies) = (position.turn(), position.active_armies());
    let next = position.active_armies().find(|&army| army > solver);
    let pieces = position.pieces();
    let men = |army| pieces.iter().filter(move |(_, piece)| piece.army == army);
    let worth = |army| men(army).map(|(_, piece)| piece.role.points() as i32).sum::<i32>();
    let next = next.or(position.active_armies().next());
    match goal {
        Goal::Mate => men(next).count() > LEAST_DEFENDERS,
        // Taking back what was just taken wins nothing.
        _ if moves == 1 && position.grudge_of(solver).is_some() => false,
        _ if position.board().is_multiplayer() => {
            moves == 1 || armies.count() <= MOST_ARMIES_FOR_TWO_MOVES
        }
        _ => LEVEL_ENOUGH.contains(&(worth(Some(solver)) - worth(next))),
    }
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
