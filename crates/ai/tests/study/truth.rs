//! Every reason is true: its line is played again with the rules alone, and what it says happens.

use std::collections::BTreeMap;

use sixfold_ai::{Flaw, Line, Merit, Praise, Sequel, Trade, Turn, review};
use sixfold_rules::{Fall, Outcome, Piece, Reason, Role};

use super::*;

/// A line, with the match before each step and after the last.
struct Replayed {
    steps: Vec<Option<Move>>,
    games: Vec<Game>,
}

impl Replayed {
    fn of(game: &Game, line: &Line) -> Self {
        let mut games = vec![game.clone()];
        for step in &line.moves {
            let mut next = games.last().unwrap().clone();
            match *step {
                Some(played) => next.play(played).unwrap(),
                None => next.pass().unwrap(),
            }
            games.push(next);
        }
        Self { steps: line.moves.clone(), games }
    }

    fn at(&self, step: usize) -> &Position {
        self.games[step].position()
    }

    fn end(&self) -> &Position {
        self.at(self.steps.len())
    }

    fn mover(&self) -> Army {
        self.at(0).turn()
    }

    fn first(&self) -> Move {
        self.steps[0].unwrap()
    }

    fn moved(&self) -> Role {
        self.at(0).piece_at(self.first().from()).unwrap().role
    }

    fn is_ours(&self, army: Army) -> bool {
        self.at(0).team(self.mover()).any(|ally| ally == army)
    }

    fn is_by_us(&self, step: usize) -> bool {
        self.is_ours(self.at(step).turn())
    }

    fn own_moves(&self) -> u32 {
        (0..self.steps.len()).filter(|&step| self.at(step).turn() == self.mover()).count() as u32
    }

    fn taken_at(&self, step: usize) -> Option<Piece> {
        self.at(step).piece_at(self.at(step).captured_by(self.steps[step]?)?)
    }

    fn loses_at(&self, step: usize, role: Role) -> bool {
        self.taken_at(step).is_some_and(|it| it.role == role && self.is_ours(it.army.unwrap()))
    }

    /// What the piece that is taken at that step was when the line began.
    fn taken_was(&self, step: usize) -> Option<Role> {
        let mut cell = self.at(step).captured_by(self.steps[step]?)?;
        for (earlier, played) in self.steps[..step].iter().enumerate().rev() {
            let Some(played) = *played else { continue };
            let mut moves = [played].into_iter().chain(self.at(earlier).castling_rook(played));
            cell = moves.find(|it| it.to() == cell).map_or(cell, |it| it.from());
        }
        Some(self.at(0).piece_at(cell)?.role)
    }

    fn promotes_at(&self, step: usize) -> bool {
        self.steps[step].is_some_and(|played| played.promotion().is_some())
    }

    fn shows(&self, fall: Fall) -> bool {
        self.end().falls()[self.at(0).falls().len()..].contains(&fall)
    }

    fn fells(&self, fall: Fall, moves: u32) -> bool {
        self.shows(fall) && fall.by.is_some_and(|by| self.is_ours(by)) && self.own_moves() == moves
    }

    fn is_won_by(&self, army: Army, on_points: bool) -> bool {
        let fits = |end: &Outcome| {
            end.winners.contains(&army) && (end.reason == Reason::Points) == on_points
        };
        self.end().outcome().is_some_and(fits)
    }

    /// For each role, how many more we took than we lost. A piece counts as what it was at first.
    fn net_pieces(&self) -> [i32; 5] {
        let mut net = [0; 5];
        for (step, _) in self.steps.iter().enumerate() {
            if let Some(role) = self.taken_was(step).filter(|&role| role != Role::King) {
                let is_our_loss = self.is_ours(self.taken_at(step).unwrap().army.unwrap());
                net[role as usize] += i32::from(self.is_by_us(step)) - i32::from(is_our_loss);
            }
        }
        net
    }

    fn net_points(&self) -> i32 {
        self.net_pieces().iter().zip([1, 3, 3, 5, 9]).map(|(count, worth)| count * worth).sum()
    }

