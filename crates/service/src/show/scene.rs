use sixfold_ai::Estimate;
use sixfold_board::{Army, Board, Cell};
use sixfold_notation::{write_fen, write_fen4, write_position, write_san};
use sixfold_rules::{Fall, Move, Piece, Position, Reason, Role, Victory};
use sixfold_table::{Entry, Happening};

use super::{
    board::{heading, route},
    race::race,
};
use crate::view::{
    CheckView, EstimateView, Hint, LastMove, MateView, MoveView, PieceView, Scene, Score, Taken,
    Terms,
};

pub(super) fn name(position: &Position, cell: Cell) -> String {
    position.board().name(cell).into()
}

/// `history` is the story up to this position, from which the last moves are marked.
pub fn scene(position: &Position, history: &[Entry]) -> Scene {
    scene_with(position, history, sixfold_ai::estimate(position))
}

/// As [`scene`], for those who are playing: the estimates do not give away a mate.
pub(super) fn scene_in_play(position: &Position, history: &[Entry]) -> Scene {
    scene_with(position, history, sixfold_ai::estimate_without_foresight(position))
}

fn scene_with(position: &Position, history: &[Entry], estimates: Option<Vec<Estimate>>) -> Scene {
    let legal = one_per_target(position.legal_moves());
    Scene {
        board: position.board().spec(),
        options: position.options(),
        text: write_position(position),
        fen: write_fen(position),
        fen4: write_fen4(position),
        pieces: pieces(position),
        turn: position.turn(),
        active: position.active_armies().collect(),
        legal: legal.iter().map(|&legal| move_view(position, legal)).collect(),
        checks: checks(position, &legal),
        last_moves: last_moves(position, history),
        falls: position.falls().to_vec(),
        result: position.outcome().cloned(),
        places: position.places(),
        estimates: estimates.map(|all| all.into_iter().map(estimate).collect()),
        scores: position.board().armies().map(|army| score(position, history, army)).collect(),
        leaders: position.leader().into_iter().flat_map(|army| position.team(army)).collect(),
        won_by: won_by(position),
        race: race(position),
    }
}

/// As [`scene`], but a mate that the last move made still stands on the board.
pub(crate) fn scene_holding_mate(position: &Position, history: &[Entry]) -> Scene {
    let latest = history.iter().rev().take_while(|it| !matches!(it.happening, Happening::Move(_)));
    let scene = scene(position, history);
    match latest.filter_map(|entry| entry.mate.as_deref()).last().map(mate) {
        Some(MateView { pieces, checks }) => Scene { pieces, checks, ..scene },
        None => scene,
    }
}

pub(super) fn mate(position: &Position) -> MateView {
    MateView { pieces: pieces(position), checks: checks(position, &[]) }
}

pub(super) fn taken(Piece { role, army }: Piece) -> Taken {
    Taken { role, army, points: role.points() }
}

fn score(position: &Position, history: &[Entry], army: Army) -> Score {
    let taken_by_it = |entry: &Entry| match &entry.happening {
        Happening::Move(played) if played.army == army => [played.taken, played.also_taken],
        _ => [None; 2],
    };
    let mut taken: Vec<_> = history.iter().flat_map(taken_by_it).flatten().map(taken).collect();
    taken.sort_by_key(|piece| std::cmp::Reverse(piece.role as u8));
    let has_teams = position.board().armies().any(|army| position.team(army).count() > 1);
    let letter = char::from(b'A' + position.options().team_of(army) as u8);
    Score {
        points: position.points(army),
        team_points: position.team_points(army),
        team: has_teams.then(|| letter.into()),
        taken,
    }
}

/// The options may have changed since the end, so the rule is read off the board.
fn won_by(position: &Position) -> Option<Victory> {
    let outcome = position.outcome().filter(|outcome| !outcome.is_draw())?;
    let rivals_left = position.active_armies().any(|army| !outcome.winners.contains(&army));
    match outcome.reason {
        Reason::Recorded => None,
        Reason::Points | Reason::Called => Some(Victory::Points),
        _ if rivals_left && position.options().victory == Victory::FirstFall => {
            Some(Victory::FirstFall)
        }
        _ if rivals_left => Some(Victory::FirstMate),
        _ => Some(Victory::LastStanding),
    }
}

