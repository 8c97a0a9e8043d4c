//! The players of one match: our own, and other programs.

use std::{path::Path, sync::atomic::AtomicBool, time::Duration};

use anyhow::{Result, bail, ensure};
use sixfold_ai::{Engine, Request, Style};
use sixfold_board::BoardId;
use sixfold_notation::{parse_move, parse_san, write_fen, write_fen4, write_position};
use sixfold_rules::{Move, Position, Victory};

use super::{
    build::Build,
    spec::{Kind, Spec},
};
use crate::{
    HASH_MEGABYTES,
    contest::Match,
    peer::{Peer, word_after},
    weights, yardsticks,
};

/// XBoard engines commonly spread a clock over this many moves.
const XBOARD_MOVES_LEFT: u32 = 40;

enum Mind {
    Engine(Box<Engine>),
    MaxN,
    Greedy,
    Build(Build),
    Uci(Peer),
    /// With the number of moves that it knows of.
    Xboard(Peer, usize),
}

pub struct Choice {
    pub best: Move,
    /// It would rather resign.
    pub hopeless: bool,
}

impl From<Move> for Choice {
    fn from(best: Move) -> Self {
        Self { best, hopeless: false }
    }
}

pub struct Player {
    mind: Mind,
    request: Request,
}

impl Spec {
    pub fn seat(&self, contest: &Match, seed: u64) -> Result<Player> {
        let board = contest.start.board();
        let uci = |program| Peer::uci(program, &self.arguments, &self.options).map(Mind::Uci);
        let mind = match &self.kind {
            Kind::Ai(method) => {
                let engine = weights::engine(self.weights.as_deref(), board.id())?;
                Mind::Engine(engine.with_method(*method).into())
            }
            Kind::MaxN => Mind::MaxN,
            Kind::Greedy => Mind::Greedy,
            Kind::Build(program) => Mind::Build(Build::seat(program, contest.start.options())),
            Kind::Uci(program) if board.id() == BoardId::FourPlayer => {
                let options = contest.start.options();
                let is_teams = (options.teams, options.victory) == (2, Victory::FirstFall);
                ensure!(
                    is_teams,
                    "other programs play Four-player only with --teams 2 --victory first-fall"
                );
                uci(program)?
            }
            _ if board.is_multiplayer() => {
                bail!("UCI and XBoard programs play only two-army boards, and UCI ones Teams too")
            }
            Kind::Uci(program) => uci(program)?,
            Kind::Xboard(program) => {
                Mind::Xboard(start_xboard(program, &self.arguments, &contest.start)?, 0)
            }
        };
        let mut style = Style::usual(&contest.start, self.request.level);
        for (name, weight) in &self.style {
            style.weight_mut(name).into_iter().for_each(|usual| *usual = *weight);
        }
        let mut request = Request { seed, style: Some(style), ..self.request.clone() };
        if let Some(character) = self.character {
            request = character.colour(request, &contest.start);
        }
        Ok(Player { mind, request })
    }
}

fn start_xboard(program: &Path, arguments: &[String], start: &Position) -> Result<Peer> {
    let usual = Position::start(start.board(), start.options())?.key() == start.key();
    ensure!(usual, "an XBoard player cannot start from an opening file");
    let variant = match start.board().id() {
        BoardId::Classic => "normal",
        BoardId::Donut => "cylinder",
        other => bail!("XBoard has no name for the board `{other}`"),
    };
    let mut peer = Peer::start(program, arguments)?;
    peer.ask(&format!("xboard\nprotover 2\nmemory {HASH_MEGABYTES}\nnew\nvariant {variant}\neasy\nforce\nping 1"), "pong")?;
    Ok(peer)
}

impl Player {
    /// `None` if another program gives up, or names no legal move.
    pub fn choose(&mut self, contest: &Match, clock: Option<Duration>) -> Result<Option<Choice>> {
        let request =
            Request { clock: clock.map(|left| (left, Duration::ZERO)), ..self.request.clone() };
        let (game, position) = (&contest.game, contest.game.position());
        let time = clock.or(request.movetime).unwrap_or_default();
        let (answer, word) = match &mut self.mind {
            Mind::Engine(engine) => {
                return Ok(engine
                    .search(game, &request, &AtomicBool::new(false))
                    .map(|report| Choice { best: report.best, hopeless: report.hopeless }));
            }
            Mind::MaxN => return Ok(yardsticks::max_n(game, &request).map(Choice::from)),
            Mind::Greedy => return Ok(yardsticks::greedy(position, request.seed).map(Choice::from)),
            Mind::Build(build) => {
                let answer = build.ask(contest, &request)?;
                let best = parse_move(position.board(), &answer.best)?;
                return Ok(Some(Choice { best, hopeless: answer.hopeless }));
            }
            Mind::Uci(peer) => (
                peer.ask_within(&uci_question(contest, &request), &["bestmove"], time)?,
                "bestmove",
            ),
            Mind::Xboard(peer, known) => {
                let news = contest.move_texts()[*known..].join("\n");
                // The protocol's time for one move is in whole seconds, so a clock stands in for it.
                let left = clock.unwrap_or(time * XBOARD_MOVES_LEFT);
                let (seconds, hundredths) = (left.as_secs().max(1), left.as_millis() / 10);
                let control = if *known == 0 {
                    format!("level 0 {}:{:02} 0\n", seconds / 60, seconds % 60)
                } else {
                    String::new()
                };
                *known = contest.plies as usize + 1;
                let question =
                    format!("force\n{control}{news}\ntime {hundredths}\notim {hundredths}\ngo");
                (
                    peer.ask_within(
                        &question,
                        &["move", "resign", "Illegal", "1-0", "0-1", "1/2"],
                        time,
                    )?,
                    "move",
                )
            }
        };
        let read = |text| parse_move(position.board(), text).or_else(|_| parse_san(position, text));
        let named = word_after(&answer, word).and_then(|text| read(text).ok());
        let legal = named.filter(|&named| position.is_legal(named));
        if legal.is_none() {
            eprintln!(
                "forfeit: `{}` in {}",
                answer.last().map_or("", String::as_str),
                write_position(position)
            );
        }
        Ok(legal.map(Choice::from))
    }
}

fn uci_question(contest: &Match, request: &Request) -> String {
    let start = write_fen(&contest.start).map_or("startpos".into(), |fen| format!("fen {fen}"));
    let limits = [
        request.nodes.map(|nodes| format!(" nodes {nodes}")),
        request.movetime.map(|time| format!(" movetime {}", time.as_millis())),
        request.clock.map(|(left, _)| format!(" wtime {0} btime {0}", left.as_millis())),
    ];
    let limits: String = limits.into_iter().flatten().collect();
    // The engines for Teams cannot follow every capture en passant, so they are told no moves.
    if let Some(fen4) = write_fen4(contest.game.position()) {
        return format!("position fen {fen4}\ngo{limits}");
    }
    format!("position {start} moves {}\ngo{limits}", contest.move_texts().join(" "))
}
