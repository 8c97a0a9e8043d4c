//! The committed TypeScript must be what the Rust types generate.

use std::{env, fs, path::Path};

use specta_typescript::Typescript;

#[test]
fn the_bindings_are_current() {
    let committed = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/bindings/index.ts");
    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path().join("index.ts");
    sixfold_app_lib::interface().export(Typescript::default(), &fresh).unwrap();
    let fresh = fs::read_to_string(fresh).unwrap();

    // Rewriting an unchanged file would make Cargo build the front end and the app again.
    if fs::read_to_string(&committed).is_ok_and(|text| text.lines().eq(fresh.lines())) {
        return;
    }
    assert!(
        env::var_os("SIXFOLD_WRITE_BINDINGS").is_some(),
        "ui/src/bindings is out of date: run `cargo xtask bindings`"
    );
    fs::write(committed, fresh).unwrap();
}
