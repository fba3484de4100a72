use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::built_in::{self, Phrases};
use super::phrases::{MISSING, parse_with_fallback};
use super::slots::{fill, slot_names};
use super::{BuiltInLang, Lang};
use crate::puzzle::grade::{Level, Technique};
use crate::puzzle::sudoku::{HouseKind, Kind, MarkKind, Shape};
use crate::render::canvas::{BuiltInFont, Font};

/// Returns the phrases in a language's own file, without the English fallback.
fn own_phrases(lang: BuiltInLang) -> Phrases {
    built_in::parse(lang.toml()).unwrap_or_else(|fault| panic!("{}.toml: {fault}", lang.code()))
}

fn slots_by_key(lang: BuiltInLang) -> BTreeMap<String, BTreeSet<String>> {
    let slots = |phrase: &str| slot_names(phrase).map(str::to_lowercase).collect();
    own_phrases(lang).into_iter().map(|(key, phrase)| (key, slots(&phrase))).collect()
}

#[test]
fn no_language_lacks_a_phrase_or_a_slot() {
    let english = slots_by_key(BuiltInLang::ENGLISH);
    assert!(english.len() > 150);
    for lang in BuiltInLang::ALL {
        let own = slots_by_key(lang);
        let differing: Vec<_> =
            english.keys().chain(own.keys()).filter(|&key| english.get(key) != own.get(key)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", lang.code());
        for (key, phrase) in own_phrases(lang) {
            assert!(!phrase.is_empty(), "{}: {key}", lang.code());
            assert_eq!(phrase.matches('{').count(), slot_names(&phrase).count(), "{}: {key}", lang.code());
        }
    }
}

/// Returns all the source code under a folder, without its tests.
fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            code += &code_in(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            code += std::fs::read_to_string(&path).unwrap().split("mod tests {").next().unwrap();
        }
    }
    code
}

/// Finds each `"table.name"` that is passed straight to a look-up, or that begins with a table's name. The codes of
/// diagnostics look the same, and are skipped.
fn keys_named_in<'a>(code: &'a str, tables: &BTreeSet<&str>) -> BTreeSet<&'a str> {
    const FILE_ENDINGS: [&str; 7] = ["pdf", "png", "svg", "json", "toml", "csv", "txt"];
    let is_name =
        |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let pieces: Vec<&str> = code.split('"').collect();
    let mut keys = BTreeSet::new();
    for (before, text) in pieces.iter().zip(&pieces[1..]) {
        let Some((table, name)) = text.split_once('.') else { continue };
        let is_looked_up = ["word(", "say(", "count("].iter().any(|call| before.trim_end().ends_with(call));
        let is_in_a_table = tables.contains(table) && !FILE_ENDINGS.contains(&name);
        let is_a_message_code = before.trim_end().trim_end_matches('(').ends_with("message!");
        if is_name(table) && is_name(name) && !is_a_message_code && (is_looked_up || is_in_a_table) {
            keys.insert(*text);
        }
    }
    keys
}

#[test]
fn every_key_named_in_the_source_exists() {
    let english = own_phrases(BuiltInLang::ENGLISH);
    let tables = english.keys().map(|key| key.split_once('.').unwrap().0).collect();
    let sample = concat!(
        r#"lang.word("bok.title"); let key = "book.titel"; open("book.pdf"); message!"#,
        r#"("book.empty")"#
    );
    assert_eq!(keys_named_in(sample, &tables), ["bok.title", "book.titel"].into());

    let code = code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let keys = keys_named_in(&code, &tables);
    assert!(keys.len() > 70, "only {} keys were found", keys.len());
    assert_eq!(Vec::from_iter(keys.into_iter().filter(|&key| !english.contains_key(key))), [""; 0]);
}

