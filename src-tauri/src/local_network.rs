//! The user's consent to reaching the local network, where the system wants it.

use tauri::AppHandle;

/// Apple's systems ask by themselves at the first connection, which fails meanwhile.
#[cfg(not(target_os = "android"))]
pub fn ask(_: &AppHandle) -> bool {
    cfg!(target_vendor = "apple")
}

/// The method is that of `packaging/android/MainActivity.kt`.
#[cfg(target_os = "android")]
pub fn ask(app: &AppHandle) -> bool {
    let call = |webview: tauri::webview::PlatformWebview| {
        webview.jni_handle().exec(|java, activity, _view| {
            if let Err(error) = java.call_method(activity, "askForLocalNetwork", "()V", &[]) {
                tracing::warn!("cannot ask for the local network: {error}");
            }
        });
    };
    crate::main_window(app).is_some_and(|window| window.with_webview(call).is_ok())
}
