//! Where each shape puts its cells and borders, in units of its own choosing.

use std::f64::consts::{PI, TAU};

use super::{
    Border, BorderKind,
    point::{Point, largest_circle, point},
};
use crate::shape::{MOBIUS_RANKS, MOBIUS_TWIST, RADIAL_DEPTH, Shape, Spot};

/// In ring widths. Any smaller and the inner cells look like wedges.
const DONUT_HOLE: f64 = 2.0;
const ARC_SEGMENTS: i32 = 12;

pub(super) struct Placed {
    pub outline: Vec<Point>,
    pub centre: Point,
    pub radius: f64,
}

fn quadrilateral(corners: [Point; 4]) -> Placed {
    let (centre, radius) = largest_circle(corners);
    Placed { outline: corners.to_vec(), centre, radius }
}

/// A unit square of a grid that is centred on the origin, with row 0 at the bottom.
fn square(column: i8, row: i8, columns: i8, rows: i8) -> Placed {
    let left = f64::from(column) - f64::from(columns) / 2.0;
    let bottom = f64::from(rows) / 2.0 - f64::from(row);
    quadrilateral(
        [(0., 0.), (1., 0.), (1., -1.), (0., -1.)].map(|(x, y)| point(left + x, bottom + y)),
    )
}

pub(super) fn place(shape: Shape, spot: Spot) -> Placed {
    match shape {
        Shape::Square => square(spot.file, spot.rank, 8, 8),
        Shape::Cross => square(spot.file, spot.rank, 16, 16),
        // The strip is cut at its twist, so all cells that are drawn side by side are neighbours.
        Shape::Mobius => {
            square(spot.file, (spot.rank - MOBIUS_TWIST).rem_euclid(MOBIUS_RANKS), 8, MOBIUS_RANKS)
        }
        Shape::Donut => ring_cell(spot),
        Shape::Sectors { count, depth } => {
            let corner = |(files, ranks): (i8, i8)| {
                sector_corner(count, depth, spot.file + files, spot.rank + ranks)
                    .turned(TAU * f64::from(spot.sector) / f64::from(count))
            };
            quadrilateral([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner))
        }
    }
}

/// The mirrored copy of a cell that is drawn beyond the Möbius board's opposite end.
pub(super) fn echo(shape: Shape, spot: Spot) -> Option<Placed> {
    let row = match spot.rank - MOBIUS_TWIST {
        0 => MOBIUS_RANKS,
        -1 => -1,
        _ => return None,
    };
    (shape == Shape::Mobius).then(|| square(7 - spot.file, row, 8, MOBIUS_RANKS))
}

/// Files run anticlockwise from the join at the top, so the kings and queens are at the bottom.
fn ring_point(file: f64, rank: f64) -> Point {
    Point::polar(DONUT_HOLE + rank, PI - file * TAU / 8.0)
}

fn ring_cell(spot: Spot) -> Placed {
    let (file, rank) = (f64::from(spot.file), f64::from(spot.rank));
    let arc = |rank: f64| {
        (0..=ARC_SEGMENTS)
            .map(move |i| ring_point(file + f64::from(i) / f64::from(ARC_SEGMENTS), rank))
    };
    let outline = arc(rank).chain(arc(rank + 1.0).rev()).collect();
    Placed { outline, centre: ring_point(file + 0.5, rank + 0.5), radius: 0.5 }
}

/// A grid corner of the bottom sector: `file` from 0 to 8, `rank` from 0 to `depth`.
fn sector_corner(count: i8, depth: i8, file: i8, rank: i8) -> Point {
    let half_angle = PI / f64::from(count);
    let across = f64::from((file - 4).abs());
    let left = if depth == RADIAL_DEPTH {
        // Pushing the rook's corner out makes the tightest cell roomier.
        let push = if count > 3 { 1.12 } else { 1.0 };
        let rook_corner = Point::polar(push / (half_angle / 2.0).cos(), half_angle / 2.0);
        let home = point(0.0, 1.0).towards(rook_corner, across / 4.0);
        let seam = Point::polar(across / 4.0, half_angle);
        home.towards(seam, f64::from(rank) / 4.0)
    } else {
        let arm_start = 4.0 / half_angle.tan() + 2.0;
        let seam = across / half_angle.tan();
        let beyond_arm = f64::from(rank - 4);
        let per_rank = if rank <= 4 { 1.0 } else { (arm_start - seam) / 2.0 };
        point(-across, arm_start - beyond_arm * per_rank)
    };
    if file <= 4 { left } else { point(-left.x, left.y) }
}

pub(super) fn borders(shape: Shape) -> Vec<Border> {
    let border = |kind, from, to| Border { kind, from, to };
    match shape {
        Shape::Square => Vec::new(),
        Shape::Donut => vec![border(BorderKind::Join, ring_point(0.0, 0.0), ring_point(0.0, 8.0))],
        Shape::Mobius => {
            [-7.0, 7.0].map(|y| border(BorderKind::Twist, point(-4.0, y), point(4.0, y))).to_vec()
        }
        Shape::Cross => (0..4)
            .map(|arm| [-4.0, 4.0].map(|x| point(x, 4.0).turned(f64::from(arm) * PI / 2.0)))
            .map(|[from, to]| border(BorderKind::Seam, from, to))
            .collect(),
        Shape::Sectors { count, depth } => (0..count)
            .map(|sector| TAU * f64::from(sector) / f64::from(count))
            .map(|angle| sector_corner(count, depth, 0, depth).turned(angle))
            .map(|end| border(BorderKind::Seam, Point::default(), end))
            .collect(),
    }
}
