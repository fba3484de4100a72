//! Which lessons a book needs, and where.

use std::collections::HashSet;

use crate::base::{Argument, Diagnostic, Monitor, Result, Setting, Tally, Task, message};
use crate::layout::Entry;
use crate::spec::BookSpec;
use crate::teach::{Lesson, Subject};

/// Returns each lesson that the book needs, with the index of the entry that first needs it.
pub(super) fn lessons_for(
    spec: &BookSpec,
    entries: &[Entry],
    monitor: &dyn Monitor,
) -> Result<Vec<(usize, Lesson)>> {
    let needs = first_needs(spec, entries);
    let puzzles = Vec::from_iter(entries.iter().map(|entry| &entry.puzzle));
    let tally = Tally::new(monitor, Task::Lessons, needs.len());
    let mut lessons = Vec::new();
    let mut untaught = Vec::new();
    for (entry, subject) in needs {
        match Lesson::on(subject, &puzzles, &spec.lang) {
            Some(lesson) => lessons.push((entry, lesson)),
            None => untaught.push(subject.name()),
        }
        tally.advance(1)?;
    }
    if !untaught.is_empty() {
        monitor.warn(
            Diagnostic::new(message!("resolve.no-lesson", techniques = Argument::list(untaught)))
                .about(Setting::Lessons),
        );
    }
    Ok(lessons)
}

/// Returns each subject with the first entry that needs it, among the sections that have lessons.
fn first_needs(spec: &BookSpec, entries: &[Entry]) -> Vec<(usize, Subject)> {
    let mut met = HashSet::new();
    let mut needs = Vec::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| spec.sections[entry.section].lessons)
    {
        let subjects = Subject::needed_by(entry.puzzle.kind(), entry.grade.used).into_iter();
        needs.extend(subjects.filter(|subject| met.insert(subject.name())).map(|subject| (index, subject)));
    }
    needs
}
