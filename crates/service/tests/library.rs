mod driver;
mod study;

use driver::Driver;
use sixfold_service::News;
use sixfold_store::{Query, Sort};

fn holding(pgn: &str) -> Driver {
    let mut app = Driver::new();
    assert_eq!(app.import(pgn).failures, []);
    app
}

fn total(app: &Driver) -> u32 {
    app.service.list_matches(Query::default()).unwrap().total
}

#[test]
fn reading_a_file_again_in_another_encoding_replaces_its_games_alone() {
    let mut app = Driver::new();
    let files = [&b"[White \"Zo\xEB\"] 1. e4 *"[..], b"[White \"Bo\"] 1. d4 *"]
        .map(|file| app.files.add(file));
    let mut report = app.ask(|it| it.import_files(files.into())).unwrap();
    assert_eq!((report.warned, &report.doubtful_files[..]), (1, &files[..1]));
    for (encoding, name) in [("windows-1251", "Zoл"), ("windows-1252", "Zoë")] {
        report = app.ask(|it| it.import_again(report.doubtful_files, encoding.into())).unwrap();
        assert_eq!(
            app.service.open_replay(report.first.unwrap()).unwrap().card.seats[0].name,
            name
        );
        assert_eq!(total(&app), 2);
    }
    app.files.empty(files[0]);
    app.ask(|it| it.import_again(report.doubtful_files, "koi8-r".into())).unwrap();
    assert_eq!(total(&app), 2);
}

#[test]
fn an_import_tells_of_its_progress_and_keeps_whole_games_when_cancelled() {
    let mut app = Driver::new();
    let file = app.files.add("1. e4 e5 2. Nf3 {A comment.} Nc6\n\n".repeat(10_000));
    let importing = app.service.import_files(vec![file]);
    let has_begun =
        |news: &News| matches!(news, News::Import { progress } if progress.imported > 0);
    while !app.service.take_news().iter().any(has_begun) {
        app.service.step();
    }
    app.service.cancel_import().unwrap();
    let report = app.wait(importing).unwrap();
    assert!(report.cancelled && (1..10_000).contains(&report.imported), "{report:?}");
    assert_eq!((report.failed, total(&app)), (0, report.imported));
    let shortest = Query { sort: Sort::Shortest, limit: 1, ..Query::default() };
    assert_eq!(app.service.list_matches(shortest).unwrap().rows[0].card.as_ref().unwrap().plies, 4);
    let [added, again] = [(); 2].map(|()| app.import("1. c4 *"));
    assert_eq!((added.imported, again.skipped, again.first), (1, 1, added.first));
}
