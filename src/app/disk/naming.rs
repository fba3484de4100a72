//! Chooses the names of a book's files.
//!
//! Only a name that the user gave as a flag may replace a file. Any other name is "fresh": it gets a number, as in
//! `sudoku-2.pdf`, until it is free.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::paths::{FoldedPath, folder_of};
use crate::app::book::Plan;
use crate::base::{Diagnostic, Error, Message, Result, Setting, message};

const DEFAULT_BOOK_NAME: &str = "sudoku.pdf";

pub(super) struct Output {
    pub path: PathBuf,
    origin: Origin,
}

/// Where a name comes from.
enum Origin {
    Given,
    Default,
    Template { key: Setting, place: Message, wanted: PathBuf },
}

/// Names each output, in the order of the book's contents. The fresh names share one number, so that they are seen
/// to be a set.
pub(super) fn name_outputs(plan: &Plan, book: Option<&Path>) -> Vec<Output> {
    let mut number = 1;
    // A folder holds only so many files, so this ends.
    loop {
        let outputs = numbered_outputs(plan, book, number);
        // Beside the default name, old answers would pass for the new book's.
        let usual = numbered(Path::new(DEFAULT_BOOK_NAME), number);
        let has_old_answers =
            book.is_none() && plan.unused_answer_names(&usual).iter().any(|name| name.exists());
        if fresh_names_are_free(&outputs) && !has_old_answers {
            return outputs;
        }
        number += 1;
    }
}

fn numbered_outputs(plan: &Plan, book: Option<&Path>, number: u64) -> Vec<Output> {
    let mut fresh = FreshNames { number, claimed: HashSet::new() };
    let mut others = Vec::new();
    for other in plan.other_names() {
        let Some(place) = other.place else {
            others.push(Output { path: other.path, origin: Origin::Given });
            continue;
        };
        for path in fresh.claim(&other.path, |name| vec![name.into()]) {
            let origin =
                Origin::Template { key: other.key, place: place.clone(), wanted: other.path.clone() };
            others.push(Output { path, origin });
        }
    }
    let mut outputs: Vec<Output> = match book {
        Some(book) => {
            plan.pdf_names(book).into_iter().map(|path| Output { path, origin: Origin::Given }).collect()
        }
        None => {
            let pdfs = fresh.claim(Path::new(DEFAULT_BOOK_NAME), |name| plan.pdf_names(name));
            pdfs.into_iter().map(|path| Output { path, origin: Origin::Default }).collect()
        }
    };
    outputs.extend(others);
    outputs
}

fn fresh_names_are_free(outputs: &[Output]) -> bool {
    let (fresh, given): (Vec<&Output>, Vec<&Output>) = outputs.iter().partition(|output| output.is_fresh());
    let given: HashSet<FoldedPath> = given.iter().map(|output| FoldedPath::of(&output.path)).collect();
    // A link takes up its name even if it leads nowhere.
    !fresh.iter().any(|it| it.path.symlink_metadata().is_ok() || given.contains(&FoldedPath::of(&it.path)))
}

struct FreshNames {
    number: u64,
    claimed: HashSet<FoldedPath>,
}

impl FreshNames {
    /// Claims the files that go by this name, with the set's number. Two outputs that want the same name would
    /// collide at every number, so the later one takes the next number.
    fn claim(&mut self, wanted: &Path, files_of: impl Fn(&Path) -> Vec<PathBuf>) -> Vec<PathBuf> {
        let mut number = self.number;
        loop {
            let files = files_of(&numbered(wanted, number));
            let folded: HashSet<FoldedPath> = files.iter().map(|file| FoldedPath::of(file)).collect();
            if folded.is_disjoint(&self.claimed) {
                self.claimed.extend(folded);
                return files;
            }
            number += 1;
        }
    }
}

/// Adds a number to a name, as in `name-2.json`. The number 1 leaves the name as it is.
fn numbered(path: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return path.into();
    }
    let mut name = path.file_stem().unwrap_or(path.as_os_str()).to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

impl Output {
    /// Returns whether the name was chosen for being free, and so must replace nothing.
    pub fn is_fresh(&self) -> bool {
        !matches!(self.origin, Origin::Given)
    }

    /// Refuses a template's output if a symbolic link leads it out of the current folder. The template's own check
    /// sees only the text of the name.
    pub fn check_within_current_folder(&self) -> Result<()> {
        let Origin::Template { key, place, wanted } = &self.origin else { return Ok(()) };
        // A folder that cannot be found cannot be written to either, and is refused for that.
        let Ok(folder) = folder_of(wanted).canonicalize() else { return Ok(()) };
        if Path::new(".").canonicalize().is_ok_and(|here| folder.starts_with(here)) {
            return Ok(());
        }
        Err(Error::request(message!("disk.link-leads-outside", name = key.name(), file = wanted, folder))
            .about(*key)
            .with_hint(message!("disk.write-there-with-flag", key))
            .at(place))
    }

    /// Returns a warning if the file did not get the name that its template asked for.
    pub fn rename_warning(&self) -> Option<Diagnostic> {
        let Origin::Template { key, place, wanted } = &self.origin else { return None };
        if *wanted == self.path {
            return None;
        }
        let (name, file) = (key.name(), &self.path);
        let note = match wanted.symlink_metadata() {
            Ok(_) => message!("disk.renamed-since-taken", name, file, wanted),
            Err(_) => message!("disk.renamed-to-match", name, file, wanted),
        };
        Some(Diagnostic::new(note).about(*key).at(place))
    }
}
