//! A guest that reads no more of each message than the benchmark needs.

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;
use sixfold_net::Link;
use sixfold_room::protocol::{GuestMessage, RoomRequest};

#[derive(Deserialize)]
pub struct Heard {
    pub answer: Option<Value>,
    error: Option<Value>,
    number: Option<u32>,
    pub view: Option<View>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub turn_id: u32,
    pub plies: usize,
    pub scene: Scene,
}

#[derive(Clone, Default, Deserialize)]
pub struct Scene {
    pub text: String,
}

pub struct Client {
    link: Link,
    number: Option<u32>,
    /// The latest.
    pub view: View,
}

impl Client {
    pub async fn arrive(url: &str) -> Result<Self> {
        let link = match url.split_once("#/join/") {
            Some((_, invitation)) => Link::invited(&invitation.parse()?).await?,
            None => Link::connect(url).await?,
        };
        let mut client = Self { link, number: None, view: View::default() };
        client.ask(RoomRequest::Hello { token: None, name: None }).await?;
        Ok(client)
    }

    pub async fn send(&mut self, request: RoomRequest) -> Result<()> {
        Ok(self.link.send(&GuestMessage { id: 1, request }).await?)
    }

    /// A refusal, a gap in the numbers or a closed connection fails the run. Safe to cancel.
    pub async fn hear(&mut self) -> Result<Heard> {
        let text = self.link.receive_text().await.context("the room closed a connection")?;
        let heard: Heard = serde_json::from_str(&text)?;
        if let Some(error) = &heard.error {
            bail!("refused: {error}");
        }
        if let Some(number) = heard.number
            && self.number.replace(number).is_some_and(|last| last + 1 != number)
        {
            bail!("a message was lost before number {number}");
        }
        if let Some(view) = &heard.view {
            self.view = view.clone();
        }
        Ok(heard)
    }

    /// Ends only in failure.
    pub async fn listen(&mut self) -> Result<()> {
        loop {
            self.hear().await?;
        }
    }

    pub async fn ask(&mut self, request: RoomRequest) -> Result<Value> {
        self.send(request).await?;
        loop {
            if let Some(answer) = self.hear().await?.answer {
                return Ok(answer);
            }
        }
    }
}
