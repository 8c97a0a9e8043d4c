//! Where each shape puts its cells and borders, in units of its own choosing.

use std::f64::consts::{PI, TAU};

use super::{
    Border, BorderKind,
    point::{Point, largest_circle, point},
};
use crate::{
    BoardId, BoardSpec, Shape,
    spot::{MOBIUS_TWIST, Spot},
};

/// In ring widths. Any smaller and the inner cells look like wedges.
const LEAST_RING_HOLE: f64 = 2.0;
/// A ring of many files needs a wider hole, or its inner cells would be the tightest.
const RING_HOLE_FOR_A_FILE: f64 = 0.18;
/// The ranks of a long sector that fan out to fill the centre.
const FIELD_RANKS: i8 = 2;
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

pub(super) fn place(spec: &BoardSpec, spot: Spot) -> Placed {
    let (files, ranks) = (spec.files, spec.ranks);
    match spec.shape {
        Shape::Grid => square(spot.file, spot.rank, files, ranks),
        // The strip is cut at its twist, so all cells that are drawn side by side are neighbours.
        Shape::Mobius => {
            square(spot.file, (spot.rank - MOBIUS_TWIST).rem_euclid(ranks), files, ranks)
        }
        Shape::Ring => ring_cell(spec, spot),
        Shape::Sectors => {
            let corner = |(files, ranks): (i8, i8)| {
                sector_corner(spec, spot.file + files, spot.rank + ranks)
                    .turned(TAU * f64::from(spot.sector) / f64::from(spec.sectors()))
            };
            quadrilateral([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner))
        }
    }
}

/// The mirrored copy of a cell that is drawn beyond the Möbius board's opposite end.
pub(super) fn echo(spec: &BoardSpec, spot: Spot) -> Option<Placed> {
    let row = match spot.rank - MOBIUS_TWIST {
        0 => spec.ranks,
        -1 => -1,
        _ => return None,
    };
    let mirrored = spec.files - 1 - spot.file;
    (spec.shape == Shape::Mobius).then(|| square(mirrored, row, spec.files, spec.ranks))
}

/// Files run anticlockwise from the join at the top, so the kings and queens are at the bottom.
fn ring_point(spec: &BoardSpec, file: f64, rank: f64) -> Point {
    let files = f64::from(spec.files);
    let hole = LEAST_RING_HOLE.max(files * RING_HOLE_FOR_A_FILE);
    Point::polar(hole + rank, PI - file * TAU / files)
}

fn ring_cell(spec: &BoardSpec, spot: Spot) -> Placed {
    let (file, rank) = (f64::from(spot.file), f64::from(spot.rank));
    let arc = |rank: f64| {
        (0..=ARC_SEGMENTS)
            .map(move |i| ring_point(spec, file + f64::from(i) / f64::from(ARC_SEGMENTS), rank))
    };
    let outline = arc(rank).chain(arc(rank + 1.0).rev()).collect();
    Placed { outline, centre: ring_point(spec, file + 0.5, rank + 0.5), radius: 0.5 }
}

/// A grid corner of the bottom sector, from file 0 and rank 0 to the sector's size. A sector about
/// half as deep as it is wide is drawn as two kites, and a deeper one as an arm.
fn sector_corner(spec: &BoardSpec, file: i8, rank: i8) -> Point {
    let (half_angle, half) = (PI / f64::from(spec.sectors()), spec.files / 2);
    let across = f64::from((file - half).abs());
    let left = if spec.ranks <= half + 1 {
        // Pushing the rook's corner out makes the tightest cell roomier.
        let push = if spec.sectors() > 3 { 1.12 } else { 1.0 };
        let rook_corner = Point::polar(push / (half_angle / 2.0).cos(), half_angle / 2.0);
        let home = point(0.0, 1.0).towards(rook_corner, across / f64::from(half));
        let seam = Point::polar(across / f64::from(half), half_angle);
        home.towards(seam, f64::from(rank) / f64::from(spec.ranks))
    } else {
        let arm_start = f64::from(half) / half_angle.tan() + f64::from(FIELD_RANKS);
        let seam = across / half_angle.tan();
        let beyond_arm = f64::from(rank + FIELD_RANKS - spec.ranks);
        let per_rank =
            if beyond_arm <= 0.0 { 1.0 } else { (arm_start - seam) / f64::from(FIELD_RANKS) };
        point(-across, arm_start - beyond_arm * per_rank)
    };
    if file <= half { left } else { point(-left.x, left.y) }
}

pub(super) fn borders(spec: &BoardSpec) -> Vec<Border> {
    let border = |kind, from, to| Border { kind, from, to };
    let (right, bottom) = (f64::from(spec.files) / 2.0, f64::from(spec.ranks) / 2.0);
    match spec.shape {
        Shape::Grid if matches!(spec.id, BoardId::Cross | BoardId::FourPlayer) => (0..4)
            .map(|arm| [-4.0, 4.0].map(|x| point(x, 4.0).turned(f64::from(arm) * PI / 2.0)))
            .map(|[from, to]| border(BorderKind::Seam, from, to))
            .collect(),
        Shape::Grid => Vec::new(),
        Shape::Ring => {
            let [from, to] = [0.0, spec.ranks.into()].map(|rank| ring_point(spec, 0.0, rank));
            vec![border(BorderKind::Join, from, to)]
        }
        Shape::Mobius => [-bottom, bottom]
            .map(|y| border(BorderKind::Twist, point(-right, y), point(right, y)))
            .to_vec(),
        Shape::Sectors => (0..spec.sectors())
            .map(|sector| TAU * f64::from(sector) / f64::from(spec.sectors()))
            .map(|angle| sector_corner(spec, 0, spec.ranks).turned(angle))
            .map(|end| border(BorderKind::Seam, Point::default(), end))
            .collect(),
    }
}
