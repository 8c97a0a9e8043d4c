use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use sixfold_board::BoardId;
use sixfold_net::{Link, LinkError};
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_table::Command;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::harness::*;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

async fn socket_from(venue: &Venue, origin: Option<&str>) -> Result<Socket, Error> {
    let mut request =
        format!("ws://{}{SOCKET_PATH}", venue.room.address().unwrap()).into_client_request()?;
    if let Some(origin) = origin {
        request.headers_mut().insert("origin", origin.parse().unwrap());
    }
    Ok(connect_async(request).await?.0)
}

/// The next JSON message, or the code that the room closed with.
async fn next(socket: &mut Socket) -> Result<Value, u16> {
    loop {
        match timeout(PATIENCE, socket.next()).await.unwrap() {
            Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).unwrap()),
            Some(Ok(Message::Close(Some(frame)))) => return Err(frame.code.into()),
            Some(Ok(_)) => {}
            _ => return Err(1006),
        }
    }
}

async fn http(venue: &Venue, request: &str) -> String {
    let mut stream = TcpStream::connect(venue.room.address().unwrap()).await.unwrap();
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    timeout(PATIENCE, stream.read_to_string(&mut response)).await.unwrap().unwrap();
    response
}

#[tokio::test]
async fn only_the_built_in_page_is_served_and_under_a_strict_policy() {
    let venue = Venue::open();
    for (line, status) in [
        ("GET /", 200),
        ("GET /assets/a.js?v=1", 200),
        ("GET /room.db", 404),
        ("GET /assets/../../room.db", 404),
        ("POST /", 405),
        ("GET /v1/socket", 400),
    ] {
        let response = http(&venue, &format!("{line} HTTP/1.1\r\nconnection: close\r\n\r\n")).await;
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{line}: {response}");
        assert!(
            response.contains("content-security-policy: default-src 'none'; script-src 'self';")
        );
    }
}

#[tokio::test]
async fn another_sites_page_cannot_connect() {
    let venue = Venue::open();
    for own in [&format!("http://{}", venue.room.address().unwrap()), "https://chess.example"] {
        assert!(socket_from(&venue, Some(own)).await.is_ok());
    }
    for foreign in ["https://other.example", "http://127.0.0.1:1", "null"] {
        let refusal = socket_from(&venue, Some(foreign)).await.unwrap_err();
        assert!(matches!(refusal, Error::Http(response) if response.status() == 403));
    }
}

#[tokio::test]
async fn malformed_messages_get_a_code_and_harm_no_table() {
    let venue = Venue::open();
    let mut players = venue.pair(duel(|_| ())).await;
    let mut socket = socket_from(&venue, None).await.unwrap();
    let request = |request| Message::text(json!({"id": 7, "request": request}).to_string());
    for (message, id, code) in [
        (Message::text(""), None, "malformed"),
        (Message::text("[".repeat(4000)), None, "malformed"),
        (Message::binary(vec![0xff]), None, "malformed"),
        (request(json!({"type": "open", "matchId": 1})), Some(7), "malformed"),
        (request(json!({"type": "sit", "army": 7})), Some(7), "malformed"),
        (request(json!({"type": "geometry", "board": "../x"})), Some(7), "malformed"),
        (request(json!({"type": "list"})), Some(7), "not-allowed"),
    ] {
        socket.send(message).await.unwrap();
        let answer = next(&mut socket).await.unwrap();
        assert_eq!((&answer["id"], &answer["error"]["code"]), (&json!(id), &json!(code)));
    }
    socket.send(Message::text("x".repeat(8193))).await.unwrap();
    // The close frame can be lost to the reset that unread bytes cause.
    assert!(matches!(next(&mut socket).await, Err(1009 | 1006)));
    play(&mut players, &FOOLS_MATE).await;
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let venue = Venue::with(|limits| (limits.points_per_second, limits.points_saved) = (0, 3));
    let mut socket = socket_from(&venue, None).await.unwrap();
    let mut outcomes = Vec::new();
    for kind in ["hello", "ping", "ping", "ping", "ping", "ping", "ping"] {
        let message = json!({"id": 1, "request": {"type": kind}});
        socket.send(Message::text(message.to_string())).await.unwrap();
        outcomes.push(next(&mut socket).await.map(|answer| answer["error"]["code"] == "too-fast"));
    }
    assert_eq!(
        outcomes,
        [Ok(false), Ok(false), Ok(false), Ok(true), Ok(true), Ok(true), Err(1008)]
    );
}

