use sixfold_board::Army;

use crate::{
    Draws, Move, Options, OptionsError, Outcome, PlayError, Position, Reason, Victory, unwinnable,
    with_state,
};

const CLAIM_REPETITIONS: usize = 3;
const FORCED_REPETITIONS: usize = 5;
const QUIET_PLIES_PER_ARMY: u32 = 50;
const FORCED_QUIET_PLIES: u32 = 150;

/// A match in progress: a position, and the history that the draws depend on.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    keys: Vec<u64>,
    latest_moves: [Option<Move>; Army::MAX],
    captures: Vec<(Army, Army)>,
    is_judged: bool,
}

impl Game {
    /// Starts a match, which may be drawn at once.
    pub fn new(position: Position) -> Self {
        let mut game = Self { keys: Vec::new(), is_judged: true, ..Self::record(position) };
        game.arrive();
        game
    }

    /// Starts the replay of a record, where only a stalemate draws by itself, points win
    /// nothing and running out of time is always a fall. The record's result is given with [`Game::conclude`].
    pub fn record(position: Position) -> Self {
        let keys = vec![position.key()];
        Self {
            position,
            keys,
            latest_moves: [None; Army::MAX],
            captures: Vec::new(),
            is_judged: false,
        }
    }

    /// Turns a record into a live match: draws and races are judged from the next action on.
    pub fn resume(&mut self) {
        self.is_judged = true;
    }

    /// The present position, with the falls so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the match ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.position.outcome()
    }

    /// The [keys](Position::key) of the positions that could still be repeated, oldest first and
    /// ending with the present one.
    pub fn repeatable_keys(&self) -> &[u64] {
        &self.keys
    }

    /// Changes the options that govern later moves and falls.
    pub fn set_options(&mut self, options: Options) -> Result<(), OptionsError> {
        self.position.set_options(options)
    }

    /// Plays a move for the army to move.
    pub fn play(&mut self, candidate: Move) -> Result<(), PlayError> {
        let (mover, candidate) = (self.position.turn(), self.position.usual_form(candidate));
        self.position.play(candidate)?;
        self.latest_moves[mover.index()] = Some(candidate);
        let victim = self.position.report().capture.and_then(|capture| capture.piece.army);
        self.captures.extend(victim.map(|victim| (mover, victim)));
        self.arrive();
        Ok(())
    }

    #[cfg(feature = "internal-engine")]
    #[doc(hidden)]
    pub fn latest_move_of(&self, army: Army) -> Option<Move> {
        self.latest_moves[army.index()]
    }

    /// For each capture so far, the army that took and the army that lost.
    #[cfg(feature = "internal-engine")]
    #[doc(hidden)]
    pub fn captures(&self) -> &[(Army, Army)] {
        &self.captures
    }

    /// Plays a null move. See [`Position::pass`].
    pub fn pass(&mut self) -> Result<(), PlayError> {
        self.position.pass().map(|()| self.arrive())
    }

    /// An army resigns, whoever is to move.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// # use sixfold_rules::*;
    /// let mut game = Game::new(Position::start(BoardId::Radial3.board(), Options::default())?);
    /// game.resign(Army::CRIMSON)?;
    /// assert!(game.outcome().is_none() && !game.position().is_active(Army::CRIMSON));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, army: Army) -> Result<(), PlayError> {
        self.position.withdraw(army, Reason::Resignation).map(|()| self.arrive())
    }

    /// An army's clock runs out, whoever is to move. On a two-army board that is a draw if the
    /// opponent cannot mate.
    pub fn run_out_of_time(&mut self, army: Army) -> Result<(), PlayError> {
        self.position.playing(army)?;
        let harmless =
            |opponent| opponent == army || unwinnable::cannot_mate(&self.position, opponent);
        if self.is_judged
            && !self.position.board().is_multiplayer()
            && self.position.board().armies().all(harmless)
        {
            self.draw(Reason::TimeUnwinnable);
            return Ok(());
        }
        self.position.withdraw(army, Reason::Time).map(|()| self.arrive())
    }

    /// Calls a multiplayer match: the [leader](Position::leader) wins, or else it is drawn.
    pub fn call(&mut self) -> Result<(), PlayError> {
        self.position.playing(self.position.turn())?;
        if !self.position.board().is_multiplayer() {
            return Err(PlayError::NoCall);
        }
        self.conclude(self.position.outcome_on_points(Reason::Called));
        Ok(())
    }

    /// The draws that the army to move may claim for the present position.
    pub fn claims(&self) -> Vec<Reason> {
        if self.outcome().is_some() || self.position.options().draws != Draws::Tournament {
            return Vec::new();
        }
        let repeated = self.occurrences() >= CLAIM_REPETITIONS;
        self.position.draws_by_count(repeated, 2 * QUIET_PLIES_PER_ARMY).collect()
    }

    /// The draws that the army to move may claim by naming a move and playing it.
    pub fn claims_after(&self, candidate: Move) -> Vec<Reason> {
        let mut after = Self { is_judged: false, ..self.clone() };
        after.play(candidate).map_or_else(|_| Vec::new(), |()| after.claims())
    }

    /// Claims a draw, for the present position or with a move. A wrong claim changes nothing.
    pub fn claim(&mut self, with: Option<Move>) -> Result<(), PlayError> {
        self.position.playing(self.position.turn())?;
        let claims = with.map_or_else(|| self.claims(), |named| self.claims_after(named));
        let reason = *claims.first().ok_or(PlayError::NoClaim)?;
        if let Some(named) = with {
            self.play(named)?;
        }
        if self.outcome().is_none() {
            self.draw(reason);
        }
        Ok(())
    }

    /// Ends the match with a result from outside the board: an agreement, or that of a record.
    pub fn conclude(&mut self, outcome: Outcome) {
        self.position.end(outcome);
    }

    fn draw(&mut self, reason: Reason) {
        self.conclude(Outcome::new(Vec::new(), reason));
    }

    /// How often the present position has stood.
    fn occurrences(&self) -> usize {
        self.keys.iter().filter(|&key| Some(key) == self.keys.last()).count()
    }

    /// Notes the position just reached, and tests it for the target and for draws.
    fn arrive(&mut self) {
        if self.outcome().is_some() {
            return;
        }
        if self.position.quiet() == 0 {
            self.keys.clear();
        }
        self.keys.push(self.position.key());
        if self.is_judged
            && let Some(outcome) = self.position.judgement(self.occurrences())
        {
            self.conclude(outcome);
        }
    }
}

