use sixfold_notation::{parse_position, write_fen};
use sixfold_rules::Options;

fn read(text: &str) -> Result<String, String> {
    let position = parse_position(text, Options::default()).map_err(|error| error.to_string())?;
    Ok(write_fen(&position).unwrap())
}

#[test]
fn a_short_fen_is_read_unless_castling_would_be_a_guess() {
    assert_eq!(read("4k3/8/8/8/8/8/8/1R2K3 b").unwrap(), "4k3/8/8/8/8/8/8/1R2K3 b - - 0 1");
    assert_eq!(read("4k3/8/8/8/8/8/8/R3K3 b Q").unwrap(), "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1");
    assert!(read("4k3/8/8/8/8/8/8/R3K3 b").unwrap_err().contains("castling"));
    assert!(read("4k3/8/8/8/8/8/8/R3K3").unwrap_err().contains("not 1"));
}

#[test]
fn an_empty_side_is_told_that_it_lacks_its_king() {
    assert_eq!(
        read("8/8/8/8/8/8/8/K7 w - - 0 1").unwrap_err(),
        "invalid position: army 2 (Crimson) has 0 kings and needs exactly one"
    );
}
