//! The face of the search: a request goes in, and a move comes out.

use std::{num::NonZero, thread};

use sixfold_network::Network;
use sixfold_rules::{Game, with_state};

use crate::{
    Level, Report, Request,
    eval::{Knowledge, chase, weights::Weights},
    finish::opponents_are_lost,
    limits::{Limits, Stop},
    mates::Mates,
    resignation::is_hopeless,
    search::{History, Job, Method, Slot, Table},
};

/// The most threads that one search uses.
pub const MAX_THREADS: usize = 16;
/// Smaller searches stay on one thread, where they are repeatable and just as quick.
const NODES_FOR_THREADS: u64 = 100_000;

const LEAST_SLOTS: usize = 4096;

/// Every core but one, which is left for the window.
pub fn spare_threads() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MAX_THREADS)
}

/// A searcher that serves any seat, board and options in turn.
pub struct Engine {
    slots: Vec<Slot>,
    capacity: usize,
    history: History,
    searches: u64,
    /// In place of the built-in ones.
    weights: Option<(Weights, Option<Network>)>,
    method: Method,
}

impl Engine {
    /// The table takes its memory only as searches come to need it, and as far as there is any.
    pub fn new(hash_megabytes: usize) -> Self {
        let capacity = (hash_megabytes.clamp(1, 1 << 14) << 20) / size_of::<Slot>();
        Self {
            slots: Vec::new(),
            capacity,
            history: History::new(),
            searches: 0,
            weights: None,
            method: Method::BestReply,
        }
    }

    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Evaluates with these weights and this network, so it must keep to the network's board.
    pub fn with_weights(self, weights: Weights, network: Option<Network>) -> Self {
        Self { weights: Some((weights, network)), ..self }
    }

    /// Finds a legal move, even if stopped at once; `None` only if the match has ended. Without a
    /// time limit and on one thread, the same game and request always give the same move.
    pub fn search(&mut self, game: &Game, request: &Request, stop: &dyn Stop) -> Option<Report> {
        self.search_aloud(game, request, stop, &mut |_| ())
    }

    /// As [`Self::search`], telling `progress` of each finished depth.
    pub fn search_aloud(
        &mut self,
        game: &Game,
        request: &Request,
        stop: &dyn Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Option<Report> {
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        let finishing = request.level.rating().is_some() && opponents_are_lost(position);
        let level = if finishing { request.level.for_finish() } else { request.level };
        let request = &Request { level, ..request.clone() };
        let chasing = with_state!(position.engine(), state => chase::hunter(state));
        let level = if chasing == Some(position.turn()) { level.for_chase() } else { level };
        let limits = Limits::new(request, level, position, stop);
        let request = &Request { level, ..request.clone() };
        self.prepare(&limits, request);
        let mates = with_state!(position.engine(), state => {
            Mates::at_need(state, level, &|| limits.allows_study())
        });
        let job = Job {
            mates: mates.as_deref(),
            game,
            request,
            knowledge: match &self.weights {
                Some((weights, network)) => Knowledge::new(weights, network.as_ref()),
                None => Knowledge::built_in(position.board().id()),
            },
            table: Table::new(&self.slots, self.searches),
            method: self.method,
        };
        let run = |history: &mut History, progress: &mut dyn FnMut(&Report)| with_state!(position.engine(), state => job.run(state, history, limits.meter(), progress));
        let threads = if limits.most_nodes() < NODES_FOR_THREADS { 1 } else { request.threads };
        let report = thread::scope(|scope| {
            // Helpers only fill the table, so one that cannot be started is no loss.
            for _ in 1..threads.min(MAX_THREADS) {
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || run(&mut History::new(), &mut |_| ()));
            }
            let report = run(&mut self.history, progress);
            limits.finish();
            report
        });
        report.map(|report| Report {
            nodes: limits.counted(),
            hopeless: is_hopeless(position, report.score, request.will_be_called),
            ..report
        })
    }

    /// Sizes the table for the search. Only a timed search at full strength builds on earlier
    /// ones; the others start afresh, so that they are repeatable and keep to their level.
    fn prepare(&mut self, limits: &Limits, request: &Request) {
        let builds = limits.is_timed() && request.level == Level::FULL;
        let useful = limits
            .likely_nodes()
            .saturating_mul(if builds { 4 } else { 2 })
            .max(LEAST_SLOTS as u64);
        let size = usize::try_from(useful).map_or(self.capacity, |size| size.min(self.capacity));
        if !builds {
            self.history.clear();
            self.searches = 0;
        }
        if !builds || self.slots.len() < size / 2 {
            self.slots.clear();
            let mut size = size;
            while self.slots.try_reserve_exact(size).is_err() && size > LEAST_SLOTS {
                size /= 2;
                self.capacity = size;
            }
            // Fresh memory is slow to touch, and a stop must not wait for it.
            while self.slots.len() < size && (self.slots.is_empty() || !limits.is_pressed()) {
                self.slots.resize_with(size.min(self.slots.len() + (1 << 15)), Slot::default);
            }
        }
        self.searches += 1;
    }
}
