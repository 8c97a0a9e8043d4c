//! The room that this browser hosts. Its connections end in the page, which carries them on.

use std::sync::Arc;

use serde::Serialize;
use sixfold_room::{Entrance, Incoming, Limits, Output, PeerId, RoomFile};
use sixfold_service::{Fault, Finding, Job, JobId};
use wasm_bindgen::prelude::*;

use crate::{dispatch::json, service::time, storage};

/// A frame for a connection or, without one, its end.
#[derive(Serialize)]
struct Delivery<'a> {
    peer: u32,
    text: Option<&'a str>,
}

/// What the relay's carrier needs to listen.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listening<'a> {
    key: [u8; 32],
    last_relay: Option<&'a str>,
    message_bytes: usize,
    backlog_bytes: usize,
}

#[wasm_bindgen]
pub struct Room {
    room: sixfold_room::Room,
    deliveries: Vec<String>,
    /// There is one thinker, which has the first.
    jobs: Vec<Job>,
}

fn delivery(output: &Output) -> Option<String> {
    match output {
        Output::Send(peer, frame) => Some(json(&Delivery { peer: peer.0, text: Some(frame) })),
        Output::Close(peer, _) => Some(json(&Delivery { peer: peer.0, text: None })),
        Output::Think(_) | Output::Forget(_) => None,
    }
}

#[wasm_bindgen]
impl Room {
    /// It throws a fault as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(in_memory: bool, seed: &[u8], now: f64) -> Result<Self, String> {
        let stored = RoomFile::On(Arc::new(storage::PrivateFiles));
        let file = if in_memory { RoomFile::InMemory } else { stored };
        let seed = seed.try_into().map_err(|error| json(&Fault::internal(error)))?;
        let room = sixfold_room::Room::open(&file, Limits::default(), seed, time(now));
        let room = room.map_err(|error| json(&Fault::from(error)))?;
        Ok(Self { room, deliveries: Vec::new(), jobs: Vec::new() })
    }

    /// Gives the last deliveries.
    pub fn stop(self, now: f64) -> Vec<String> {
        self.room.stop(time(now)).iter().filter_map(delivery).collect()
    }

    #[wasm_bindgen(js_name = setAside)]
    pub fn set_aside(&self) -> Option<String> {
        self.room.set_aside().map(|name| name.display().to_string())
    }

    /// Comes before the file system is mounted again.
    #[wasm_bindgen(js_name = closeFile)]
    pub fn close_file(&self) {
        self.room.close_file();
    }

    #[wasm_bindgen(js_name = beginInviting)]
    pub fn begin_inviting(&mut self, now: f64) -> String {
        self.room.begin_inviting(time(now));
        let &Limits { message_bytes, backlog_bytes, .. } = self.room.limits();
        let (key, last_relay) = (self.room.host_key(), self.room.last_relay());
        json(&Listening { key, last_relay, message_bytes, backlog_bytes })
    }

    #[wasm_bindgen(js_name = relayReached)]
    pub fn relay_reached(&mut self, host: String, relay: String, now: f64) {
        self.room.relay_reached(host, relay, time(now));
    }

    #[wasm_bindgen(js_name = relayLost)]
    pub fn relay_lost(&mut self, now: f64) {
        self.room.relay_lost(time(now));
    }

    /// The host's own connection has no secret.
    pub fn connect(&mut self, secret: Option<String>, now: f64) -> u32 {
        let entrance = secret.map_or(Entrance::Host, |secret| Entrance::Invitation { secret });
        self.room.connect(entrance, time(now)).0
    }

    pub fn disconnect(&mut self, peer: u32, now: f64) {
        self.room.disconnect(PeerId(peer), time(now));
    }

    pub fn receive(&mut self, peer: u32, text: &str, now: f64) {
        self.hear(PeerId(peer), Incoming::Text(text), now);
    }

    #[wasm_bindgen(js_name = roundTrip)]
    pub fn round_trip(&mut self, peer: u32, milliseconds: f64, now: f64) {
        self.hear(PeerId(peer), Incoming::RoundTrip(time(milliseconds)), now);
    }

    fn hear(&mut self, peer: PeerId, incoming: Incoming, now: f64) {
        let errand = self.room.receive(peer, incoming, time(now));
        self.gather(now);
        self.deliveries.extend(errand.and_then(|it| delivery(&Output::Send(peer, it.run()))));
    }

    fn gather(&mut self, now: f64) {
        loop {
            let output = self.room.take_output();
            if output.is_empty() {
                return;
            }
            for each in output {
                self.deliveries.extend(delivery(&each));
                match each {
                    Output::Think(job) => {
                        // It counts as waiting until the thinker takes it.
                        self.room.set_queued(job.id, !self.jobs.is_empty(), time(now));
                        self.jobs.push(job);
                    }
                    Output::Forget(id) => self.finish(id, now),
                    Output::Send(..) | Output::Close(..) => {}
                }
            }
        }
    }

    fn finish(&mut self, id: JobId, now: f64) {
        self.jobs.retain(|job| job.id != id);
        self.set_queued(false, now);
    }

    #[wasm_bindgen(js_name = takeDeliveries)]
    pub fn take_deliveries(&mut self, now: f64) -> Vec<String> {
        self.gather(now);
        std::mem::take(&mut self.deliveries)
    }

    pub fn tick(&mut self, now: f64) {
        self.room.tick(time(now));
    }

    #[wasm_bindgen(js_name = wakeAt)]
    pub fn wake_at(&self) -> f64 {
        self.room.wake_at().as_secs_f64() * 1000.0
    }

    #[wasm_bindgen(js_name = wantedId)]
    pub fn wanted_id(&self) -> Option<u32> {
        self.jobs.first().map(|job| job.id.0)
    }

    pub fn wanted(&self) -> Option<String> {
        self.jobs.first().map(json)
    }

    #[wasm_bindgen(js_name = setQueued)]
    pub fn set_queued(&mut self, queued: bool, now: f64) {
        if let Some(job) = self.jobs.first() {
            self.room.set_queued(job.id, queued, time(now));
        }
    }

    pub fn answer(&mut self, job: u32, finding: &str, now: f64) -> Result<(), JsError> {
        self.room.answer(JobId(job), serde_json::from_str::<Finding>(finding)?, time(now));
        self.finish(JobId(job), now);
        Ok(())
    }
}
