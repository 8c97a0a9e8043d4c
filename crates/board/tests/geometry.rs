use std::collections::{BTreeSet, HashMap};

use sixfold_board::{Board, BoardId, BoardSpec, Cell, Point, Tile};

fn pair(a: Cell, b: Cell) -> (Cell, Cell) {
    (a.min(b), a.max(b))
}

fn sides(tile: &Tile) -> impl Iterator<Item = (Point, Point)> {
    tile.outline.iter().copied().zip(tile.outline.iter().copied().cycle().skip(1))
}

fn rook_neighbours(board: &Board) -> BTreeSet<(Cell, Cell)> {
    let mut pairs = BTreeSet::new();
    for line in board.lines().iter().filter(|line| !line.is_diagonal()) {
        let cells = line.cells();
        pairs.extend(cells.windows(2).map(|step| pair(step[0], step[1])));
        if line.is_closed() {
            pairs.insert(pair(cells[0], cells[cells.len() - 1]));
        }
    }
    pairs
}

fn sharing_an_edge<'a>(tiles: impl Iterator<Item = &'a Tile>) -> BTreeSet<(Cell, Cell)> {
    let snap = |p: Point| ((p.x * 1e4 + 0.123).round() as i64, (p.y * 1e4 + 0.123).round() as i64);
    let mut owners = HashMap::new();
    let mut pairs = BTreeSet::new();
    for tile in tiles {
        for (from, to) in sides(tile) {
            let (from, to) = (snap(from), snap(to));
            if let Some(other) = owners.insert((from.min(to), from.max(to)), tile.cell) {
                pairs.insert(pair(other, tile.cell));
            }
        }
    }
    pairs
}

#[test]
fn cells_share_a_drawn_edge_exactly_when_a_rook_steps_between_them() {
    let designed = [
        "grid:5x9:holes=c3,c4,a9",
        "ring:6x16",
        "ring:15x4:double=off:holes=a2",
        "sectors:3x4x8:holes=b18",
        "sectors:5x12x3",
        "sectors:6x6x5:holes=c15,d25",
    ];
    let designed = designed.map(|text| text.parse::<BoardSpec>().unwrap());
    for spec in BoardId::ALL.iter().map(|id| id.spec()).chain(designed) {
        let geometry = spec.board().geometry();
        let drawn = sharing_an_edge(geometry.tiles().iter().chain(geometry.echoes()));
        assert_eq!(drawn, rook_neighbours(spec.board()), "{spec}");
    }
}

fn distance_to_side(p: Point, (a, b): (Point, Point)) -> f64 {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let along = (((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
    (p.x - a.x - along * dx).hypot(p.y - a.y - along * dy)
}

#[test]
fn the_tightest_cell_is_roomy_and_holds_a_piece_one_unit_wide() {
    let most = [8.0, 23.2, 14.0, 15.9, 17.5, 22.9, 26.1, 18.4, 26.2, 29.8, 16.0, 14.0];
    for (id, most) in BoardId::ALL.iter().zip(most) {
        let tiles = id.board().geometry().tiles();
        let clearances = tiles.iter().flat_map(|t| sides(t).map(|s| distance_to_side(t.centre, s)));
        let diameter = 2.0 * clearances.fold(f64::INFINITY, f64::min);
        let span = |axis: fn(&Point) -> f64| {
            let values = || tiles.iter().flat_map(|tile| &tile.outline).map(axis);
            values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
        };
        let roominess = span(|p| p.x).max(span(|p| p.y)) / diameter;
        assert!((0.95..1.001).contains(&diameter), "{id}: {diameter}");
        assert!(roominess <= most * 1.05, "{id}: {roominess}");
    }
}

#[test]
fn names_round_trip_and_near_misses_are_refused() {
    for id in BoardId::ALL {
        let board = id.board();
        assert!(board.cells().all(|cell| board.cell(board.name(cell)) == Some(cell)));
        for name in ["", "a", "a0", "a01", "z11", "a111", "A1", "é1", "a99"] {
            assert_eq!(board.cell(name), None, "{id} {name}");
        }
    }
}

#[test]
fn a_route_over_the_twist_leaves_by_one_end_and_returns_by_the_other() {
    let board = BoardId::Mobius.board();
    let route = ["c11", "g12", "h13"].map(|name| board.cell(name).unwrap());
    let strokes = board.geometry().trace(&route);
    let points: Vec<Vec<(f64, f64)>> =
        strokes.iter().map(|stroke| stroke.iter().map(|p| (p.x, p.y)).collect()).collect();
    assert_eq!(
        points,
        [vec![(-1.5, -6.5), (-2.5, -7.5)], vec![(1.5, 7.5), (2.5, 6.5), (3.5, 5.5)]]
    );
    assert!(board.geometry().crosses_border(&route));
    assert!(!board.geometry().crosses_border(&route[1..]));
}

mod specs;
