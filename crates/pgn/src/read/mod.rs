//! Turns the games of a file into checked matches.

pub mod fen;
mod game;
mod language;
pub mod lines;
pub mod main_line;
mod tags;

use std::{collections::VecDeque, io};

use crate::{
    Document, Encoding, FileProblem, ProfileLine, Remark, Source, Topic,
    error::{Fault, excerpt},
    limits, link, profile,
    source::{Decoder, Part, Parts},
    syntax::{Found, Prose, RawGame, Splitter},
    tag_names::{PLAYERS, UNKNOWN},
};

/// What came of one game, or what there is to say about a file as a whole.
#[derive(Debug, Default)]
pub struct Reading {
    /// The game, or the part of it before an illegal move.
    pub document: Option<Document>,
    pub failure: Option<Remark>,
    pub warnings: Vec<Remark>,
    /// Only for a link: the warning to give if it disagrees with a stored copy of its match.
    pub if_kept_apart: Option<Remark>,
}

/// Reads a file one game at a time, in memory that does not depend on the file's size.
pub struct Reader<'a> {
    parts: Parts<'a>,
    encoding: Option<Encoding>,
    splitter: Option<Splitter<'a>>,
    member: Option<String>,
    /// Of the present text.
    games: u64,
    /// Of the texts before it.
    bytes: u64,
    ready: VecDeque<Unchecked>,
    profiles: Vec<ProfileLine>,
}

/// Reads what is in memory already.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Reading> {
    Reader::new(Source::file(Ok(io::Cursor::new(bytes))), None).map(Unchecked::check)
}

impl<'a> Reader<'a> {
    /// Without an encoding, a mark or else a guess decides.
    pub fn new(source: Source<'a>, encoding: Option<Encoding>) -> Self {
        let (parts, ready, profiles) = (source.parts(), VecDeque::new(), Vec::new());
        Self { parts, encoding, splitter: None, member: None, games: 0, bytes: 0, ready, profiles }
    }

    /// Those that have been read since the last call.
    pub fn take_profiles(&mut self) -> Vec<ProfileLine> {
        std::mem::take(&mut self.profiles)
    }

    /// Queues a game or, as game 0, what concerns the whole text.
    fn queue(&mut self, game: u64, raw: RawGame) {
        self.ready.push_back(Unchecked { raw, game, member: self.member.clone() });
    }

    fn queue_failure(&mut self, game: u64, fault: Fault) {
        let mut raw = RawGame::default();
        raw.fault = Some(fault);
        self.queue(game, raw);
    }

    fn queue_doubts(&mut self, doubts: Vec<Fault>) {
        let mut raw = RawGame::default();
        raw.doubts = doubts;
        self.queue(0, raw);
    }

    fn open(&mut self, part: Part<'a>) {
        (self.member, self.games) = (None, 0);
        match part {
            Part::PassedOver(problem) => self.queue_doubts(vec![Fault::new(0, problem)]),
            Part::Text { member, bytes } => {
                self.member = member;
                match bytes.map(|bytes| Decoder::new(bytes, self.encoding)) {
                    Ok(decoder) => self.splitter = Some(Splitter::new(decoder, self.bytes)),
                    Err(error) => self.queue_failure(0, error.into()),
                }
            }
        }
    }

    fn advance(&mut self, mut splitter: Splitter<'a>) {
        let found = splitter.next();
        self.bytes = splitter.bytes_read();
        self.profiles.extend(splitter.take_profiles());
        self.profiles.truncate(profile::MOST_LINES);
        match found {
            Ok(Found::Game(raw)) => {
                self.games += 1;
                self.queue(self.games, *raw);
                self.splitter = Some(splitter);
            }
            Ok(Found::End { doubts, prose }) => self.end_text(doubts, prose),
            Err(error) => self.queue_failure(0, error.into()),
        }
    }

    /// Text that holds no game at all counts as one bad game.
    fn end_text(&mut self, mut doubts: Vec<Fault>, prose: Option<Prose>) {
        match (self.games, prose) {
            (0, Some(Prose { line, has_nul: true, .. })) => {
                self.queue_failure(1, Fault::of_encoding(line, FileProblem::UnmarkedUtf16));
            }
            (0, Some(Prose { line, .. })) => {
                let topic = if self.encoding.is_some() { Topic::Encoding } else { Topic::Content };
                self.queue_failure(1, Fault { topic, ..Fault::new(line, FileProblem::NotPgn) });
            }
            (0, None) if self.profiles.is_empty() => {
                self.queue_doubts(vec![Fault::new(0, FileProblem::Empty)])
            }
            (_, prose) => {
                doubts.extend(prose.and_then(|prose| prose.doubt()));
                if !doubts.is_empty() {
                    self.queue_doubts(doubts);
                }
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Unchecked;

    fn next(&mut self) -> Option<Unchecked> {
        while self.ready.is_empty() && self.bytes <= limits::FILE_BYTES {
            match self.splitter.take() {
                Some(splitter) => self.advance(splitter),
                None => {
                    let part = self.parts.next()?;
                    self.open(part);
                }
            }
        }
        self.ready.pop_front()
    }
}

/// A game whose moves have yet to be played. That is most of the work, and any thread can do it.
pub struct Unchecked {
    raw: RawGame,
    game: u64,
    member: Option<String>,
}

fn players(raw: &RawGame) -> Vec<String> {
    let name = |player: &&str| raw.tags.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(player));
    let tags: Vec<_> = PLAYERS.iter().map(name).collect();
    let seats = tags.iter().rposition(Option::is_some).map_or(0, |last| last.max(1) + 1);
    tags[..seats].iter().map(|tag| tag.map_or(UNKNOWN.into(), |tag| excerpt(&tag.value))).collect()
}

impl Unchecked {
    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.raw.bytes()
    }

    pub fn check(self) -> Reading {
        let Self { mut raw, game, member } = self;
        let players = players(&raw);
        let (link, line) = (raw.link.take(), raw.line);
        let read = (game > 0).then(|| match &link {
            Some(text) => link::read(text).map(|it| (it, None)).map_err(|it| Fault::new(line, it)),
            None => game::read(&mut raw),
        });
        let (document, fault) = match read {
            None => (None, raw.fault),
            Some(Ok((document, stop))) => (Some(document), stop),
            Some(Err(fault)) => (None, Some(fault)),
        };
        let remark = |Fault { line, problem, topic }| {
            let (member, players) = (member.clone(), players.clone());
            Remark { member, game, line, problem, players, kept: None, topic }
        };
        let kept = document.as_ref().map(|document| document.replay.plies());
        raw.doubts.sort_by_key(|doubt| doubt.line);
        Reading {
            failure: fault.map(|fault| Remark { kept, ..remark(fault) }),
            warnings: raw.doubts.into_iter().map(remark).collect(),
            if_kept_apart: link.map(|_| remark(Fault::new(line, FileProblem::LinkKeptApart))),
            document,
        }
    }
}
