//! The empty board: its frame, cells, borders and names.

use sixfold_board::{Board, Border, BorderKind, Point, Tile};

use super::style::{DARK_CELL, FRAME, LIGHT_CELL, TEXT, TWIST, livery};

/// Drawing units to a piece's width. Viewers round text that is only a fraction of a unit high.
pub const UNIT: f64 = 100.0;

pub fn place(point: Point) -> String {
    format!("{:.1} {:.1}", point.x * UNIT, point.y * UNIT)
}

fn outlines<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> String {
    let corners = |tile: &Tile| tile.outline.iter().copied().map(place).collect::<Vec<_>>();
    tiles.into_iter().map(|tile| format!("M{}Z", corners(tile).join("L"))).collect()
}

/// Wide strokes round the cells, of which only what sticks out past the board's edge is seen.
pub fn frame(board: &Board) -> Vec<String> {
    let tiles = board.geometry().tiles();
    let edging = |path, colour, width| {
        format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
    };
    let homes = board.armies().map(|army| {
        let home = board.home_cells(army).iter().map(|cell| &tiles[cell.index()]);
        edging(outlines(home), livery(Some(army)).body, 24)
    });
    [edging(outlines(tiles), FRAME, 44)].into_iter().chain(homes).collect()
}

/// A hairline in the cell's own colour keeps the frame from showing between neighbours.
fn shape(tile: &Tile, attribute: &str) -> String {
    let (path, colour) = (outlines([tile]), if tile.dark { DARK_CELL } else { LIGHT_CELL });
    format!(r#"<path {attribute} d="{path}" fill="{colour}" stroke="{colour}" stroke-width="2"/>"#)
}

pub fn cells(board: &Board) -> impl Iterator<Item = String> {
    let cell = |tile: &Tile| shape(tile, &format!(r#"data-cell="{}""#, board.name(tile.cell)));
    board.geometry().tiles().iter().map(cell)
}

pub fn echoes(board: &Board) -> impl Iterator<Item = String> {
    board.geometry().echoes().iter().map(|tile| shape(tile, r#"opacity=".4""#))
}

pub fn border(border: &Border) -> String {
    let line = format!("M{}L{}", place(border.from), place(border.to));
    let (path, look) = match border.kind {
        BorderKind::Twist => (
            strand(border, 1.0) + &strand(border, -1.0),
            format!(r#"fill="{TWIST}" stroke-width="4""#),
        ),
        BorderKind::Join => (line, r#"stroke-width="9" stroke-dasharray="16 17""#.into()),
        _ => (line, r#"stroke-width="6""#.into()),
    };
    format!(r#"<path d="{path}" stroke="{FRAME}" {look}/>"#)
}

/// One of the two waves that wind round each other along a twist, which lies level.
fn strand(&Border { from, to, .. }: &Border, side: f64) -> String {
    let turns = (to.x - from.x).abs().round();
    let (step, bulge) = ((to.x - from.x) / turns * UNIT, 16.0 * side);
    let rest = format!("t{step} 0").repeat((turns as usize).saturating_sub(1));
    format!("M{}q{} {bulge} {step} 0{rest}", place(from), step / 2.0)
}

pub fn name(board: &Board, tile: &Tile) -> String {
    let (at, name) = (place(tile.centre), board.name(tile.cell));
    let halo = format!(r#"stroke="{LIGHT_CELL}" stroke-width="6" paint-order="stroke""#);
    format!(
        r#"<text transform="translate({at})" y="44" font-size="28" fill="{TEXT}" {halo}>{name}</text>"#
    )
}
