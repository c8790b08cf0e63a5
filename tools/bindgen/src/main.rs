//! Runs wasm-bindgen. Calling its library means that Cargo.lock keeps it at the crate's version, and
//! that set-up has no program to install.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, input, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: fewest-bindgen INPUT.wasm OUTPUT_FOLDER NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(true)
        .generate(folder)?;
    Ok(())
}
