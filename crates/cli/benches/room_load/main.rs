//! Loads a room on loopback: each table has a guest for each army and a spectator, and a move a
//! second. Then it kills the server, starts it again, and looks for every acknowledged move.

mod client;
mod server;

use std::{path::Path, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use futures_util::future::try_join_all;
use sixfold_board::{Army, BoardId};
use sixfold_notation::{write_move, write_position};
use sixfold_room::protocol::{Forfeit, RoomRequest, SeatPlan, TablePlan, TableTerms};
use sixfold_rules::{Draws, Game, Options, Position};
use sixfold_table::{Command, TimeControl};
use tokio::{
    sync::{Barrier, Semaphore},
    task::{JoinSet, spawn_blocking},
    time::{Instant, sleep_until, timeout},
};

use self::{client::Client, server::Server};

const SECOND: Duration = Duration::from_secs(1);
/// Tables are opened this many at a time.
const OPENING_AT_ONCE: usize = 16;

#[derive(Clone, Copy, Parser)]
struct Load {
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=2000))]
    tables: u32,
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=300))]
    seconds: u32,
    #[arg(long, default_value = "classic")]
    board: BoardId,
    /// Guests come by invitation, through a relay on loopback. There is room for 128 of them.
    #[arg(long)]
    relay: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

fn options(board: BoardId) -> Options {
    let mut options = Options::default();
    if board.board().armies().len() == 2 {
        options.draws = Draws::Tournament;
    }
    options
}

/// Seeded random moves that do not end the match, and the position that they lead to.
struct Script {
    moves: Vec<(Army, String)>,
    end: String,
}

impl Script {
    fn new(load: Load, seed: u32) -> Result<Self> {
        let mut random = fastrand::Rng::with_seed(seed.into());
        let start = Position::start(load.board.board(), options(load.board))?;
        loop {
            let (mut game, mut moves) = (Game::new(start.clone()), Vec::new());
            while game.outcome().is_none() {
                let position = game.position();
                if moves.len() == load.seconds as usize {
                    return Ok(Self { moves, end: write_position(position) });
                }
                let chosen = random.choice(position.legal_moves()).context("no legal move")?;
                moves.push((position.turn(), write_move(position.board(), chosen)));
                game.play(chosen)?;
            }
        }
    }
}

async fn open_table(url: &str, board: BoardId) -> Result<(String, Vec<Client>)> {
    let terms = TableTerms {
        board: board.spec(),
        position: None,
        options: options(board),
        clock: Some(TimeControl { minutes: 30, increment: 5 }),
        handicaps: Vec::new(),
        playing_minutes: None,
        shuffle: false,
        unlisted: false,
        assist: false,
        grace_seconds: 60,
        forfeit: Forfeit::Resign,
    };
    let plan = TablePlan { terms, seats: vec![SeatPlan::Open; board.board().armies().len()] };
    let mut spectator = Client::arrive(url).await?;
    let created = spectator.ask(RoomRequest::Create { plan }).await?;
    let id = created["table"].as_str().context("no table")?.to_owned();
    let mut clients = Vec::new();
    for army in board.board().armies() {
        let mut player = Client::arrive(url).await?;
        player.ask(RoomRequest::Watch { table: id.clone() }).await?;
        player.ask(RoomRequest::Sit { army }).await?;
        clients.push(player);
    }
    spectator.ask(RoomRequest::Watch { table: id.clone() }).await?;
    clients.push(spectator);
    for client in &mut clients {
        client.ask(RoomRequest::Ping).await?;
    }
    Ok((id, clients))
}

/// Keeps reading, as a browser does, so that the room's pings are answered.
async fn idle<T>(clients: &mut [Client], until: impl Future<Output = T>) -> Result<T> {
    let reading = try_join_all(clients.iter_mut().map(Client::listen));
    tokio::select! {
        done = until => Ok(done),
        Err(error) = reading => Err(error),
    }
}

/// Gives the time from sending the move until the next player has it.
async fn play(clients: &mut [Client], ply: usize, mover: Army, text: &str) -> Result<Duration> {
    let (mover, next) = (mover.index(), (mover.index() + 1) % (clients.len() - 1));
    let command = Command::Move { text: text.into(), turn: clients[mover].view.turn_id };
    let sent = Instant::now();
    clients[mover].send(RoomRequest::Act { command }).await?;
    while clients[next].view.plies <= ply {
        clients[next].hear().await?;
    }
    let latency = sent.elapsed();
    while clients[mover].hear().await?.answer.is_none() {}
    for client in clients {
        while client.view.plies <= ply {
            client.hear().await?;
        }
    }
    Ok(latency)
}

