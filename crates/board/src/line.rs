use std::collections::{BTreeSet, HashMap};

use crate::{
    BoardSpec, Cell,
    spot::{Heading, Spot},
};

/// A whole line along which a piece slides, either way. Where a diagonal branches at the centre,
/// each pair of branches is a line of its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    cells: Vec<Cell>,
    diagonal: bool,
    closed: bool,
}

impl Line {
    /// Its cells, from one end to the other.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether it is a bishop's line and not a rook's.
    pub fn is_diagonal(&self) -> bool {
        self.diagonal
    }

    /// Whether its last cell adjoins its first, as a rank of the Donut does.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// One spelling for a line, whichever cell and direction it was traced from.
    fn canonical(mut cells: Vec<Cell>, diagonal: bool, closed: bool) -> Self {
        if closed {
            let lowest = (0..cells.len()).min_by_key(|&place| cells[place]).unwrap_or(0);
            cells.rotate_left(lowest);
        }
        let turnable = &mut cells[usize::from(closed)..];
        if turnable.first() > turnable.last() {
            turnable.reverse();
        }
        Self { cells, diagonal, closed }
    }
}

pub(crate) fn trace_all(spec: &BoardSpec, cell_at: &HashMap<Spot, Cell>) -> Vec<Line> {
    let mut lines = BTreeSet::new();
    for &start in cell_at.keys() {
        for heading in Heading::ALL {
            let diagonal = Heading::DIAGONAL.contains(&heading);
            let starts_at_edge = spec.step(start, heading.reversed()).is_empty();
            let mut pending = vec![(vec![cell_at[&start]], start, heading)];
            while let Some((path, spot, heading)) = pending.pop() {
                let steps = spec.step(spot, heading);
                if steps.is_empty() && starts_at_edge && path.len() > 1 {
                    lines.insert(Line::canonical(path.clone(), diagonal, false));
                }
                for (next, onwards) in steps {
                    if next == start {
                        lines.insert(Line::canonical(path.clone(), diagonal, true));
                    } else {
                        pending.push(([&path[..], &[cell_at[&next]]].concat(), next, onwards));
                    }
                }
            }
        }
    }
    lines.into_iter().collect()
}
