//! The rules of docs/development/architecture.md that can be read off the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each layer, with the others that it may import.
const LAYERS: [(&str, &[&str]); 6] = [
    ("base", &[]),
    ("puzzle", &["base"]),
    ("formats", &["base", "puzzle"]),
    ("render", &["base"]),
    ("typeset", &["base", "puzzle", "render"]),
    ("app", &["base", "puzzle", "formats", "render", "typeset"]),
];

/// A module's path, such as `["typeset", "layout", "board"]`.
type Module = Vec<String>;

/// Returns the code of each module of the library, without its comments and its tests.
fn sources() -> BTreeMap<Module, String> {
    fn collect(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_string();
            if name.ends_with("tests") || name == "testing" || name == "cli" {
                continue;
            }
            let mut module = parent.to_vec();
            if name != "mod" && name != "lib" {
                module.push(name);
            }
            if path.is_dir() {
                collect(&path, &module, sources);
            } else if path.extension().unwrap() == "rs" {
                let text = std::fs::read_to_string(&path).unwrap();
                let lines = text.lines().take_while(|line| *line != "mod tests {");
                let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                sources.insert(module, code.join("\n"));
            }
        }
    }
    let mut sources = BTreeMap::new();
    collect(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

/// The paths that a text begins with: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths_at(text: &mut &str) -> Vec<Vec<String>> {
    *text = text.trim_start_matches([' ', '\n', ',']);
    if let Some(rest) = text.strip_prefix('{') {
        *text = rest;
        let mut paths = Vec::new();
        while !text.trim_start_matches([' ', '\n', ',']).starts_with('}') {
            paths.extend(paths_at(text));
            *text = &text[text.find([',', '}']).unwrap()..];
        }
        *text = text.split_once('}').unwrap().1;
        return paths;
    }
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let name = text[..end].to_string();
    *text = &text[end..];
    let Some(rest) = text.strip_prefix("::") else { return vec![vec![name]] };
    *text = rest;
    paths_at(text).into_iter().map(|tail| [vec![name.clone()], tail].concat()).collect()
}

fn paths_after(code: &str, marker: &str) -> Vec<Vec<String>> {
    code.match_indices(marker).flat_map(|(start, _)| paths_at(&mut &code[start + marker.len()..])).collect()
}

/// The module that defines what a path names, through any re-exports.
fn home_of(sources: &BTreeMap<Module, String>, from: &[String], path: &[String]) -> Module {
    let Some((name, rest)) = path.split_first() else { return from.to_vec() };
    let child = [from, std::slice::from_ref(name)].concat();
    if name == "super" {
        return home_of(sources, &from[..from.len() - 1], rest);
    } else if sources.contains_key(&child) {
        return home_of(sources, &child, rest);
    }
    match paths_after(&sources[from], "use ").into_iter().find(|export| export.last() == Some(name)) {
        Some(export) if is_folder(sources, from) => home_of(sources, from, &export),
        _ => from.to_vec(),
    }
}

fn is_folder(sources: &BTreeMap<Module, String>, module: &[String]) -> bool {
    sources.keys().any(|other| other.len() > module.len() && other.starts_with(module))
}

#[test]
fn a_folders_root_only_lists_what_is_in_it() {
    let sources = sources();
    let defines =
        |code: &str| ["fn ", "struct ", "enum ", "const ", "trait "].iter().any(|word| code.contains(word));
    let roots = sources.iter().filter(|(module, code)| is_folder(&sources, module) && defines(code));
    assert_eq!(Vec::from_iter(roots.map(|(module, _)| module.join("/"))), [""; 0]);
}

/// Returns each import as a pair of the files or folders that lie side by side where the two modules' paths part.
fn imports() -> BTreeSet<(String, String)> {
    let sources = sources();
    let mut imports = BTreeSet::new();
    for (module, code) in &sources {
        let mut homes = Vec::new();
        for path in paths_after(code, "crate::") {
            homes.push(home_of(&sources, &[], &path));
        }
        for path in paths_after(&code.replace("::super::", "::super ::"), "super::") {
            homes.push(home_of(&sources, &module[..module.len() - 1], &path));
        }
        for home in homes {
            if let Some(parting) = module.iter().zip(&home).position(|(own, other)| own != other) {
                imports.insert((module[..=parting].join("/"), home[..=parting].join("/")));
            }
        }
    }
    assert!(imports.len() > 200, "only {} imports were found", imports.len());
    imports
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let folders = BTreeSet::from_iter(sources().into_keys().filter_map(|module| module.first().cloned()));
    assert_eq!(folders, BTreeSet::from(LAYERS.map(|(layer, _)| layer.to_string())));
    let is_allowed =
        |from: &str, to: &str| LAYERS.iter().any(|(layer, below)| *layer == from && below.contains(&to));
    let mut between_layers = imports();
    between_layers.retain(|(from, to)| !from.contains('/') && !is_allowed(from, to));
    assert_eq!(between_layers, BTreeSet::new());
}

#[test]
fn no_imports_run_in_a_circle_in_any_folder() {
    let mut imports = imports();
    // Whatever imports nothing, or is imported by nothing, is in no circle.
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|other| other.0 == *to) && before.iter().any(|other| other.1 == *from)
        });
        if imports == before {
            break;
        }
    }
    assert_eq!(imports, BTreeSet::new());
}

#[test]
fn the_core_has_no_files_clock_or_threads_of_its_own() {
    let machinery = [
        "fs::",
        "File::",
        "tempfile",
        "stdin()",
        ".is_file()",
        ".is_dir()",
        ".exists()",
        "canonicalize",
        "path::absolute",
        "std::time",
        "_timeout",
        "thread::",
        "ThreadPoolBuilder",
        "rand::random",
    ];
    let mut found = Vec::new();
    for (module, code) in sources() {
        let code = code.replace("NameOrFile::", "").replace("motifs::", "");
        if !["app/disk", "app/machine", "app/bare_machine"].iter().any(|it| module.join("/").starts_with(it))
        {
            found.extend(
                machinery.iter().filter(|word| code.contains(**word)).map(|word| (module.join("/"), word)),
            );
        }
    }
    assert_eq!(found, []);
}

#[test]
fn every_path_that_the_architecture_names_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(root.join("docs/development/architecture.md")).unwrap();
    let mut paths = Vec::from_iter(text.lines().flat_map(|line| line.split('`').skip(1).step_by(2)));
    paths.retain(|code| code.contains('/') && !code.contains([' ', '*']));
    assert!(paths.len() > 50, "only {} paths were found", paths.len());
    paths.retain(|path| ["", "src", "web"].iter().all(|folder| !root.join(folder).join(path).exists()));
    assert_eq!(paths, [""; 0]);
}