struct Stage {
    url: String,
    load: Load,
    opening: Semaphore,
    /// All tables begin together, and all stay connected until the last has finished.
    together: Barrier,
}

struct Played {
    id: String,
    script: Script,
    latencies: Vec<Duration>,
    /// How far behind its time each move was sent. A slow room would otherwise ease its own load.
    delays: Vec<Duration>,
    _clients: Vec<Client>,
}

async fn run_table(stage: Arc<Stage>, index: u32, script: Script) -> Result<Played> {
    let turn = stage.opening.acquire().await?;
    let (id, mut clients) = open_table(&stage.url, stage.load.board).await?;
    drop(turn);
    idle(&mut clients, stage.together.wait()).await?;
    let mut due = Instant::now() + SECOND * index / stage.load.tables;
    let (mut latencies, mut delays) = (Vec::new(), Vec::new());
    for (ply, (mover, text)) in script.moves.iter().enumerate() {
        idle(&mut clients, sleep_until(due)).await?;
        delays.push(due.elapsed());
        latencies.push(play(&mut clients, ply, *mover, text).await?);
        due += SECOND;
    }
    idle(&mut clients, stage.together.wait()).await?;
    Ok(Played { id, script, latencies, delays, _clients: clients })
}

fn percentiles(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<_> = times.collect();
    times.sort();
    let at =
        |share: f64| times[(times.len() as f64 * share).ceil() as usize - 1].as_secs_f64() * 1e3;
    let [median, high, higher, worst] = [0.5, 0.95, 0.99, 1.0].map(at);
    format!("median {median:.2} ms, 95% {high:.2} ms, 99% {higher:.2} ms, worst {worst:.2} ms")
}

async fn start_relay() -> Result<iroh_relay::server::Server> {
    let mut config = iroh_relay::server::ServerConfig::default();
    config.relay = Some(iroh_relay::server::RelayConfig::new(([127, 0, 0, 1], 0)));
    Ok(iroh_relay::server::Server::spawn(config).await?)
}

async fn measure(load: Load) -> Result<()> {
    let scripts: Vec<_> =
        (0..load.tables).map(|seed| Script::new(load, seed)).collect::<Result<_>>()?;
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = folder.path().join("room.db");
    let relay = if load.relay { Some(start_relay().await?) } else { None };
    let relay_url = relay.as_ref().and_then(|it| it.http_addr()).map(|it| format!("http://{it}/"));
    // The relay runs on this thread, and must answer while the server starts.
    let file = database.clone();
    let server = spawn_blocking(move || Server::start(&file, relay_url.as_deref())).await??;
    let stage = Arc::new(Stage {
        url: server.url.clone(),
        load,
        opening: Semaphore::new(OPENING_AT_ONCE),
        together: Barrier::new(load.tables as usize),
    });
    let mut running: JoinSet<_> =
        (0..).zip(scripts).map(|(index, script)| run_table(stage.clone(), index, script)).collect();
    let mut tables = Vec::new();
    while let Some(played) = running.join_next().await {
        tables.push(played??);
    }
    let connections = tables.len() * (load.board.board().armies().len() + 1);
    let moves = load.tables * load.seconds;
    println!("{} {} tables, {connections} connections, {moves} moves", load.tables, load.board);
    println!(
        "move to opponent: {}",
        percentiles(tables.iter().flat_map(|it| it.latencies.clone()))
    );
    println!("sent behind time: {}", percentiles(tables.iter().flat_map(|it| it.delays.clone())));
    if let (Some(megabytes), Some(seconds)) = (server.peak_megabytes(), server.cpu_seconds()) {
        println!("server: peak {megabytes:.0} MB resident, {seconds:.1} s of CPU");
    }
    drop(server);
    check_nothing_lost(&database, &tables).await
}

async fn check_nothing_lost(database: &Path, tables: &[Played]) -> Result<()> {
    let began = Instant::now();
    let server = Server::start(database, None)?;
    let restart = began.elapsed().as_secs_f64();
    for Played { id, script, .. } in tables {
        let mut client = Client::arrive(&server.url).await?;
        client.ask(RoomRequest::Watch { table: id.clone() }).await?;
        let found = (client.view.plies, &client.view.scene.text);
        ensure!(found == (script.moves.len(), &script.end), "table {id} came back as {found:?}");
    }
    println!("killed, and open again in {restart:.2} s with every move there");
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let load = Load::parse();
    rlimit::increase_nofile_limit(16_384)?;
    timeout(SECOND * (load.seconds + 120), measure(load)).await.context("the run took too long")?
}
