use std::{path::Path, time::Duration};

use sixfold_board::BoardId;
use sixfold_host::Host;
use sixfold_rules::{Draws, Options, Reason};
use sixfold_service::{
    Fault, News, show,
    view::{Pace, Resumable, Sandbox, TableView, Told},
};
use sixfold_table::{Command, Seat, Start, TimeControl};
use tokio::{runtime::Handle, sync::mpsc};

/// A host, and the picture that a window would build from its views.
struct Window {
    host: Host,
    views: mpsc::UnboundedReceiver<TableView>,
    sans: Vec<Option<String>>,
}

impl Window {
    fn on(database: &Path) -> Self {
        let (sender, views) = mpsc::unbounded_channel();
        let host = Host::new(Handle::current(), database.into(), move |news| {
            if let News::Table { view } = news {
                drop(sender.send(*view))
            }
        });
        host.with(|it| it.set_pace(Pace { delay_ms: 0, hurry: false })).unwrap();
        Self { host, views, sans: Vec::new() }
    }

    async fn until(&mut self, wanted: impl Fn(&TableView) -> bool) -> TableView {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(120), self.views.recv());
            let view = next.await.expect("the table stalled").unwrap();
            self.sans.truncate(view.history.keep as usize);
            self.sans.extend(view.history.entries.iter().map(|entry| match &entry.told {
                Told::Move { san, .. } => Some(san.clone()),
                _ => None,
            }));
            if wanted(&view) {
                return view;
            }
        }
    }

    fn start(&self, start: Start) -> TableView {
        self.host.with(|it| it.start(start)).unwrap()
    }

    fn open(&self, id: u32) -> TableView {
        self.host.with(|it| it.open(id)).unwrap()
    }

    fn act(&self, command: Command) {
        self.host.with(|it| it.act(command)).unwrap();
    }

    fn view(&self) -> TableView {
        self.host.with(|it| it.view()).unwrap().unwrap()
    }

    fn resumable(&self) -> Resumable {
        self.host.with(|it| it.home()).unwrap().resumable.unwrap()
    }

    fn play(&self, moves: &str) {
        for text in moves.split_whitespace() {
            let turn = self.view().turn_id;
            self.act(Command::Move { text: text.into(), turn });
        }
    }
}

fn start(board: BoardId, people: usize) -> Start {
    let seat = |index| Seat::from_label(format!("Seat {index}"), (index >= people).then_some(1));
    let seats = (0..board.board().armies().len()).map(seat).collect();
    Start::new(board, seats)
}

#[tokio::test]
async fn ais_answer_on_every_board_and_each_shown_move_is_already_saved() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("matches.db");
    let mut window = Window::on(&database);
    for &board in BoardId::ALL {
        let first = window.start(start(board, 1));
        window.play(&format!("{}{}", first.scene.legal[0].from, first.scene.legal[0].to));
        let shown =
            window.until(|view| view.table == first.table && view.can_move && view.plies > 0).await;
        assert_eq!(shown.scene.last_moves.len(), first.seats.len(), "{board}");

        let other = Window::on(&database);
        let saved = other.open(other.resumable().match_id);
        assert_eq!((saved.scene, saved.pauses.ai), (shown.scene, true), "{board}");
    }
}

#[tokio::test]
async fn history_deltas_follow_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&folder.path().join("matches.db"));
    window.start(start(BoardId::Classic, 2));
    window.play("e4 e5 Nf3");
    window.until(|view| view.plies == 3).await;
    (0..2).for_each(|_| window.act(Command::Undo));
    assert_eq!(window.until(|view| view.plies == 1).await.history.keep, 1);
    window.play("c5 d4 cxd4");
    let view = window.until(|view| view.plies == 4).await;
    assert_eq!(view.history.keep, 3);
    assert_eq!(window.sans.into_iter().flatten().collect::<Vec<_>>(), ["e4", "c5", "d4", "cxd4"]);
}

#[tokio::test(start_paused = true)]
async fn a_flag_falls_with_nobody_acting() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&folder.path().join("matches.db"));
    let clock = Some(TimeControl { minutes: 1, increment: 0 });
    window.start(Start { clock, ..start(BoardId::Classic, 2) });
    window.play("e4");
    let view = window.until(|view| view.scene.result.is_some()).await;
    assert_eq!((view.scene.result.unwrap().reason, view.scene.places), (Reason::Time, vec![1, 2]));
}

