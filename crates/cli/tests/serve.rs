use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
};

use tempfile::TempDir;

fn serve(folder: &TempDir, listen: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixfold"));
    command.current_dir(folder).args(["serve", "--listen", listen]);
    command
}

fn get(address: &str, path: &str) -> std::io::Result<String> {
    let mut stream = TcpStream::connect(address)?;
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n")?;
    let mut response = String::new();
    stream.read_to_string(&mut response).map(|_| response)
}

#[test]
fn the_binary_alone_serves_the_page_and_makes_its_database() {
    let folder = TempDir::new().unwrap();
    let mut command = serve(&folder, "127.0.0.1:0");
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = url.trim_start_matches("http://").trim_end_matches('/');
    let script = get(address, "/").ok().and_then(|page| {
        let path = page.split_once("src=\".")?.1.split_once('"')?.0;
        get(address, path).ok()
    });
    server.kill().unwrap();
    server.wait().unwrap();
    let script = script.expect("a page that names its script");
    assert!(script.contains("v1/socket") && !script.contains("__TAURI"));
    assert!(folder.path().join("sixfold-room.db").exists());
}

#[test]
fn what_cannot_be_served_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "These are not tables.").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (listen, more, cause) in [
        ("nowhere", &[][..], "--listen"),
        (&taken, &[], "cannot listen on"),
        ("127.0.0.1:0", &["--db", "notes.txt"], "notes.txt as the room's database"),
        ("127.0.0.1:0", &["--origin", "example.org/chess"], "--origin"),
        ("127.0.0.1:0", &["--invite", "--relay", "ftp://127.0.0.1"], "https://"),
        ("127.0.0.1:0", &["--relay", "http://127.0.0.1:1"], "--invite"),
    ] {
        let output = serve(&folder, listen).args(more).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}