pub(super) fn move_view(position: &Position, legal: Move) -> MoveView {
    MoveView {
        from: name(position, legal.from()),
        to: name(position, legal.to()),
        captures: position.captured_by(legal).is_some(),
        promotes: legal.promotion().is_some(),
        castles_to: position.castling_rook(legal).map(|_| name(position, position.landing(legal))),
    }
}

/// The four promotions to one cell are shown as one move.
pub(super) fn one_per_target(mut moves: Vec<Move>) -> Vec<Move> {
    moves.retain(|legal| legal.promotion().is_none_or(|role| role == Role::Queen));
    moves
}

pub(super) fn pieces(position: &Position) -> Vec<PieceView> {
    position.pieces().into_iter().map(|placed| piece(position.board(), placed)).collect()
}

pub(super) fn piece(board: &Board, (cell, Piece { role, army }): (Cell, Piece)) -> PieceView {
    let ahead =
        army.filter(|_| role == Role::Pawn).and_then(|army| board.pawn_moves(army, cell).step);
    PieceView {
        cell: board.name(cell).into(),
        role,
        army,
        heading: ahead.map(|to| heading(board, cell, to)),
    }
}

pub(super) fn checks(position: &Position, legal: &[Move]) -> Vec<CheckView> {
    position.board().armies().filter_map(|army| check(position, army, legal)).collect()
}

fn check(position: &Position, army: Army, legal: &[Move]) -> Option<CheckView> {
    let is_its_mate = |fall: &Fall| fall.army == army && fall.reason == Reason::Checkmate;
    let fell = position.falls().last().is_some_and(is_its_mate);
    let is_barred = |&&cell: &&Cell| {
        let holder = position.piece_at(cell).and_then(|piece| piece.army);
        fell && holder.is_none_or(|holder| !position.options().allied(army, holder))
    };
    let (king, attackers) = (position.king(army)?, position.checkers(army));
    (!attackers.is_empty()).then(|| CheckView {
        army,
        king: name(position, king),
        attackers: attackers.into_iter().map(|cell| name(position, cell)).collect(),
        capturable: legal.iter().any(|legal| legal.to() == king),
        mated: position.outcome().is_none() && position.moves_of(army).is_empty(),
        barred: (position.board().king_steps(king).iter().filter(is_barred))
            .map(|&cell| name(position, cell))
            .collect(),
    })
}

fn last_moves(position: &Position, history: &[Entry]) -> Vec<LastMove> {
    let mut moves = Vec::new();
    let mut seen = Vec::new();
    for entry in history.iter().rev() {
        let Happening::Move(played) = &entry.happening else { continue };
        if seen.contains(&played.army) {
            break;
        }
        seen.push(played.army);
        let [from, .., to] = played.route[..] else { continue };
        moves.push(LastMove {
            army: played.army,
            ply: entry.ply,
            from: name(position, from),
            to: name(position, to),
            route: route(position.board(), &played.route),
            captured: played.captured.map(|cell| name(position, cell)),
            rook: played
                .castling_rook
                .map(|rook| (name(position, rook.from()), name(position, rook.to()))),
        });
    }
    moves.reverse();
    moves
}

fn estimate(Estimate { percent, terms }: Estimate) -> EstimateView {
    let [material, mobility, centre, pawns, threats, king] = terms;
    EstimateView { percent, terms: Terms { material, mobility, centre, pawns, threats, king } }
}

/// A legal move, shown as advice.
pub fn hint(position: &Position, advised: Move, turn_id: u32) -> Hint {
    Hint {
        turn_id,
        from: name(position, advised.from()),
        to: name(position, advised.to()),
        san: write_san(position, advised),
        route: route(position.board(), &position.route_of(advised)),
        merit: None,
    }
}

/// The [estimator](sixfold_table::Estimator) of every real table.
pub fn estimate_percentages(position: &Position) -> Vec<u8> {
    sixfold_ai::estimate(position).into_iter().flatten().map(|estimate| estimate.percent).collect()
}
