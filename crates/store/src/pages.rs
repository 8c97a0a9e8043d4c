//! A match's events as lines of text, a page of them to a row.
//!
//! A move is `e2e4`, then its clock or `-`, then its estimates, as far as it has them. Any other
//! event is JSON.

use std::fmt::Write;

use rusqlite::{Connection, params};
use sixfold_table::Event;

use crate::{MatchId, error::Result};

const PAGE_EVENTS: usize = 128;

fn encode(events: &[Event]) -> Result<String> {
    let mut page = String::with_capacity(8 * events.len());
    for event in events {
        if let Event::Move { text, clock, estimates } = event {
            page.push_str(text);
            match clock {
                Some(clock) => _ = write!(page, " {clock}"),
                None if estimates.is_empty() => {}
                None => page.push_str(" -"),
            }
            estimates.iter().for_each(|estimate| _ = write!(page, " {estimate}"));
        } else {
            page.push_str(&serde_json::to_string(event)?);
        }
        page.push('\n');
    }
    Ok(page)
}

pub fn decode(line: &[u8]) -> Option<Event> {
    if let [b'{' | b'"', ..] = line {
        return serde_json::from_slice(line).ok();
    }
    let mut fields = str::from_utf8(line).ok()?.split(' ');
    let text = fields.next().filter(|text| !text.is_empty())?.to_owned();
    let clock = fields.next().filter(|&field| field != "-").map(str::parse).transpose().ok()?;
    let estimates = fields.map(str::parse).collect::<Result<_, _>>().ok()?;
    Some(Event::Move { text, clock, estimates })
}

pub fn encode_all(events: &[Event]) -> Result<Vec<String>> {
    events.chunks(PAGE_EVENTS).map(encode).collect()
}

fn decode_page(page: &[u8]) -> impl Iterator<Item = Event> {
    page.split(|&byte| byte == b'\n').map_while(decode)
}

pub fn decode_all(pages: &[String]) -> Vec<Event> {
    pages.iter().flat_map(|page| decode_page(page.as_bytes())).collect()
}

/// Stores the events, of which the first `unchanged` are there already.
pub fn write(
    connection: &Connection,
    id: MatchId,
    events: &[Event],
    unchanged: usize,
) -> Result<()> {
    let first = unchanged / PAGE_EVENTS;
    write_encoded(connection, id, first, &encode_all(&events[first * PAGE_EVENTS..])?)
}

pub fn write_encoded(
    connection: &Connection,
    id: MatchId,
    first: usize,
    pages: &[String],
) -> Result<()> {
    let mut insert = connection.prepare_cached(
        "INSERT INTO pages VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET events = excluded.events",
    )?;
    for (number, page) in (first as i64..).zip(pages) {
        insert.execute(params![id.0, number, page])?;
    }
    Ok(())
}

pub fn replace(connection: &Connection, id: MatchId, events: &[Event]) -> Result<()> {
    write(connection, id, events, 0)?;
    truncate(connection, id, events.len())
}

/// Drops the pages that a match of that many events does not reach.
pub fn truncate(connection: &Connection, id: MatchId, events: usize) -> Result<()> {
    let mut delete =
        connection.prepare_cached("DELETE FROM pages WHERE match_id = ?1 AND page >= ?2")?;
    delete.execute(params![id.0, events.div_ceil(PAGE_EVENTS) as i64])?;
    Ok(())
}

/// The lines of the pages, up to the first page that is missing or has lost a line.
pub fn text(connection: &Connection, id: MatchId) -> Result<Vec<u8>> {
    let mut select = connection
        .prepare_cached("SELECT page, events FROM pages WHERE match_id = ?1 ORDER BY page")?;
    let mut rows = select.query([id.0])?;
    let (mut text, mut lines) = (Vec::new(), 0);
    while let Some(row) = rows.next()? {
        if row.get::<_, i64>(0)?.checked_mul(PAGE_EVENTS as i64) != Some(lines as i64) {
            break;
        }
        let page = row.get_ref(1)?.as_bytes().unwrap_or_default();
        lines += memchr::memchr_iter(b'\n', page).count();
        text.extend_from_slice(page);
    }
    Ok(text)
}

/// The events up to the first that is missing or unreadable.
pub fn read(connection: &Connection, id: MatchId) -> Result<Vec<Event>> {
    Ok(decode_page(&text(connection, id)?).collect())
}
