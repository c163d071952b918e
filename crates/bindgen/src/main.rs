//! `bindgen <module.wasm> <name> <folder>`: what the `wasm-bindgen` program would write, with a
//! fifth of its crates to compile, and always at the version in `Cargo.lock`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, name, folder] = &arguments[..] else {
        return Err("usage: bindgen <module.wasm> <name> <folder>".into());
    };
    let is_tests = name == "tests";
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_producers_section(true);
    // Chrome's main thread starts no module over 8 MB, and names are two fifths of an unoptimised one.
    bindgen.remove_name_section(name == "app" && module.contains("wasm-dev"));
    // A test program's `main` is not for running. Its tests are exports of their own.
    bindgen.emit_start(!is_tests);
    // `js/sheets.ts` starts its module afresh if a workbook brings it down.
    bindgen.reset_state_function(name == "import");
    Ok(bindgen.generate(folder)?)
}
