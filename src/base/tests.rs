use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::catalogue::{ENGLISH, entries};
use super::{Argument, Piece, Setting, message, message_languages};

/// Returns the arguments and the settings that an entry names.
fn slots_of(entry: &str) -> [BTreeSet<String>; 2] {
    let (mut arguments, mut settings) = (BTreeSet::new(), BTreeSet::new());
    let entry = entry.replace("{{", "");
    for slot in entry.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0) {
        match slot.strip_prefix("--") {
            Some(flag) => {
                settings.insert(flag.split(' ').next().unwrap().to_string());
                arguments.extend(flag.split_once(" $").map(|(_, name)| name.to_string()));
            }
            None => drop(arguments.insert(slot.split('|').next().unwrap().to_string())),
        }
    }
    [arguments, settings]
}

/// Returns the names of the arguments at the start of `rest`, which follows a message's code.
fn argument_names(rest: &str) -> BTreeSet<String> {
    let (mut names, mut depth, mut is_quoted) = (BTreeSet::new(), 0, false);
    for (at, character) in rest.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name =
                    rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                names.extend(name.filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}

fn collect_uses(folder: &Path, uses: &mut Vec<(String, BTreeSet<String>)>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            collect_uses(&path, uses);
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("base/tests.rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code =
                Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n");
            for (start, marker) in code.match_indices("message!(") {
                if let Some((name, rest)) = code[start + marker.len()..]
                    .trim_start()
                    .strip_prefix('"')
                    .and_then(|it| it.split_once('"'))
                {
                    uses.push((name.into(), argument_names(rest)));
                }
            }
        }
    }
}

#[test]
fn the_catalogue_has_exactly_the_messages_and_arguments_that_the_code_uses() {
    let mut uses = vec![("common.decimal-mark".to_string(), BTreeSet::new())];
    collect_uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    for (code, arguments) in &uses {
        let entry = entries(ENGLISH).get(code).unwrap_or_else(|| panic!("the catalogue has no {code}"));
        assert_eq!(&slots_of(entry)[0], arguments, "{code}");
    }
    let used = BTreeSet::from_iter(uses.iter().map(|(code, _)| code));
    assert_eq!(Vec::from_iter(entries(ENGLISH).keys().filter(|code| !used.contains(code))), [""; 0]);
}

#[test]
fn every_language_has_every_message_with_the_same_slots() {
    let slots =
        |language| BTreeMap::from_iter(entries(language).iter().map(|(code, entry)| (code, slots_of(entry))));
    let english = slots(ENGLISH);
    for language in message_languages() {
        let own = slots(language);
        for (code, expected) in &english {
            assert_eq!(own.get(code), Some(expected), "{language}: {code}");
        }
        assert_eq!(own.len(), english.len(), "{language}");
    }
    let mut settings = english.values().flat_map(|[_, settings]| settings);
    assert_eq!(settings.find(|name| Setting::from_name(name).is_none()), None);
}

#[test]
fn a_message_is_worded_with_its_settings_and_numbers_apart() {
    let change = message!("common.change-setting", setting = Setting::PerPage);
    assert_eq!(change.to_string(), "change --per-page, or the settings that it does not go with");
    assert_eq!(change.in_language("es")[1], Piece::Setting { key: "per-page", value: None });
    let widths =
        message!("common.verbatim", text = Argument::list([1.5, 2.25].map(|it| Argument::decimal(it, 2))));
    assert_eq!(widths.to_string(), "1.50, 2.25");
    assert_eq!(widths.in_language("de"), [Piece::Text("1,50, 2,25".into())]);
}