    fn trades(&self, Trade { won, lost }: &Trade) -> bool {
        let count = |roles: &[Role], role| roles.iter().filter(|&&it| it == role).count() as i32;
        Role::ALL.iter().zip(self.net_pieces()).all(|(&role, net)| {
            (count(won, role), count(lost, role)) == (net.max(0), (-net).max(0))
        })
    }

    /// No army let us take its piece by passing on its latest turn.
    fn has_no_gift(&self) -> bool {
        (0..self.steps.len()).filter(|&step| self.is_by_us(step)).all(|step| {
            let owner = self.taken_at(step).and_then(|piece| piece.army);
            let owners_turn = (0..step).rfind(|&earlier| Some(self.at(earlier).turn()) == owner);
            owners_turn.is_none_or(|turn| self.steps[turn].is_some())
        })
    }
}

fn is_true_flaw(flaw: &Flaw, played: &Replayed, best: &Replayed) -> bool {
    let mover = played.mover();
    match *flaw {
        Flaw::AllowsFall { fall, moves } => {
            played.shows(fall) && played.is_ours(fall.army) && played.own_moves() == moves
        }
        Flaw::MissesFall { fall, moves } => best.fells(fall, moves) && !played.shows(fall),
        Flaw::AllowsWin { army, on_points } => {
            played.is_won_by(army, on_points) && !played.is_ours(army)
        }
        Flaw::MissesWin { on_points } => {
            best.is_won_by(mover, on_points) && !played.is_won_by(mover, on_points)
        }
        Flaw::AllowsDraw { stalemate } => (played.end().outcome())
            .is_some_and(|end| end.is_draw() && (end.reason == Reason::Stalemate) == stalemate),
        Flaw::AllowsRepetition => {
            let keys = played.games.last().unwrap().repeatable_keys();
            keys.iter().filter(|&&key| key == played.end().key()).count() > 1
        }
        Flaw::AllowsPromotion { step } => {
            played.promotes_at(step as usize) && !played.is_by_us(step as usize)
        }
        Flaw::Loses { ref trade, role, step } => {
            played.trades(trade) && played.net_points() < 0 && played.loses_at(step as usize, role)
        }
        Flaw::MissesGain { ref trade, wins_less } => {
            best.trades(trade)
                && best.has_no_gift()
                && best.net_points() > played.net_points().max(0)
                && wins_less == (played.net_pieces()[trade.won[0] as usize] > 0)
        }
        Flaw::GivesUpCastling => {
            let may_castle = |position: &Position| {
                let home = position.board().home_rank(mover);
                position.to_setup().castling.iter().any(|rook| home.contains(rook))
            };
            may_castle(played.at(0)) && !may_castle(played.at(1))
        }
        Flaw::AllowsChecks => {
            played.games[1..].iter().filter(|it| it.position().is_in_check(mover)).count() > 1
        }
        Flaw::Weaker => played.first() != best.first(),
    }
}

/// The position, and those after each pass, until the army is to move.
fn passes_until(position: &Position, army: Army) -> impl Iterator<Item = Position> {
    let pass = |position: &Position| {
        let mut next = position.clone();
        next.pass().ok().map(|()| next)
    };
    let turns = std::iter::successors(Some(position.clone()), pass);
    turns.take_while(move |it| it.turn() != army && it.outcome().is_none() && it.is_active(army))
}

fn can_be_mated(position: &Position, army: Army) -> bool {
    let is_mate = |turn: &Position, legal| {
        let mut next = turn.clone();
        next.play(legal).unwrap();
        while next.falls().len() == turn.falls().len() && next.turn() != army {
            if next.pass().is_err() {
                break;
            }
        }
        let is_its_doing = |by| turn.options().allied(by, turn.turn());
        let fall = next.falls().get(turn.falls().len());
        fall.is_some_and(|fall| fall.army == army && fall.by.is_some_and(is_its_doing))
    };
    passes_until(position, army).any(|it| it.legal_moves().into_iter().any(|m| is_mate(&it, m)))
}

/// The search plays on from the line's end.
fn is_won_in_the_end(line: &Replayed) -> bool {
    let mut game = line.games.last().unwrap().clone();
    while game.outcome().is_none() {
        game.play(search(&game, &nodes(20_000)).best).unwrap();
    }
    game.outcome().unwrap().winners.contains(&line.mover())
}

