use sixfold_board::{Cell, Line};

use crate::{Move, Position, Role};

impl Position {
    /// The cells that the piece of a legal move passes, both ends included. A king that castles goes
    /// straight to where it ends, which may be where it stands.
    pub fn route_of(&self, legal: Move) -> Vec<Cell> {
        let (from, to) = (legal.from(), self.landing(legal));
        let way = self.castling_rook(legal).and_then(|_| {
            let home = self.board().home_cells(self.turn());
            let [first, last] = [from, to].map(|end| home.iter().position(|&cell| cell == end));
            let (first, last) = (first?, last?);
            let mut way = home[first.min(last)..=first.max(last)].to_vec();
            if last < first {
                way.reverse();
            }
            way.extend((from == to).then_some(to));
            Some(way)
        });
        way.unwrap_or_else(|| self.route(from, to))
    }

    /// The cells that the piece on `from` passes on its way to `to`, both ends included. Of
    /// several open routes it is the shortest. It is empty if there is none.
    pub fn route(&self, from: Cell, to: Cell) -> Vec<Cell> {
        let Some(piece) = self.piece_at(from) else { return Vec::new() };
        if piece.role == Role::Knight {
            let Some(leap) = self.board().knight_route(from, to) else { return Vec::new() };
            let passed = leap.into_iter().filter(|&cell| cell != to);
            return [from].into_iter().chain(passed).chain([to]).collect();
        }
        let usable = |line: &&Line| match piece.role {
            Role::Bishop => line.is_diagonal(),
            Role::Rook => !line.is_diagonal(),
            _ => true,
        };
        (self.board().lines().iter().filter(usable))
            .flat_map(|line| {
                [true, false].map(|forwards| self.open_route(line, forwards, from, to))
            })
            .flatten()
            .min_by_key(Vec::len)
            .unwrap_or_default()
    }

    fn open_route(&self, line: &Line, forwards: bool, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let cells = line.cells();
        let mut place = cells.iter().position(|&cell| cell == from)?;
        let mut route = vec![from];
        loop {
            let next = if forwards { place + cells.len() + 1 } else { place + cells.len() - 1 };
            if !line.is_closed() && next / cells.len() != 1 {
                return None;
            }
            place = next % cells.len();
            route.push(cells[place]);
            if cells[place] == to {
                return Some(route);
            } else if self.piece_at(cells[place]).is_some() {
                return None;
            }
        }
    }
}
