use std::{
    fs::File,
    io::{self, BufWriter, Read, Seek, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use sixfold_pgn::{Failure, limits};
use sixfold_store::{Store, StoreError};
use tempfile::SpooledTempFile;

/// Standard output lists every failure; standard error repeats this many.
const REPEATED: u64 = 10;

/// The `failed` list. A file may hold millions of bad games, so a long list goes to the disk.
struct Failures {
    json: BufWriter<SpooledTempFile>,
    count: u64,
}

impl Failures {
    fn add(&mut self, path: &Path, failure: &Failure, bar: &ProgressBar) -> io::Result<()> {
        let Failure { game, line, message } = failure;
        let file = path.display().to_string();
        if self.count < REPEATED {
            let cause = if *game == 0 { message.clone() } else { failure.to_string() };
            bar.suspend(|| eprintln!("{file}: {cause}"));
        }
        let separator = if self.count == 0 { "" } else { "," };
        self.count += 1;
        let object =
            serde_json::json!({"file": file, "game": game, "line": line, "message": message});
        write!(self.json, "{separator}{object}")
    }
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > limits::FILE_BYTES {
        return Err(sixfold_pgn::too_large());
    }
    Ok(Box::new(file))
}

fn progress_bar(files: &[PathBuf]) -> Result<ProgressBar> {
    let bytes = files.iter().filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum();
    let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left")?;
    Ok(ProgressBar::new(bytes).with_style(style))
}

pub fn run(store: &mut Store, files: &[PathBuf]) -> Result<()> {
    let mut import = store.begin_import()?;
    let mut failures = Failures { json: BufWriter::new(SpooledTempFile::new(1 << 20)), count: 0 };
    let bar = progress_bar(files)?;
    let mut stopped = Ok(());
    for path in files {
        if path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
            bar.suspend(|| eprintln!("warning: {} is empty", path.display()));
        }
        let mut noted = Ok(());
        let read = open(path).map_err(StoreError::Input).and_then(|source| {
            store.import(&mut import, bar.wrap_read(source), |_, failed| {
                noted = failed.iter().try_for_each(|failure| failures.add(path, failure, &bar));
                if noted.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })
        });
        noted?;
        match read {
            // Game 0 stands for the file as a whole.
            Err(StoreError::Input(error)) => {
                failures.add(
                    path,
                    &Failure { game: 0, line: 0, message: error.to_string() },
                    &bar,
                )?;
            }
            Err(error) => {
                stopped = Err(error);
                break;
            }
            Ok(()) => {}
        }
    }
    bar.finish_and_clear();

    let mut out = io::stdout().lock();
    let mut failed = failures.json.into_inner()?;
    failed.rewind()?;
    write!(out, r#"{{"imported":{},"skipped":{},"failed":["#, import.imported, import.skipped)?;
    io::copy(&mut failed, &mut out)?;
    writeln!(out, "]}}")?;
    stopped?;
    if failures.count > 0 {
        bail!("not everything could be imported: {} failed", failures.count);
    }
    Ok(())
}
