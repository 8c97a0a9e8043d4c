//! Another engine, run as a child process and spoken to in lines.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

/// How long a peer may take beyond the time that it was given.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Peer {
    name: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Peer {
    pub fn start(program: &Path, arguments: &[String]) -> Result<Self> {
        let name = program.display().to_string();
        let child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.with_context(|| format!("cannot start `{name}`"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Ok(Self { name, child, input, lines })
    }

    /// Starts a UCI engine and sets its options.
    pub fn uci(program: &Path, arguments: &[String], options: &[(String, String)]) -> Result<Self> {
        let mut peer = Self::start(program, arguments)?;
        peer.ask("uci", "uciok")?;
        for (name, value) in options {
            peer.tell(&format!("setoption name {name} value {value}"))?;
        }
        peer.ask("isready", "readyok")?;
        Ok(peer)
    }

    pub fn tell(&mut self, lines: &str) -> Result<()> {
        let sent = self.input.write_all(format!("{lines}\n").as_bytes());
        // Not passed on as an I/O error, which would count as our own reader leaving.
        sent.ok().with_context(|| format!("`{}` has stopped listening", self.name))
    }

    /// Returns the lines of the answer, up to the one that begins with `ending`.
    pub fn ask(&mut self, lines: &str, ending: &str) -> Result<Vec<String>> {
        self.ask_within(lines, &[ending], Duration::ZERO)
    }

    pub fn ask_within(
        &mut self,
        lines: &str,
        endings: &[&str],
        time: Duration,
    ) -> Result<Vec<String>> {
        self.tell(lines)?;
        let (deadline, mut answer) = (Instant::now() + time + PATIENCE, Vec::new());
        loop {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line =
                line.with_context(|| format!("`{}` never said `{}`", self.name, endings[0]))?;
            let last = endings.iter().any(|ending| line.starts_with(ending));
            answer.push(line);
            if last {
                return Ok(answer);
            }
        }
    }
}

/// The word after `name` in the last line that has one.
pub fn word_after<'a>(answer: &'a [String], name: &str) -> Option<&'a str> {
    answer
        .iter()
        .rev()
        .find_map(|line| line.split_whitespace().skip_while(|&word| word != name).nth(1))
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
