use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use sixfold_board::{Army, BoardId};
use sixfold_net::{Config, Link, Server, Site};
use sixfold_room::{Limits, protocol::*};
use sixfold_rules::Options;
use sixfold_service::view::{TableView, Told};
use sixfold_table::{Command, TimeControl};
use tempfile::TempDir;
use tokio::time::timeout;

pub const GOLD: Army = Army::GOLD;
pub const CRIMSON: Army = Army::CRIMSON;
pub const AZURE: Army = Army::from_number(3).unwrap();
pub const MINE: SeatPlan = SeatPlan::Mine { name: None };
pub const OPEN: SeatPlan = SeatPlan::Open;
pub const AI: SeatPlan = SeatPlan::Ai { level: 1, rating: None };
pub const FOOLS_MATE: [&str; 4] = ["f3", "e5", "g4", "Qh4"];
/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn config(folder: &TempDir, change: impl FnOnce(&mut Limits)) -> Config {
    let mut limits = Limits { grace_seconds: 1..=600, silence: PATIENCE * 4, ..Limits::default() };
    change(&mut limits);
    let site = Site {
        listen: ([127, 0, 0, 1], 0).into(),
        page: &[("index.html", b"<main>page</main>"), ("assets/a.js", b"script")],
        origins: vec!["https://chess.example".parse().unwrap()],
    };
    Config { database: folder.path().join("room.db"), limits, site: Some(site) }
}

pub struct Venue {
    pub room: Server,
    pub config: Config,
    pub folder: TempDir,
}

impl Venue {
    pub fn open() -> Self {
        Self::with(|_| ())
    }

    pub fn with(change: impl FnOnce(&mut Limits)) -> Self {
        let folder = TempDir::new().unwrap();
        let config = config(&folder, change);
        Self { room: Server::start(config.clone()).unwrap(), config, folder }
    }

    pub async fn restart(self) -> Self {
        self.room.stop().await;
        Self { room: Server::start(self.config.clone()).unwrap(), ..self }
    }

    pub async fn guest(&self) -> Visitor {
        Visitor::arrive(self.room.address().unwrap(), None).await
    }

    pub async fn host(&self) -> Visitor {
        Visitor::on(self.room.own_link().unwrap()).greet(None).await.unwrap()
    }

    pub async fn resume(&self, token: &str, table: &str) -> Visitor {
        let mut guest = Visitor::arrive(self.room.address().unwrap(), Some(token.into())).await;
        guest.watch(table).await;
        guest
    }

    /// Gold's guest and Crimson's, at a table whose other seats are not open.
    pub async fn pair(&self, plan: TablePlan) -> [Visitor; 2] {
        let (mut gold, mut crimson) = (self.guest().await, self.guest().await);
        crimson.watch(&gold.create(plan).await).await;
        crimson.ok(RoomRequest::Sit { army: CRIMSON }).await;
        gold.sync().await;
        [gold, crimson]
    }
}

pub fn plan(board: BoardId, seats: &[SeatPlan], change: impl FnOnce(&mut TableTerms)) -> TablePlan {
    let mut terms = TableTerms {
        board: board.spec(),
        position: None,
        options: Options::default(),
        clock: None,
        handicaps: Vec::new(),
        playing_minutes: None,
        shuffle: false,
        unlisted: false,
        assist: false,
        grace_seconds: 600,
        forfeit: Forfeit::Resign,
    };
    change(&mut terms);
    TablePlan { terms, seats: seats.to_vec() }
}

pub fn duel(change: impl FnOnce(&mut TableTerms)) -> TablePlan {
    plan(BoardId::Classic, &[MINE, OPEN], change)
}

pub const ONE_MINUTE: Option<TimeControl> = Some(TimeControl { minutes: 1, increment: 0 });

/// Plays the moves in turn, and leaves everyone up to date.
pub async fn play(players: &mut [Visitor], moves: &[&str]) {
    for text in moves {
        let mover = players.iter_mut().find(|player| player.view().can_move).expect("a mover");
        mover.ok(mover.move_request(text)).await;
        for player in players.iter_mut() {
            player.sync().await;
        }
    }
}

pub fn act(command: Command) -> RoomRequest {
    RoomRequest::Act { command }
}

pub fn watch(table: &str) -> RoomRequest {
    RoomRequest::Watch { table: table.into() }
}

/// A client that keeps what it is told, and checks that nothing is skipped.
pub struct Visitor {
    link: Link,
    next_id: u32,
    number: Option<u32>,
    history: Vec<Told>,
    pub token: String,
    pub name: String,
    pub list: BTreeMap<String, TableSummary>,
    pub table: Option<TableStatus>,
    pub view: Option<TableView>,
    pub summons: Vec<Summons>,
    pub room_stopped: bool,
    pub ended: Option<EndedMatch>,
    /// Reactions and arrows.
    pub signals: Vec<RoomMessage>,
    /// Every message as it came.
    pub heard: String,
}

impl Visitor {
    pub async fn connect(address: SocketAddr) -> Self {
        Self::on(Link::connect(&format!("http://{address}/")).await.unwrap())
    }

