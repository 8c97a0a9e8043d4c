//! A readable message in place of a crash.

use std::{panic, sync::Once};

use crate::{log_file, words::words};

/// Logs every panic and tells the player of the first.
pub fn explain_panics() {
    static TOLD: Once = Once::new();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        tracing::error!("{panic}");
        let cause = panic.payload_as_str().unwrap_or("unknown");
        TOLD.call_once(|| tell(&format!("{}\n\n{cause}", words().crashed)));
    }));
}

/// Says why the app cannot start, and ends it.
pub fn refuse_to_start(error: &anyhow::Error) -> ! {
    tracing::error!("cannot start: {error:#}");
    eprintln!("error: {error:#}");
    tell(&format!("{}\n\n{error:#}", words().cannot_start));
    std::process::exit(1)
}

fn tell(message: &str) {
    let log = log_file::path().map(|path| format!("\n\n{} {}", words().log_is_in, path.display()));
    let message = format!("{message}{}", log.unwrap_or_default());
    #[cfg(desktop)]
    crate::desktop::alert::raise(&message);
    #[cfg(mobile)]
    eprintln!("{message}");
}
