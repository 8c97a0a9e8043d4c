//! Who sits where, and on what terms. Its serde form is stored, so a change needs a migration.

use serde::{Deserialize, Deserializer, Serialize};
use sixfold_board::Army;
use sixfold_service::{players::opponents::cast, room::RoomProblem::*};
use sixfold_table::{NAME_CHARS, Refusal, ReplayError, Seat, Start, Table};

use crate::{
    Limits,
    chance::Chance,
    guest::{Guest, GuestId, checked_name, look_alike},
    protocol::{Occupant, SeatPlan, Substitute, TablePlan, TableTerms},
    refused::{Result, require},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    Open,
    Guest(Guest),
    #[serde(alias = "named-ai")]
    Ai(#[serde(deserialize_with = "stored_ai")] Seat),
}

/// A room's file of format 1 has an AI's level, or its level and its name.
fn stored_ai<'de, D: Deserializer<'de>>(stored: D) -> std::result::Result<Seat, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Level(u8),
        Named(u8, String),
        Whole(Seat),
    }
    Ok(match Stored::deserialize(stored)? {
        Stored::Level(level) => Seat::ai(level),
        Stored::Named(level, name) => Seat::from_label(name, Some(level)),
        Stored::Whole(seat) => seat,
    })
}

impl Holder {
    pub fn ai(level: u8, rating: Option<u16>) -> Self {
        Self::Ai(Seat { rating, ..Seat::ai(level) })
    }

    /// An AI of that strength, or a free seat.
    pub fn substitute(&Substitute { level, rating, .. }: &Substitute) -> Self {
        level.map_or(Self::Open, |level| Self::ai(level, rating))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    pub terms: TableTerms,
    pub creator: GuestId,
    pub holders: Vec<Holder>,
    /// The matches begun here.
    pub round: u32,
    /// The match has ended, and waits for its players to collect it.
    #[serde(rename = "archived")]
    pub handed_out: bool,
    /// The seats whose holders have changed places in this match.
    #[serde(default)]
    pub swaps: Vec<(Army, Army)>,
}

impl Seating {
    pub fn new(plan: TablePlan, creator: &Guest, limits: &Limits) -> Result<Self> {
        let grace = &limits.grace_seconds;
        let (&least, &most) = (grace.start(), grace.end());
        require(grace.contains(&plan.terms.grace_seconds), InvalidGrace { least, most })?;
        plan.terms.board.admit().map_err(|full| Refusal::from(ReplayError::from(full)))?;
        let holder = |seat| match seat {
            SeatPlan::Open => Ok(Holder::Open),
            SeatPlan::Ai { level, rating } => Ok(Holder::ai(level, rating)),
            SeatPlan::Character { id } => {
                let character = cast().into_iter().find(|seat| seat.id.as_ref() == Some(&id));
                Ok(Holder::Ai(character.ok_or(NoSuchCharacter)?))
            }
            SeatPlan::Mine { name: Some(name) } if name.is_empty() => {
                Ok(Holder::Guest(Guest { id: creator.id, name }))
            }
            SeatPlan::Mine { name } => checked_name(name.as_ref().unwrap_or(&creator.name))
                .map(|name| Holder::Guest(Guest { id: creator.id, name })),
        };
        let holders = plan.seats.into_iter().map(holder).collect::<Result<_>>()?;
        let seating = Self {
            terms: plan.terms,
            creator: creator.id,
            holders,
            round: 0,
            handed_out: false,
            swaps: Vec::new(),
        };
        let table = Table::new(seating.start(), |_| Vec::new())?;
        require(table.game().outcome().is_none(), AlreadyOver)?;
        Ok(seating)
    }

    pub fn start(&self) -> Start {
        let seat = |holder: &Holder| match holder {
            Holder::Open => Seat::default(),
            Holder::Guest(guest) => Seat::person(guest.name.clone()),
            Holder::Ai(seat) => seat.clone(),
        };
        Start {
            board: self.terms.board,
            position: self.terms.position.clone(),
            options: self.terms.options,
            seats: self.holders.iter().map(seat).collect(),
            clock: self.terms.clock,
            handicaps: self.terms.handicaps.clone(),
            playing_minutes: self.terms.playing_minutes,
        }
    }

    pub fn seated(&self) -> impl Iterator<Item = (Army, &Guest)> + Clone {
        let armies = self.terms.board.board().armies();
        armies.zip(&self.holders).filter_map(|(army, holder)| match holder {
            Holder::Guest(guest) => Some((army, guest)),
            _ => None,
        })
    }

    pub fn armies_of(&self, guest: GuestId) -> Vec<Army> {
        self.seated().filter(|(_, seated)| seated.id == guest).map(|(army, _)| army).collect()
    }

    pub fn seats(&self, guest: GuestId) -> bool {
        self.seated().any(|(_, seated)| seated.id == guest)
    }

    pub fn involves(&self, guest: GuestId) -> bool {
        self.creator == guest || self.seats(guest)
    }

