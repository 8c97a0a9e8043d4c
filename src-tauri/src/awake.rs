//! Keeps the screen on while a match is being played or watched.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use tauri::AppHandle;

/// Asks the system from one thread of its own: the request can be slow, and on Windows it belongs
/// to the thread that made it.
pub struct Awake(Sender<bool>);

impl Awake {
    pub fn start(app: AppHandle) -> Awake {
        let (sender, wishes) = mpsc::channel();
        thread::spawn(move || follow(&app, wishes));
        Awake(sender)
    }

    pub fn set(&self, on: bool) {
        self.0.send(on).ok();
    }
}

#[cfg(desktop)]
fn follow(app: &AppHandle, wishes: Receiver<bool>) {
    let mut held = None;
    for on in wishes {
        if !on {
            held = None;
        } else if held.is_none() {
            held = keepawake::Builder::default()
                .display(true)
                .reason("A match is under way")
                .app_name(&app.package_info().name)
                .app_reverse_domain(&app.config().identifier)
                .create()
                .inspect_err(|error| tracing::info!("cannot keep the screen on: {error}"))
                .ok();
        }
    }
}

#[cfg(mobile)]
fn follow(app: &AppHandle, wishes: Receiver<bool>) {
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
