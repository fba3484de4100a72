//! `bind MODULE.wasm FOLDER` writes the module's JavaScript bindings, and the module without its dead code,
//! and the TypeScript declarations of the protocol.

use std::error::Error;
use std::path::Path;

use ts_rs::{Config, TS};

#[allow(dead_code, reason = "only the types' declarations are used here")]
#[path = "../engine/src/protocol.rs"]
mod protocol;

/// printpdf exports an interface of its own, which would keep 2 MB of unused code alive.
const UNUSED_PREFIX: &str = "Pdf_";
/// An ICC profile begins with its length, and has this mark at this byte.
const PROFILE_MARK: (usize, &[u8]) = (36, b"acspAPPL");

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("usage: bind MODULE.wasm FOLDER".into()) };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(module).out_name("engine").web(true)?.typescript(true);
    let mut output = bindings.omit_default_module_path(true).remove_name_section(true).generate_output()?;

    let module = output.wasm_mut();
    let unused = module.exports.iter().filter(|export| export.name.starts_with(UNUSED_PREFIX));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        blank_profile(&mut module.data.get_mut(id).value);
    }
    output.emit(folder)?;
    Ok(std::fs::write(Path::new(folder).join("protocol.d.ts"), protocol_declarations())?)
}

fn protocol_declarations() -> String {
    let config = Config::default();
    macro_rules! declarations {
        ($($name:ident),+) => { [$(format!("export {}\n", protocol::$name::decl(&config))),+].concat() };
    }
    declarations! {
        Request, Summary, Part, PartName, PuzzlePage, PrintingStep, Diagnostic, Message, Piece, Catalogue, Command,
        Key, ValueKind, FileKind, Outline, UsualPaper, NameList, ListColumn, ListRow, ListGroup, PlacedPuzzle, Edit,
        RecordSettings
    }
}

/// Zeroes the Adobe colour profile that printpdf links in. No book uses it, and it would be a tenth of the page.
fn blank_profile(data: &mut [u8]) -> Option<()> {
    let (offset, mark) = PROFILE_MARK;
    let start = data.windows(mark.len()).position(|bytes| bytes == mark)?.checked_sub(offset)?;
    let length = u32::from_be_bytes(*data[start..].first_chunk()?);
    data.get_mut(start..start + length as usize)?.fill(0);
    Some(())
}
