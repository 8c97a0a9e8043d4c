//! A plain, slow move generator that shares nothing with the engine but the board's lists.

use std::collections::{HashMap, HashSet};

use sixfold_board::{Army, Board, Cell};

use crate::{Move, Options, Piece, Role, Setup};

type Pieces = HashMap<Cell, Piece>;

fn slides(board: &Board, pieces: &Pieces, from: Cell, diagonal: bool) -> Vec<Cell> {
    let mut seen = Vec::new();
    for line in board.lines().iter().filter(|line| line.is_diagonal() == diagonal) {
        let Some(place) = line.cells().iter().position(|&cell| cell == from) else { continue };
        let (before, after) = (&line.cells()[..place], &line.cells()[place + 1..]);
        let (mut forwards, mut backwards) = (after.to_vec(), before.to_vec());
        if line.is_closed() {
            forwards.extend(before);
            backwards = forwards.clone();
        }
        backwards.reverse();
        for ray in [forwards, backwards] {
            let open = ray.iter().take_while(|cell| !pieces.contains_key(cell)).count();
            seen.extend(ray.iter().take(open + 1));
        }
    }
    seen
}

fn attacks(board: &Board, pieces: &Pieces, from: Cell) -> Vec<Cell> {
    let Piece { role, army } = pieces[&from];
    match role {
        Role::Pawn => board.pawn_moves(army.unwrap(), from).captures.clone(),
        Role::Knight => board.knight_leaps(from).to_vec(),
        Role::Bishop => slides(board, pieces, from, true),
        Role::Rook => slides(board, pieces, from, false),
        Role::Queen => [true, false].map(|diagonal| slides(board, pieces, from, diagonal)).concat(),
        Role::King => board.king_steps(from).to_vec(),
    }
}

pub fn legal_moves(setup: &Setup, options: Options) -> HashSet<Move> {
    let (board, us) = (setup.board, setup.turn);
    let pieces: Pieces = setup.pieces.iter().copied().collect();
    let is_enemy = |piece: &Piece| piece.army.is_some_and(|army| !options.allied(us, army));
    let attacked = |pieces: &Pieces, cell: Cell, kingless: Option<Army>| {
        let mut enemies = pieces.iter().filter(|(_, p)| is_enemy(p) && p.army != kingless);
        enemies.any(|(&from, _)| attacks(board, pieces, from).contains(&cell))
    };
    let is_safe = |steps: &[(Cell, Cell)], taken: Cell| {
        let mut after = pieces.clone();
        let kingless = after.remove(&taken).filter(|p| p.role == Role::King).and_then(|p| p.army);
        for (from, to) in steps {
            let piece = after.remove(from).unwrap();
            after.insert(*to, piece);
        }
        let king = after.iter().find(|(_, p)| **p == Piece { role: Role::King, army: Some(us) });
        !attacked(&after, *king.unwrap().0, kingless)
    };
    let is_empty = |cell: &Cell| !pieces.contains_key(cell);

    let mut moves = HashSet::new();
    for (&from, piece) in pieces.iter().filter(|(_, piece)| piece.army == Some(us)) {
        let is_pawn = piece.role == Role::Pawn;
        let mut targets = Vec::new();
        for to in attacks(board, &pieces, from) {
            let marker = setup.marks.contains(&to).then(|| setup.marker(to).unwrap());
            match (pieces.get(&to), marker) {
                (Some(other), _) if is_enemy(other) => targets.push((to, to)),
                (None, _) if !is_pawn => targets.push((to, to)),
                (None, Some(army)) if !options.allied(us, army) => {
                    targets.push((to, board.pawn_moves(army, to).step.unwrap()));
                }
                _ => {}
            }
        }
        if is_pawn {
            let pawn = board.pawn_moves(us, from);
            let pushes = pawn.step.into_iter().chain(pawn.double_step).take_while(is_empty);
            targets.extend(pushes.map(|to| (to, to)));
        }
        for (to, _) in targets.into_iter().filter(|&(to, taken)| is_safe(&[(from, to)], taken)) {
            if is_pawn && board.promotes(us, to) {
                moves.extend(
                    Role::ALL[1..5].iter().map(|&role| Move::new(from, to).promoting_to(role)),
                );
            } else {
                moves.insert(Move::new(from, to));
            }
        }
    }
    let home = board.home_rank(us);
    for (rook, crossed, to, between) in [(0, 3, 2, 1..4), (7, 5, 6, 5..7)] {
        if setup.castling.contains(&home[rook])
            && home[between].iter().all(is_empty)
            && [4, crossed, to].iter().all(|&place| !attacked(&pieces, home[place], None))
            && is_safe(&[(home[4], home[to]), (home[rook], home[crossed])], home[to])
        {
            moves.insert(Move::new(home[4], home[to]));
        }
    }
    moves
}
