//! Internal. The app's window: typed commands and events over the service, as `sixfold_host` drives it.

mod awake;
mod commands;
#[cfg(desktop)]
mod desktop;
mod events;
mod failure;
mod local_network;
mod log_file;
mod opened_files;
mod sound;
mod words;

use std::{env, path::PathBuf};

use anyhow::Result;
use sixfold_host::Host;
use sixfold_service::Service;
use tauri::{AppHandle, Manager, RunEvent, Wry, plugin};
use tauri_specta::Event;

pub use commands::interface;

/// Opens the window, and runs until it is closed. Call it before starting any thread.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(desktop)]
    if desktop::alert::show_if_raised() || desktop::terminal::answer() {
        return;
    }
    #[cfg(target_os = "linux")]
    desktop::graphics::suit_this_machine();
    failure::explain_panics();

    let interface = interface();
    let builder = tauri::Builder::default().invoke_handler(interface.invoke_handler());
    // The system and later plugins can bring files to announce before `setup` has run.
    let events = plugin::Builder::<Wry>::new("events").setup(move |app, _| {
        interface.mount_events(app);
        Ok(())
    });
    let builder = builder.plugin(events.build());
    #[cfg(desktop)]
    let builder = desktop::equip(builder);
    builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(opened_files::OpenedFiles::default())
        .manage(commands::HeldFile::default())
        .manage(commands::Outgoing::default())
        .manage(commands::Hosted::default())
        .manage(commands::OpenLink::default())
        .setup(|app| {
            start_services(app.handle()).unwrap_or_else(|error| failure::refuse_to_start(&error));
            Ok(())
        })
        .build(tauri::generate_context!())
        .unwrap_or_else(|error| failure::refuse_to_start(&error.into()))
        .run(follow_system);
}

fn start_services(app: &AppHandle) -> Result<()> {
    words::recall(app);
    if let Err(error) = log_file::start(app) {
        eprintln!("warning: there will be no log file: {error:#}");
    }
    app.manage(open_host(app)?);
    app.manage(sound::Speaker::start());
    app.manage(awake::Awake::start(app.clone()));
    #[cfg(desktop)]
    {
        let app = app.clone();
        desktop::sleep::on_waking(move || {
            stop_clock(&app);
            tauri::async_runtime::spawn(commands::wake_room(app.clone()));
        });
    }
    opened_files::receive_arguments(app, env::args_os(), &env::current_dir().unwrap_or_default());
    Ok(())
}

/// A desktop shares its matches with the `sixfold` command. A phone has only the app's folder.
fn library_path(app: &AppHandle) -> Result<PathBuf> {
    Ok(if cfg!(desktop) {
        sixfold_store::default_path()?
    } else {
        app.path().app_data_dir()?.join("matches.db")
    })
}

fn open_host(app: &AppHandle) -> Result<Host> {
    let database = library_path(app)?;
    let app = app.clone();
    Ok(Host::new(tauri::async_runtime::handle().inner().clone(), database, move |news| {
        if let Err(error) = events::NewsCame(news).emit(&app) {
            tracing::warn!("news did not reach the page: {error}");
        }
    }))
}

/// If a match is not saved, the page asks, and may then call `end_app`.
fn may_end(app: &AppHandle) -> bool {
    app.try_state::<Host>().is_none_or(|host| host.with(Service::may_end))
}

/// Every move is saved already, so a timed match has only to pause.
fn stop_clock(app: &AppHandle) {
    if let Some(host) = app.try_state::<Host>() {
        host.with(Service::device_suspended);
    }
}

fn follow_system(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event: tauri::WindowEvent::CloseRequested { api, .. }, .. }
            if !may_end(app) =>
        {
            api.prevent_close();
        }
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Suspended, .. } => stop_clock(app),
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: tauri::WindowEvent::Resumed, .. } => {
            tauri::async_runtime::spawn(commands::wake_room(app.clone()));
        }
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opened_files::receive(app, urls),
        RunEvent::WindowEvent {
            event: tauri::WindowEvent::DragDrop(tauri::DragDropEvent::Drop { paths, .. }),
            ..
        } => opened_files::receive(app, paths),
        RunEvent::Exit => {
            stop_clock(app);
            tauri::async_runtime::block_on(commands::close_room(app));
        }
        _ => {}
    }
}

#[cfg(not(target_os = "ios"))]
fn main_window(app: &AppHandle) -> Option<tauri::WebviewWindow> {
    app.get_webview_window("main")
}