fn is_true_merit(merit: &Merit, line: &Replayed) -> bool {
    let (start, next, mover, first) = (line.at(0), line.at(1), line.mover(), line.first());
    let mut steps = 0..line.steps.len();
    let unanswered = || {
        let mut passed = start.clone();
        passed.pass().unwrap();
        passed
    };
    let can_take = |position: &Position, army: Army, is_prey: &dyn Fn(Move, Piece) -> bool| {
        let takes = |&it: &Move| position.piece_at(it.to()).is_some_and(|prey| is_prey(it, prey));
        position.moves_of(army).iter().any(takes)
    };
    match *merit {
        Merit::Fells { fall, moves } => line.fells(fall, moves),
        Merit::WinsMatch { on_points, moves } => {
            line.is_won_by(mover, on_points) && line.own_moves() == moves
        }
        Merit::OnlyMove => start.legal_moves() == [first],
        Merit::Winning => is_won_in_the_end(line),
        Merit::HoldsOut => {
            line.end().falls()[start.falls().len()..].iter().any(|fall| line.is_ours(fall.army))
                || line.end().outcome().is_some_and(|end| !end.winners.contains(&mover))
        }
        Merit::StopsMate => can_be_mated(&unanswered(), mover) && !can_be_mated(next, mover),
        Merit::Saves { role } => {
            let is_it = |_, prey| prey == Piece { role, army: Some(mover) };
            start.active_armies().any(|army| !line.is_ours(army) && can_take(start, army, &is_it))
                && !steps
                    .any(|step| line.loses_at(step, role) && line.taken_was(step) == Some(role))
        }
        Merit::Promotes { at_once } => {
            line.promotes_at(0) == at_once
                && steps.any(|step| line.promotes_at(step) && line.is_by_us(step))
        }
        Merit::Gains { ref trade } => {
            line.trades(trade) && line.net_points() > 0 && line.has_no_gift()
        }
        Merit::EscapesCheck => start.is_in_check(mover) && !next.is_in_check(mover),
        Merit::Trades { role } => {
            line.taken_at(0).is_some_and(|piece| piece.role == role) && line.net_points() == 0
        }
        Merit::Castles => start.castling_rook(first).is_some(),
        Merit::Checks { army } => next.is_in_check(army) && !line.is_ours(army),
        Merit::Attacks { role } => {
            can_take(next, mover, &|threat, prey| threat.from() == first.to() && prey.role == role)
        }
        Merit::Develops { role } => {
            line.moved() == role && start.board().home_rank(mover).contains(&first.from())
        }
        Merit::AdvancesPawn => line.moved() == Role::Pawn,
        Merit::MakesRoom => next.moves_of(mover).len() > start.legal_moves().len(),
    }
}

/// How many reasons of each kind were checked, and those that are false.
#[derive(Default)]
struct Audit {
    kinds: BTreeMap<(&'static str, String), usize>,
    untrue: Vec<String>,
}

impl Audit {
    fn note(&mut self, of: &'static str, reason: String, line: &Replayed, is_true: bool) {
        let kind = reason.split(' ').next().unwrap().into();
        *self.kinds.entry((of, kind)).or_default() += 1;
        if !is_true {
            let (start, board) = (line.at(0), line.at(0).board());
            let moves: Vec<_> =
                line.steps.iter().map(|it| it.map(|m| write_move(board, m))).collect();
            let text = write_position(start);
            self.untrue.push(format!("{of} {reason} {text} {:?} {moves:?}", start.options()));
        }
    }

    fn check_merit(&mut self, of: &'static str, game: &Game, merit: &Merit, line: &Line) {
        let line = Replayed::of(game, line);
        self.note(of, format!("{merit:?}"), &line, is_true_merit(merit, &line));
    }

