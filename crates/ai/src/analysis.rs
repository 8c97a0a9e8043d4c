//! The best few lines of a position, at full strength and with no liking for any move.

use std::time::Duration;

use sixfold_rules::{Game, Position};

use crate::{Engine, Level, Line, Report, Request, Stop, standing::Viewpoint};

/// What to analyse for. With no limit, the analysis goes on until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Inquiry {
    /// 0 and 1 both mean one.
    pub lines: usize,
    pub nodes: Option<u64>,
    /// A timed analysis builds on what the engine found in the one before.
    pub movetime: Option<Duration>,
    pub depth: Option<u32>,
    pub threads: usize,
    /// See [`Request::will_be_called`].
    pub will_be_called: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
    /// Best first. There are fewer than were asked for only if there are fewer legal moves.
    pub lines: Vec<Line>,
}

impl Analysis {
    /// Each army's chance to win by the best line, in the position that was analysed.
    pub fn percentages(&self, position: &Position) -> Vec<u8> {
        let by_line = |line| Viewpoint::of(position).shares(position, line).percentages();
        self.lines.first().map(by_line).unwrap_or_default()
    }
}

impl Inquiry {
    pub(crate) fn request(&self) -> Request {
        Request {
            level: Level::FULL,
            nodes: self.nodes.or(Some(u64::MAX)),
            movetime: self.movetime,
            depth: self.depth,
            threads: self.threads,
            will_be_called: self.will_be_called,
            lines: self.lines.max(1),
            impartial: true,
            ..Request::default()
        }
    }
}

impl Engine {
    /// Tells `progress` of each finished depth, and gives the last. The first is finished whatever
    /// the limits, so there is none only if the match has ended, or after a stop.
    pub fn analyse(
        &mut self,
        game: &Game,
        inquiry: &Inquiry,
        stop: &dyn Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.finished_depths(game, &inquiry.request(), stop, progress).or_else(|| {
            let least = Inquiry { nodes: None, movetime: None, depth: Some(1), ..*inquiry };
            self.finished_depths(game, &least.request(), stop, progress)
        })
    }

    pub(crate) fn finished_depths(
        &mut self,
        game: &Game,
        request: &Request,
        stop: &dyn Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let mut latest = None;
        let Report { nodes, elapsed, .. } =
            self.search_aloud(game, request, stop, &mut |report| {
                let Report { depth, nodes, elapsed, lines, .. } = report.clone();
                progress(latest.insert(Analysis { depth, nodes, elapsed, lines }));
            })?;
        latest.map(|analysis| Analysis { nodes, elapsed, ..analysis })
    }
}
