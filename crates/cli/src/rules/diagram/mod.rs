//! A position as an SVG document that needs nothing else.

mod ground;
mod style;

use std::io::{self, Write};

use anyhow::Result;
use ground::{UNIT, place};
use sixfold_board::{Board, Tile};
use sixfold_notation::write_position;
use sixfold_rules::{Piece, Position};
use style::{CHECK, PAGE, PIECES, TEXT, art, livery};

use crate::position::PositionArgs;

/// Round the cells, in piece widths.
const MARGIN: f64 = 0.6;
/// Of the caption's letters on average, as a part of their height.
const LETTER_WIDTH: f64 = 0.62;
const PIXELS_PER_PIECE: f64 = 48.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Write each cell's name on it
    #[arg(long)]
    coordinates: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.position.game()?;
    Ok(writeln!(io::stdout(), "{}", document(game.position(), args.coordinates))?)
}

fn document(position: &Position, coordinates: bool) -> String {
    let board = position.board();
    let geometry = board.geometry();
    let mut lines = opening(position);
    lines.extend(ground::frame(board));
    lines.extend(ground::echoes(board));
    lines.extend(ground::cells(board));
    lines.extend(geometry.borders().iter().map(ground::border));
    lines.extend(checks(position));
    lines.extend(geometry.echoes().iter().filter_map(|tile| piece(position, tile, true)));
    lines.extend(geometry.tiles().iter().filter_map(|tile| piece(position, tile, false)));
    if coordinates {
        lines.extend(geometry.tiles().iter().map(|tile| ground::name(board, tile)));
    }
    lines.push("</svg>".into());
    lines.join("\n")
}

/// The left, top, right and bottom of the board with its margin, in drawing units.
fn bounds(board: &Board) -> [f64; 4] {
    let tiles = board.geometry().tiles().iter().chain(board.geometry().echoes());
    let [left, top, right, bottom] = tiles.flat_map(|tile| &tile.outline).fold(
        [0.0_f64; 4],
        |[left, top, right, bottom], at| {
            [left.min(at.x), top.min(at.y), right.max(at.x), bottom.max(at.y)]
        },
    );
    [left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN].map(|side| (side * UNIT).round())
}

/// The root element, the symbols, the page and the caption under the board.
fn opening(position: &Position) -> Vec<String> {
    let [left, top, right, bottom] = bounds(position.board());
    let (width, middle, caption) = (right - left, (left + right) / 2.0, caption(position));
    let fitting = width / (LETTER_WIDTH * caption.chars().count() as f64);
    let font = (width / 36.0).max(32.0).min(fitting).round();
    let height = bottom - top + 1.7 * font;
    let [across, down] = [width, height].map(|side| (side / UNIT * PIXELS_PER_PIECE).round());
    let symbols = PIECES.find("<symbol").zip(PIECES.rfind("</svg>"));
    vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="{left} {top} {width} {height:.0}" role="img""#
        ),
        r#"  stroke-linecap="round" stroke-linejoin="round" text-anchor="middle""#.into(),
        r#"  font-family="system-ui, sans-serif" font-weight="600">"#.into(),
        format!("<title>{}: {caption}</title>", position.board().id().title()),
        format!("<desc>{}</desc>", write_position(position)),
        format!("<defs>\n{}</defs>", symbols.map_or("", |(start, end)| &PIECES[start..end])),
        format!(r#"<rect x="{left}" y="{top}" width="100%" height="100%" fill="{PAGE}"/>"#),
        format!(
            r#"<text x="{middle}" y="{:.0}" font-size="{font}" fill="{TEXT}">{caption}</text>"#,
            bottom + 0.6 * font
        ),
    ]
}

fn caption(position: &Position) -> String {
    let Some(outcome) = position.outcome() else { return format!("{} to move", position.turn()) };
    let reason = outcome.reason.to_string().replace('-', " ");
    let names: Vec<&str> = outcome.winners.iter().map(|army| army.name()).collect();
    match &names[..] {
        [] => format!("Draw ({reason})"),
        [only] => format!("{only} wins ({reason})"),
        [others @ .., last] => format!("{} and {last} win ({reason})", others.join(", ")),
    }
}

fn checks(position: &Position) -> impl Iterator<Item = String> {
    let checked = position.board().armies().filter(|&army| position.is_in_check(army));
    checked.filter_map(|army| position.king(army)).map(|king| {
        let at = place(position.board().geometry().tiles()[king.index()].centre);
        format!(r#"<circle transform="translate({at})" r="50" fill="{CHECK}" stroke="white" stroke-width="5"/>"#)
    })
}

fn piece(position: &Position, tile: &Tile, is_echo: bool) -> Option<String> {
    let Piece { role, army } = position.piece_at(tile.cell)?;
    let (style::Livery { body, ink, mark, emblem }, (symbol, emblem_at)) =
        (livery(army), art(role));
    let label = if is_echo {
        r#"opacity=".4""#.into()
    } else {
        let (cell, number) = (position.board().name(tile.cell), army.map_or(0, |a| a.number()));
        format!(r#"data-piece="{}{cell}" data-army="{number}""#, role.letter())
    };
    let figure = format!(
        r##"<use href="#{symbol}" x="-50" y="-50" width="100" height="100" fill="{body}" stroke="{ink}"/>"##
    );
    // Between two armies, light against dark is enough.
    let badge = army
        .filter(|_| position.board().is_multiplayer())
        .map(|_| format!(r#"<path d="{emblem}" transform="{emblem_at}" fill="{mark}"/>"#));
    let (at, badge) = (place(tile.centre), badge.unwrap_or_default());
    Some(format!(r#"<g {label} transform="translate({at})">{figure}{badge}</g>"#))
}
