//! An error box shown by a second copy of the program, since the first may have no working event
//! loop left to show one.

use std::{env, process::Command};

use rfd::{MessageDialog, MessageLevel};

const MESSAGE: &str = "SIXFOLD_ALERT";

pub fn raise(message: &str) {
    let copy = env::current_exe().and_then(|app| Command::new(app).env(MESSAGE, message).spawn());
    if let Err(error) = copy {
        eprintln!("{message}\n(no dialog could be shown: {error})");
    }
}

/// Shows the box if this process was started by [`raise`], and says whether it was.
pub fn show_if_raised() -> bool {
    let Ok(message) = env::var(MESSAGE) else { return false };
    // With no display the box would wait for ever, unseen.
    #[cfg(target_os = "linux")]
    if gtk::init().is_err() {
        return true;
    }
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Sixfold Chess")
        .set_description(message)
        .show();
    true
}
