//! The pieces that change hands in a sequel.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Cell};
use sixfold_rules::Role;
use specta::Type;

use super::ply::Ply;

/// Every piece that the first mover's team takes and loses, the dearest first. Two of one kind
/// cancel. A pawn that is promoted and then taken counts as a pawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Trade {
    pub won: Vec<Role>,
    pub lost: Vec<Role>,
}

impl Trade {
    pub(super) fn balance(&self) -> i32 {
        let worth = |roles: &[Role]| roles.iter().map(|role| role.points() as i32).sum::<i32>();
        worth(&self.won) - worth(&self.lost)
    }
}

/// A piece made by promotion that is still on the board.
#[derive(Clone, Copy)]
pub(super) struct Promoted {
    pub step: usize,
    role: Role,
    cell: Cell,
    is_ours: bool,
}

pub(super) struct Account {
    pub trade: Trade,
    /// Each loss with its step, before any is cancelled.
    pub losses: Vec<(usize, Role)>,
    promoted: Vec<Promoted>,
}

impl Account {
    pub fn of(plies: &[Ply], is_in_our_team: impl Fn(Army) -> bool) -> Self {
        let (mut won, mut losses, mut promoted) = (Vec::new(), Vec::new(), Vec::<Promoted>::new());
        for (step, ply) in plies.iter().enumerate() {
            let (Some(played), is_ours) = (ply.step, is_in_our_team(ply.by)) else { continue };
            if let Some(piece) = ply.taken {
                let was_pawn = promoted.iter().any(|it| it.cell == played.to());
                promoted.retain(|it| it.cell != played.to());
                let role = if was_pawn { Role::Pawn } else { piece.role };
                if is_ours {
                    won.push(role);
                } else if piece.army.is_some_and(&is_in_our_team) {
                    losses.push((step, role));
                }
            }
            let cell = played.to();
            promoted.iter_mut().filter(|it| it.cell == played.from()).for_each(|it| it.cell = cell);
            promoted.extend(played.promotion().map(|role| Promoted { step, role, cell, is_ours }));
        }
        let mut lost: Vec<_> = losses.iter().map(|&(_, role)| role).collect();
        won.retain(|role| {
            let twin = lost.iter().position(|other| other == role);
            twin.map(|index| lost.remove(index)).is_none()
        });
        won.sort_by_key(|&role| Reverse(role));
        lost.sort_by_key(|&role| Reverse(role));
        Self { trade: Trade { won, lost }, losses, promoted }
    }

    pub fn own_promotion(&self) -> Option<Promoted> {
        self.promoted.iter().copied().find(|it| it.is_ours)
    }

    pub fn rival_promotion(&self) -> Option<Promoted> {
        self.promoted.iter().copied().find(|it| !it.is_ours)
    }

    /// In points, with the promotions.
    pub fn balance(&self) -> i32 {
        let growth = |it: &Promoted| {
            (it.role.points() - Role::Pawn.points()) as i32 * if it.is_ours { 1 } else { -1 }
        };
        self.trade.balance() + self.promoted.iter().map(growth).sum::<i32>()
    }

    /// The trade, if it is a gain and no rival's promotion is paid for it.
    pub fn gain(&self) -> Option<&Trade> {
        (self.trade.balance() > 0 && self.rival_promotion().is_none()).then_some(&self.trade)
    }

    /// The step that takes the dearest piece, if the trade is a loss that no promotion makes up for.
    pub fn worst_loss(&self) -> Option<usize> {
        let is_loss = self.trade.balance() < 0 && self.balance() < 0;
        let dearest = self.trade.lost.first().filter(|_| is_loss)?;
        self.losses.iter().find(|(_, role)| role == dearest).map(|&(step, _)| step)
    }
}
