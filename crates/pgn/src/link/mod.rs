//! A whole match as the fragment of a link. `docs/file-formats.md` describes the form.

mod by_link;
mod envelope;
mod kinship;

use std::str::Split;

pub use by_link::ByLink;
use envelope::Contents;
pub use envelope::{MARK, MOST_CHARS};
pub use kinship::{Kinship, kinship};
use serde::{Deserialize, Serialize};
use sixfold_board::{Board, BoardSpec, Cell};
use sixfold_notation::{parse_move, write_move};
use sixfold_rules::{Move, Options, PlayError};
use sixfold_table::{Event, Handicap, NAME_CHARS, Record, Replay, Seat, Start};
use specta::Type;

use crate::{
    BY_LINK, Date, Document, FileProblem, MATCH_ID, Problem,
    command::{
        self, joined, parse_event, parse_id, parse_level, parse_options, parse_rating, write_event,
        write_id, write_level, write_options, write_rating,
    },
    handicap,
};

/// A longer name is cut, so that six of them leave room for the moves.
const NAME_BYTES: usize = 60;
/// In place of a plain move's number: the event is the next line of the text.
const SPELLED_OUT: u32 = 0;
const PASS: &str = "--";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LinkProblem {
    #[error("the link is cut short or changed: ask for it again, and copy all of it")]
    Cut,
    #[error("the link was made by a newer release of Sixfold Chess: update to open it")]
    Newer,
    #[error("a link holds at most {most} characters: export such a match as PGN")]
    TooLong { most: u32 },
    #[error("the link holds no match that can be played: {detail}")]
    NoMatch { detail: String },
}

impl LinkProblem {
    fn no_match(cause: impl ToString) -> Self {
        Self::NoMatch { detail: cause.to_string() }
    }
}

fn plain_move(text: String) -> Event {
    Event::Move { text, clock: None, estimates: Vec::new() }
}

/// What a link holds of a record: no clock, no estimate, and no person's id.
pub fn essence(record: &Record) -> Record {
    let mut start = record.start.clone().untimed();
    start.position = start.position.map(|text| joined(text.split_whitespace(), " "));
    if !start.gives_odds() {
        start.handicaps.clear();
    }
    let events = record.events.iter().filter_map(|event| match event {
        Event::Move { text, .. } => Some(plain_move(text.clone())),
        Event::Elapsed(_) | Event::Spent(_) | Event::Clock(..) => None,
        other => Some(other.clone()),
    });
    let mut essence = Record { start, events: events.collect() };
    for seat in essence.seats_mut() {
        let name = seat.name.chars().filter(|symbol| !symbol.is_control());
        seat.name = name.take(NAME_CHARS).collect();
        seat.name.truncate(seat.name.floor_char_boundary(NAME_BYTES));
        seat.id.take_if(|_| seat.level.is_none());
        seat.recognise_character();
    }
    essence
}

/// The bits of a move's number, which is made of its two cells. Fewer than a byte's would fit in
/// the padding at the end.
fn move_bits(board: &Board) -> u32 {
    ((board.cells().len().pow(2) - 1).ilog2() + 1).max(u8::BITS)
}

/// Those options that differ from their defaults.
fn write_changes(options: Options, multiplayer: bool) -> String {
    let [all, usual] = [options, Options::default()].map(|it| write_options(it, multiplayer));
    joined(all.split(' ').filter(|&pair| usual.split(' ').all(|known| known != pair)), " ")
}

/// The fragment, from its `#` on. Notes, tags and the title stay behind.
pub fn write(document: &Document) -> Result<String, LinkProblem> {
    let id = document.id().ok_or_else(|| LinkProblem::no_match("it has no id"))?;
    let Record { start, events } = essence(document.replay.record());
    let (board, multiplayer) = (start.board.board(), start.board.board().is_multiplayer());
    let draw = ByLink::of(&document.tags).unwrap_or_default().draw;
    let mut lines = vec![
        start.board.to_string(),
        write_changes(start.options, multiplayer),
        start.position.unwrap_or_default(),
        joined(start.handicaps.iter().map(handicap::write), " "),
        Date::of(&document.tags).map(Date::to_tag).unwrap_or_default(),
        joined(draw.iter().map(|army| army.number()), " "),
    ];
    lines.extend(start.seats.iter().map(|seat| {
        format!("{} {} {} {}", write_level(seat), write_rating(seat), write_id(seat), seat.name)
    }));
    let mut bits = Vec::new();
    for event in &events {
        let text = if let Event::Move { text, .. } = event { text.as_str() } else { PASS };
        let number = match parse_move(board, text) {
            Ok(plain) if plain.promotion().is_none() => {
                (plain.from().index() * board.cells().len() + plain.to().index()) as u32
            }
            _ => {
                lines.push(write_event(event, multiplayer).unwrap_or_else(|| text.into()));
                SPELLED_OUT
            }
        };
        bits.extend((0..move_bits(board)).map(|place| number >> place & 1 == 1));
    }
    let moves = bits.chunks(8).map(|byte| number_of(byte) as u8).collect();
    Contents { id, text: lines.join("\n"), moves }.seal()
}

