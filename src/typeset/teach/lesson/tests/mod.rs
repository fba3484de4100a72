mod remake;
mod textbook;
mod truth;

use super::Subject;
use crate::puzzle::grade::{Rating, Technique, TechniqueSet};
use crate::puzzle::sudoku::Kind;

/// The rating at which forcing chains begin. They have no lessons.
const UNTAUGHT: Rating = Rating(75);

/// Returns every subject that a generated puzzle could need.
fn all_subjects() -> Vec<Subject> {
    let taught = Technique::all().iter().copied().filter(|technique| technique.lowest() < UNTAUGHT);
    let taught = taught.fold(TechniqueSet::default(), TechniqueSet::with);
    let mut subjects = Vec::new();
    for subject in Kind::all().flat_map(|kind| Subject::needed_by(kind, taught)) {
        if !subjects.contains(&subject) {
            subjects.push(subject);
        }
    }
    subjects
}
