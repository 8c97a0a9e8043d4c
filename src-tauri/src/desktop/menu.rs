//! The native menus and their shortcuts.

use tauri::{
    AppHandle, Wry,
    menu::{AboutMetadata, Menu, MenuItem, Submenu, SubmenuBuilder},
};
use tauri_specta::Event;

use crate::{events::MenuChosen, main_window, may_end};

const SCREENS: [(MenuChosen, &str, &str); 5] = [
    (MenuChosen::NewMatch, "&New Match…", "CmdOrCtrl+N"),
    (MenuChosen::Home, "&Home", "CmdOrCtrl+Shift+H"),
    (MenuChosen::Library, "&Library", "CmdOrCtrl+L"),
    (MenuChosen::Settings, "&Settings…", "CmdOrCtrl+,"),
    (MenuChosen::Guide, "&Learn", "F1"),
];
/// These two have their shortcuts on Linux and Windows for ids.
const FULL_SCREEN: &str = "F11";
const QUIT: &str = "Ctrl+Q";

pub fn build(app: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let [new_match, home, library, settings, guide] =
        SCREENS.map(|(_, label, keys)| MenuItem::with_id(app, label, label, true, Some(keys)));
    let (settings, guide) = (settings?, guide?);
    let file = SubmenuBuilder::new(app, "&File").items(&[&new_match?, &home?, &library?]);
    let view = SubmenuBuilder::new(app, "&View");
    let help = SubmenuBuilder::new(app, "&Help").item(&guide);
    if cfg!(target_os = "macos") {
        let window = SubmenuBuilder::new(app, "Window").minimize().maximize().close_window();
        let (first, edit) = (mac_app_menu(app, &settings)?, mac_edit_menu(app)?);
        let (file, view) = (file.build()?, view.fullscreen().build()?);
        Menu::with_items(app, &[&first, &file, &edit, &view, &window.build()?, &help.build()?])
    } else {
        // GTK has no ready-made items for these two.
        let quit = MenuItem::with_id(app, QUIT, "&Quit", true, Some(QUIT))?;
        let full_screen =
            MenuItem::with_id(app, FULL_SCREEN, "&Full Screen", true, Some(FULL_SCREEN))?;
        let file = file.separator().item(&settings).separator().item(&quit).build()?;
        let help = help.about(Some(about(app))).build()?;
        Menu::with_items(app, &[&file, &view.item(&full_screen).build()?, &help])
    }
}

fn mac_app_menu(app: &AppHandle, settings: &MenuItem<Wry>) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::new(app, &app.package_info().name).about(Some(about(app)));
    // The ready-made item would end the app without asking about unsaved matches.
    let quit = MenuItem::with_id(app, QUIT, "Quit Sixfold Chess", true, Some("Cmd+Q"))?;
    menu.separator().item(settings).separator().hide().hide_others().separator().item(&quit).build()
}

/// Without it, the usual keys do nothing in a text field on macOS.
fn mac_edit_menu(app: &AppHandle) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::new(app, "Edit").undo().redo().separator();
    menu.cut().copy().paste().select_all().build()
}

fn about(app: &AppHandle) -> AboutMetadata<'_> {
    let package = app.package_info();
    AboutMetadata {
        name: Some(package.name.clone()),
        version: Some(package.version.to_string()),
        comments: Some(package.description.into()),
        copyright: Some("© The Sixfold Chess authors, under the MIT licence".into()),
        icon: app.default_window_icon().cloned(),
        ..AboutMetadata::default()
    }
}

/// On macOS the menu has all its shortcuts, and Ctrl is for other things.
pub fn obey_shortcut(app: &AppHandle, pressed: &str) {
    if !cfg!(target_os = "macos") {
        let screen = SCREENS.iter().find(|(.., keys)| keys.trim_start_matches("CmdOr") == pressed);
        obey(app, screen.map_or(pressed, |(_, label, _)| label));
    }
}

pub fn obey(app: &AppHandle, id: &str) {
    let done = match id {
        QUIT if may_end(app) => return app.exit(0),
        QUIT => return,
        FULL_SCREEN => main_window(app)
            .map_or(Ok(()), |window| window.set_fullscreen(!window.is_fullscreen()?)),
        _ => {
            let screen = SCREENS.iter().find(|(_, label, _)| *label == id);
            screen.map_or(Ok(()), |(chosen, ..)| chosen.emit(app))
        }
    };
    if let Err(error) = done {
        tracing::warn!("the menu item {id:?} failed: {error}");
    }
}