/// The lowest bit comes first.
fn number_of(bits: &[bool]) -> u32 {
    bits.iter().rfold(0, |number, &bit| number << 1 | u32::from(bit))
}

struct Lines<'a>(Split<'a, char>);

impl<'a> Lines<'a> {
    fn take(&mut self) -> Result<&'a str, FileProblem> {
        self.0.next().ok_or_else(|| command::misfit("", "not a line of a match"))
    }

    fn take_list<T>(
        &mut self,
        parse: fn(&str) -> Result<T, FileProblem>,
    ) -> Result<Vec<T>, FileProblem> {
        self.take()?.split_whitespace().map(parse).collect()
    }

    fn take_seat(&mut self) -> Result<Seat, FileProblem> {
        let mut fields = self.take()?.splitn(4, ' ');
        let [level, rating, id, name] = [(); 4].map(|()| fields.next().unwrap_or_default());
        let (level, rating, id) = (parse_level(level)?, parse_rating(rating)?, parse_id(id)?);
        Ok(Seat { name: name.into(), level, rating, id })
    }

    fn take_event(&mut self) -> Result<Event, FileProblem> {
        Ok(match self.take()? {
            PASS => Event::Pass,
            line => parse_event(line)?.unwrap_or_else(|| plain_move(line.into())),
        })
    }
}

fn read_contents(Contents { id, text, moves }: Contents) -> Result<Document, Problem> {
    let mut lines = Lines(text.split('\n'));
    let name = lines.take()?;
    let unknown = |error| command::misfit(name, format!("no board: {error}"));
    let board: BoardSpec = name.parse().map_err(unknown)?;
    board.admit().map_err(Problem::rules)?;
    let options = parse_options(lines.take()?)?;
    let position = Some(lines.take()?.to_owned()).filter(|text| !text.is_empty());
    let handicaps: Vec<Handicap> = lines.take_list(handicap::parse)?;
    let (date, draw) = (Date::parse(lines.take()?), lines.take_list(command::army)?);
    let seats = board.board().armies().map(|_| lines.take_seat()).collect::<Result<_, _>>()?;
    let start = Start { options, position, handicaps, ..Start::new(board, seats) };

    let (board, cells) = (board.board(), board.board().cells().len());
    let bits = moves.iter().flat_map(|byte| (0..8).map(move |place| byte >> place & 1 == 1));
    let event = |bits: &[bool]| match number_of(bits) {
        SPELLED_OUT => Ok(lines.take_event()?),
        number if number as usize >= cells * cells => Err(Problem::rules(PlayError::IllegalMove)),
        number => {
            let [from, to] =
                [number as usize / cells, number as usize % cells].map(Cell::from_index);
            Ok(plain_move(write_move(board, Move::new(from, to))))
        }
    };
    let bits: Vec<_> = bits.collect();
    let events = bits.chunks_exact(move_bits(board) as usize).map(event);
    let replay = Replay::of(essence(&Record { start, events: events.collect::<Result<_, _>>()? }))?;

    let mut tags = Vec::from_iter(date.map(|date| ("Date".into(), date.to_tag())));
    tags.push((MATCH_ID.into(), id.to_string()));
    if replay.position().outcome().is_none() {
        let draw = board.armies().filter(|army| draw.contains(army)).collect();
        let by_link = ByLink { armies: Vec::new(), sent: Some(replay.record().events.len()), draw };
        tags.push((BY_LINK.into(), by_link.to_string()));
    }
    Ok(Document::new(replay, tags))
}

/// Reads the first link in a message, and checks every move. An unfinished match comes as one
/// [by link](ByLink), in which nobody here has an army yet.
pub fn read(message: &str) -> Result<Document, LinkProblem> {
    read_contents(Contents::unseal(message)?).map_err(LinkProblem::no_match)
}
