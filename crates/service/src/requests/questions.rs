//! The requests that a room answers as well as the service.

/// Hands the driver what it is given, in brackets, and then the questions. Before each stands its
/// variant in the room's protocol, with the field that holds its answer there.
#[macro_export]
macro_rules! with_questions {
    ($driver:path, $($given:tt)*) => {
        $driver! {
            [$($given)*]
            Boards { boards } fn boards() -> Vec<BoardInfo>;
            Geometry { geometry } fn geometry(board: BoardSpec) -> GeometryView;
            /// What `boards` tells of the built-in ones, for any board.
            BoardInfo { info } fn board_info(board: BoardSpec) -> BoardInfo;
            /// The designs that are shipped.
            Gallery { gallery } fn gallery() -> Vec<DesignCard>;
            /// The position text of a shuffled start, which `lot` chooses.
            Shuffled { position } fn shuffled(board: BoardId, lot: u32) -> String;
            /// The characters, the weakest first, each as the seat that it takes.
            Cast { cast } fn cast() -> Vec<Seat>;
            /// A position to try things in. Nothing is saved.
            Sandbox { sandbox } fn sandbox(sandbox: Sandbox) -> SandboxView;
            /// Judges an attempt at one of the course's exercises. Nothing is saved.
            Exercise { exercise } fn exercise(exercise: ExerciseTry) -> ExerciseView;
            /// Where the piece on a cell could go if its army were to move.
            Reach { reach } fn reach(cell: String) -> Vec<Reach>;
            Hint { hint } fn hint() -> Hint;
            Help { help } fn help(army: Army) -> Help;
            /// The table's position just after a ply. The match is not touched.
            Past { scene } fn past(ply: u32) -> Scene;
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! questions_and_requests {
    (
        [$driver:ident; $($requests:tt)*]
        $($(#[doc = $doc:tt])* $variant:ident $field:tt fn $name:ident $taken:tt -> $answer:ty;)*
    ) => {
        $driver! { $($(#[doc = $doc])* fn $name $taken -> $answer;)* $($requests)* }
    };
}
