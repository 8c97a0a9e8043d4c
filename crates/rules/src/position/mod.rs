#[cfg(feature = "internal-engine")]
mod drill;
mod report;

use std::{fmt, sync::Arc};

use sixfold_board::{Army, Board, Cell};

#[cfg(feature = "internal-engine")]
pub use self::drill::Drill;
pub use self::report::{Capture, FallReport, Report};
use crate::{
    Fall, Fate, Move, Options, OptionsError, Outcome, Piece, Reason, Role, Setup, SetupError,
    SetupFault,
    engine::{AnyState, CellSet, Effect, Ending, Kinds, State},
    with_state,
};

/// Why an action was refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The match has ended.
    #[error("the match has ended")]
    Ended,
    /// The move is not legal.
    #[error("the move is not legal")]
    IllegalMove,
    /// The army has fallen, or is not on this board.
    #[error("army {} is not in the match", .0.number())]
    Inactive(Army),
    /// There is no draw to claim.
    #[error("no draw can be claimed")]
    NoClaim,
    /// A two-army match cannot be called.
    #[error("only a match of three or more armies can be called")]
    NoCall,
}

/// A valid position with all its falls settled. It knows nothing of draws by repetition, quiet
/// moves or dead positions, nor of wins on points: [`Game`](crate::Game) does.
#[derive(Clone)]
pub struct Position {
    state: AnyState,
    round: u32,
    falls: Vec<Fall>,
    capture_points: [u32; Army::MAX],
    report: Report,
    outcome: Option<Outcome>,
}

impl Position {
    /// Validates a set-up, and settles it: an army to move that has no legal move falls at once.
    pub fn new(setup: &Setup, options: Options) -> Result<Self, SetupError> {
        let faults = setup.faults(options);
        if !faults.is_empty() {
            return Err(SetupError(faults));
        }
        let mut position = Self::new_unchecked(setup, options);
        if !setup.board.is_multiplayer()
            && let Some(army) = position.active_armies().find(|&army| army != setup.turn)
            && position.is_in_check(army)
        {
            return Err(SetupError(vec![SetupFault::OppositeCheck(army)]));
        }
        position.settle(setup.turn, None);
        Ok(position)
    }

    /// The position in which a match starts.
    pub fn start(board: &'static Board, options: Options) -> Result<Self, OptionsError> {
        options.check_start(board)?;
        if board.spec().is_designed() {
            return Err(OptionsError::NoStart);
        }
        Ok(Self::new_unchecked(&Setup::start(board), options))
    }

    fn new_unchecked(setup: &Setup, options: Options) -> Self {
        let state = AnyState::new(setup, options);
        let (round, capture_points) = (setup.round.max(1), [0; Army::MAX]);
        let report = Report::default();
        Self { state, round, falls: Vec::new(), capture_points, report, outcome: None }
    }