#[tokio::test(start_paused = true)]
async fn play_goes_on_without_a_disk_and_saving_catches_up() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("data");
    std::fs::write(&obstacle, "a file where the folder should be").unwrap();
    let database = obstacle.join("matches.db");
    let mut window = Window::on(&database);
    window.start(start(BoardId::Classic, 2));
    window.play("e4 e5");
    assert!(window.until(|view| view.plies == 2).await.save_fault.is_some());

    std::fs::remove_file(&obstacle).unwrap();
    window.until(|view| view.save_fault.is_none()).await;
    assert_eq!(Window::on(&database).resumable().plies, 2);
}

#[tokio::test]
async fn two_copies_that_play_on_one_match_keep_both_versions() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("matches.db");
    let (one, other) = (Window::on(&database), Window::on(&database));
    let id = one.start(start(BoardId::Classic, 2)).match_id.unwrap();
    other.open(id);
    one.play("e4 e5");
    other.play("d4");
    let reader = Window::on(&database);
    for shown in [one, other].map(|window| window.view()) {
        assert_eq!(reader.open(shown.match_id.unwrap()).scene, shown.scene);
    }
}

#[tokio::test]
async fn an_ai_takes_a_draw_only_when_it_stands_badly() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&folder.path().join("matches.db"));
    for (fen, drawn) in
        [("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", true), ("q3k3/8/8/8/8/8/8/4K3 w - - 0 1", false)]
    {
        let first =
            window.start(Start { position: Some(fen.into()), ..start(BoardId::Classic, 1) });
        window.act(Command::AgreeDraw { army: first.scene.turn });
        let view =
            window.until(|view| view.table == first.table && view.draw.agreed.is_empty()).await;
        assert_eq!((view.scene.result.is_some(), view.draw.declined_by.is_none()), (drawn, drawn));
    }
}

#[tokio::test]
async fn a_losing_ai_claims_the_fifty_moves() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&folder.path().join("matches.db"));
    let mut losing = Start {
        position: Some("4k3/8/8/8/8/8/8/Q3K3 w - - 99 80".into()),
        ..start(BoardId::Classic, 1)
    };
    losing.options.draws = Draws::Tournament;
    let first = window.start(losing);
    assert!(first.claims.iter().any(|claim| claim.san.as_deref() == Some("Qa2")));
    window.play("Qa2");
    let view = window.until(|view| view.scene.result.is_some() || view.plies > 1).await;
    assert_eq!(view.scene.result.unwrap().reason, Reason::QuietMoves);
}

#[tokio::test]
async fn the_move_that_would_repeat_a_third_time_is_offered_as_a_claim() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::on(&folder.path().join("matches.db"));
    let mut tournament = start(BoardId::Classic, 2);
    tournament.options.draws = Draws::Tournament;
    window.start(tournament);
    let offered = || {
        let claims = window.view().claims.into_iter();
        claims.map(|claim| (claim.reason, claim.san)).collect::<Vec<_>>()
    };
    for played in ["Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"] {
        assert_eq!(offered(), [], "before {played}");
        window.play(played);
    }
    assert_eq!(offered(), [(Reason::Repetition, Some("Ng8".into()))]);
}

fn sandbox(position: &str) -> Sandbox {
    Sandbox {
        board: BoardId::Classic.spec(),
        position: Some(position.into()),
        options: Options::default(),
        moves: Vec::new(),
        handicaps: Vec::new(),
    }
}

#[test]
fn a_king_that_can_be_taken_or_will_be_mated_is_marked() {
    let check = |turn| {
        let text = format!("radial-3 Ke12,Ra31,Rb32/Ke21/Kh31 - {turn} - - 0");
        let check = show::sandbox(sandbox(&text)).unwrap().scene.checks.remove(0);
        (check.king, check.attackers, check.capturable, check.mated)
    };
    assert_eq!(check(1), ("h31".into(), vec!["a31".into()], true, true));
    assert_eq!(check(2), ("h31".into(), vec!["a31".into()], false, true));
}

#[test]
fn a_faulty_position_is_refused_with_all_its_faults() {
    let error = show::sandbox(sandbox("radial-3 Ke11,Pa11/Qe21/Ke31 - 1 - - 0")).unwrap_err();
    use sixfold_service::problems::PositionProblem::{Kings, PawnOnHomeRank};
    let Fault::InvalidPosition { problems, .. } = error.into() else { panic!("another fault") };
    let no_king = Kings { army: sixfold_board::Army::CRIMSON, count: 0 };
    assert_eq!(problems, [no_king, PawnOnHomeRank { cell: "a11".into() }]);
}