#[test]
fn every_technique_level_and_variant_has_its_phrases() {
    let mut keys =
        Vec::from_iter(Technique::all().iter().map(|technique| format!("technique.{}", technique.name())));
    keys.extend(MarkKind::ALL.iter().map(|kind| format!("spoken-mark.{}", kind.name())));
    for level in Level::ALL {
        keys.extend([format!("level.{level}"), format!("about.{level}")]);
    }
    for kind in Kind::all() {
        let variant = kind.variant();
        keys.push(format!("variant.{}", variant.name()));
        if variant.has_cages() || Shape::plain(kind).houses().iter().any(|house| house.kind.is_extra()) {
            let is_scattered =
                Shape::plain(kind).houses().iter().any(|house| house.kind == HouseKind::Scattered);
            keys.push(format!("rules.{}", if is_scattered { "shaded-cells".into() } else { variant.name() }));
        }
    }
    for key in keys {
        assert!(Lang::default().find(&key).is_some(), "{key}");
    }
}

#[test]
fn a_gap_shows_as_english_or_as_a_marker() {
    let english = own_phrases(BuiltInLang::ENGLISH);
    let partial = parse_with_fallback(&english, "[book]\nanswers = 'Svar'");
    assert_eq!([&partial["book.answers"], &partial["book.hints"]], ["Svar", "Hints"]);
    for broken in ["[book", "book = 'Bok'", "[book]\nanswers = 3"] {
        assert!(built_in::parse(broken).is_err(), "{broken}");
        assert_eq!(parse_with_fallback(&english, broken), english);
    }
    assert_eq!(Lang::default().word_or_marker("book.nothing"), MISSING);
    let mut said = String::new();
    fill(&mut said, "{from} to {to}", &[("from", &1)]);
    assert_eq!(said, "1 to {to}");
}

#[test]
fn sentences_are_translated() {
    let english = own_phrases(BuiltInLang::ENGLISH);
    for lang in &BuiltInLang::ALL[1..] {
        for (key, sentence) in english.iter().filter(|(_, phrase)| phrase.len() > 30) {
            assert_ne!(Lang::built_in(*lang).word(key), sentence, "{}", lang.code());
        }
    }
}

#[test]
fn the_built_in_fonts_set_every_phrase() {
    let phrases = BuiltInLang::ALL.into_iter().flat_map(|lang| own_phrases(lang).into_values());
    let text = String::from_iter(phrases) + MISSING;
    for font in [BuiltInFont::Lato, BuiltInFont::LatoBold].map(Font::built_in) {
        for character in text.chars() {
            assert!(character == '\n' || font.has(character), "{character:?}");
        }
    }
}

#[test]
fn fills_slots_counts_and_lists() {
    let english = Lang::default();
    assert_eq!([0, 1, 2].map(|n| english.count("book.clues", n)), ["0 clues", "1 clue", "2 clues"]);
    assert_eq!(english.all_of([1, 2, 3]), "1, 2 and 3");
    assert_eq!(english.one_of([1]), "1");
    assert_eq!(
        english.say("reason.last-cell", &[("houses", &"in row 1")]),
        "In row 1, only one cell is still empty."
    );
}

fn built_in(code: &str) -> &'static Lang {
    Lang::built_in(BuiltInLang::ALL.into_iter().find(|name| name.code() == code).unwrap())
}

#[test]
fn levels_are_in_lower_case_where_the_language_wants_it() {
    let range = |lang: &Lang| {
        lang.say("book.levels", &[("from", &lang.level(Level::Easy)), ("to", &lang.level(Level::Expert))])
    };
    assert_eq!(
        ["en", "es", "fr", "de", "pt", "it"].map(built_in).map(range),
        [
            "Easy to Expert",
            "De fácil a experto",
            "De facile à expert",
            "Leicht bis Experte",
            "Do fácil ao especialista",
            "Da facile a esperto"
        ]
    );
}

#[test]
fn a_number_is_tied_to_its_word_and_quotes_are_curly() {
    for name in BuiltInLang::ALL {
        let lang = Lang::built_in(name);
        let cell = lang.say("place.cell-in-full", &[("row", &2), ("column", &8)]);
        assert!(cell.contains("\u{a0}2, ") && cell.ends_with("\u{a0}8"), "{cell}");
        for key in ["place.row", "place.columns", "place.box", "book.page"] {
            assert!(lang.count(key, 12).ends_with("\u{a0}12"), "{}: {key}", name.code());
        }
        assert!(lang.word("place.key").contains("\u{a0}3."));
        assert_eq!(lang.keys().find(|key| lang.word(key).contains(['\'', '"'])), None, "{}", name.code());
    }
}
