//! Keeps the screen on while a match is being played or watched, or a room is hosted.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use tauri::AppHandle;

#[derive(Clone, Copy)]
pub enum Reason {
    Match,
    /// A device that sleeps takes its room with it.
    Hosting,
}

/// Asks the system from one thread of its own: the request can be slow, and on Windows it belongs
/// to the thread that made it.
pub struct Awake(Sender<(Reason, bool)>);

impl Awake {
    pub fn start(app: AppHandle) -> Awake {
        let (sender, wishes) = mpsc::channel();
        let mut reasons = [false; 2];
        let any_reason = move |(reason, on): (Reason, bool)| {
            reasons[reason as usize] = on;
            reasons.contains(&true)
        };
        thread::spawn(move || follow(&app, wishes.into_iter().map(any_reason)));
        Awake(sender)
    }

    pub fn set(&self, reason: Reason, on: bool) {
        self.0.send((reason, on)).ok();
    }
}

#[cfg(desktop)]
fn follow(app: &AppHandle, wishes: impl Iterator<Item = bool>) {
    let mut held = None;
    for on in wishes {
        if !on {
            held = None;
        } else if held.is_none() {
            held = keepawake::Builder::default()
                .display(true)
                .reason("A match or a room is under way")
                .app_name(&app.package_info().name)
                .app_reverse_domain(&app.config().identifier)
                .create()
                .inspect_err(|error| tracing::info!("cannot keep the screen on: {error}"))
                .ok();
        }
    }
}

#[cfg(mobile)]
fn follow(app: &AppHandle, wishes: impl Iterator<Item = bool>) {
    for on in wishes {
        if let Err(error) = keep_screen_on(app, on) {
            tracing::info!("cannot keep the screen on: {error}");
        }
    }
}

#[cfg(target_os = "android")]
fn keep_screen_on(app: &AppHandle, on: bool) -> tauri::Result<()> {
    let window = crate::main_window(app).ok_or(tauri::Error::WindowNotFound)?;
    window.with_webview(move |webview| {
        webview.jni_handle().exec(move |java, _activity, view| {
            if let Err(error) = java.call_method(view, "setKeepScreenOn", "(Z)V", &[on.into()]) {
                tracing::info!("cannot keep the screen on: {error}");
            }
        });
    })
}

#[cfg(target_os = "ios")]
fn keep_screen_on(app: &AppHandle, on: bool) -> tauri::Result<()> {
    app.run_on_main_thread(move || {
        if let Some(main_thread) = objc2::MainThreadMarker::new() {
            objc2_ui_kit::UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
        }
    })
}
