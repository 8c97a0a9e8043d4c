//! An error box shown by a second copy of the program, since the first may have no working event
//! loop left to show one.

use std::{env, process::Command};

const MESSAGE: &str = "SIXFOLD_ALERT";
const TITLE: &str = "Sixfold Chess";

pub fn raise(message: &str) {
    let copy = env::current_exe().and_then(|app| Command::new(app).env(MESSAGE, message).spawn());
    if let Err(error) = copy {
        eprintln!("{message}\n(no dialog could be shown: {error})");
    }
}

/// Shows the box if this process was started by [`raise`], and says whether it was.
pub fn show_if_raised() -> bool {
    env::var(MESSAGE).map(|message| show(&message)).is_ok()
}

/// Not through `rfd`, which waits for ever if there is no display, or if GTK was asked for one.
#[cfg(target_os = "linux")]
fn show(message: &str) {
    use gtk::{ButtonsType, MessageDialog, MessageType, prelude::DialogExt};

    if gtk::init().is_ok() {
        let dialog = MessageDialog::builder().title(TITLE).text(message);
        dialog.message_type(MessageType::Error).buttons(ButtonsType::Close).build().run();
    }
}

#[cfg(not(target_os = "linux"))]
fn show(message: &str) {
    let dialog = rfd::MessageDialog::new().set_title(TITLE).set_description(message);
    dialog.set_level(rfd::MessageLevel::Error).show();
}
