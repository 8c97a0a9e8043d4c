//! One guest's conversation with the room.

use std::{
    net::IpAddr,
    sync::{Arc, MutexGuard},
};

use sixfold_host::lock;
use sixfold_service::show;
use tokio::task::JoinHandle;

use crate::{
    RoomError,
    RoomErrorCode::{Invalid, Limit, NoTable, NotAllowed},
    guest::{Guest, GuestId, checked_name},
    hall::Hall,
    peer::{Peer, encode},
    protocol::{GuestMessage, RoomAnswer, RoomMessage, RoomRequest, Substitute},
    table::{HostedTable, SharedTable},
};

type Answered = Result<RoomAnswer, RoomError>;

enum Place {
    Door,
    List,
    Table(SharedTable),
}

pub struct Session {
    hall: Arc<Hall>,
    peer: Arc<Peer>,
    address: Option<IpAddr>,
    guest: Option<Guest>,
    place: Place,
    hint: Option<JoinHandle<()>>,
}

pub fn reply(peer: &Peer, id: u32, answered: Answered) {
    peer.send(encode(&match answered {
        Ok(answer) => RoomMessage::Reply { id, answer },
        Err(error) => RoomMessage::Refused { id: Some(id), error },
    }));
}

/// For work long enough to delay other tables' moves.
async fn aside(work: impl FnOnce() -> Answered + Send + 'static) -> Answered {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| Err(Invalid.because(error)))
}

impl Session {
    pub fn new(hall: Arc<Hall>, peer: Arc<Peer>, address: Option<IpAddr>) -> Self {
        Self { hall, peer, address, guest: None, place: Place::Door, hint: None }
    }

    pub fn has_said_hello(&self) -> bool {
        self.guest.is_some()
    }

    pub fn round_trip_changed(&self) {
        if let (Some(guest), Ok(table)) = (&self.guest, self.table()) {
            table.allow_lag(guest.id, &self.peer);
        }
    }

    pub async fn handle(&mut self, GuestMessage { id, request }: GuestMessage) {
        let answered = match (request, self.guest.clone()) {
            (RoomRequest::Hello { token, name }, None) => Ok(self.welcome(token, name)),
            (_, None) => Err(NotAllowed.because("say hello first")),
            (RoomRequest::Hint, Some(guest)) => match self.begin_hint(id, guest.id) {
                Ok(()) => return,
                Err(error) => Err(error),
            },
            (request, Some(guest)) => self.answer(request, guest).await,
        };
        reply(&self.peer, id, answered);
    }

    /// A stale token or an unfit name costs the visitor nothing: the room gives new ones.
    fn welcome(&mut self, token: Option<String>, name: Option<String>) -> RoomAnswer {
        let tokens = &self.hall.tokens;
        let id = token.and_then(|token| tokens.verify(&token)).unwrap_or_else(GuestId::random);
        let name = name.and_then(|name| checked_name(&name).ok());
        let name = name.unwrap_or_else(|| id.first_name());
        self.guest = Some(Guest { id, name: name.clone() });
        RoomAnswer::Welcome { token: tokens.issue(id), name }
    }

    async fn answer(&mut self, request: RoomRequest, guest: Guest) -> Answered {
        Ok(match request {
            RoomRequest::Boards => RoomAnswer::Boards { boards: show::boards() },
            RoomRequest::Geometry { board } => {
                aside(move || Ok(RoomAnswer::Geometry { geometry: show::geometry(board) })).await?
            }
            RoomRequest::Sandbox { sandbox } => {
                aside(|| Ok(RoomAnswer::Sandbox { sandbox: show::sandbox(sandbox)?.into() }))
                    .await?
            }
            RoomRequest::Exercise { exercise } => {
                let unknown = |_| Invalid.because("no such exercise, or no such moves in it");
                let judge = move || show::exercise(&exercise).map_err(unknown);
                aside(move || Ok(RoomAnswer::Exercise { exercise: judge()?.into() })).await?
            }
            RoomRequest::Create { plan } => {
                RoomAnswer::Created { table: self.hall.create(plan, &guest, self.address)? }
            }
            RoomRequest::Reach { cell } => {
                RoomAnswer::Reach { reach: self.table()?.running()?.reach(&cell)? }
            }
            RoomRequest::Help { army } => RoomAnswer::Help { help: self.table()?.help(army)? },
            RoomRequest::Past { ply } => {
                RoomAnswer::Past { scene: self.table()?.past(ply)?.into() }
            }
            RoomRequest::Pgn => {
                let document = self.table()?.document()?;
                aside(move || Ok(RoomAnswer::Pgn { pgn: sixfold_pgn::write(&document) })).await?
            }
            RoomRequest::Record { table } => {
                let (round, document) = lock(&*self.hall.find(&table)?).record_for(guest.id)?;
                aside(move || Ok(RoomAnswer::Record { round, pgn: sixfold_pgn::write(&document) }))
                    .await?
            }
            order => self.obey(order, guest).map(|()| RoomAnswer::Done)?,
        })
    }