    /// The review's mark on a move, and the hint that it gives in that position.
    fn check_turn(&mut self, engine: &mut Engine, Turn { game, played }: &Turn) {
        let verdict = review::judge(engine, game, *played, 1_000, &AtomicBool::new(false)).unwrap();
        let [played, best] = [&verdict.line, &verdict.better].map(|line| Sequel::of(game, line));
        if let Some(merit) = Merit::of(&best) {
            self.check_merit("hint", game, &merit, &best.line());
        }
        if verdict.slip.is_some() {
            let flaw = Flaw::of(&played, &best);
            let [played, best] = [played, best].map(|it| Replayed::of(game, &it.line()));
            self.note("mark", format!("{flaw:?}"), &played, is_true_flaw(&flaw, &played, &best));
        }
    }

    fn count(&self, wanted: &str) -> usize {
        self.kinds.iter().filter(|((of, _), _)| *of == wanted).map(|(_, count)| count).sum()
    }
}

/// A match in which a weak AI makes a random move now and then. On the large boards the seeds take
/// turns at a race, a race of teams, and the other victories.
fn careless_match(engine: &mut Engine, id: BoardId, seed: u64, most_plies: usize) -> Vec<Turn> {
    let mut options = Options::default();
    if id.board().is_multiplayer() {
        let victories = [Victory::Points, Victory::LastStanding, Victory::FirstMate];
        options.victory = victories[seed as usize % victories.len()];
        options.teams =
            if seed % 4 == 3 && id.board().armies().len().is_multiple_of(2) { 2 } else { 0 };
    }
    let mut game = Game::new(Position::start(id.board(), options).unwrap());
    let (mut random, request) = (fastrand::Rng::with_seed(seed), Request { seed, ..level(2) });
    let turn = || {
        let best = engine.search(&game, &request, &AtomicBool::new(false))?.best;
        let careless = random.choice(game.position().legal_moves()).filter(|_| random.u8(..4) == 0);
        let turn = Turn { game: game.clone(), played: careless.unwrap_or(best) };
        game.play(turn.played).unwrap();
        Some(turn)
    };
    std::iter::from_fn(turn).take(most_plies).collect()
}

/// Looks at so many turns from all over each match, and at as many at its end, where the mates are.
fn audit(matches: u64, most_plies: usize, turns_each: usize) -> Audit {
    let (mut audit, mut engine) = (Audit::default(), Engine::new(1));
    for &id in BoardId::ALL {
        let marks = audit.count("mark");
        for seed in 0..matches {
            let turns = careless_match(&mut engine, id, seed, most_plies);
            let end = turns.len().saturating_sub(turns_each);
            for index in (0..end).step_by(end / turns_each + 1).chain(end..turns.len()) {
                audit.check_turn(&mut engine, &turns[index]);
                if let Some(Praise { merit, line, .. }) = Praise::of(&turns, index) {
                    audit.check_merit("praise", &turns[index].game, &merit, &line);
                }
            }
        }
        assert!(audit.count("mark") > marks, "no mark on {id}");
    }
    println!("{:#?}", audit.kinds.iter().map(|it| format!("{it:?}")).collect::<Vec<_>>());
    assert_eq!(audit.untrue, [""; 0]);
    audit
}

#[test]
fn the_reasons_of_some_marks_and_hints_are_true() {
    let audit = audit(1, 150, 15);
    assert!(audit.count("mark") >= 40 && audit.count("hint") >= 200);
}

#[test]
#[ignore = "takes a minute or two"]
fn the_reasons_of_a_thousand_marks_and_a_thousand_hints_are_true() {
    let audit = audit(11, 400, 30);
    assert!(audit.count("mark") >= 1_000 && audit.count("hint") >= 1_000);
}

#[test]
fn a_false_reason_is_found_out() {
    let game = game("classic Ke1,Rd1,Ph2/Ke8,Nd5,Pe6 - 1 - - 0");
    let moves = ["d1d5", "e6d5"].map(|it| parse_move(game.position().board(), it).ok());
    let line = Replayed::of(&game, &Line { moves: moves.into(), score: -1, mate: None });
    let says = |won: &[Role], step| {
        let trade = Trade { won: won.into(), lost: vec![Role::Rook] };
        is_true_flaw(&Flaw::Loses { trade, role: Role::Rook, step }, &line, &line)
    };
    assert_eq!(
        [says(&[Role::Knight], 1), says(&[], 1), says(&[Role::Knight], 0)],
        [true, false, false]
    );
}
