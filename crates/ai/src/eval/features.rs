//! What the evaluation counts. Features come in named groups, and each group serves one term.

use std::ops::Range;

/// The six parts of an army's score, in the order of [`Estimate::terms`](crate::Estimate).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Material,
    Mobility,
    Centre,
    Pawns,
    Threats,
    King,
}

pub struct Group {
    pub name: &'static str,
    pub features: Range<usize>,
    pub term: Term,
}

/// Receives one army's features.
pub trait Tally {
    fn add(&mut self, feature: usize, count: i32);
}

impl Tally for [i32; COUNT] {
    fn add(&mut self, feature: usize, count: i32) {
        self[feature] += count;
    }
}

/// Numbers the groups: each constant is the index of its group's first feature.
macro_rules! groups {
    ($($(#[$doc:meta])* $first:ident $name:literal $size:literal $term:ident;)+) => {
        groups!(@number 0; $($(#[$doc])* $first $size)+);
        pub const GROUPS: &[Group] =
            &[$(Group { name: $name, features: $first..$first + $size, term: Term::$term }),+];
    };
    (@number $at:expr; $(#[$doc:meta])* $first:ident $size:literal $($rest:tt)*) => {
        $(#[$doc])* pub const $first: usize = $at;
        groups!(@number $first + $size; $($rest)*);
    };
    (@number $at:expr;) => { pub const COUNT: usize = $at; };
}

groups! {
    /// Pawn to queen.
    MATERIAL "material" 5 Material;
    /// Pawn to queen, on a designed board: for each step by which it is wider than Classic.
    MATERIAL_BY_BREADTH "material-by-breadth" 5 Material;
    BISHOP_PAIR "bishop-pair" 1 Material;
    TEMPO "tempo" 1 Mobility;
    /// Knight to queen, by the square root of the cells reached.
    MOBILITY "mobility" 4 Mobility;
    /// Half open, open.
    ROOK_FILE "rook-file" 2 Mobility;
    /// Pawn to king.
    CENTRE "centre" 6 Centre;
    /// From the edge inwards. The next four groups must follow in the order of the roles.
    FILES "pawn-file" 4 Centre;
    KNIGHT_FILE "knight-file" 4 Centre;
    BISHOP_FILE "bishop-file" 4 Centre;
    ROOK_WING "rook-wing" 4 Centre;
    QUEEN_FILE "queen-file" 4 Centre;
    /// By distance from the home rank. The next three groups follow likewise.
    RANKS "knight-rank" 8 Centre;
    BISHOP_RANK "bishop-rank" 8 Centre;
    ROOK_RANK "rook-rank" 8 Centre;
    QUEEN_RANK "queen-rank" 8 Centre;
    /// Knight, bishop.
    OUTPOST "outpost" 2 Centre;
    MINOR_BEHIND_PAWN "minor-behind-pawn" 1 Centre;
    /// By steps to promotion; 0 for a pawn that cannot walk there.
    PAWN_STEPS "pawn-steps" 12 Pawns;
    PASSED "passed" 8 Pawns;
    /// A passed pawn whose next step is empty and safe.
    PASSED_FREE "passed-free" 8 Pawns;
    PASSED_OWN_KING "passed-own-king" 1 Pawns;
    PASSED_ENEMY_KING "passed-enemy-king" 1 Pawns;
    DOUBLED "doubled" 1 Pawns;
    ISOLATED "isolated" 1 Pawns;
    SUPPORTED "supported" 1 Pawns;
    PHALANX "phalanx" 1 Pawns;
    ADVANCED_CHAIN "advanced-chain" 1 Pawns;
    THREAT_BY_PAWN "threat-by-pawn" 1 Threats;
    THREAT_BY_MINOR "threat-by-minor" 1 Threats;
    THREAT_BY_ROOK "threat-by-rook" 1 Threats;
    /// Pawn, piece.
    HANGING "hanging" 2 Threats;
    KING_FILE "king-file" 4 King;
    KING_RANK "king-rank" 8 King;
    /// Own pawns one and two steps ahead of the king.
    SHELTER "shelter" 2 King;
    KING_OPEN_FILE "king-open-file" 1 King;
    /// Cells round the king that knights, bishops, rooks and queens attack.
    KING_PRESSURE "king-pressure" 4 King;
    /// Grows with the square of the pressure.
    KING_DANGER "king-danger" 1 King;
    SAFE_CHECK "safe-check" 4 King;
    KING_LINES "king-lines" 1 King;

    // These are counted on two-army boards alone.
    /// By rank, then file. The next five groups must follow in the order of the roles.
    PLACES "pawn-place" 32 Centre;
    KNIGHT_PLACE "knight-place" 32 Centre;
    BISHOP_PLACE "bishop-place" 32 Centre;
    ROOK_PLACE "rook-place" 32 Centre;
    QUEEN_PLACE "queen-place" 32 Centre;
    KING_PLACE "king-place" 32 King;
    /// Knight to queen, each with none to three moves.
    CRAMPED "cramped" 16 Mobility;
    /// Knight to queen, by the army's pawns.
    WITH_PAWNS "with-pawns" 4 Material;
    NEAR_ENEMY_KING "near-enemy-king" 4 Threats;
    NEAR_OWN_KING "near-own-king" 2 King;
    /// Own pawns on a bishop's colour, less those off it.
    BISHOP_PAWNS "bishop-pawns" 1 Mobility;
    /// Cells that the enemy attacks too, and that are not firmly held.
    RESTRICTED "restricted" 1 Mobility;
    /// A pawn that no other can guard: with its step attacked, and on an open file.
    BACKWARD "backward" 2 Pawns;
    CANDIDATE "candidate" 1 Pawns;
    PASSED_FILE "passed-file" 1 Pawns;
    PASSED_SUPPORTED "passed-supported" 1 Pawns;
    /// Path safe, step guarded, step blocked, own rook behind, enemy rook behind.
    PASSED_ESCORT "passed-escort" 5 Pawns;
    UNSTOPPABLE "unstoppable" 1 Pawns;
    /// The army to move has a piece to save, and more than one.
    THREAT_FACED "threat-faced" 2 Threats;
    THREAT_BY_PUSH "threat-by-push" 1 Threats;
    /// Weak pawns by minors and by rooks, minors by minors, weak pieces by rooks, and outnumbered.
    PRESSED "pressed" 5 Threats;
    /// Safe cells from which a knight or a slider would attack the queen.
    QUEEN_HARRIED "queen-harried" 2 Threats;
    /// Enemy pawns two and three steps ahead of the king.
    STORM "storm" 2 King;
    /// The king's three files: with both sides' pawns, the enemy's, its own, and none.
    KING_FILES "king-files" 4 King;
    /// The danger to the king, and its square.
    SIEGE "siege" 2 King;

    /// Among several armies a mate pays only its maker, so the attacker has a credit of its own:
    /// for cells attacked round enemy kings, and for the square of that.
    ASSAULT "assault" 2 Threats;
    /// Its officers that are attacked, guarded or not, and whether there is more than one. A second
    /// enemy can join in before it moves again.
    HARASSED "harassed" 2 Threats;
    /// The armies that attack the cells near its king, beyond the first.
    JOINT_SIEGE "joint-siege" 1 King;
    /// An army that attacks the king moves before its owner does.
    KING_EXPOSED "king-exposed" 1 King;
    // These are counted only where two partners take turns with two enemies.
    /// Knight to queen: it can be won by an enemy that moves before its owner, but not at once.
    DOOMED "doomed" 4 Threats;
    /// The safe cells beside its king: none, one and two.
    FLIGHTS "flights" 3 King;
    /// Its king is attacked, and the other enemy moves first; and that enemy can check as well.
    CHECK_PENDING "check-pending" 2 King;
    /// Both enemies can give check; and the king has one safe cell at most.
    CHECKS_BY_BOTH "checks-by-both" 2 King;
    /// How near to its king the enemies' queens and knights are.
    LURKING "lurking" 2 King;
    /// Against a weaker army: own king near, own pieces near, its king on the rim, and confined.
    HUNT "hunt" 4 King;
}
