//! The commands that the page may call: the service's requests, and what only the app can do, one
//! topic a file. After a change to any, or to a type that crosses, run `cargo xtask bindings`.

mod device;
mod files;
mod hosting;
mod link;
mod preferences;

use sixfold_host::Host;
use sixfold_service::{Fault, requests::types::*};
use tauri::{State, Wry};
use tauri_specta::{Builder, ErrorHandlingMode, collect_commands, collect_events};

pub use self::{
    files::{HeldFile, Outgoing},
    hosting::{Hosted, close_room, wake_room},
    link::OpenLink,
};
use crate::events;

/// Makes a command of each request, and the interface that lists them.
macro_rules! serve {
    ($($(#[doc = $doc:tt])* fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(
            $(#[doc = $doc])*
            #[tauri::command]
            #[specta::specta]
            async fn $name(host: State<'_, Host>, $($argument: $kind),*) -> Result<$answer, Fault> {
                host.ask(move |service| service.$name($($argument),*)).await
            }
        )*

        /// Every command and event, for Tauri to serve and for specta to write as TypeScript.
        pub fn interface() -> Builder<Wry> {
            Builder::new()
                .error_handling(ErrorHandlingMode::Throw)
                // Types are written as Rust sends them, which is also a form that it accepts.
                .disable_serde_phases()
                .constant("REQUESTS", [$(stringify!($name)),*].as_slice())
                .commands(collect_commands![
                    $($name,)*
                    device::ask_for_network,
                    device::end_app,
                    device::keep_awake,
                    device::log_error,
                    device::play_sound,
                    device::press_shortcut,
                    device::set_native_words,
                    files::choose_destination,
                    files::choose_files,
                    files::deliver_file,
                    files::hold_bytes,
                    files::hold_file,
                    files::save_file,
                    files::take_opened_files,
                    hosting::host_room,
                    hosting::hosting,
                    hosting::invite,
                    hosting::networks,
                    hosting::stop_room,
                    link::close_link,
                    link::open_link,
                    link::send_on_link,
                    preferences::load_preferences,
                    preferences::save_preference,
                ])
                .events(collect_events![
                    events::FilesOpened,
                    events::MenuChosen,
                    events::NewsCame,
                    link::RoomHeard
                ])
        }
    };
}

sixfold_service::with_requests!(serve);
