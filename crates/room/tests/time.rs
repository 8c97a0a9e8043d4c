//! The machine alone, with a clock that the test turns.

use std::time::Duration;

use serde_json::{Value, json};
use sixfold_room::{Entrance, Incoming, Limits, Output, PeerId, Room, RoomFile};
use sixfold_service::room::Invitation;

const SECOND: Duration = Duration::from_secs(1);

/// A timed duel between the host and an invited friend, who is to move.
struct Duel {
    room: Room,
    now: Duration,
    host: PeerId,
    /// The latest table message that the host was sent.
    shown: Value,
}

impl Duel {
    fn begin() -> Self {
        let now = Duration::ZERO;
        let mut room = Room::open(&RoomFile::InMemory, Limits::default(), [7; 32], now).unwrap();
        room.relay_reached("ab".repeat(32), "http://127.0.0.1:9/".into(), now);
        let text = room.inviting().unwrap().text.clone().unwrap();
        let secret = text.parse::<Invitation>().unwrap().secret;
        let host = room.connect(Entrance::Host, now);
        let friend = room.connect(Entrance::Invitation { secret }, now);
        let mut duel = Self { room, now, host, shown: Value::Null };
        let terms = json!({
            "board": "classic", "position": null, "clock": {"minutes": 1, "increment": 0},
            "options": sixfold_rules::Options::default(), "shuffle": false, "unlisted": true,
            "assist": false, "graceSeconds": 10, "forfeit": "resign"
        });
        let plan = json!({"terms": terms, "seats": [{"type": "mine"}, {"type": "open"}]});
        duel.ask(host, json!({"type": "hello"}));
        duel.ask(friend, json!({"type": "hello"}));
        let table = duel.ask(host, json!({"type": "create", "plan": plan}))["table"].clone();
        duel.ask(host, json!({"type": "watch", "table": table}));
        duel.ask(friend, json!({"type": "watch", "table": table}));
        duel.ask(friend, json!({"type": "sit", "army": 2}));
        let command = json!({"type": "move", "text": "e4", "turn": duel.shown["view"]["turnId"]});
        duel.ask(host, json!({"type": "act", "command": command}));
        duel
    }

    /// Gives the last answer, if there is one.
    fn hear(&mut self) -> Value {
        let mut answer = Value::Null;
        for output in self.room.take_output() {
            let Output::Send(peer, frame) = output else { continue };
            let message: Value = serde_json::from_str(&frame).unwrap();
            assert_ne!(message["type"], "refused", "{message}");
            answer = message["answer"].clone();
            if peer == self.host && message["type"] == "table" {
                self.shown = message;
            }
        }
        answer
    }

    fn ask(&mut self, peer: PeerId, request: Value) -> Value {
        let text = json!({"id": 1, "request": request}).to_string();
        assert!(self.room.receive(peer, Incoming::Text(&text), self.now).is_none());
        self.hear()
    }

    fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.now = self.room.wake_at().clamp(self.now, end);
            self.room.tick(self.now);
        }
        self.hear();
    }
}

#[test]
fn a_friend_who_falls_silent_shows_as_away_within_five_seconds() {
    let mut duel = Duel::begin();
    duel.wait(4 * SECOND);
    assert_eq!(duel.shown["table"]["away"], json!([]));
    duel.wait(SECOND);
    assert_eq!(duel.shown["table"]["away"][0]["army"], 2);
}

#[test]
fn no_clock_is_charged_for_the_hosts_sleep_or_runs_before_its_player_is_back() {
    let mut duel = Duel::begin();
    duel.wait(2 * SECOND);
    duel.now += 3600 * SECOND;
    duel.wait(3 * SECOND);
    let clock = &duel.shown["view"]["clock"];
    assert_eq!((&clock["left"], &clock["running"]), (&json!([60_000, 58_000]), &Value::Null));
}

#[test]
fn a_host_without_a_relay_costs_the_friend_neither_time_nor_the_seat() {
    let mut duel = Duel::begin();
    duel.room.relay_lost(duel.now);
    duel.wait(120 * SECOND);
    let view = &duel.shown["view"];
    assert_eq!(
        (&view["clock"]["left"][1], &view["scene"]["result"]),
        (&json!(60_000), &Value::Null)
    );
}
