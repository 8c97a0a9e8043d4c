//! Designs, and the designer's drawing with what the rules say of it.

use serde::{Deserialize, Serialize};
use sixfold_board::{Board, BoardSpec, Shape};
use sixfold_designs::{Design, Drawing, Flaw, Sizes, player_counts};
use sixfold_notation::board_of;
use sixfold_rules::{Doubt, Options};
use specta::Type;

use super::{board::board_info, scene::piece, usual_race};
use crate::{
    problems::PositionProblem,
    view::{BoardInfo, PieceView, wire},
};

wire! {
    pub struct DesignCard {
        /// Only for one of the gallery, whose title is English.
        pub gallery_id: Option<String>,
        /// Only for one in the library.
        pub saved_id: Option<u32>,
        pub title: String,
        pub position: String,
        pub board: BoardInfo,
        /// The options to suggest.
        pub options: Options,
    }

    #[serde(tag = "type")]
    pub enum DesignFlaw {
        /// It cannot be played so.
        Fault { problem: PositionProblem },
        KingAttacked,
        CanBeTaken,
        NeverPromotes,
    }

    pub struct DesignRemark {
        pub flaw: DesignFlaw,
        pub cells: Vec<String>,
    }

    pub struct DesignView {
        pub drawing: Drawing,
        pub shape: Shape,
        pub players: u8,
        /// The numbers of players that each shape is offered for.
        pub shapes: Vec<(Shape, Vec<u8>)>,
        pub files: u32,
        pub ranks: u32,
        pub sizes: Sizes,
        pub double_step: bool,
        /// Whether the other value of `double_step` is allowed.
        pub double_step_is_free: bool,
        /// None for each army's last row.
        pub promotion: Option<u32>,
        /// The earlier rows on which pawns could promote.
        pub promotion_rows: Vec<u32>,
        pub pieces: Vec<PieceView>,
        pub remarks: Vec<DesignRemark>,
        /// If it can be played.
        pub card: Option<DesignCard>,
    }
}

impl DesignCard {
    /// None if the text names no board.
    pub fn new(title: String, position: String) -> Option<Self> {
        let board = board_of(&position).ok()?;
        let options = if board.is_multiplayer() { usual_race() } else { Options::default() };
        Some(Self {
            gallery_id: None,
            saved_id: None,
            title,
            position,
            board: board_info(board),
            options,
        })
    }
}

pub fn gallery() -> Vec<DesignCard> {
    let card = |Design { id, title, position, rules }: &Design| {
        let plain = DesignCard::new(title.clone(), position.clone())?;
        Some(DesignCard { gallery_id: Some(id.clone()), options: *rules, ..plain })
    };
    sixfold_designs::gallery().iter().filter_map(card).collect()
}

fn remark((flaw, cells): (Flaw, Vec<&str>)) -> DesignRemark {
    let flaw = match flaw {
        Flaw::Board(fault) => DesignFlaw::Fault { problem: (&fault).into() },
        Flaw::Position(fault) => DesignFlaw::Fault { problem: (&fault).into() },
        Flaw::Doubt(Doubt::KingAttacked) => DesignFlaw::KingAttacked,
        Flaw::Doubt(Doubt::CanBeTaken) => DesignFlaw::CanBeTaken,
        Flaw::Doubt(Doubt::NeverPromotes) => DesignFlaw::NeverPromotes,
    };
    DesignRemark { flaw, cells: cells.into_iter().map(String::from).collect() }
}

pub fn design_view(drawing: Drawing) -> DesignView {
    let (frame, plan, review) =
        (Board::new(drawing.frame), drawing.frame.blueprint(), drawing.review());
    let with_pawns = |double_step, promotion| {
        let mut changed = plan.clone();
        (changed.double_step, changed.promotion) = (double_step, promotion);
        BoardSpec::new(&changed).ok().map(|spec| spec.blueprint().promotion)
    };
    let rows = (1..=plan.ranks).filter_map(|row| with_pawns(plan.double_step, Some(row))?);
    DesignView {
        shape: plan.shape,
        players: plan.armies.len() as u8,
        shapes: [Shape::Grid, Shape::Ring, Shape::Sectors]
            .map(|it| (it, player_counts(it).into()))
            .into(),
        files: plan.files,
        ranks: plan.ranks,
        sizes: Sizes::of(drawing.frame),
        double_step: plan.double_step,
        double_step_is_free: with_pawns(!plan.double_step, plan.promotion).is_some(),
        promotion: plan.promotion,
        promotion_rows: rows.collect(),
        pieces: drawing.pieces_on(&frame).into_iter().map(|placed| piece(&frame, placed)).collect(),
        remarks: review.flaws.into_iter().map(remark).collect(),
        card: review.position.and_then(|position| DesignCard::new(String::new(), position)),
        drawing,
    }
}
