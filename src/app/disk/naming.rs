//! Chooses the names of a book's files.
//!
//! A name that the user gave as a flag replaces its file. Any other name replaces only a file that the book's record
//! shows this book to have written. Otherwise it is "fresh": it gets a number, as in `sudoku-2.pdf`, until it is free.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::paths::{FoldedPath, folder_of, resolved};
use crate::app::book::{Plan, numbered};
use crate::base::{Diagnostic, Error, Message, Result, Setting, message};
use crate::formats::input::KeptFile;

const DEFAULT_BOOK_NAME: &str = "sudoku.pdf";

pub(super) struct Output {
    pub path: PathBuf,
    origin: Origin,
    /// Whether this book wrote the file that has the name now.
    is_own: bool,
}

/// Where a name comes from.
enum Origin {
    Given,
    Default,
    Template { key: Setting, place: Message, wanted: PathBuf },
}

/// Names each output, in the order of the book's contents. The names that no flag gave share one number, so that they
/// are seen to be a set. It is the number of the book's `own` files, or else the first that is free.
pub(super) fn name_outputs(plan: &Plan, book: Option<&Path>, own: &[KeptFile]) -> Vec<Output> {
    let is_own = |path: &Path| is_listed(path, own);
    let with_number = |number| {
        let mut outputs = numbered_outputs(plan, book, number);
        outputs.iter_mut().for_each(|output| output.is_own |= is_own(&output.path));
        // Beside the default name, another book's answers would pass for this one's.
        let unused = plan.unused_answer_names(&numbered(Path::new(DEFAULT_BOOK_NAME), number));
        let has_old_answers = book.is_none() && unused.iter().any(|name| name.exists() && !is_own(name));
        (fresh_names_are_free(&outputs) && !has_old_answers).then_some(outputs)
    };
    let mut earlier_sets = own.iter().map(|file| number_in(&file.name)).chain([1]).filter_map(with_number);
    let rewritten = earlier_sets.find(|outputs| outputs.iter().any(|output| is_own(&output.path)));
    // A folder holds only so many files, so some number is free.
    rewritten.or_else(|| (1..u64::MAX).find_map(with_number)).unwrap_or_default()
}

/// Returns whether one of the files has this name, or one that Windows or macOS would take for it.
pub(super) fn is_listed(path: &Path, files: &[KeptFile]) -> bool {
    files.iter().any(|file| FoldedPath::of(&file.name) == FoldedPath::of(path))
}

/// Returns the number that a name such as `sudoku-2.pdf` or `sudoku-2-answers.pdf` may have been given.
fn number_in(path: &Path) -> u64 {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.rsplit('-')
        .find_map(|part| part.parse().ok())
        .filter(|&number| number > 1 && number < 1000)
        .unwrap_or(1)
}

fn numbered_outputs(plan: &Plan, book: Option<&Path>, number: u64) -> Vec<Output> {
    let mut fresh = FreshNames { number, claimed: HashSet::new() };
    let mut others = Vec::new();
    let mut given =
        Vec::from_iter(plan.other_names().into_iter().filter(|it| it.place.is_none()).map(|it| it.path));
    given.extend(book.map(PathBuf::from));
    for other in plan.other_names() {
        let Some(place) = other.place else {
            others.push(Output::new(other.path, Origin::Given));
            continue;
        };
        let origin = Origin::Template { key: other.key, place, wanted: other.path.clone() };
        others.push(match plan.old_record() {
            // The next run must find the record again, so it takes no number that it does not need.
            Some(old) if other.key == Setting::Record => {
                Output { is_own: true, ..Output::new(old.outline.path.clone(), origin) }
            }
            None if other.key == Setting::Record => Output::new(free_name(&other.path, &given), origin),
            _ => Output::new(fresh.claim(&other.path, |name| vec![name.into()]).remove(0), origin),
        });
    }
    let mut outputs: Vec<Output> = match book {
        Some(book) => plan.pdf_names(book).into_iter().map(|path| Output::new(path, Origin::Given)).collect(),
        None => {
            let pdfs = fresh.claim(Path::new(DEFAULT_BOOK_NAME), |name| plan.pdf_names(name));
            pdfs.into_iter().map(|path| Output::new(path, Origin::Default)).collect()
        }
    };
    outputs.extend(others);
    outputs
}

/// Returns the name with the first number that no file has, and none of the `taken` names.
pub(super) fn free_name(wanted: &Path, taken: &[PathBuf]) -> PathBuf {
    let is_taken = |name: &Path| taken.iter().any(|it| FoldedPath::of(it) == FoldedPath::of(name));
    let mut names = (1..u64::MAX).map(|number| numbered(wanted, number));
    names.find(|name| name.symlink_metadata().is_err() && !is_taken(name)).unwrap_or_else(|| wanted.into())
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

impl Output {
    fn new(path: PathBuf, origin: Origin) -> Self {
        Self { path, origin, is_own: false }
    }

    /// Returns whether a flag gave the name.
    pub fn is_given(&self) -> bool {
        matches!(self.origin, Origin::Given)
    }

    /// Returns whether the name was chosen for being free, and so must replace nothing.
    pub fn is_fresh(&self) -> bool {
        !self.is_given() && !self.is_own
    }

    /// Refuses a template's output if a symbolic link leads it out of the current folder. The template's own check
    /// sees only the text of the name.
    pub fn check_within_current_folder(&self) -> Result<()> {
        let Origin::Template { key, place, wanted } = &self.origin else { return Ok(()) };
        // A folder that cannot be found cannot be written to either, and is refused for that.
        let target = if self.is_own { resolved(&self.path) } else { wanted.clone() };
        let Ok(folder) = folder_of(&target).canonicalize() else { return Ok(()) };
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
        if *wanted == self.path || self.is_own {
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
