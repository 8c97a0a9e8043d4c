//! The Sixfold Chess app on desktop systems.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    sixfold_app_lib::run();
}
