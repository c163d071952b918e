//! `bindgen <module.wasm> <name> <folder>`: what the `wasm-bindgen` program would write, with a
//! fifth of its crates to compile, and always at the version in `Cargo.lock`.

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, name, folder] = &arguments[..] else {
        return Err("usage: bindgen <module.wasm> <name> <folder>".into());
    };
    let bindgen = || {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).out_name(name).typescript(true);
        bindgen.omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true);
        bindgen
    };
    // `js/sheets.ts` starts its module afresh if a workbook brings it down.
    bindgen().web(true)?.reset_state_function(name == "sheets").generate(folder)?;

    // A bundler's types leave out the start-up functions, whose own types need the DOM's.
    let output = bindgen().bundler(true)?.generate_output()?;
    let types = Path::new(folder).join(format!("{name}.types.d.ts"));
    Ok(std::fs::write(types, output.ts().ok_or("wasm-bindgen wrote no types")?)?)
}