impl Position {
    /// How a match that started here would end at once: by a fall, on points, or by a draw that
    /// needs no history.
    ///
    /// ```
    /// # use sixfold_notation::parse_position;
    /// # use sixfold_rules::*;
    /// let kings = parse_position("donut Ke1/Ke8 - 1 - - 0", Options::default())?;
    /// assert_eq!(kings.verdict().map(|end| end.reason), Some(Reason::DeadPosition));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdict(&self) -> Option<Outcome> {
        self.outcome().cloned().or_else(|| self.judgement(1))
    }

    /// The win on points or the draw that ends a match when this position has stood that often.
    fn judgement(&self, occurrences: usize) -> Option<Outcome> {
        let (options, draw) = (self.options(), self.automatic_draw(occurrences));
        let wins = |leader| draw.is_some() || self.team_points(leader) >= options.target;
        if options.victory == Victory::Points && self.leader().is_some_and(wins) {
            return Some(self.outcome_on_points(Reason::Points));
        }
        draw.map(|reason| Outcome::new(Vec::new(), reason))
    }

    fn automatic_draw(&self, occurrences: usize) -> Option<Reason> {
        let tournament = self.options().draws == Draws::Tournament;
        if with_state!(self.state(), state => state.lacks_mating_material())
            || (tournament && unwinnable::is_dead(self))
        {
            Some(Reason::DeadPosition)
        } else if tournament {
            self.draws_by_count(occurrences >= FORCED_REPETITIONS, FORCED_QUIET_PLIES).next()
        } else {
            let quiet = QUIET_PLIES_PER_ARMY * self.active_armies().count() as u32;
            self.draws_by_count(occurrences >= CLAIM_REPETITIONS, quiet).next()
        }
    }

    fn draws_by_count(&self, repeated: bool, quiet: u32) -> impl Iterator<Item = Reason> + use<> {
        let repetition = repeated.then_some(Reason::Repetition);
        repetition.into_iter().chain((self.quiet() >= quiet).then_some(Reason::QuietMoves))
    }
}
