//! Finds what each request means.

use futures_util::FutureExt;
use sixfold_service::{
    Fault,
    players::opponents,
    room::RoomProblem::{AiBusy, HelloFirst, HintOnItsWay, NoSuchTable, NotWatching},
    show,
};

use super::{Room, sessions::Place};
use crate::{
    Closing, Frame, PeerId,
    commons::Commons,
    guest::{Guest, GuestId, checked_name},
    peer::encode,
    protocol::{GuestMessage, Refused, RoomAnswer, RoomMessage, RoomRequest, Substitute},
    refused::{Result, refuse, require},
    table::HostedTable,
};

type Work = Box<dyn FnOnce() -> Result<RoomAnswer> + Send>;

/// An answer that takes long enough to delay other tables' moves, and needs nothing of the room.
pub struct Errand {
    id: u32,
    work: Work,
}

impl Errand {
    pub fn run(self) -> Frame {
        reply(self.id, (self.work)())
    }
}

enum Handled {
    Answered(RoomAnswer),
    Aside(Work),
    /// It is answered when it is ready, so the guest can move meanwhile.
    Awaited,
}

fn aside(work: impl FnOnce() -> Result<RoomAnswer> + Send + 'static) -> Result<Handled> {
    Ok(Handled::Aside(Box::new(work)))
}

fn reply(id: u32, answered: Result<RoomAnswer>) -> Frame {
    encode(&match answered {
        Ok(answer) => RoomMessage::Reply { id, answer },
        Err(error) => RoomMessage::Refused { id: Some(id), error },
    })
}

impl Room {
    pub(super) fn handle(&mut self, peer: PeerId, message: GuestMessage) -> Option<Errand> {
        let GuestMessage { id, request } = message;
        let answered = match (request, self.session(peer).guest.clone()) {
            (RoomRequest::Hello { token, name }, None) => {
                let welcome = self.welcome(peer, token, name);
                let is_refused = welcome.is_err();
                self.commons.peers.send(peer, reply(id, welcome));
                if is_refused {
                    self.close(peer, Closing::Unwelcome);
                }
                return None;
            }
            (_, None) => refuse(HelloFirst),
            (request, Some(guest)) => match self.consider(peer, id, request, guest) {
                Ok(Handled::Answered(answer)) => Ok(answer),
                Ok(Handled::Aside(work)) => return Some(Errand { id, work }),
                Ok(Handled::Awaited) => return None,
                Err(error) => Err(error),
            },
        };
        self.commons.peers.send(peer, reply(id, answered));
        None
    }

    fn consider(
        &mut self,
        peer: PeerId,
        id: u32,
        request: RoomRequest,
        guest: Guest,
    ) -> Result<Handled> {
        use RoomAnswer as Answer;
        Ok(Handled::Answered(match request {
            RoomRequest::Boards => Answer::Boards { boards: show::boards().into() },
            RoomRequest::Cast => Answer::Cast { cast: opponents::cast().into() },
            RoomRequest::Geometry { board } => {
                return aside(move || {
                    Ok(Answer::Geometry { geometry: show::geometry(board).into() })
                });
            }
            RoomRequest::BoardInfo { board } => {
                return aside(move || {
                    Ok(Answer::BoardInfo { info: show::board_info(board).into() })
                });
            }
            RoomRequest::Gallery => {
                return aside(|| Ok(Answer::Gallery { gallery: show::gallery().into() }));
            }
            RoomRequest::Shuffled { board, lot } => {
                let refusal =
                    |fault| Refused::invalid("this board's start cannot be shuffled", fault);
                Answer::Shuffled { position: show::shuffled(board, lot).map_err(refusal)?.into() }
            }
            RoomRequest::Sandbox { sandbox } => {
                return aside(|| Ok(Answer::Sandbox { sandbox: show::sandbox(sandbox)?.into() }));
            }
            RoomRequest::Exercise { exercise } => {
                let unknown = |it| Refused::invalid("no such exercise, or no such moves in it", it);
                let judge = move || show::exercise(&exercise).map_err(unknown);
                return aside(move || Ok(Answer::Exercise { exercise: judge()?.into() }));
            }
            RoomRequest::Create { plan } => {
                let source = self.commons.peers.open[&peer].source();
                Answer::Created { table: self.create(plan, &guest, source)? }
            }
            RoomRequest::Reach { cell } => {
                Answer::Reach { reach: self.at_table(peer, |table, _| table.reach(&cell))?.into() }
            }
            RoomRequest::Help { army } => {
                Answer::Help { help: self.at_table(peer, |table, _| table.help(army))?.into() }
            }
            RoomRequest::Past { ply } => {
                Answer::Past { scene: self.at_table(peer, |table, _| table.past(ply))?.into() }
            }
            RoomRequest::Hint => {
                return self.begin_hint(peer, id, guest.id).map(|()| Handled::Awaited);
            }
            RoomRequest::Pgn => {
                let document = self.at_table(peer, |table, room| table.document(room))?;
                return aside(move || Ok(Answer::Pgn { pgn: sixfold_pgn::write(&document) }));
            }
            RoomRequest::Record { table } => {
                let record =
                    self.visit(self.find(&table)?, |it, room| it.record_for(room, guest.id));
                let (round, document) = record.ok_or(NoSuchTable)??;
                let pgn = move || sixfold_pgn::write(&document);
                return aside(move || Ok(Answer::Record { round, pgn: pgn() }));
            }
            order => self.obey(peer, order, guest).map(|()| Answer::Done)?,
        }))
    }