    /// The guest who has the match alone, and so may undo and pause as in the app.
    pub fn owner(&self) -> Option<GuestId> {
        let first = self.seated().next().map_or(self.creator, |(_, guest)| guest.id);
        let alone = self.is_full() && self.seated().all(|(_, guest)| guest.id == first);
        alone.then_some(first)
    }

    /// A match begins as soon as the table is full.
    pub fn is_full(&self) -> bool {
        !self.holders.contains(&Holder::Open)
    }

    pub fn has_ai(&self) -> bool {
        self.holders.iter().any(|holder| matches!(holder, Holder::Ai(_)))
    }

    pub fn occupants(&self, viewer: Option<GuestId>) -> Vec<Occupant> {
        let occupant = |holder: &Holder| match holder {
            Holder::Open => Occupant::Open,
            Holder::Ai(seat) => Occupant::Ai {
                level: seat.level.unwrap_or_default(),
                rating: seat.rating,
                character: seat.id.clone(),
            },
            Holder::Guest(guest) => {
                Occupant::Guest { name: guest.name.clone(), yours: Some(guest.id) == viewer }
            }
        };
        self.holders.iter().map(occupant).collect()
    }

    pub fn check_creator(&self, guest: GuestId) -> Result {
        require(self.creator == guest, CreatorOnly)?;
        require(!self.is_full(), Begun)
    }

    pub fn take(&mut self, army: Army, newcomer: Holder) -> Result {
        let holder = self.holders.get_mut(army.index()).ok_or(NoSuchSeat { army })?;
        require(*holder == Holder::Open, SeatTaken { army })?;
        *holder = newcomer;
        Ok(())
    }

    /// The guest, with a number after a name that someone else at the table has.
    pub fn told_apart(&self, guest: &Guest) -> Guest {
        let others = self.holders.iter().filter_map(|holder| match holder {
            Holder::Guest(other) if other.id != guest.id => Some(&other.name),
            Holder::Ai(seat) => Some(&seat.name),
            _ => None,
        });
        let stem: String = guest.name.chars().take(NAME_CHARS - " 2".len()).collect();
        let mut name = guest.name.clone();
        for number in 2.. {
            if !others.clone().any(|other| look_alike(other, &name)) {
                break;
            }
            name = format!("{stem} {number}");
        }
        Guest { id: guest.id, name }
    }

    pub fn stand(&mut self, army: Army, guest: GuestId) -> Result {
        require(!self.is_full(), Begun)?;
        require(self.armies_of(guest).contains(&army), NotYourSeat)?;
        self.holders[army.index()] = Holder::Open;
        Ok(())
    }

    /// A guest who takes over an AI's army changes places with it, until that is taken back or the
    /// match is over.
    pub fn swap_only(&mut self, swaps: Vec<(Army, Army)>) {
        for (one, other) in self.swaps.iter().rev().chain(&swaps) {
            self.holders.swap(one.index(), other.index());
        }
        self.swaps = swaps;
    }

    /// The guest's armies, with those that fell before the guest took over another.
    pub fn armies_played_by(&self, guest: GuestId) -> Vec<Army> {
        let mut armies = self.armies_of(guest);
        for (fallen, taken) in self.swaps.iter().rev() {
            armies.extend(armies.contains(taken).then_some(fallen));
        }
        armies
    }

    /// Chosen sides and handicaps are meant for certain people, who therefore keep their seats.
    fn seats_are_alike(&self) -> bool {
        let TableTerms { options, handicaps, .. } = &self.terms;
        options.sides.is_none() && options.points.is_none() && handicaps.is_empty()
    }

    pub fn begin_round(&mut self, chance: &mut Chance) {
        if self.round == 0 && self.terms.shuffle && self.seats_are_alike() {
            fastrand::Rng::with_seed(chance.number()).shuffle(&mut self.holders);
        }
        if self.round > 0 {
            self.terms.position = self.start().reshuffled().position;
        }
        self.round += 1;
    }

    /// The seating for a rematch, with the rules and seats that the match ended with. Everyone
    /// moves on by one seat, which keeps teams together.
    pub fn rematch(&self, table: &Table, substitutes: &[Substitute]) -> Self {
        let (begun, ended) = (&table.replay().record().start, table.rematch());
        let mut next = Self { handed_out: false, ..self.clone() };
        for substitute in substitutes {
            next.holders[substitute.army.index()] = Holder::substitute(substitute);
        }
        next.swap_only(Vec::new());
        next.terms.options = ended.options;
        // Only a guest who has the table alone can have changed its seats.
        if let Some(id) = self.owner().filter(|_| substitutes.is_empty()) {
            let holder = |seat: Seat| match seat.level {
                None => Holder::Guest(Guest { id, name: seat.name }),
                Some(_) => Holder::Ai(seat),
            };
            for (index, seat) in ended.seats.into_iter().enumerate() {
                if seat != begun.seats[index] {
                    next.holders[index] = holder(seat);
                }
            }
        }
        if next.seats_are_alike() {
            next.holders.rotate_right(1);
        }
        next
    }
}