#[tokio::test]
async fn connections_are_limited_in_all_and_by_address() {
    for venue in [
        Venue::with(|limits| limits.connections = 2),
        Venue::with(|limits| (limits.connections_per_address, limits.exempt_loopback) = (2, false)),
    ] {
        let address = format!("http://{}/", venue.room.address().unwrap());
        let (first, _second) = (venue.guest().await, venue.guest().await);
        let third = Link::connect(&address).await;
        assert!(matches!(third, Err(LinkError::NotARoom(503) | LinkError::Socket(_))));
        drop(first);
        let readmitted = async {
            while Link::connect(&address).await.is_err() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(PATIENCE, readmitted).await.unwrap();
    }
}

#[tokio::test]
async fn a_connection_that_says_nothing_is_closed() {
    let venue = Venue::with(|limits| limits.silence = Duration::from_millis(900));
    assert!(!http(&venue, "GET / HTTP/1.1\r\n").await.contains("200 OK"));
    assert_eq!(next(&mut socket_from(&venue, None).await.unwrap()).await, Err(1008));
}

#[tokio::test]
async fn tables_are_limited_by_guest_address_room_and_ai() {
    let create =
        |second| RoomRequest::Create { plan: plan(BoardId::Classic, &[MINE, second], |_| ()) };
    let venue = Venue::with(|limits| {
        (limits.tables_per_guest, limits.tables, limits.ai_tables) = (1, 3, 1);
    });
    let (mut first, mut second) = (venue.guest().await, venue.guest().await);
    first.create(plan(BoardId::Classic, &[MINE, AI], |_| ())).await;
    assert_eq!(first.refused(create(OPEN)).await, Limit);
    assert_eq!(second.refused(create(AI)).await, Limit);
    let id = second.create(duel(|_| ())).await;
    assert_eq!(
        second.refused(RoomRequest::Fill { army: CRIMSON, level: 1, rating: None }).await,
        Limit
    );
    first.watch(&id).await;
    assert_eq!(first.refused(RoomRequest::Sit { army: CRIMSON }).await, Limit);
    venue.guest().await.ok(create(OPEN)).await;
    assert_eq!(venue.guest().await.refused(create(OPEN)).await, Limit);

    let venue = Venue::with(|it| (it.tables_per_address, it.exempt_loopback) = (1, false));
    venue.guest().await.ok(create(OPEN)).await;
    assert_eq!(venue.guest().await.refused(create(OPEN)).await, Limit);
}

#[tokio::test]
async fn a_match_at_its_limit_can_still_be_resigned() {
    let venue = Venue::with(|limits| limits.events_per_match = 2);
    let mut players = venue.pair(duel(|_| ())).await;
    play(&mut players, &["e4", "e5"]).await;
    assert_eq!(players[0].refused(players[0].move_request("d4")).await, Limit);
    players[0].ok(act(Command::Resign { army: GOLD })).await;
}

#[tokio::test]
async fn a_reader_that_falls_behind_is_dropped_and_play_goes_on() {
    let venue = Venue::with(|limits| {
        (limits.backlog_bytes, limits.points_per_second) = (64 << 10, 1_000_000);
    });
    let (mut player, mut stalled) = (venue.guest().await, venue.guest().await);
    stalled.watch(&player.create(plan(BoardId::Arm6, &vec![MINE; 6], |_| ())).await).await;
    // Each change is some 15 kB, and the system's buffers take a few megabytes first.
    for _ in 0..5000 {
        player.ok(act(Command::PauseAi { paused: true })).await;
        if player.state().spectators == 0 {
            return;
        }
    }
    panic!("the stalled reader is still there");
}

#[tokio::test]
async fn a_crowd_of_spectators_cannot_keep_a_player_out() {
    let venue = Venue::with(|limits| limits.watchers_per_table = 1);
    let [gold, _crimson] = venue.pair(duel(|_| ())).await;
    let (token, id) = gold.vanish();
    let (_spectator, mut late) = (venue.resume("", &id).await, venue.guest().await);
    assert_eq!(late.refused(watch(&id)).await, Limit);
    assert_eq!(late.refused(RoomRequest::Pgn).await, NoTable);
    assert!(venue.resume(&token, &id).await.view().can_move);
}
