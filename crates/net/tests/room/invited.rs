//! Each test starts a relay of its own on loopback, and names it before anything is invited.

use std::net::SocketAddr;

use iroh_relay::server::{RelayConfig, Server as Relay, ServerConfig};
use sixfold_board::BoardId;
use sixfold_net::{Link, LinkError};
use sixfold_room::protocol::{ErrorCode::*, *};
use sixfold_service::room::{Invitation, RoomProblem};
use tokio::time::timeout;

use crate::harness::*;

async fn relay_at(address: SocketAddr) -> Relay {
    let mut config = ServerConfig::default();
    config.relay = Some(RelayConfig::new(address));
    Relay::spawn(config).await.unwrap()
}

async fn relay() -> Relay {
    relay_at(([127, 0, 0, 1], 0).into()).await
}

async fn text_when(venue: &Venue, state: RelayState) -> String {
    let mut changes = venue.room.inviting();
    let found = changes.wait_for(|it| it.as_ref().is_some_and(|it| it.relay == state));
    timeout(PATIENCE, found).await.unwrap().unwrap().clone().unwrap().text.unwrap()
}

async fn invite(venue: &mut Venue, relay: &Relay) -> Invitation {
    let url = format!("http://{}/", relay.http_addr().unwrap());
    venue.room.invite(Some(url.parse().unwrap())).await;
    text_when(venue, RelayState::Reached).await.parse().unwrap()
}

async fn knock(invitation: &Invitation, token: &str) -> Result<Visitor, Refused> {
    Visitor::on(Link::invited(invitation).await.unwrap()).greet(Some(token.into())).await
}

async fn at_table(invitation: &Invitation, token: &str, table: &str) -> Visitor {
    let mut guest = knock(invitation, token).await.unwrap();
    guest.watch(table).await;
    guest
}

async fn host_and_friend(venue: &Venue, invitation: &Invitation, plan: TablePlan) -> [Visitor; 2] {
    let mut host = venue.host().await;
    let mut friend = at_table(invitation, "", &host.create(plan).await).await;
    friend.ok(RoomRequest::Sit { army: CRIMSON }).await;
    host.sync().await;
    [host, friend]
}

async fn problem(invitation: &Invitation) -> RoomProblem {
    match Link::invited(invitation).await {
        Err(LinkError::Invitation(problem)) => problem,
        _ => panic!("no problem with the invitation"),
    }
}

#[test]
fn an_invitation_is_read_whole_or_not_at_all() {
    let (host, secret, relay) = ("ab".repeat(32), "cd".repeat(16), "http://127.0.0.1:9/".into());
    let invitation = Invitation { host, secret, relay };
    let text = invitation.to_string();
    assert_eq!(text.parse(), Ok(invitation));
    for end in 0..text.len() {
        assert_eq!(text[..end].parse::<Invitation>(), Err(RoomProblem::InvitationCut));
    }
    assert_eq!(text.replacen('1', "2", 1).parse::<Invitation>(), Err(RoomProblem::OtherVersion));
}

#[tokio::test]
async fn the_same_invitation_serves_after_the_host_and_the_relay_restart() {
    let (mut venue, relay) = (Venue::open(), relay().await);
    let invitation = invite(&mut venue, &relay).await;
    let mut players = host_and_friend(&venue, &invitation, duel(|it| it.clock = ONE_MINUTE)).await;
    play(&mut players, &["e4", "e5"]).await;
    let [_, mut friend] = players;
    let mut venue = venue.restart().await;
    friend.until(|friend| friend.room_stopped).await;
    let (token, id) = friend.vanish();
    assert_eq!(invite(&mut venue, &relay).await, invitation);
    let mut players = [venue.host().await, at_table(&invitation, &token, &id).await];
    players[0].watch(&id).await;
    play(&mut players, &["Nf3"]).await;

    let ([mut host, friend], address) = (players, relay.http_addr().unwrap());
    relay.shutdown().await.unwrap();
    friend.wait_for_end().await;
    text_when(&venue, RelayState::CutOff).await;
    assert_eq!(host.sync().await.running_clock(), None);
    assert_eq!(host.state().away, [Absence { army: CRIMSON, grace_ms: None, replaced: false }]);
    let _relay = relay_at(address).await;
    assert_eq!(text_when(&venue, RelayState::Reached).await, invitation.to_string());
    let friend = at_table(&invitation, &token, &id).await;
    assert_eq!((friend.moves(), friend.running_clock()), (vec!["e4", "e5", "Nf3"], Some(CRIMSON)));
}

