//! Internal. The relay's carrier for a browser: a WebAssembly module apart from the game's, which is
//! fetched only for an invitation. `ui/src/backend/web/workers/relay.ts` is its other half.
//!
//! It compiles natively too, so that Clippy sees it without checking iroh a second time.

use n0_future::task::spawn;
use sixfold_relay::{DialError, Event, Heard, Limits, Line, Listener, Sender};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Is told what happens on one connection.
    pub type Ear;

    #[wasm_bindgen(method)]
    fn opened(this: &Ear, wire: Wire);
    #[wasm_bindgen(method)]
    fn said(this: &Ear, text: &str);
    #[wasm_bindgen(method)]
    fn answered(this: &Ear, milliseconds: f64);
    #[wasm_bindgen(method)]
    fn ended(this: &Ear, problem: Option<&str>);

    /// Is told what happens to a host.
    pub type Door;

    #[wasm_bindgen(method)]
    fn reached(this: &Door, host: &str, relay: &str);
    #[wasm_bindgen(method, js_name = cutOff)]
    fn cut_off(this: &Door);
    #[wasm_bindgen(method)]
    fn arrived(this: &Door, secret: &str) -> Ear;
}

#[wasm_bindgen]
pub struct Wire(Sender);

#[wasm_bindgen]
impl Wire {
    pub fn send(&self, text: &str) {
        self.0.send(text);
    }

    pub fn close(&self) {
        self.0.close();
    }
}

async fn carry(mut line: Line, ear: Ear) {
    ear.opened(Wire(line.sender.clone()));
    while let Some(heard) = line.receive().await {
        match heard {
            Heard::Text(text) => ear.said(&text),
            Heard::RoundTrip(time) => ear.answered(time.as_secs_f64() * 1000.0),
        }
    }
    ear.ended(None);
}

/// A failure ends it with the code of a `RoomProblem`.
#[wasm_bindgen]
pub fn dial(host: String, relay: String, secret: String, ear: Ear) {
    spawn(async move {
        match sixfold_relay::dial(&host, &relay, &secret).await {
            Ok(line) => carry(line, ear).await,
            Err(DialError::Unreadable) => ear.ended(Some("invitation-cut")),
            Err(DialError::RelayUnreachable) => ear.ended(Some("relay-unreachable")),
            Err(DialError::HostAbsent) => ear.ended(Some("host-absent")),
            Err(DialError::OtherVersion) => ear.ended(Some("other-version")),
        }
    });
}

/// Freeing it stops listening.
#[wasm_bindgen]
pub struct Host {
    _listener: Listener,
}

#[wasm_bindgen]
impl Host {
    #[wasm_bindgen(constructor)]
    pub fn new(
        key: &[u8],
        chosen: Option<String>,
        last: Option<String>,
        message_bytes: usize,
        backlog_bytes: usize,
        door: Door,
    ) -> Result<Self, JsError> {
        let chosen = chosen.map(|url| url.parse()).transpose()?;
        let relays = sixfold_relay::relays_to_try(chosen, last.as_deref());
        let tell = move |event| match event {
            Event::Reached { host, relay } => door.reached(&host, &relay),
            Event::CutOff => door.cut_off(),
            Event::Arrived { line, secret } => drop(spawn(carry(*line, door.arrived(&secret)))),
        };
        let limits = Limits { message_bytes, backlog_bytes };
        Ok(Self { _listener: sixfold_relay::listen(key.try_into()?, relays, limits, tell) })
    }
}
