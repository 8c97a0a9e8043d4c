//! The native menus and their shortcuts.

use tauri::{
    AppHandle, Wry,
    menu::{AboutMetadata, Menu, MenuItem, Submenu, SubmenuBuilder},
};
use tauri_specta::Event;

use crate::{
    events::MenuChosen,
    main_window, may_end,
    words::{NativeWords, words},
};

/// Each has its shortcut for an id.
const SCREENS: [(MenuChosen, &str); 5] = [
    (MenuChosen::NewMatch, "CmdOrCtrl+N"),
    (MenuChosen::Home, "CmdOrCtrl+Shift+H"),
    (MenuChosen::Library, "CmdOrCtrl+L"),
    (MenuChosen::Settings, "CmdOrCtrl+,"),
    (MenuChosen::Guide, "F1"),
];
/// These two have their shortcuts on Linux and Windows for ids.
const FULL_SCREEN: &str = "F11";
const QUIT: &str = "Ctrl+Q";

/// Alt and its first letter open a menu.
fn with_mnemonic(label: &str) -> String {
    format!("&{label}")
}

pub fn build(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let words = words();
    let item =
        |id: &str, label: &str, keys: &str| MenuItem::with_id(app, id, label, true, Some(keys));
    let menu = |label: &str| SubmenuBuilder::new(app, with_mnemonic(label));
    let labels = [&words.new_match, &words.home, &words.library, &words.settings, &words.guide];
    let [new_match, home, library, settings, guide] =
        std::array::from_fn(|at| item(SCREENS[at].1, labels[at], SCREENS[at].1));
    let (settings, guide) = (settings?, guide?);
    let file = menu(&words.file).items(&[&new_match?, &home?, &library?]);
    let (view, help) = (menu(&words.view), menu(&words.help).item(&guide));
    if cfg!(target_os = "macos") {
        let window = (menu(&words.window).minimize_with_text(&words.minimize))
            .maximize_with_text(&words.zoom)
            .close_window_with_text(&words.close_window);
        // The ready-made item would end the app without asking about unsaved matches.
        let first = mac_app_menu(app, &words, &settings, &item(QUIT, &words.quit, "Cmd+Q")?)?;
        let (file, edit) = (file.build()?, mac_edit_menu(app, &words)?);
        let view = view.fullscreen_with_text(&words.full_screen).build()?;
        Menu::with_items(app, &[&first, &file, &edit, &view, &window.build()?, &help.build()?])
    } else {
        // GTK has no ready-made items for these two.
        let quit = item(QUIT, &words.quit, QUIT)?;
        let full_screen = item(FULL_SCREEN, &words.full_screen, FULL_SCREEN)?;
        let file = file.separator().item(&settings).separator().item(&quit).build()?;
        let help = help.about_with_text(&words.about, Some(about(app, &words))).build()?;
        Menu::with_items(app, &[&file, &view.item(&full_screen).build()?, &help])
    }
}

fn mac_app_menu(
    app: &AppHandle,
    words: &NativeWords,
    settings: &MenuItem<Wry>,
    quit: &MenuItem<Wry>,
) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::new(app, &app.package_info().name);
    let menu = menu.about_with_text(&words.about, Some(about(app, words)));
    let menu = menu.separator().item(settings).separator().hide_with_text(&words.hide);
    menu.hide_others_with_text(&words.hide_others).separator().item(quit).build()
}

/// Without it, the usual keys do nothing in a text field on macOS.
fn mac_edit_menu(app: &AppHandle, words: &NativeWords) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::new(app, &words.edit).undo_with_text(&words.undo);
    let menu = menu.redo_with_text(&words.redo).separator().cut_with_text(&words.cut);
    let menu = menu.copy_with_text(&words.copy).paste_with_text(&words.paste);
    menu.select_all_with_text(&words.select_all).build()
}

fn about<'a>(app: &'a AppHandle, words: &NativeWords) -> AboutMetadata<'a> {
    let package = app.package_info();
    AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        comments: Some(words.description.clone()),
        copyright: Some(words.copyright.clone()),
        icon: app.default_window_icon().cloned(),
        ..AboutMetadata::default()
    }
}

/// On macOS the menu has all its shortcuts, and Ctrl is for other things.
pub fn obey_shortcut(app: &AppHandle, pressed: &str) {
    if !cfg!(target_os = "macos") {
        let screen = SCREENS.iter().find(|(_, keys)| keys.trim_start_matches("CmdOr") == pressed);
        obey(app, screen.map_or(pressed, |(_, keys)| keys));
    }
}

pub fn obey(app: &AppHandle, id: &str) {
    let done = match id {
        QUIT if may_end(app) => return app.exit(0),
        QUIT => return,
        FULL_SCREEN => main_window(app)
            .map_or(Ok(()), |window| window.set_fullscreen(!window.is_fullscreen()?)),
        _ => {
            let screen = SCREENS.iter().find(|(_, keys)| *keys == id);
            screen.map_or(Ok(()), |(chosen, _)| chosen.emit(app))
        }
    };
    if let Err(error) = done {
        tracing::warn!("the menu item {id:?} failed: {error}");
    }
}