    fn obey(&mut self, order: RoomRequest, guest: Guest) -> Result<(), RoomError> {
        match order {
            RoomRequest::Ping => {}
            RoomRequest::Rename { name } => {
                self.guest = Some(Guest { name: checked_name(&name)?, ..guest });
            }
            RoomRequest::List => {
                self.go(Place::List);
                self.hall.commons.directory().follow(guest.id, &self.peer);
            }
            RoomRequest::Summons => self.hall.commons.summoner().listen(guest.id, &self.peer),
            RoomRequest::Watch { table } => self.watch(&table, guest.id)?,
            RoomRequest::Sit { army } => self.table()?.sit(army, &guest)?,
            RoomRequest::Stand { army } => self.table()?.stand(army, guest.id)?,
            RoomRequest::Fill { army, level, rating } => {
                self.table()?.fill(army, level, rating, guest.id)?
            }
            RoomRequest::Free { army } => {
                self.table()?.vacate(Substitute { army, level: None, rating: None }, guest.id)?
            }
            RoomRequest::Close => self.table()?.close(guest.id)?,
            RoomRequest::Act { command } => self.table()?.act(guest.id, command)?,
            RoomRequest::Pace { pace } => self.table()?.set_pace(guest.id, pace)?,
            RoomRequest::Rematch { wanted } => self.table()?.rematch(guest.id, wanted)?,
            RoomRequest::DeclineRematch => self.table()?.decline_rematch(guest.id)?,
            _ => return Err(NotAllowed.because("you have said hello already")),
        }
        Ok(())
    }

    fn table(&self) -> Result<MutexGuard<'_, HostedTable>, RoomError> {
        match &self.place {
            Place::Table(table) => Ok(lock(table)),
            _ => Err(NoTable.because("watch a table first")),
        }
    }

    fn watch(&mut self, id: &str, guest: GuestId) -> Result<(), RoomError> {
        let table = self.hall.find(id)?;
        if !matches!(&self.place, Place::Table(watched) if Arc::ptr_eq(watched, &table)) {
            self.go(Place::Table(table));
        }
        let joined = self.table()?.join(guest, &self.peer);
        joined.inspect_err(|_| self.place = Place::Door)?;
        self.round_trip_changed();
        Ok(())
    }

    fn go(&mut self, place: Place) {
        match std::mem::replace(&mut self.place, place) {
            Place::Door => {}
            Place::List => self.hall.commons.directory().unfollow(&self.peer),
            Place::Table(table) => lock(&table).leave(&self.peer),
        }
    }

    /// A hint is answered when it is ready, so the guest can move meanwhile.
    fn begin_hint(&mut self, id: u32, guest: GuestId) -> Result<(), RoomError> {
        let running = self.table()?.adviser(guest)?;
        if self.hint.as_ref().is_some_and(|hint| !hint.is_finished()) {
            return Err(Limit.because("a hint is on its way"));
        }
        let (hall, peer) = (self.hall.clone(), self.peer.clone());
        self.hint = Some(tokio::spawn(async move {
            let hint = match hall.hints.try_acquire() {
                Ok(_turn) => running.hint().await,
                Err(_) => Err(Limit.because("the room's AI is too busy for a hint")),
            };
            reply(&peer, id, hint.map(|hint| RoomAnswer::Hint { hint }));
        }));
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(hint) = &self.hint {
            hint.abort();
        }
        if let Some(guest) = &self.guest {
            self.hall.commons.summoner().forget(guest.id, &self.peer);
        }
        self.go(Place::Door);
    }
}
