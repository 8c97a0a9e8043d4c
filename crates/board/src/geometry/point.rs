/// A place in a drawing: x to the right, y downwards, the board's centre at the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right of the centre.
    pub x: f64,
    /// Below the centre.
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// `radius` from the origin, turned clockwise from straight down.
    pub(super) fn polar(radius: f64, angle: f64) -> Self {
        point(0.0, radius).turned(angle)
    }

    pub(super) fn turned(self, clockwise: f64) -> Self {
        let (sin, cos) = clockwise.sin_cos();
        point(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }

    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub(super) fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

/// The centre and radius of the largest circle inside a convex quadrilateral. Such a circle
/// touches three sides. Between parallel sides it can slide, and the middle place is taken.
pub(super) fn largest_circle(corners: [Point; 4]) -> (Point, f64) {
    const SLACK: f64 = 1e-9;
    let inside = corners[0].towards(corners[2], 0.5);
    // Each side as (a, b, c), where ax + by + c is the distance inwards from it.
    let sides: [[f64; 3]; 4] = std::array::from_fn(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let (a, b) = ((from.y - to.y) / from.distance(to), (to.x - from.x) / from.distance(to));
        let c = -a * from.x - b * from.y;
        let sign = (a * inside.x + b * inside.y + c).signum();
        [a * sign, b * sign, c * sign]
    });
    let circles: Vec<(Point, f64)> = (0..4)
        .map(|first| {
            let minus_first =
                |other: usize| [0, 1, 2].map(|i| sides[other % 4][i] - sides[first][i]);
            let ([a, b, c], [d, e, f]) = (minus_first(first + 1), minus_first(first + 2));
            let centre = point(b * f - c * e, c * d - a * f).scaled(1.0 / (a * e - b * d));
            let distances = sides.iter().map(|[a, b, c]| a * centre.x + b * centre.y + c);
            (centre, distances.fold(f64::INFINITY, f64::min))
        })
        .collect();
    let radius = circles.iter().map(|circle| circle.1).fold(0.0, f64::max);
    let best: Vec<Point> = circles.iter().filter(|c| c.1 > radius - SLACK).map(|c| c.0).collect();
    let sum = best.iter().fold(Point::default(), |sum, p| point(sum.x + p.x, sum.y + p.y));
    (sum.scaled(1.0 / best.len() as f64), radius)
}
