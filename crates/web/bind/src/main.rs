//! wasm-bindgen's second half.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, module, name, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: sixfold-web-bind MODULE.wasm NAME FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