    /// The description of this position, with every list in order. After a fall that ended the
    /// match it is for display, and need not be valid.
    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::empty(self.board());
        setup.pieces = self.pieces();
        with_state!(&self.state, state => {
            setup.castling.extend(state.castling_rooks());
            setup.marks.extend(state.marks().map(|(_, mark)| mark));
            if self.board().spec().is_designed() {
                let with_pawn = |(army, mark)| (mark, state.tables().pawn(army, mark).step);
                setup.marked_pawns.extend(state.marks().map(with_pawn));
            }
        });
        setup.castling.sort_unstable();
        setup.marks.sort_unstable();
        Setup { turn: self.turn(), quiet: self.quiet(), round: self.round, ..setup }
    }

    #[cfg(feature = "internal-engine")]
    #[doc(hidden)]
    pub fn engine(&self) -> &AnyState {
        &self.state
    }

    pub(crate) fn state(&self) -> &AnyState {
        &self.state
    }

    /// The board.
    pub fn board(&self) -> &'static Board {
        with_state!(&self.state, state => state.board())
    }

    /// The options in force.
    pub fn options(&self) -> Options {
        with_state!(&self.state, state => state.options())
    }

    /// Changes the options that govern later moves and falls.
    pub fn set_options(&mut self, options: Options) -> Result<(), OptionsError> {
        if !self.options().may_become(&options) {
            return Err(OptionsError::Fixed);
        }
        options.check(self.board())?;
        with_state!(&mut self.state, state => state.set_options(options));
        Ok(())
    }

    /// The army to move.
    pub fn turn(&self) -> Army {
        with_state!(&self.state, state => state.turn())
    }

    /// The move number, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Plies since the last capture, pawn move or fall.
    pub fn quiet(&self) -> u32 {
        with_state!(&self.state, state => state.quiet())
    }

    /// A hash that is equal for positions that count as the same for repetition. Its values may
    /// differ between releases.
    pub fn key(&self) -> u64 {
        with_state!(&self.state, state => state.key())
    }

    /// What stands on a cell.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        with_state!(&self.state, state => state.piece_at(cell))
    }

    /// Every piece, in the order of the cells.
    pub fn pieces(&self) -> Vec<(Cell, Piece)> {
        self.board().cells().filter_map(|cell| Some((cell, self.piece_at(cell)?))).collect()
    }

    /// Whether the army is on this board and has not fallen.
    pub fn is_active(&self, army: Army) -> bool {
        with_state!(&self.state, state => state.is_active(army))
            && self.falls.last().is_none_or(|fall| fall.army != army)
    }

    /// The armies that have not fallen.
    pub fn active_armies(&self) -> impl Iterator<Item = Army> {
        self.board().armies().filter(|&army| self.is_active(army))
    }

    /// The army and its allies, fallen ones included.
    pub fn team(&self, army: Army) -> impl Iterator<Item = Army> + use<> {
        let options = self.options();
        self.board().armies().filter(move |&other| options.allied(army, other))
    }

    pub(crate) fn capture_points(&self, army: Army) -> u32 {
        self.capture_points[army.index()]
    }

    /// The falls since the position was set up, oldest first.
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }

    /// All that the latest move, pass, resignation or flag fall did. Before the first, it holds
    /// the falls that settled the set-up.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// # use sixfold_rules::*;
    /// let mut game = Game::new(Position::start(BoardId::Radial3.board(), Options::default())?);
    /// game.resign(Army::CRIMSON)?;
    /// assert_eq!(game.position().report().falls[0].fate, Fate::Frozen);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// How the match ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Where the army's king stands, unless it is frozen or gone.
    pub fn king(&self, army: Army) -> Option<Cell> {
        with_state!(&self.state, state => (state.of_army(army) & state.of_role(Role::King)).first())
    }

    /// The enemy pieces that attack the army's king.
    pub fn checkers(&self, army: Army) -> Vec<Cell> {
        if self.king(army).is_none() {
            return Vec::new();
        }
        with_state!(&self.state, state => state.checkers(army).into_iter().collect())
    }

    /// Whether an enemy attacks the army's king.
    pub fn is_in_check(&self, army: Army) -> bool {
        self.king(army).is_some() && with_state!(&self.state, state => state.checkers(army).any())
    }

    /// The legal moves, in no particular order. There are none once the match has ended.
    ///
    /// ```
    /// # use sixfold_board::BoardId;
    /// # use sixfold_rules::*;
    /// let start = Position::start(BoardId::Classic.board(), Options::default())?;
    /// assert_eq!(start.legal_moves().len(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.outcome.is_none() {
            with_state!(&self.state, state => state.generate(Kinds::All, &mut moves));
        }
        moves
    }

    /// The moves that would be legal for an army if its turn came now.
    pub fn moves_of(&self, army: Army) -> Vec<Move> {
        if !self.is_active(army) {
            return Vec::new();
        }
        let mut imagined = self.clone();
        with_state!(&mut imagined.state, state => state.give_turn_to(army));
        imagined.legal_moves()
    }

    /// The legal moves that bring a piece of that role to a cell.
    pub fn legal_moves_to(&self, role: Role, to: Cell) -> Vec<Move> {
        fn list<const W: usize>(state: &State<W>, role: Role, to: Cell) -> Vec<Move> {
            let cell = state.tables().cell(to);
            // All but pawn pushes and castling can be traced back from the target.
            let origins = match role {
                Role::Pawn => cell.king_steps | cell.rook_reach,
                Role::King => CellSet::FULL,
                _ => state.attacks(state.turn(), role, to),
            };
            let mut moves = Vec::new();
            state.generate_onto(
                origins & state.of_role(role),
                Kinds::All,
                |_| cell.alone,
                &mut moves,
            );
            moves
        }
        match self.outcome {
            None => with_state!(&self.state, state => list(state, role, to)),
            Some(_) => Vec::new(),
        }
    }

    /// The en passant marks on which the army to move has a legal capture.
    pub fn capturable_marks(&self) -> Vec<Cell> {
        with_state!(&self.state, state => {
            let usable = |&(army, mark): &(Army, Cell)| state.en_passant_capturers(army, mark).any();
            state.marks().filter(usable).map(|(_, mark)| mark).collect()
        })
    }

    /// Whether the army to move may play the move.
    pub fn is_legal(&self, candidate: Move) -> bool {
        let candidate = self.usual_form(candidate);
        self.outcome.is_none() && with_state!(&self.state, state => state.is_legal(candidate))
    }

    /// The move as [`Self::legal_moves`] lists it. They differ only for the usual castlings, which
    /// may also be given as the king's move onto its rook.
    pub fn usual_form(&self, candidate: Move) -> Move {
        with_state!(&self.state, state => state.usual_form(candidate))
    }

    /// The move by which the army to move castles long or short, if that is legal.
    pub fn castling_move(&self, is_long: bool) -> Option<Move> {
        let target = with_state!(&self.state, state => state.castle(self.turn(), is_long)?.target);
        Some(Move::new(self.king(self.turn())?, target)).filter(|&castle| self.is_legal(castle))
    }

    /// Where the piece of a legal move ends. That is the move's target, unless it castles onto its rook.
    pub fn landing(&self, legal: Move) -> Cell {
        match with_state!(&self.state, state => state.effect(legal)) {
            Effect::Castle { king_to, .. } => king_to,
            _ => legal.to(),
        }
    }

    /// The cell of the piece that a legal move captures. Of two, it is the one on its target.
    pub fn captured_by(&self, legal: Move) -> Option<Cell> {
        match with_state!(&self.state, state => state.effect(legal)) {
            Effect::Capture(cell) => Some(cell),
            Effect::CaptureTwo(_) => Some(legal.to()),
            _ => None,
        }
    }

    /// The rook's part of a legal move that castles.
    pub fn castling_rook(&self, legal: Move) -> Option<Move> {
        match with_state!(&self.state, state => state.effect(legal)) {
            Effect::Castle { rook_from, rook_to, .. } => Some(Move::new(rook_from, rook_to)),
            _ => None,
        }
    }

    /// Plays a move and settles the falls that follow.
    ///
    /// ```
    /// # use sixfold_board::BoardId;
    /// # use sixfold_rules::*;
    /// let board = BoardId::Classic.board();
    /// let mut position = Position::start(board, Options::default())?;
    /// let opening = Move::new(board.cell("e2").unwrap(), board.cell("e4").unwrap());
    /// position.play(opening)?;
    /// assert_eq!(position.play(opening), Err(PlayError::IllegalMove));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, candidate: Move) -> Result<(), PlayError> {
        let mover = self.playing(self.turn())?;
        if !self.is_legal(candidate) {
            return Err(PlayError::IllegalMove);
        }
        let taken = |cell| Some(Capture { cell, piece: self.piece_at(cell)? });
        self.report = Report {
            mover: Some(mover),
            capture: self.captured_by(candidate).and_then(taken),
            second_capture: match with_state!(&self.state, state => state.effect(candidate)) {
                Effect::CaptureTwo(pawn) => taken(pawn),
                _ => None,
            },
            castling_rook: self.castling_rook(candidate),
            falls: Vec::new(),
        };
        self.capture_points[mover.index()] += self.report.points(mover);
        let fall = with_state!(&mut self.state, state => {
            let fall = state.fall_by_capture(candidate);
            state.make(candidate);
            fall
        });
        let ending = fall.and_then(|fall| self.let_fall(fall));
        self.settle(mover, ending);
        Ok(())
    }

    /// Passes the turn. No match allows it, but annotated records hold such null moves. An army
    /// in check cannot pass.
    pub fn pass(&mut self) -> Result<(), PlayError> {
        let mover = self.playing(self.turn())?;
        if self.is_in_check(mover) {
            return Err(PlayError::IllegalMove);
        }
        self.report = Report::default();
        with_state!(&mut self.state, state => state.make_pass());
        self.settle(mover, None);
        Ok(())
    }

    /// Counts the sequences of `depth` legal moves.
    ///
    /// ```
    /// # use sixfold_board::BoardId;
    /// # use sixfold_rules::*;
    /// let start = Position::start(BoardId::Classic.board(), Options::default())?;
    /// assert_eq!(start.perft(3), 8902);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        if self.outcome.is_some() {
            return u64::from(depth == 0);
        }
        with_state!(&mut self.state.clone(), state => state.perft(depth, &mut Vec::new()))
    }

    pub(crate) fn playing(&self, army: Army) -> Result<Army, PlayError> {
        match self.outcome {
            Some(_) => Err(PlayError::Ended),
            None if self.is_active(army) => Ok(army),
            None => Err(PlayError::Inactive(army)),
        }
    }

    /// An army falls by resignation or on time, whoever is to move.
    pub(crate) fn withdraw(&mut self, army: Army, reason: Reason) -> Result<(), PlayError> {
        self.playing(army)?;
        let mover = self.turn();
        let fall = with_state!(&self.state, state => state.fall_of(army, reason));
        self.report = Report::default();
        let ending = self.let_fall(fall);
        self.settle(mover, ending);
        Ok(())
    }

    pub(crate) fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    fn let_fall(&mut self, fall: Fall) -> Option<Ending> {
        self.falls.push(fall);
        let fate = with_state!(&self.state, state => state.fate_of(fall));
        let mate = (fall.reason == Reason::Checkmate && fate != Fate::Left).then(|| {
            let winners = fall.by.into_iter().flat_map(|army| self.team(army)).collect();
            let outcome = Some(Outcome::new(winners, fall.reason));
            Arc::new(Self { outcome, report: Report::default(), ..self.clone() })
        });
        self.report.falls.push(FallReport { fall, fate, mate });
        with_state!(&mut self.state, state => state.fall(fall))
    }

    fn settle(&mut self, previous_turn: Army, mut ending: Option<Ending>) {
        while ending.is_none() && !with_state!(&self.state, state => state.has_any_move()) {
            let fall = with_state!(&self.state, state => state.fall_of_stuck_mover());
            ending = fall.map_or(Some(Ending::Stalemate), |fall| self.let_fall(fall));
        }
        if self.turn() < previous_turn {
            self.round = self.round.saturating_add(1);
        }
        self.outcome = ending.map(|ending| match (ending, self.falls.last()) {
            (Ending::Won(winner), Some(fall)) => {
                Outcome::new(self.team(winner).collect(), fall.reason)
            }
            _ => Outcome::new(Vec::new(), Reason::Stalemate),
        });
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Position"))
            .field("setup", &self.to_setup())
            .field("options", &self.options())
            .field("falls", &self.falls)
            .field("outcome", &self.outcome)
            .finish()
    }
}
