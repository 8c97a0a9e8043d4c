//! A readable message in place of a crash.

use std::{panic, sync::Once};

use crate::log_file;

/// Logs every panic and tells the player of the first.
pub fn explain_panics() {
    static TOLD: Once = Once::new();
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        tracing::error!("{panic}");
        let cause = panic.payload_as_str().unwrap_or("unknown");
        TOLD.call_once(|| {
            tell(&format!(
                "Sixfold Chess met an internal error. Your matches are saved up to their last \
                 move: open the app again to carry on.\n\nCause: {cause}"
            ));
        });
    }));
}

/// Says why the app cannot start, and ends it.
pub fn refuse_to_start(error: &anyhow::Error) -> ! {
    tracing::error!("cannot start: {error:#}");
    eprintln!("error: {error:#}");
    tell(&format!("Sixfold Chess cannot start: {error:#}"));
    std::process::exit(1)
}

fn tell(message: &str) {
    let log = log_file::path().map(|path| format!("\n\nThe log is in {}", path.display()));
    let message = format!("{message}{}", log.unwrap_or_default());
    #[cfg(desktop)]
    crate::desktop::alert::raise(&message);
    #[cfg(mobile)]
    eprintln!("{message}");
}
