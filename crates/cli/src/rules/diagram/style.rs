//! The app's look: its light theme, its emblems and its pieces.

use sixfold_board::Army;
use sixfold_rules::Role;

/// An SVG document of one `symbol` for each role, 100 units square.
pub const PIECES: &str = include_str!("../../../../../ui/src/board/pieces.svg");

pub const PAGE: &str = "#f3ecdd";
pub const TEXT: &str = "#22262e";
pub const FRAME: &str = "#3b3430";
pub const LIGHT_CELL: &str = "#f1e8d4";
pub const DARK_CELL: &str = "#bcab8e";
pub const TWIST: &str = "#22a5b5";
pub const CHECK: &str = "#e5202e";

pub struct Livery {
    pub body: &'static str,
    pub ink: &'static str,
    pub mark: &'static str,
    /// A path within 10 units of the origin, which tells the armies apart without colour.
    pub emblem: &'static str,
}

const fn of([body, ink, mark, emblem]: [&'static str; 4]) -> Livery {
    Livery { body, ink, mark, emblem }
}

const FROZEN: Livery = of(["#cfd2d4", "#7b8186", "#7b8186", ""]);
const LIVERIES: [Livery; Army::MAX] = [
    of(["#f7c53d", "#35240a", "#35240a", "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"]),
    of(["#c9293b", "#2b070d", "#fff", "M0 9C-15-1-7-13.5 0-5C7-13.5 15-1 0 9z"]),
    of(["#6cb8fb", "#0a2140", "#0a2140", "M0-9.5L9.5 7H-9.5z"]),
    of(["#1fa46f", "#042116", "#042116", "M0-10L8.5 0L0 10L-8.5 0z"]),
    of(["#56299e", "#150830", "#fff", STAR]),
    of(["#636f80", "#11161d", "#fff", "M-8-7h16v5h-16zM-8 2h16v5h-16z"]),
];
const STAR: &str = "M0-10L2.9-3.4L10-2.7L4.6 2.1L6.2 9.1L0 5.5L-6.2 9.1L-4.6 2.1L-10-2.7L-2.9-3.4z";

pub fn livery(army: Option<Army>) -> &'static Livery {
    army.map_or(&FROZEN, |army| &LIVERIES[army.index()])
}

/// The id of a role's symbol, and where its emblem goes, from the piece's centre.
pub fn art(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => ("pawn", "translate(0 25) scale(1.05)"),
        Role::Knight => ("knight", "translate(6 19.5) scale(1.05)"),
        Role::Bishop => ("bishop", "translate(0 22) scale(.88)"),
        Role::Rook => ("rook", "translate(0 12) scale(1.2)"),
        Role::Queen => ("queen", "translate(0 18.5) scale(1.2)"),
        Role::King => ("king", "translate(0 18.5) scale(1.2)"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_look_is_still_the_apps() {
        let app = concat!(
            include_str!("../../../../../ui/src/kit/theme.css"),
            include_str!("../../../../../ui/src/kit/armies.tsx"),
            include_str!("../../../../../ui/src/board/board.css"),
        );
        let armies =
            LIVERIES.iter().chain([&FROZEN]).flat_map(|l| [l.body, l.ink, l.mark, l.emblem]);
        for value in armies.chain([PAGE, TEXT, FRAME, LIGHT_CELL, DARK_CELL, TWIST, CHECK]) {
            assert!(app.contains(value), "the app no longer uses {value}");
        }
        for role in Role::ALL {
            assert!(PIECES.contains(&format!("<symbol id=\"{}\"", art(role).0)));
        }
    }
}
