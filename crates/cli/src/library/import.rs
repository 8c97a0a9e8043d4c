use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use sixfold_pgn::{Encoding, Remark, Source, Topic};
use sixfold_store::{Import, Incoming, Store};
use tempfile::SpooledTempFile;

/// Standard output lists every remark; standard error repeats this many of each kind.
const REPEATED: u64 = 10;
const LISTED_IN_MEMORY_BYTES: usize = 1 << 20;

#[derive(Serialize)]
struct Listed<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<&'a str>,
    game: u64,
    line: u64,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    kept: Option<u32>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    players: &'a [String],
}

/// `failed` or `warnings`. A file may hold millions of bad games, so a long list goes to the disk.
struct List {
    prefix: &'static str,
    json: BufWriter<SpooledTempFile>,
    count: u64,
}

impl List {
    fn new(prefix: &'static str) -> Self {
        Self {
            prefix,
            json: BufWriter::new(SpooledTempFile::new(LISTED_IN_MEMORY_BYTES)),
            count: 0,
        }
    }

    fn add(&mut self, file: &str, remark: &Remark, bar: &ProgressBar) -> Result<()> {
        let Remark { member, game, line, problem, players, kept, topic } = remark;
        if self.count < REPEATED {
            let member = member.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
            let kept = kept.map(|plies| format!("; the game is kept up to ply {plies}"));
            let advice = if *topic == Topic::Encoding { " (see --encoding)" } else { "" };
            let more = kept.as_deref().unwrap_or(advice);
            bar.suspend(|| eprintln!("{}{file}{member}: {remark}{more}", self.prefix));
        }
        self.json.write_all(if self.count == 0 { b"" } else { b"," })?;
        self.count += 1;
        let (member, game, line, kept) = (member.as_deref(), *game, *line, *kept);
        let listed =
            Listed { file, member, game, line, message: problem.to_string(), kept, players };
        Ok(serde_json::to_writer(&mut self.json, &listed)?)
    }

    fn print(self, name: &str, out: &mut impl Write) -> Result<()> {
        let mut json = self.json.into_inner()?;
        json.rewind()?;
        write!(out, r#","{name}":["#)?;
        io::copy(&mut json, out)?;
        Ok(write!(out, "]")?)
    }
}

fn open(path: &Path, bar: &ProgressBar) -> Source<'static> {
    if path == Path::new("-") {
        return Source::stream(io::stdin());
    }
    Source::file(File::open(path).map(|file| Metered { file, bar: bar.clone() }))
}

/// Counts the bytes read. indicatif's own reader would move the bar at each seek.
struct Metered {
    file: File,
    bar: ProgressBar,
}

impl io::Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&count| self.bar.inc(count as u64))
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn progress_bar(files: &[PathBuf]) -> Result<ProgressBar> {
    let bytes = files.iter().filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum();
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left")?;
    Ok(ProgressBar::new(bytes).with_style(style))
}

pub fn run(store: &mut Store, files: &[PathBuf], encoding: Option<Encoding>) -> Result<()> {
    let (mut failed, mut warnings) = (List::new(""), List::new("warning: "));
    let (mut import, bar) = (Import::default(), progress_bar(files)?);
    let stopped = files.iter().try_for_each(|path| -> Result<()> {
        let (mut file, name) =
            (Incoming::new(open(path, &bar), encoding), path.display().to_string());
        while let Some(remarks) = store.import_step(&mut import, &mut file)? {
            remarks.warnings.iter().try_for_each(|remark| warnings.add(&name, remark, &bar))?;
            remarks.failures.iter().try_for_each(|remark| failed.add(&name, remark, &bar))?;
        }
        Ok(())
    });
    bar.finish_and_clear();

    let (mut out, failures) = (io::stdout().lock(), failed.count);
    write!(out, r#"{{"imported":{},"skipped":{}"#, import.imported, import.skipped)?;
    if import.annotated > 0 {
        write!(out, r#","annotated":{}"#, import.annotated)?;
        eprintln!("games that were there already and gained notes or moves: {}", import.annotated);
    }
    if import.profiles > 0 {
        write!(out, r#","profiles":{}"#, import.profiles)?;
    }
    failed.print("failed", &mut out)?;
    warnings.print("warnings", &mut out)?;
    writeln!(out, "}}")?;
    stopped?;
    ensure!(failures == 0, "not everything could be imported: {failures} failed");
    Ok(())
}