    fn obey(&mut self, peer: PeerId, order: RoomRequest, guest: Guest) -> Result {
        let room = &mut self.commons;
        match order {
            RoomRequest::Hello { .. } => return refuse(HelloFirst),
            RoomRequest::Ping => {}
            RoomRequest::Rename { name } => {
                self.session(peer).guest = Some(Guest { name: checked_name(&name)?, ..guest });
            }
            RoomRequest::List => {
                self.go(peer, Place::List);
                self.commons.directory.follow(guest.id, peer, &mut self.commons.peers);
            }
            RoomRequest::Summons => room.summoner.listen(guest.id, peer, &mut room.peers, room.now),
            RoomRequest::Collect => {
                room.peers.open.entry(peer).and_modify(|peer| peer.collects = true);
                room.offer_ended(guest.id)?;
            }
            RoomRequest::Collected { number } => {
                room.storage.collected(guest.id, number)?;
                room.offer_ended(guest.id)?;
            }
            RoomRequest::ReplaceInvitation => self.replace_invitation_for(guest.id)?,
            RoomRequest::Remove { army } => {
                let removed = self.at_table(peer, |table, _| table.guest_at(army))?;
                self.remove_guest(removed, guest.id)?;
            }
            RoomRequest::Watch { table } => self.watch(peer, &table, guest.id)?,
            order => {
                self.at_table(peer, |table, room| obey_at_table(table, room, order, &guest))?
            }
        }
        Ok(())
    }

    pub(super) fn at_table<T>(
        &mut self,
        peer: PeerId,
        change: impl FnOnce(&mut HostedTable, &mut Commons) -> Result<T>,
    ) -> Result<T> {
        let Place::Table(key) = self.session(peer).place else { return refuse(NotWatching) };
        self.visit(key, change).ok_or(NoSuchTable)?
    }

    fn watch(&mut self, peer: PeerId, id: &str, guest: GuestId) -> Result {
        let place = Place::Table(self.find(id)?);
        if self.session(peer).place != place {
            self.go(peer, place);
        }
        let joined = self.at_table(peer, |table, room| table.join(room, guest, peer));
        joined.inspect_err(|_| self.session(peer).place = Place::Door)
    }

    fn begin_hint(&mut self, peer: PeerId, id: u32, guest: GuestId) -> Result {
        require(self.hints.iter().all(|&(asker, ..)| asker != peer), HintOnItsWay)?;
        require(self.hints.len() < self.commons.limits.hints_at_once, AiBusy)?;
        let hint = self.at_table(peer, |table, _| table.hint(guest))?;
        self.hints.push((peer, id, hint));
        Ok(())
    }

    pub(super) fn answer_hints(&mut self) {
        self.hints.retain_mut(|(peer, id, hint)| {
            let Some(found) = hint.now_or_never() else { return true };
            let found = found.map_err(|_| Refused::new("the match has ended", Fault::Ended));
            let answer = found.map(|hint| RoomAnswer::Hint { hint: hint.into() });
            self.commons.peers.send(*peer, reply(*id, answer));
            false
        });
    }
}

fn obey_at_table(
    table: &mut HostedTable,
    room: &mut Commons,
    order: RoomRequest,
    guest: &Guest,
) -> Result {
    match order {
        RoomRequest::Sit { army } => table.sit(room, army, guest),
        RoomRequest::Stand { army } => table.stand(room, army, guest.id),
        RoomRequest::Fill { army, level, rating } => {
            table.fill(room, Substitute { army, level: Some(level), rating }, guest.id)
        }
        RoomRequest::Free { army } => {
            table.vacate(room, Substitute { army, level: None, rating: None }, guest.id)
        }
        RoomRequest::Close => table.close(room, guest.id),
        RoomRequest::Act { command } => table.act(room, guest.id, command),
        RoomRequest::Pace { pace } => table.set_pace(room, guest.id, pace),
        RoomRequest::Rematch { wanted } => table.rematch(room, guest.id, wanted),
        RoomRequest::DeclineRematch => table.decline_rematch(room, guest.id),
        RoomRequest::React { reaction } => table.react(room, guest.id, reaction),
        RoomRequest::Draw { shapes } => table.draw(room, guest.id, shapes),
        other => Err(Refused::new("that is not handled", Fault::internal(format!("{other:?}")))),
    }
}
