//! Judges a move that was played. It is weighed against the best, searched to the same depth for
//! the same army, which works alike with two armies and with six.

use sixfold_board::Army;
use sixfold_rules::{Game, Move, Position};

use crate::{
    Engine, Flaw, Inquiry, Line, Request, Sequel, Stop,
    line::after,
    standing::{Viewpoint, chance},
};

/// The nodes for a first look at a whole match, and the least and most for one move.
const MATCH_NODES: u64 = 8_000_000;
const MOVE_NODES: (u64, u64) = (10_000, 60_000);
/// A move that seems to lose this much standing is searched again, with this many times the nodes.
const SUSPICIOUS: u8 = 3;
const SECOND_LOOK: u64 = 4;
/// Among more than two sides, a deeper line rests on opponents who pass round after round, and finds
/// conquests that nobody would allow.
const CROWD_DEPTH: u32 = 8;
/// For the same reason, a move there loses no more than this unless the next rounds show how.
const MOST_VAGUE_LOSS: u8 = 2;
/// The least loss of standing for each slip.
const SLIPS: [(u8, Slip); 3] = [(17, Slip::Blunder), (11, Slip::Mistake), (6, Slip::Inaccuracy)];
const LEVEL_STANDING: u8 = 50;
/// A standing this far from level is clearly better or worse.
const CLEAR: u8 = 18;
/// The loss of standing that halves a move's accuracy.
const HALVING_LOSS: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub best: Move,
    pub slip: Option<Slip>,
    /// The move changed who stood better, or brought an army down.
    pub turning_point: bool,
    /// How much of its standing the mover gave away, out of 100.
    pub loss: u8,
    /// It begins with the best move.
    pub better: Line,
    /// It begins with the move played.
    pub line: Line,
    /// Each army's percentage by the search, before the move and after it.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

impl Verdict {
    /// Whether the move is as good as the best, or so nearly that it earns no mark.
    pub fn is_about_as_good(&self) -> bool {
        self.slip.is_none()
    }
}

/// The lines after the best move, and after the move played.
struct Weighing {
    better: Line,
    line: Line,
    /// Among more than two sides, neither line shows how anything is lost.
    is_vague: bool,
    viewpoint: Viewpoint,
}

impl Weighing {
    fn of(
        engine: &mut Engine,
        game: &Game,
        played: Move,
        nodes: u64,
        stop: &dyn Stop,
    ) -> Option<Self> {
        let viewpoint = Viewpoint::of(game.position());
        let depth = viewpoint.crowded.then_some(CROWD_DEPTH);
        let request = Inquiry { nodes: Some(nodes), depth, ..Inquiry::default() }.request();
        let mut search = |request: &Request| {
            let mut analysis = engine.finished_depths(game, request, stop, &mut |_| ())?;
            Some((analysis.lines.pop()?, analysis.depth))
        };
        let (better, depth) = search(&request)?;
        let line = if better.moves[0] == Some(played) {
            better.clone()
        } else {
            search(&Request { only: vec![played], depth: Some(depth), ..request })?.0
        };
        let shows_no_loss = || {
            let (played, best) = (Sequel::of(game, &line), Sequel::of(game, &better));
            Flaw::of(&played, &best).is_vague() && !played.loses_more_than(&best)
        };
        let is_vague = viewpoint.crowded && line.mate.or(better.mate).is_none() && shows_no_loss();
        Some(Self { is_vague, better, line, viewpoint })
    }

    /// Between two sides a slip hardly matters once the match is decided. Among more, no lead
    /// decides it, so every slip counts as if from a level position.
    fn loss(&self) -> u8 {
        let (could_have, has) = (self.better.score, self.line.score);
        let level = if self.viewpoint.crowded { could_have } else { 0 };
        let standing = |score| self.viewpoint.standing(score - level);
        let loss = standing(could_have).saturating_sub(standing(has));
        if self.is_vague { loss.min(MOST_VAGUE_LOSS) } else { loss }
    }

    fn slip(&self) -> Option<Slip> {
        SLIPS.into_iter().find(|&(least, _)| self.loss() >= least).map(|(_, slip)| slip)
    }

    fn turns_the_match(&self) -> bool {
        let band = |line: &Line| {
            let standing = self.viewpoint.standing(line.score);
            (standing >= LEVEL_STANDING + CLEAR, standing <= LEVEL_STANDING - CLEAR)
        };
        self.slip() >= Some(Slip::Mistake) && band(&self.better) != band(&self.line)
    }

    /// Among several sides, where the estimates stand, a slip is charged to the mover's.
    fn percentages(&self, position: &Position, next: &Position) -> [Vec<u8>; 2] {
        let Self { better, line, viewpoint, .. } = self;
        let (before, mut after) =
            (viewpoint.shares(position, better), viewpoint.shares(next, line));
        if viewpoint.crowded && self.slip().is_some() && better.mate.is_none() {
            let had = before.of_team(viewpoint.mover);
            let left = chance(had / (1.0 - had) * viewpoint.odds(line.score - better.score));
            after = after.with_team(viewpoint.mover, left.min(after.of_team(viewpoint.mover)));
        }
        [before.percentages(), after.percentages()]
    }
}

/// The nodes to [`judge`] each move of a match of that many with.
pub fn nodes_for_each(moves: u32) -> u64 {
    (MATCH_NODES / u64::from(moves.max(1))).clamp(MOVE_NODES.0, MOVE_NODES.1)
}

/// None if the match has ended or the move is not legal.
pub fn judge(
    engine: &mut Engine,
    game: &Game,
    played: Move,
    nodes: u64,
    stop: &dyn Stop,
) -> Option<Verdict> {
    let position = game.position();
    let next = after(position, Some(played))?;
    let mut weighing = Weighing::of(engine, game, played, nodes, stop)?;
    if weighing.loss() >= SUSPICIOUS {
        weighing = Weighing::of(engine, game, played, nodes * SECOND_LOOK, stop)?;
    }
    let fells = next.falls().len() > position.falls().len() && next.outcome().is_none();
    let [before, after] = weighing.percentages(position, &next);
    Some(Verdict {
        best: weighing.better.moves[0]?,
        slip: weighing.slip(),
        turning_point: fells || weighing.turns_the_match(),
        loss: weighing.loss(),
        better: weighing.better,
        line: weighing.line,
        before,
        after,
    })
}

/// Mends the chart's point before a slip, which came from a search for another army. If that one
/// overlooked the chance that the mover had, missing the chance would be drawn as a gain.
pub fn mend_chart(previous: &mut Vec<u8>, before: &[u8], mover: Army) {
    if previous.get(mover.index()) < before.get(mover.index()) {
        before.clone_into(previous);
    }
}

/// A player's accuracy out of 100, from the [loss](Verdict::loss) of each of its moves. It lies
/// midway between their mean and their harmonic mean, so many easy moves do not hide a blunder.
pub fn accuracy(losses: impl IntoIterator<Item = u8>) -> Option<u8> {
    let of_move = |loss| 0.5_f64.powf(f64::from(loss) / HALVING_LOSS);
    let each: Vec<f64> = losses.into_iter().map(of_move).collect();
    let moves = each.len() as f64;
    let mean = each.iter().sum::<f64>() / moves;
    let harmonic = moves / each.iter().map(|share| share.recip()).sum::<f64>();
    (!each.is_empty()).then(|| (100.0 * mean.midpoint(harmonic)).round() as u8)
}
