use sixfold_board::{Army, BoardId, BoardSpec};

#[test]
fn a_description_is_written_in_one_form() {
    for (text, written) in [
        ("grid:8x8:armies=ns:promotion=8:double=on", "grid:8x8"),
        ("grid:9x6:promotion=6:armies=nesw", "grid:9x6:armies=nesw:promotion=6"),
        ("ring:12x6:holes=a2,l1,a2:armies=nsns", "ring:12x6:armies=nsns:holes=l1,a2"),
        ("sectors:4x6x3:holes=d13,c13:double=off", "sectors:4x6x3:double=off:holes=c13,d13"),
        ("four-player", "four-player"),
    ] {
        let spec: BoardSpec = text.parse().unwrap();
        assert_eq!((spec.to_string(), written.parse()), (written.into(), Ok(spec)));
    }
    assert_ne!("grid:8x8".parse(), Ok(BoardId::Classic.spec()));
}

#[test]
fn a_refusal_names_every_fault() {
    for (text, wanted) in [
        ("grid:17x3:armies=n:size=4", &["`size` is not a key", "not 17", "not 3", "not 1"][..]),
        ("ring:5x8:armies=ne:double=no", &["`on` or `off`", "6 to 16 files", "only `n` and `s`"]),
        (
            "sectors:7x5x9:armies=ns",
            &["not for sectors", "even number, not 5", "not 9", "not 7", "288"],
        ),
        ("sectors:6x12x8", &["at most 288 cells, not 576"]),
        ("grid:4x4", &["at least 5, not 4"]),
        ("grid:8x6:armies=ne:promotion=7:holes=z1", &["only 6 rows", "`z1` is not a cell"]),
        (
            "grid:5x5:holes=a2,b2,b1:holes=a1",
            &["given twice", "walk from the rest of the board to a1"],
        ),
        ("grid:8", &["`8` is not a size"]),
        ("grid:99999999999x8", &["is not a size"]),
        ("torus:8x8", &["`torus` is not a shape"]),
        ("designed", &["unknown board `designed`"]),
    ] {
        let error = text.parse::<BoardSpec>().unwrap_err();
        assert!(wanted.iter().all(|words| error.to_string().contains(words)), "{text}: {error}");
    }
    let endless = format!("grid:8x8:holes={}", "a1,".repeat(100_000));
    assert!(endless.parse::<BoardSpec>().unwrap_err().to_string().contains("at most 1500 bytes"));
}

#[test]
fn counterparts_keep_what_a_pawn_may_do() {
    for text in ["grid:7x6", "grid:9x9:armies=nesw", "ring:12x6:armies=nsns", "sectors:5x6x3"] {
        let spec: BoardSpec = text.parse().unwrap();
        let board = spec.board();
        for (army, cell) in board.armies().flat_map(|it| board.cells().map(move |cell| (it, cell)))
        {
            let image = |cell| board.cell(spec.counterpart(board.name(cell), Army::GOLD, army)?);
            let step = board.pawn_moves(Army::GOLD, cell).step.and_then(image);
            assert_eq!(board.pawn_moves(army, image(cell).unwrap()).step, step, "{text}");
            assert_eq!(
                board.promotes(army, image(cell).unwrap()),
                board.promotes(Army::GOLD, cell)
            );
        }
    }
}
