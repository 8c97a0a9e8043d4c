mod clocks;
mod draws;
mod fallen;
mod pauses;
mod points;
mod stand_ins;
mod undo;

use std::time::Duration;

use sixfold_board::{Army, BoardId};
use sixfold_notation::write_position;
use sixfold_rules::{Options, Reason};
use sixfold_table::{Actor, Command, History, Refusal, Seat, Start, Table, TimeControl};

fn army(number: u8) -> Army {
    Army::from_number(number).unwrap()
}

/// `from` is a board id, a position text or a FEN. `seats` has `p` for a person and `a` for an AI.
fn start(from: &str, seats: &str) -> Start {
    let seat = |kind| Seat { level: (kind == 'a').then_some(4), ..Seat::default() };
    let board = from.split(' ').next().unwrap().parse().unwrap_or(BoardId::Classic);
    Start {
        position: from.contains(' ').then(|| from.into()),
        ..Start::new(board, seats.chars().map(seat).collect())
    }
}

fn timed(from: &str, seats: &str, minutes: u32, increment: u32) -> Sitting {
    Sitting::of(Start { clock: Some(TimeControl { minutes, increment }), ..start(from, seats) })
}

/// A table, and a clock that moves only when told.
struct Sitting {
    table: Table,
    now: Duration,
}

impl Sitting {
    fn of(start: Start) -> Self {
        Self { table: Table::new(start, |_| vec![50, 50]).unwrap(), now: Duration::ZERO }
    }

    fn new(from: &str, seats: &str) -> Self {
        Self::of(start(from, seats))
    }

    fn reopened(&self) -> Self {
        let table = Table::open(self.table.replay().record().clone(), |_| Vec::new()).unwrap();
        Self { table, now: Duration::ZERO }
    }

    fn act_as(&mut self, actor: &Actor, command: Command) -> Result<(), Refusal> {
        self.table.act(actor, command, self.now)
    }

    fn act(&mut self, command: Command) {
        self.act_as(&Actor::Owner, command).unwrap();
        let (_, retold) = History::of(self.table.replay().record().clone()).unwrap();
        let story = |history: &History| -> Vec<_> {
            history.entries().iter().map(|entry| (entry.ply, entry.happening.clone())).collect()
        };
        assert_eq!(story(self.table.history()), story(&retold));
    }

    /// Moves for whoever is to move, a person or an AI.
    fn try_move(&mut self, text: &str) -> Result<(), Refusal> {
        let mover = self.table.position().turn();
        let actor =
            if self.table.ai_level(mover).is_some() { Actor::Ai(mover) } else { Actor::Owner };
        self.act_as(&actor, Command::Move { text: text.into(), turn: self.table.turn_id() })
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.try_move(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        }
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.table.tick(self.now);
    }

    fn seconds_left(&self) -> Vec<u64> {
        let armies = self.table.position().board().armies();
        armies.map(|army| self.table.time_left(army, self.now).unwrap().as_secs()).collect()
    }

    fn plies(&self) -> u32 {
        self.table.replay().plies()
    }

    fn text(&self) -> String {
        write_position(self.table.position())
    }

    fn result(&self) -> Option<(Vec<u8>, Reason)> {
        let outcome = self.table.game().outcome()?;
        Some((outcome.winners.iter().map(|army| army.number()).collect(), outcome.reason))
    }
}

#[test]
fn only_the_seat_to_move_may_move_and_only_once() {
    let mut sitting = Sitting::new("radial-3", "ppa");
    let turn = sitting.table.turn_id();
    let e14 = || Command::Move { text: "e12e14".into(), turn };
    for stranger in [Actor::Guest(vec![]), Actor::Guest(vec![army(2)]), Actor::Ai(army(1))] {
        assert_eq!(sitting.act_as(&stranger, e14()), Err(Refusal::NotYourTurn));
    }
    let gold = Actor::Guest(vec![army(1)]);
    assert_eq!(sitting.act_as(&gold, e14()), Ok(()));
    assert_eq!(sitting.act_as(&gold, e14()), Err(Refusal::Stale));
    for forbidden in [Command::Undo, Command::Resign { army: army(2) }, Command::Leave] {
        assert_eq!(sitting.act_as(&gold, forbidden), Err(Refusal::NotAllowed));
    }
}

#[test]
fn choices_past_the_limits_are_refused() {
    let refusal = |change: &dyn Fn(&mut Start)| {
        let mut start = start("classic", "pa");
        change(&mut start);
        Table::new(start, |_| Vec::new()).unwrap_err().to_string()
    };
    assert!(refusal(&|start| start.seats[0].name = "é".repeat(41)).contains("40 characters"));
    assert!(refusal(&|start| start.seats[0].name = "a\nb".into()).contains("control"));
    assert!(refusal(&|start| start.seats[1].level = Some(9)).contains("1 to 8"));
    assert!(refusal(&|start| start.seats.truncate(1)).contains("2 seats"));
    assert!(refusal(&|start| start.options.teams = 2).contains("teams"));
    let too_long = TimeControl { minutes: 61, increment: 0 };
    assert!(refusal(&|start| start.clock = Some(too_long)).contains("60 minutes"));
    let donut = "donut Ke1,Ra1/Ke8 - 1 - - 0";
    assert!(refusal(&|start| start.position = Some(donut.into())).contains("Donut"));
}