#[tokio::test]
async fn a_replaced_invitation_lets_in_only_players_and_not_a_removed_one() {
    let (mut venue, relay) = (Venue::open(), relay().await);
    let old = invite(&mut venue, &relay).await;
    let replaced = RoomProblem::InvitationReplaced.into();
    for secret in ["", &old.secret[..2], &"0".repeat(32)] {
        let wrong = Invitation { secret: secret.into(), ..old.clone() };
        assert_eq!(*knock(&wrong, "").await.err().unwrap().fault, replaced);
    }
    let seats = plan(BoardId::Radial3, &[MINE, OPEN, AI], |_| ());
    let [mut host, mut friend] = host_and_friend(&venue, &old, seats).await;
    for request in [RoomRequest::ReplaceInvitation, RoomRequest::Remove { army: CRIMSON }] {
        assert_eq!(friend.refused(request).await, NotAllowed);
    }
    let (token, id) = friend.vanish();
    let watcher = at_table(&old, "", &id).await;
    host.ok(RoomRequest::ReplaceInvitation).await;
    watcher.wait_for_end().await;
    assert_eq!(*knock(&old, "").await.err().unwrap().fault, replaced);

    let friend = at_table(&old, &token, &id).await;
    host.ok(RoomRequest::Remove { army: CRIMSON }).await;
    friend.wait_for_end().await;
    assert!(!host.view().seats[1].is_person());
    assert_eq!(*knock(&old, &token).await.err().unwrap().fault, replaced);
    let new = text_when(&venue, RelayState::Reached).await.parse().unwrap();
    assert!(at_table(&new, &token, &id).await.view().yours.is_empty());
}

#[tokio::test]
async fn an_absent_host_is_told_from_an_unreachable_relay() {
    let (mut venue, relay) = (Venue::open(), relay().await);
    let invitation = invite(&mut venue, &relay).await;
    venue.room.stop().await;
    // It is bound, so that no other test gets the port, and never answers.
    let dead = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let dead_relay = format!("http://{}/", dead.local_addr().unwrap());
    let stranded = Invitation { relay: dead_relay, ..invitation.clone() };
    assert_eq!(
        tokio::join!(problem(&invitation), problem(&stranded)),
        (RoomProblem::HostAbsent, RoomProblem::RelayUnreachable)
    );
}

#[tokio::test]
async fn invited_guests_keep_to_the_limits_as_one_address() {
    let mut venue = Venue::with(|it| (it.connections_per_address, it.tables_per_address) = (2, 1));
    let relay = relay().await;
    let invitation = invite(&mut venue, &relay).await;
    let (first, second) = (knock(&invitation, "").await, knock(&invitation, "").await);
    let (mut first, mut second) = (first.unwrap(), second.unwrap());
    assert_eq!(knock(&invitation, "").await.err().unwrap().code, Limit);
    first.create(duel(|_| ())).await;
    assert_eq!(second.refused(RoomRequest::Create { plan: duel(|_| ()) }).await, Limit);

    let mut wordy = Link::invited(&invitation).await.unwrap();
    let request = RoomRequest::Rename { name: "x".repeat(8193) };
    wordy.send(&GuestMessage { id: 1, request }).await.unwrap();
    assert_eq!(timeout(PATIENCE, wordy.receive_text()).await.unwrap(), None);
}

#[tokio::test]
async fn a_table_that_the_host_cannot_see_keeps_nobody_in() {
    let (mut venue, relay) = (Venue::open(), relay().await);
    let old = invite(&mut venue, &relay).await;
    let mut stranger = knock(&old, "").await.unwrap();
    stranger.create(duel(|it| it.unlisted = true)).await;
    let token = stranger.token.clone();
    venue.host().await.ok(RoomRequest::ReplaceInvitation).await;
    stranger.wait_for_end().await;
    let refused = knock(&old, &token).await.err().unwrap();
    assert_eq!(*refused.fault, RoomProblem::InvitationReplaced.into());
}

#[tokio::test]
async fn a_guest_who_is_removed_after_the_match_stays_in_it_and_an_ai_plays_the_next() {
    let (mut venue, relay) = (Venue::open(), relay().await);
    let invitation = invite(&mut venue, &relay).await;
    let mut players = host_and_friend(&venue, &invitation, duel(|_| ())).await;
    play(&mut players, &FOOLS_MATE).await;
    let [mut host, _] = players;
    host.ok(RoomRequest::Remove { army: CRIMSON }).await;
    assert!(host.view().seats[1].is_person());
    host.ok(RoomRequest::Rematch { wanted: true }).await;
    assert_eq!((host.state().round, &host.view().yours), (2, &vec![CRIMSON]));
}
