use sixfold_board::BoardId;
use sixfold_host::{
    Host,
    library::{
        Library,
        view::{ImportReport, Slip},
    },
};
use sixfold_notation::{write_move, write_position};
use sixfold_rules::{Options, Position, Role};
use sixfold_store::Query;
use tempfile::TempDir;

struct App {
    host: Host,
    library: Library,
    _folder: TempDir,
}

impl App {
    fn with(pgn: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let host = Host::new(tokio::runtime::Handle::current(), folder.path().join("m.db"), drop);
        let app = Self { library: Library::of(&host), host, _folder: folder };
        assert_eq!(app.upload(pgn, 7).failures, []);
        app
    }

    fn upload(&self, pgn: &str, piece: usize) -> ImportReport {
        self.library.begin_upload("games.pgn".into(), pgn.len() as u64, drop);
        assert!(pgn.as_bytes().chunks(piece).all(|piece| self.library.upload(piece.into())));
        self.library.finish_upload().unwrap()
    }

    fn total(&self) -> u32 {
        self.library.list(Query::default()).unwrap().total
    }
}

const RADIAL: &str = "[Variant \"Sixfold radial-3\"] [Date \"2024.01.??\"] [White \"Zoë\"]
    {Begin} 1. e14! {[%clk 0:00:59.5] bold} (1. d14) {[%sixfold resign 2]} e34 {[%sixfold end agreement]} *";

#[tokio::test]
async fn a_replay_shows_each_step_as_it_was() {
    let App { library, .. } = &App::with(RADIAL);
    let view = library.replay(1).unwrap();
    assert_eq!(view.steps.iter().map(|step| step.ply).collect::<Vec<_>>(), [0, 1, 1, 2, 2]);
    assert_eq!(view.history_steps, [0, 1, 1, 2, 3, 4]);
    assert_eq!((view.steps[1].signs.as_str(), view.steps[2].estimates[1]), ("!", 0));
    assert_eq!(view.card.date.as_deref(), Some("2024-01"));
    assert_eq!(view.card.pieces.iter().filter(|piece| piece.army.is_none()).count(), 16);

    let frame = library.frame(1, 1).unwrap();
    assert_eq!((frame.scene.active.len(), frame.clocks), (3, vec![Some(59_500), None, None]));
    assert_eq!((frame.comments, frame.variations), (vec!["bold".into()], vec!["(1. d14)".into()]));
    assert_eq!(library.frame(1, 2).unwrap().scene.active.len(), 2);
    assert!(library.frame(1, 4).unwrap().scene.result.is_some());
    assert!(library.frame(1, 5).is_err());
}

#[tokio::test]
async fn playing_from_a_step_leaves_the_original_untouched() {
    let app = App::with(RADIAL);
    let before = app.library.pgn(1).unwrap();
    let table = app.library.play_from(&app.host, 1, 1).unwrap();
    assert_eq!((table.match_id, table.plies), (Some(2), 1));
    assert_eq!(table.scene.text, app.library.frame(1, 1).unwrap().scene.text);
    assert_eq!(app.library.pgn(1).unwrap(), before);

    app.library.delete(&app.host, 2).unwrap();
    assert_eq!((app.total(), app.host.view()), (1, None));
    app.library.restore(2).unwrap();
    assert_eq!(app.total(), 2);
}

#[tokio::test]
async fn a_cancelled_or_abandoned_import_keeps_only_whole_games() {
    let app = App::with("");
    let many =
        "1. e4 e5 2. Nf3 {A comment to fill the reader's window sooner.} Nc6\n\n".repeat(10_000);
    app.library.begin_upload("abandoned".into(), 0, drop);
    assert!(app.library.upload(b"1. d4 d5".into()));
    app.library.begin_upload("cancelled".into(), 0, drop);
    assert!(many.as_bytes().chunks(50_001).take(8).all(|piece| app.library.upload(piece.into())));
    app.library.cancel_import();
    let report = app.library.finish_upload().unwrap();
    assert!(report.cancelled && (1..10_000).contains(&report.imported), "{report:?}");
    assert_eq!((report.failed, app.total()), (0, report.imported));
    let shortest = Query { sort: sixfold_store::Sort::Shortest, limit: 1, ..Query::default() };
    assert_eq!(app.library.list(shortest).unwrap().rows[0].card.as_ref().unwrap().plies, 4);
    let [added, again] = [(); 2].map(|()| app.upload("1. c4 *", 100));
    assert_eq!((added.imported, again.skipped, again.first), (1, 1, added.first));
}

#[tokio::test]
async fn a_review_finds_the_blunder_and_can_be_cancelled() {
    let App { library, .. } = &App::with("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    let review = library.review(1, drop).unwrap();
    let blunders: Vec<_> =
        review.marks.iter().filter(|mark| mark.slip == Some(Slip::Blunder)).collect();
    let [blunder] = blunders[..] else { panic!("{review:?}") };
    assert!(review.complete && blunder.turning_point);
    assert_eq!((blunder.step, blunder.san.as_str()), (6, "Nf6"));
    assert!(["g6", "Qe7", "Qf6", "Nh6"].contains(&blunder.better.as_ref().unwrap().san.as_str()));

    let mut reports = 0;
    let cancelled = library.review(1, |_| {
        reports += 1;
        library.cancel_review();
    });
    assert_eq!((cancelled.unwrap().complete, reports), (false, 1));
}

/// A game of one move that gives the queen to a pawn of the next army, found by random play.
fn queen_thrown_away(board: BoardId) -> String {
    let mut rng = fastrand::Rng::with_seed(3);
    let is = |position: &Position, cell, role| {
        position.piece_at(cell).is_some_and(|piece| piece.role == role)
    };
    loop {
        let mut position = Position::start(board.board(), Options::default()).unwrap();
        for _ in 0..8 * board.board().armies().len() {
            let mut quiet = position.legal_moves();
            quiet.retain(|&legal| position.captured_by(legal).is_none());
            for &legal in quiet.iter().filter(|legal| is(&position, legal.from(), Role::Queen)) {
                let mut after = position.clone();
                after.play(legal).unwrap();
                if !after.legal_moves_to(Role::Pawn, legal.to()).is_empty() {
                    let (text, played) =
                        (write_position(&position), write_move(board.board(), legal));
                    return format!(
                        "[Variant \"Sixfold {board}\"] [SixfoldPosition \"{text}\"] {played} *"
                    );
                }
            }
            quiet.retain(|legal| is(&position, legal.from(), Role::Pawn));
            let Some(push) = rng.choice(quiet) else { break };
            position.play(push).unwrap();
        }
    }
}

#[tokio::test]
async fn a_review_minds_a_lost_queen_on_every_board() {
    for &board in BoardId::ALL {
        let pgn = queen_thrown_away(board);
        let review = App::with(&pgn).library.review(1, drop).unwrap();
        assert_eq!(review.marks.first().and_then(|mark| mark.slip), Some(Slip::Blunder), "{pgn}");
    }
}
