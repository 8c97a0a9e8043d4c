//! A match's row in `listing`, which follows from its row in `matches`.

use rusqlite::{Connection, params};
use sixfold_board::Army;
use sixfold_pgn::{Date, link::ByLink};
use sixfold_table::Seat;

use crate::{
    MatchId,
    error::Result,
    roster::seats,
    row::{Row, Summary},
    words::fold,
};

/// Parts the names in `listing.names`.
pub const NAME_SEPARATOR: char = '\u{1F}';
/// Ends the shown name in `listing.words`.
pub const NAME_END: u8 = b'\n';
/// Marks a match that began as a copy of another's first moves.
pub const TRYOUT_TAG: &str = "SixfoldTryout";
/// Marks another version of a match by link.
pub const APART_TAG: &str = "SixfoldKeptApart";
const SEARCHED_TAGS: [&str; 5] = ["Event", "ECO", "Opening", "Variation", "SubVariation"];

fn bits(armies: &[Army]) -> u8 {
    armies.iter().fold(0, |bits, army| bits | 1 << army.index())
}

/// Stands in `listing.words` for a seat that each language calls by a name of its own.
pub fn seat_mark(seat: usize) -> u8 {
    seat as u8 + 1
}

/// What the match's card shows in every language, and its opening.
fn words(row: &Row, seats: &[Seat], date: Option<Date>) -> String {
    let named = seats.iter().enumerate().map(|(at, seat)| match seat.name.trim() {
        name if name.is_empty() || seat.character_id().is_some() => {
            char::from(seat_mark(at)).into()
        }
        name => fold(name),
    });
    let players = named.collect::<Vec<_>>().join(", ");
    let (shown, hidden) = match row.title.trim() {
        "" => (players, String::new()),
        title => (fold(title), players),
    };
    let mut more: Vec<_> =
        seats.iter().filter_map(|it| Some(it.ai_rating()?.to_string())).collect();
    more.extend(date.map(|date| date.year.to_string()));
    more.extend(row.summary.opening.iter().map(|it| format!("{} {}", it.eco, it.name)));
    more.extend(SEARCHED_TAGS.iter().filter_map(|name| row.tag(name)).map(String::from));
    // Chess.com names the opening only in an address.
    let address = row.tag("ECOUrl").filter(|_| row.tag("Opening").is_none());
    more.extend(address.and_then(|url| url.rsplit('/').next()).map(|name| name.replace('-', " ")));
    format!("{shown}{}{hidden} {}", char::from(NAME_END), fold(&more.join(" ")))
}

/// Lists a match, or lists it anew. `is_keyed` tells that its keys are up to date.
pub fn write(connection: &Connection, id: MatchId, row: &Row, is_keyed: bool) -> Result<()> {
    let Summary { board, plies, result, fallen_before_draw, .. } = &row.summary;
    let mut seats = row.summary.seats.clone();
    seats::relabel(connection, &mut seats)?;
    let names: Vec<_> = seats.iter().map(|seat| seat.name.replace(NAME_SEPARATOR, " ")).collect();
    let date = Date::of(&row.tags);
    let is_open =
        |it: ByLink| !it.armies.is_empty() && (result.is_none() || it.is_unsent(row.events));
    let mut upsert = connection.prepare_cached(
        "INSERT INTO listing VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
         ON CONFLICT DO UPDATE SET (winners, fallen, plies, imported, tryout, touched, date, words,
         names, keyed, ids, by_link) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
    )?;
    upsert.execute(params![
        id.0,
        board.id().as_str(),
        result.as_ref().map(|result| bits(&result.winners)),
        fallen_before_draw.as_deref().map_or(0, bits),
        plies,
        row.imported,
        // Neither counts in a record.
        row.tag(TRYOUT_TAG).or(row.tag(APART_TAG)).is_some(),
        row.touched,
        date.map_or(0, |Date { year, month, day }| year * 10_000 + month * 100 + day),
        words(row, &seats, date),
        names.join(&NAME_SEPARATOR.to_string()),
        is_keyed,
        seats::listed_ids(&seats),
        ByLink::of(&row.tags).map(is_open),
    ])?;
    Ok(())
}

/// Lists a match from its stored row. One that cannot be read is listed too, so that it does not
/// vanish.
pub fn add(connection: &Connection, id: MatchId) -> Result<()> {
    match Row::read(connection, id) {
        Ok(row) if row.deleted.is_some() => Ok(()),
        Ok(row) => write(connection, id, &row, false),
        Err(error) if error.concerns_one_match() => {
            let insert = "INSERT OR IGNORE INTO listing SELECT id, '', NULL, 0, 0, TRUE, FALSE, \
                          touched, 0, '', '', FALSE, '', NULL FROM matches \
                          WHERE id = ?1 AND deleted IS NULL";
            Ok(connection.execute(insert, [id.0]).map(drop)?)
        }
        Err(error) => Err(error),
    }
}

pub fn ids(connection: &Connection, query: &str) -> Result<Vec<MatchId>> {
    let mut select = connection.prepare(query)?;
    Ok(select.query_map([], |row| row.get(0).map(MatchId))?.collect::<Result<_, _>>()?)
}

/// Lists every match that is not listed.
pub fn fill(connection: &Connection) -> Result<()> {
    let unlisted = "SELECT id FROM matches WHERE id NOT IN (SELECT id FROM listing)";
    ids(connection, unlisted)?.into_iter().try_for_each(|id| add(connection, id))
}
