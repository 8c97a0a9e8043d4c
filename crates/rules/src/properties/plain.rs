//! A plain, slow move generator that shares nothing with the engine but the board's lists.

use std::collections::{HashMap, HashSet};

use sixfold_board::{Army, Board, Cell};

use crate::{Move, Options, Piece, Role, Setup, Sketch};

type Pieces = HashMap<Cell, Piece>;

struct Plain<'a> {
    board: &'a Board,
    options: Options,
    us: Army,
    pieces: Pieces,
}

impl Plain<'_> {
    fn is_enemy(&self, piece: &Piece) -> bool {
        piece.army.is_some_and(|army| !self.options.allied(self.us, army))
    }

    fn is_attacked(&self, pieces: &Pieces, cell: Cell, kingless: Option<Army>) -> bool {
        let listed: Vec<_> = pieces.clone().into_iter().collect();
        let sketch = Sketch::new(self.board, &listed);
        let mut enemies = pieces.iter().filter(|(_, p)| self.is_enemy(p) && p.army != kingless);
        enemies.any(|(&from, _)| sketch.attacks(from).contains(&cell))
    }

    fn is_safe(&self, steps: &[(Cell, Cell)], taken: &[Cell]) -> bool {
        let mut after = self.pieces.clone();
        let moved: Vec<_> =
            steps.iter().map(|(from, to)| (*to, after.remove(from).unwrap())).collect();
        let taken: Vec<_> = taken.iter().filter_map(|cell| after.remove(cell)).collect();
        let kingless = taken.iter().find(|p| p.role == Role::King).and_then(|p| p.army);
        after.extend(moved);
        let king =
            after.iter().find(|(_, p)| **p == Piece { role: Role::King, army: Some(self.us) });
        (kingless.is_some() && self.board.customs().kings_are_always_capturable)
            || !self.is_attacked(&after, *king.unwrap().0, kingless)
    }

    fn castling(&self, rook: Cell) -> Option<Move> {
        self.pieces.get(&rook).filter(|piece| piece.army == Some(self.us))?;
        let home = self.board.home_cells(self.us);
        let ours = Piece { role: Role::King, army: Some(self.us) };
        let king = home.iter().position(|cell| self.pieces.get(cell) == Some(&ours))?;
        let rook = home.iter().position(|&cell| cell == rook)?;
        let is_fixed = self.board.customs().castles_onto_fixed_cells;
        let (king_to, rook_to) = match (is_fixed, rook < king) {
            (true, true) => (2, 3),
            (true, false) => (6, 5),
            (false, true) => (king - 2, king - 1),
            (false, false) => (king + 2, king + 1),
        };
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        let is_free = |at: usize| at == king || at == rook || !self.pieces.contains_key(&home[at]);
        let is_legal = span(king, king_to).chain(span(rook, rook_to)).all(is_free)
            && span(king, king_to).all(|at| !self.is_attacked(&self.pieces, home[at], None))
            && self.is_safe(&[(home[king], home[king_to]), (home[rook], home[rook_to])], &[]);
        let is_usual = !is_fixed || (king == 4 && rook % 7 == 0);
        is_legal.then(|| Move::new(home[king], home[if is_usual { king_to } else { rook }]))
    }
}

pub fn legal_moves(setup: &Setup, options: Options) -> HashSet<Move> {
    let (board, us) = (setup.board, setup.turn);
    let plain = Plain { board, options, us, pieces: setup.pieces.iter().copied().collect() };
    let (pieces, sketch) = (&plain.pieces, Sketch::new(board, &setup.pieces));
    let marked_pawn = |mark: Cell| {
        let marker = setup.marks.contains(&mark).then(|| setup.marker(mark).unwrap())?;
        board.pawn_moves(marker, mark).step.filter(|_| !options.allied(us, marker))
    };

    let mut moves: HashSet<_> =
        setup.castling.iter().filter_map(|&it| plain.castling(it)).collect();
    for (&from, piece) in pieces.iter().filter(|(_, piece)| piece.army == Some(us)) {
        let is_pawn = piece.role == Role::Pawn;
        let mut targets = Vec::new();
        for to in sketch.attacks(from) {
            match (pieces.get(&to), marked_pawn(to).filter(|_| is_pawn)) {
                (Some(other), _) if !plain.is_enemy(other) => {}
                (Some(_), Some(pawn)) if board.customs().captures_twice_on_a_mark => {
                    targets.push((to, pawn));
                }
                (None, Some(pawn)) => targets.push((to, pawn)),
                (None, None) if is_pawn => {}
                _ => targets.push((to, to)),
            }
        }
        if is_pawn {
            let pawn = board.pawn_moves(us, from);
            let pushes = pawn.step.into_iter().chain(pawn.double_step);
            targets.extend(pushes.take_while(|to| !pieces.contains_key(to)).map(|to| (to, to)));
        }
        targets.retain(|&(to, taken)| plain.is_safe(&[(from, to)], &[to, taken]));
        for (to, _) in targets {
            if is_pawn && board.promotes(us, to) {
                let roles = Role::ALL[1..5].iter();
                moves.extend(roles.map(|&role| Move::new(from, to).promoting_to(role)));
            } else {
                moves.insert(Move::new(from, to));
            }
        }
    }
    moves
}
