//! The Universal Chess Interface, for the two-army boards.
//!
//! Commands that come during a search wait their turn, so that a script can be piped in. The input
//! is read all the while, so `stop`, `quit` and `isready` are always heard.

mod go;
mod options;
mod position;

use std::{
    collections::VecDeque,
    io::{BufRead, Write, stdin, stdout},
    sync::mpsc::{Sender, channel},
    thread,
};

use anyhow::{Context, Result};
use sixfold_ai::Engine;
use sixfold_rules::Game;

use self::{
    go::{Go, Thinking},
    options::Settings,
};

/// A reader that has gone away also closes the input, which ends the session.
fn say(line: &str) {
    let _ = writeln!(stdout(), "{line}");
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Uci,
    IsReady,
    Stop,
    Quit,
    NewGame,
    SetOption,
    Position,
    Go,
    Idle,
}

impl Verb {
    fn parse(word: &str) -> Option<Self> {
        Some(match word.trim_start_matches('\u{feff}') {
            "uci" => Self::Uci,
            "isready" => Self::IsReady,
            "stop" | "ponderhit" => Self::Stop,
            "quit" => Self::Quit,
            "ucinewgame" => Self::NewGame,
            "setoption" => Self::SetOption,
            "position" => Self::Position,
            "go" => Self::Go,
            "debug" | "register" => Self::Idle,
            _ => return None,
        })
    }
}

enum Event {
    Line(String),
    InputClosed,
    SearchEnded(Box<Engine>),
}

struct Order {
    verb: Verb,
    words: String,
    /// A `stop` came after it.
    is_stopped: bool,
}

struct Session {
    /// `None` after a `position` that was refused.
    game: Option<Game>,
    settings: Settings,
    engine: Option<Box<Engine>>,
    thinking: Option<Thinking>,
    waiting: VecDeque<Order>,
    is_closing: bool,
    events: Sender<Event>,
}

pub fn run() -> Result<()> {
    let (events, inbox) = channel();
    let reader = events.clone();
    thread::spawn(move || {
        for line in stdin().lock().split(b'\n').map_while(Result::ok) {
            reader.send(Event::Line(String::from_utf8_lossy(&line).into_owned()))?;
        }
        reader.send(Event::InputClosed)
    });
    let settings = Settings::default();
    let mut session = Session {
        game: Some(position::read(&["startpos"], &settings)?),
        settings,
        engine: None,
        thinking: None,
        waiting: VecDeque::new(),
        is_closing: false,
        events,
    };
    while !session.is_closing || session.thinking.is_some() {
        match inbox.recv()? {
            Event::Line(line) if !session.is_closing => session.hear(&line),
            Event::Line(_) => {}
            Event::InputClosed => session.is_closing = true,
            Event::SearchEnded(engine) => (session.engine, session.thinking) = (Some(engine), None),
        }
        session.catch_up();
    }
    Ok(())
}

impl Session {
    /// Unknown words before the command are skipped, as the protocol asks.
    fn hear(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        match words.find_map(Verb::parse) {
            Some(Verb::IsReady) => say("readyok"),
            Some(verb @ (Verb::Stop | Verb::Quit)) => {
                self.is_closing = verb == Verb::Quit;
                self.thinking.iter().for_each(Thinking::stop);
                self.waiting.iter_mut().for_each(|order| order.is_stopped = true);
            }
            Some(verb) => {
                let words = words.collect::<Vec<_>>().join(" ");
                self.waiting.push_back(Order { verb, words, is_stopped: false });
            }
            None => {
                if let Some(word) = line.split_whitespace().next() {
                    say(&format!("info string error: unknown command `{word}`"));
                }
            }
        }
    }

    fn catch_up(&mut self) {
        while self.thinking.is_none()
            && let Some(order) = self.waiting.pop_front()
        {
            if let Err(error) = self.obey(&order) {
                say(&format!("info string error: {error:#}"));
                if order.verb == Verb::Go {
                    say("bestmove 0000");
                }
            }
        }
        let needs_engine =
            |order: &Order| matches!(order.verb, Verb::Go | Verb::NewGame | Verb::SetOption);
        if self.is_closing || self.waiting.iter().any(needs_engine) {
            self.thinking.iter().filter(|thinking| thinking.is_endless).for_each(Thinking::stop);
        }
    }

    fn obey(&mut self, order: &Order) -> Result<()> {
        let words: Vec<_> = order.words.split_whitespace().collect();
        match order.verb {
            Verb::Uci => options::introduce(),
            Verb::NewGame => self.engine = None,
            Verb::SetOption => {
                let before = self.settings.clone();
                self.settings.set(&words)?;
                self.engine.take_if(|_| self.settings.megabytes != before.megabytes);
                if self.settings.board != before.board {
                    self.game = Some(position::read(&["startpos"], &self.settings)?);
                }
            }
            Verb::Position => {
                self.game = None;
                self.game = Some(position::read(&words, &self.settings)?);
            }
            Verb::Go => {
                let game = self.game.clone().context("there is no valid position")?;
                let go = Go::read(&words, game, &self.settings)?;
                let fresh = || Box::new(Engine::new(self.settings.megabytes));
                let (engine, events) =
                    (self.engine.take().unwrap_or_else(fresh), self.events.clone());
                let thinking = go.begin(engine, move |engine| {
                    let _ = events.send(Event::SearchEnded(engine));
                });
                if order.is_stopped {
                    thinking.stop();
                }
                self.thinking = Some(thinking);
            }
            Verb::IsReady | Verb::Stop | Verb::Quit | Verb::Idle => {}
        }
        Ok(())
    }
}
