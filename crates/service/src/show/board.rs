use std::collections::BTreeMap;

use sixfold_ai::Family;
use sixfold_board::{Board, BoardId, BoardSpec, BorderKind, Cell, Point, Tile};
use sixfold_notation::write_setup;
use sixfold_rules::{Arrangement, FALL_POINTS, Options, Role, Setup, Victory};

use crate::Fault;
use crate::view::{BoardInfo, BorderStyle, BorderView, GeometryView, RouteView, TileView, Xy};

/// A race is about points, which a conquered army would only confuse.
pub fn usual_race() -> Options {
    let mut options = Options::default();
    (options.victory, options.conquest) = (Victory::Points, false);
    options
}

/// What a race gives for each capture, and for a mate.
pub fn points() -> BTreeMap<&'static str, u32> {
    BTreeMap::from([
        ("pawn", Role::Pawn.points()),
        ("knight", Role::Knight.points()),
        ("bishop", Role::Bishop.points()),
        ("rook", Role::Rook.points()),
        ("queen", Role::Queen.points()),
        ("mate", FALL_POINTS),
    ])
}

pub fn boards() -> Vec<BoardInfo> {
    BoardId::ALL.iter().map(|id| board_info(id.spec())).collect()
}

pub fn board_info(spec: BoardSpec) -> BoardInfo {
    with_board(spec, |board| {
        let fits = |&teams: &u8| {
            let mut options = Options::default();
            options.teams = teams;
            options.check(board).is_ok()
        };
        BoardInfo {
            id: spec,
            title: spec.id().title().into(),
            kind: spec.id(),
            family: Family::of(spec.id()).name().into(),
            shuffles: board.customs().castles_onto_fixed_cells,
            armies: spec.armies().len() as u8,
            teams: (0..=3).filter(fits).collect(),
            options: Options::names_for(board).map(String::from).collect(),
            callable: spec.is_multiplayer(),
            lengths: super::lengths::of(spec.id()),
        }
    })
}

/// A designed board that is only looked at leaves nothing in memory.
pub(crate) fn with_board<T>(spec: BoardSpec, look: impl FnOnce(&Board) -> T) -> T {
    if spec.is_designed() { look(&Board::new(spec)) } else { look(spec.board()) }
}

/// The position text of a shuffled start. Any number gives one, and none the usual order.
pub fn shuffled(board: BoardId, lot: u32) -> Result<String, Fault> {
    let order = Arrangement::new((lot % u32::from(Arrangement::COUNT)) as u16);
    let setup = order.and_then(|order| Setup::shuffled(board.board(), order.next()));
    setup.map(|setup| write_setup(&setup)).map_err(|_| Fault::NotAllowed)
}

/// A thousandth of a piece is finer than any screen, and keeps messages short.
fn xy(point: Point) -> Xy {
    let round = |value: f64| ((value * 1000.0).round() / 1000.0) as f32;
    Xy(round(point.x), round(point.y))
}

fn rook_neighbours(board: &Board, cell: Cell) -> Vec<String> {
    let straight =
        board.lines().iter().filter(|line| !line.is_diagonal() && line.cells().contains(&cell));
    let in_line = straight.flat_map(|line| line.cells()).copied().collect::<Vec<_>>();
    let steps = board.king_steps(cell).iter().filter(|step| in_line.contains(step));
    steps.map(|&step| board.name(step).into()).collect()
}

pub fn geometry(spec: BoardSpec) -> GeometryView {
    with_board(spec, geometry_of)
}

fn geometry_of(board: &Board) -> GeometryView {
    let (geometry, plan) = (board.geometry(), board.spec().blueprint());
    let tile = |tile: &Tile| TileView {
        cell: board.name(tile.cell).into(),
        outline: tile.outline.iter().copied().map(xy).collect(),
        centre: xy(tile.centre),
        dark: tile.dark,
        neighbours: rook_neighbours(board, tile.cell),
        home: board.armies().find(|&army| board.home_cells(army).contains(&tile.cell)),
    };
    let borders = geometry.borders().iter().map(|border| BorderView {
        kind: match border.kind {
            BorderKind::Join => BorderStyle::Join,
            BorderKind::Twist => BorderStyle::Twist,
            _ => BorderStyle::Seam,
        },
        from: xy(border.from),
        to: xy(border.to),
    });
    GeometryView {
        board: board.spec(),
        shape: plan.shape,
        files: plan.files,
        ranks: plan.ranks,
        tiles: geometry.tiles().iter().map(tile).collect(),
        echoes: geometry.echoes().iter().map(tile).collect(),
        borders: borders.collect(),
        seat_angles: board.armies().map(|army| geometry.seat_angle(army).round() as i32).collect(),
    }
}

pub(super) fn route(board: &Board, cells: &[Cell]) -> RouteView {
    let strokes = board.geometry().trace(cells).into_iter();
    RouteView {
        strokes: strokes.map(|stroke| stroke.into_iter().map(xy).collect()).collect(),
        crosses: board.geometry().crosses_border(cells),
    }
}

/// The direction of a step, in degrees clockwise from straight up.
pub(super) fn heading(board: &Board, from: Cell, to: Cell) -> i32 {
    let stroke = &board.geometry().trace(&[from, to])[0];
    let (right, up) = (stroke[1].x - stroke[0].x, stroke[0].y - stroke[1].y);
    (right.atan2(up).to_degrees().round() as i32).rem_euclid(360)
}