    pub fn on(link: Link) -> Self {
        Self {
            link,
            next_id: 0,
            number: None,
            history: Vec::new(),
            token: String::new(),
            name: String::new(),
            list: BTreeMap::new(),
            table: None,
            view: None,
            summons: Vec::new(),
            room_stopped: false,
            ended: None,
            signals: Vec::new(),
            heard: String::new(),
        }
    }

    pub async fn arrive(address: SocketAddr, token: Option<String>) -> Self {
        Self::connect(address).await.greet(token).await.unwrap()
    }

    pub async fn greet(mut self, token: Option<String>) -> Result<Self, Refused> {
        let RoomAnswer::Welcome { token, name } =
            self.ask(RoomRequest::Hello { token, name: None }).await?
        else {
            panic!("no welcome")
        };
        Ok(Self { token, name, ..self })
    }

    /// Reads until the room has ended the connection.
    pub async fn wait_for_end(mut self) {
        while timeout(PATIENCE, self.link.receive_text()).await.unwrap().is_some() {}
    }

    async fn hear(&mut self) -> RoomMessage {
        let text = timeout(PATIENCE, self.link.receive_text()).await.unwrap().expect("connected");
        self.heard.push_str(&text);
        let message = serde_json::from_str(&text).unwrap();
        match RoomMessage::clone(&message) {
            RoomMessage::List { tables } => {
                self.list = tables.into_iter().map(|table| (table.id.clone(), table)).collect();
            }
            RoomMessage::Listed { table } => drop(self.list.insert(table.id.clone(), table)),
            RoomMessage::Gone { table } => {
                self.list.remove(&table);
                self.table.take_if(|state| state.summary.id == table);
            }
            RoomMessage::Table { number, table, view } => {
                assert!(self.number.replace(number).is_none_or(|last| number == last + 1));
                if let Some(view) = &view {
                    assert!(view.history.keep as usize <= self.history.len());
                    self.history.truncate(view.history.keep as usize);
                    self.history.extend(view.history.entries.iter().map(|it| it.told.clone()));
                }
                (self.table, self.view) = (Some(*table), view.map(|view| *view));
            }
            RoomMessage::Summons { tables } => self.summons = tables,
            RoomMessage::Stopped => self.room_stopped = true,
            RoomMessage::Ended { record } => self.ended = Some(record),
            signal @ (RoomMessage::Reaction { .. } | RoomMessage::Drawn { .. }) => {
                self.signals.push(signal);
            }
            RoomMessage::Reply { .. } | RoomMessage::Refused { .. } => {}
            RoomMessage::Inviting { .. } => {}
        }
        message
    }

    pub async fn ask(&mut self, request: RoomRequest) -> Result<RoomAnswer, Refused> {
        self.next_id += 1;
        self.link.send(&GuestMessage { id: self.next_id, request }).await.unwrap();
        loop {
            match self.hear().await {
                RoomMessage::Reply { id, answer } if id == self.next_id => return Ok(answer),
                RoomMessage::Refused { id, error } if id == Some(self.next_id) => {
                    return Err(error);
                }
                _ => {}
            }
        }
    }

    pub async fn ok(&mut self, request: RoomRequest) -> RoomAnswer {
        self.ask(request.clone()).await.unwrap_or_else(|error| panic!("{request:?}: {error}"))
    }

    pub async fn refused(&mut self, request: RoomRequest) -> ErrorCode {
        self.ask(request).await.expect_err("a refusal").code
    }

    /// Hears all that has been sent so far.
    pub async fn sync(&mut self) -> &Self {
        self.ok(RoomRequest::Ping).await;
        self
    }

    pub async fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.hear().await;
        }
    }

    pub async fn watch(&mut self, table: &str) {
        self.sync().await;
        self.number = None;
        self.ok(watch(table)).await;
    }

    pub async fn create(&mut self, plan: TablePlan) -> String {
        let RoomAnswer::Created { table } = self.ok(RoomRequest::Create { plan }).await else {
            panic!("no table")
        };
        self.watch(&table).await;
        table
    }

    pub fn move_request(&self, text: &str) -> RoomRequest {
        act(Command::Move { text: text.into(), turn: self.view().turn_id })
    }

    pub fn state(&self) -> &TableStatus {
        self.table.as_ref().expect("a table")
    }

    pub fn view(&self) -> &TableView {
        self.view.as_ref().expect("a match")
    }

    pub fn running_clock(&self) -> Option<Army> {
        self.view().clock.as_ref().expect("a clock").running
    }

    pub fn millis_left(&self, army: Army) -> u32 {
        self.view().clock.as_ref().expect("a clock").left[army.index()]
    }

    pub fn moves(&self) -> Vec<&str> {
        let moves = self.history.iter().filter_map(|told| match told {
            Told::Move { san, .. } => Some(san.as_str()),
            _ => None,
        });
        moves.collect()
    }

    /// Drops the connection, and gives what is needed to come back.
    pub fn vanish(self) -> (String, String) {
        (self.token.clone(), self.state().summary.id.clone())
    }
}
