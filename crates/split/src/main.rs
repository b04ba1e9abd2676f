//! `robots-split APP.wasm DIR` writes `main.wasm` and `extras.wasm`; see crates/app/src/extras.rs.
//!
//! It is apart from `xtask` so that only a release build has to compile the splitter.

use std::{env, error::Error, fs, path::PathBuf};

use wasm_split_cli_support::{Options, transform};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, directory] = &arguments[..] else {
        return Err("usage: robots-split APP.wasm DIR".into());
    };
    let (wasm, main) = (fs::read(input)?, directory.join("main.wasm"));
    let mut options = Options::new(&wasm);
    options.output_dir = directory;
    options.main_out_path = &main;
    let [extras] = &transform(options)?.split_modules[..] else {
        return Err("the app should have exactly one split point".into());
    };
    fs::write(directory.join("extras.wasm"), without_custom_sections(&fs::read(extras)?)?)?;
    Ok(())
}

/// Drops the names of functions, as wasm-bindgen does for the main file.
fn without_custom_sections(wasm: &[u8]) -> wasmparser::Result<Vec<u8>> {
    let mut module = wasm_encoder::Module::new();
    for payload in wasmparser::Parser::new(0).parse_all(wasm) {
        if let Some((id, range)) = payload?.as_section().filter(|(id, _)| *id != 0) {
            let data = &wasm[range.start as usize..range.end as usize];
            module.section(&wasm_encoder::RawSection { id, data });
        }
    }
    Ok(module.finish())
}
