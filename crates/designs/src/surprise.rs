//! A symmetric design by lot.

use fastrand::Rng;
use sixfold_board::{Army, Shape};
use sixfold_rules::Role;

use crate::{
    Drawing, Sizes,
    drawing::{cell_name, coordinates},
    player_counts,
};

/// More than a phone shows well.
const MOST_CELLS: u32 = 150;
const MOST_HOLES: usize = 3;
/// Most tries succeed. After this many the usual board is given.
const TRIES: usize = 60;

/// One that can be played and raises no doubt. The same seed gives the same design.
pub fn surprise(players: u8, seed: u64) -> Drawing {
    let (players, mut random) = (players.clamp(2, Army::MAX as u8), Rng::with_seed(seed));
    let mut shapes = vec![Shape::Grid, Shape::Sectors, Shape::Ring];
    // On a ring, an odd number of armies all walk the same way and seldom meet.
    shapes.retain(|&it| {
        player_counts(it).contains(&players) && (it != Shape::Ring || players % 2 == 0)
    });
    let mut usual = || Drawing::usual(shapes[random.usize(..shapes.len())], players);
    let usual: Vec<_> = (0..TRIES).map(|_| usual()).collect();
    let mut tries = usual.iter().filter_map(|like| vary(like, &mut random));
    tries.find(|it| it.review().flaws.is_empty()).unwrap_or_else(|| usual[0].clone())
}

fn vary(like: &Drawing, random: &mut Rng) -> Option<Drawing> {
    let Sizes { files, ranks } = Sizes::of(like.frame);
    let files = random.choice(files)?;
    let mut drawing = Drawing::drawn_up(like.frame, files, random.choice(ranks).unwrap_or(files));
    let (plan, home) = (drawing.frame.blueprint(), drawing.home_number());
    let sectors = if plan.shape == Shape::Sectors { plan.armies.len() as u32 } else { 1 };
    let rows = if plan.shape == Shape::Sectors { 2 * plan.ranks } else { plan.ranks };
    if sectors * plan.files * plan.ranks > MOST_CELLS || !(6..=12).contains(&rows) {
        return None;
    }
    let is_officer = |it: &&crate::Placed| it.army == Army::GOLD && it.role != Role::Pawn;
    let (cells, mut roles): (Vec<_>, Vec<_>) =
        drawing.pieces.iter().filter(is_officer).map(|it| (it.cell.clone(), it.role)).unzip();
    random.shuffle(&mut roles);
    cells.iter().zip(roles).for_each(|(cell, role)| drawing.place_for_all(cell, role));
    for _ in 0..random.usize(..=MOST_HOLES) {
        let (number, file) =
            (home + random.i32(2..rows as i32 / 2), random.i32(0..plan.files as i32));
        let images = drawing.images(&cell_name(number, file), Army::GOLD, true);
        let is_free =
            |cell: &str| drawing.pieces.iter().all(|it| coordinates(&it.cell) != coordinates(cell));
        if images.iter().all(|(_, cell)| is_free(cell)) {
            drawing.dig(&cell_name(number, file));
        }
    }
    Some(drawing.in_order())
}
