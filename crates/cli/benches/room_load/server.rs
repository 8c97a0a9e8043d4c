//! The real `sixfold serve`, as a process of its own on loopback.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use anyhow::{Result, ensure};

/// Dropping it kills the process outright.
pub struct Server {
    process: Child,
    pub url: String,
}

impl Server {
    pub fn start(database: &Path, relay: Option<&str>) -> Result<Self> {
        let program = std::env::var_os("SIXFOLD_CLI");
        let process = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_sixfold").into()))
            .args(["serve", "--listen", "127.0.0.1:0", "--db"])
            .arg(database)
            .args(relay.iter().flat_map(|relay| ["--invite", "--relay", relay]))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut server = Self { process, url: String::new() };
        if let Some(output) = server.process.stdout.take() {
            // The invitation follows the address.
            let line = BufReader::new(output).lines().nth(relay.is_some().into());
            server.url = line.transpose()?.unwrap_or_default();
        }
        ensure!(!server.url.is_empty(), "the server did not start");
        Ok(server)
    }

    fn proc_file(&self, name: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{name}", self.process.id())).ok()
    }

    /// The most memory that it has had resident. Only Linux tells.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = self.proc_file("status")?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    pub fn cpu_seconds(&self) -> Option<f64> {
        let stat = self.proc_file("stat")?;
        let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
