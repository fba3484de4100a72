//! The library's facts that the page needs before the engine has started, and the reading of files that are opened.

use std::collections::BTreeMap;

use sudokubook::{Input, Plan, Settings, Template};
use wasm_bindgen::prelude::*;

use crate::diagnostic::Thrown;
use crate::protocol::{Catalogue, Command, FileKind, Key, Outline, UsualPaper, ValueKind};
use crate::to_json;

/// Converts one of the library's enums to the protocol's enum of the same name. The library may add variants, which
/// count as the fallback until they are listed here.
macro_rules! convert_enum {
    ($name:ident { $($variant:ident),+; _ => $fallback:ident }) => {
        impl From<sudokubook::$name> for $name {
            fn from(value: sudokubook::$name) -> Self {
                match value {
                    $(sudokubook::$name::$variant => Self::$variant,)+
                    _ => Self::$fallback,
                }
            }
        }
    };
}

convert_enum!(ValueKind {
    Switch, Choice, Choices, Number, Length, Date, Text, LongText, Wording, InputFile, NameOrFile, NameOrFolder,
    OutputFile; _ => Notation
});
convert_enum!(FileKind { Template, Theme, Language, Font, Picture, Record, NameList, Puzzles; _ => Unknown });

/// Returns the [`Catalogue`], which `web/build` writes into the page.
#[wasm_bindgen]
pub fn catalogue() -> Result<String, Thrown> {
    let keys_of = |command| sudokubook::keys(command).iter().map(Key::from).collect();
    let mut templates = Vec::new();
    for (name, _) in sudokubook::templates() {
        let template = Template::parse(&Input::text(sudokubook::template(name)?))?;
        templates.push((name, Outline::from(&template)));
    }
    Ok(to_json(&Catalogue {
        keys: BTreeMap::from([
            (Command::Make, keys_of(sudokubook::Command::Make)),
            (Command::Export, keys_of(sudokubook::Command::Export)),
        ]),
        templates,
        variant_families: sudokubook::variant_families(),
        usual_papers: usual_papers()?,
        picture_extensions: sudokubook::FileKind::PICTURE_EXTENSIONS.into(),
        markdown_extensions: sudokubook::FileKind::MARKDOWN_EXTENSIONS.into(),
        max_file_megabytes: sudokubook::FileKind::MAX_MEGABYTES as u32,
    }))
}

/// Returns each variant's name with its picture in SVG, which `web/build` writes into the page.
#[wasm_bindgen(js_name = variantPictures)]
pub fn variant_pictures() -> Result<String, Thrown> {
    let mut pictures = Vec::new();
    for name in sudokubook::variant_families().into_iter().flat_map(|(_, names)| names) {
        pictures.push((name, sudokubook::variant_picture(name)?));
    }
    Ok(to_json(&pictures))
}

/// Returns the template's [`Outline`].
#[wasm_bindgen(js_name = readTemplate)]
pub fn read_template(name: &str, bytes: Vec<u8>) -> Result<String, Thrown> {
    Ok(to_json(&Outline::from(&Template::parse(&Input::bytes(name, bytes)?)?)))
}

/// Returns the file's [`FileKind`].
#[wasm_bindgen(js_name = fileKind)]
pub fn file_kind(name: &str, bytes: &[u8]) -> String {
    to_json(&FileKind::from(sudokubook::FileKind::of(name, bytes)))
}

/// Plans a book for each printer, folded and not, to learn its paper. The page must know the paper before it asks
/// for a book, so that it can ask for Letter in place of A4.
fn usual_papers() -> sudokubook::Result<Vec<UsualPaper>> {
    let keys = sudokubook::keys(sudokubook::Command::Make);
    let mut papers = Vec::new();
    for printer in keys.iter().filter(|key| key.name() == "printer").flat_map(|key| key.choices()) {
        let settings = Settings::new().set("seed", 1)?.set("printer", printer)?;
        let unfolded = Plan::new(&settings, &())?.paper();
        // A print shop takes no folded sheets, so folding changes nothing about its paper.
        let folded =
            Plan::new(&settings.set("fold", true)?, &()).map_or(unfolded.clone(), |plan| plan.paper());
        for (fold, paper) in [(false, unfolded), (true, folded)] {
            papers.push(UsualPaper { printer: printer.clone(), fold, paper });
        }
    }
    Ok(papers)
}

impl From<&sudokubook::Key> for Key {
    fn from(key: &sudokubook::Key) -> Self {
        // The library gives a default either as a value or as an English description.
        let is_value = |text: &&str| !text.contains(' ') && Settings::new().set(key.name(), text).is_ok();
        let default_value = key.default().filter(is_value);
        Self {
            name: key.name(),
            group: key.group().into(),
            help: key.help().into(),
            default_value: default_value.map(String::from),
            has_varying_default: key.default().is_some() && default_value.is_none(),
            kind: key.kind().into(),
            choices: key.choices().into(),
            rivals: key.rivals(),
            is_repeatable: key.is_repeatable(),
            is_for_sections: key.is_for_sections(),
            is_inherited: key.is_inherited(),
        }
    }
}

impl From<&Template> for Outline {
    fn from(template: &Template) -> Self {
        let sections = template.sections().iter().map(|section| values(section)).collect();
        Self { top: values(&template.top()), sections }
    }
}

fn values(pairs: &[(&str, &str)]) -> BTreeMap<String, String> {
    let mut values = BTreeMap::<String, String>::new();
    for &(key, value) in pairs {
        values.entry(key.into()).and_modify(|lines| *lines += &format!("\n{value}")).or_insert(value.into());
    }
    values
}
