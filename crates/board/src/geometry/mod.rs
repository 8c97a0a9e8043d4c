mod layout;
mod point;

use std::f64::consts::{PI, TAU};

pub use point::Point;

use crate::{Army, BoardSpec, Cell, Shape, spot::Spot};

/// How one cell is drawn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    /// The cell that it shows.
    pub cell: Cell,
    /// Its corners, in order round it.
    pub outline: Vec<Point>,
    /// The centre of the largest circle that fits it, where a piece stands.
    pub centre: Point,
    /// Whether it has the darker of the two shades.
    pub dark: bool,
}

/// What a [`Border`] marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BorderKind {
    /// The end of an army's own ground.
    Seam,
    /// Where a ring's last file meets its first.
    Join,
    /// An end of the Möbius board, which adjoins the other end mirrored.
    Twist,
}

/// A straight line that is drawn over the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Border {
    /// What it marks.
    pub kind: BorderKind,
    /// One end.
    pub from: Point,
    /// The other end.
    pub to: Point,
}

/// The shapes that draw a board, with army 1 at the bottom. The largest circle that fits the
/// tightest cell has diameter 1, so a piece one unit wide fits everywhere.
#[derive(Clone, Debug)]
pub struct Geometry {
    spec: BoardSpec,
    spots: Vec<Spot>,
    tiles: Vec<Tile>,
    echoes: Vec<Tile>,
    borders: Vec<Border>,
}

impl Geometry {
    pub(crate) fn build(spec: BoardSpec) -> Self {
        let spots = spec.spots();
        // Holes count, so that a board keeps its size while they are made.
        let radii = spec.places().map(|spot| layout::place(&spec, spot).radius);
        let scale = 0.5 / radii.fold(f64::INFINITY, f64::min);
        let tiles_of = |place: &dyn Fn(Spot) -> Option<layout::Placed>, mirrored: bool| {
            let tile = |(index, &spot): (usize, &Spot)| {
                let placed = place(spot)?;
                Some(Tile {
                    cell: Cell::from_index(index),
                    outline: placed.outline.iter().map(|corner| corner.scaled(scale)).collect(),
                    centre: placed.centre.scaled(scale),
                    dark: ((spot.file + spot.rank) % 2 == 0) != mirrored,
                })
            };
            spots.iter().enumerate().filter_map(tile).collect()
        };
        let scaled = |border: Border| Border {
            from: border.from.scaled(scale),
            to: border.to.scaled(scale),
            ..border
        };
        Self {
            spec,
            tiles: tiles_of(&|spot| Some(layout::place(&spec, spot)), false),
            echoes: tiles_of(&|spot| layout::echo(&spec, spot), true),
            borders: layout::borders(&spec).into_iter().map(scaled).collect(),
            spots,
        }
    }

    /// One tile for each cell, in the order of the cells.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Copies of the cells that lie beyond a twist, placed where a line would meet them.
    pub fn echoes(&self) -> &[Tile] {
        &self.echoes
    }

    /// The seams, joins and twists.
    pub fn borders(&self) -> &[Border] {
        &self.borders
    }

    /// Where the army sits: degrees clockwise from the bottom.
    pub fn seat_angle(&self, army: Army) -> f64 {
        let facings = &self.spec.facings[..self.spec.army_count.into()];
        let has_own_side = |(seat, facing)| !facings[..seat].contains(facing);
        if self.spec.shape == Shape::Grid && facings.iter().enumerate().all(has_own_side) {
            return 90.0 * f64::from(facings[army.index()] as u8);
        }
        360.0 * army.index() as f64 / facings.len() as f64
    }

    /// Whether a route of neighbouring cells crosses a seam, the centre, the join or the twist.
    pub fn crosses_border(&self, route: &[Cell]) -> bool {
        route.windows(2).any(|step| {
            let (from, to) = (self.spots[step[0].index()], self.spots[step[1].index()]);
            from.sector != to.sector
                || (self.spec.shape == Shape::Ring
                    && (from.file - to.file).abs() > self.spec.files / 2)
                || self.across_twist(step[0], step[1]).is_some()
        })
    }

    /// The strokes that draw a route of neighbouring cells. A new stroke begins at each twist.
    pub fn trace(&self, route: &[Cell]) -> Vec<Vec<Point>> {
        let centre = |cell: Cell| self.tiles[cell.index()].centre;
        let mut strokes = Vec::new();
        let mut stroke: Vec<Point> = route.first().map(|&cell| centre(cell)).into_iter().collect();
        for step in route.windows(2) {
            let (from, to) = (step[0], step[1]);
            if let Some((from_echo, to_echo)) = self.across_twist(from, to) {
                stroke.push(to_echo);
                strokes.push(std::mem::replace(&mut stroke, vec![from_echo]));
            } else if self.spec.shape == Shape::Ring {
                stroke.extend(spiral(centre(from), centre(to)));
            } else if self.through_centre(from, to) {
                stroke.push(Point::default());
            }
            stroke.push(centre(to));
        }
        strokes.push(stroke);
        strokes
    }

    /// The echoes of both cells, if the twist lies between them.
    fn across_twist(&self, from: Cell, to: Cell) -> Option<(Point, Point)> {
        let echo = |cell| self.echoes.iter().find(|echo| echo.cell == cell).map(|echo| echo.centre);
        let changes_rank = self.spots[from.index()].rank != self.spots[to.index()].rank;
        echo(from).zip(echo(to)).filter(|_| changes_rank)
    }

    fn through_centre(&self, from: Cell, to: Cell) -> bool {
        let (from, to) = (self.spots[from.index()], self.spots[to.index()]);
        from.sector != to.sector && from.file == to.file
    }
}

/// The points between two places that follow the rings round the origin.
fn spiral(from: Point, to: Point) -> impl Iterator<Item = Point> {
    const SEGMENTS: i32 = 6;
    let radius = |place: Point| place.distance(Point::default());
    let turn = (to.y.atan2(to.x) - from.y.atan2(from.x) + PI).rem_euclid(TAU) - PI;
    let growth = radius(to) / radius(from) - 1.0;
    (1..SEGMENTS)
        .map(|segment| f64::from(segment) / f64::from(SEGMENTS))
        .map(move |share| from.turned(turn * share).scaled(1.0 + growth * share))
}
