//! Assembles a [`Lesson`]: all the words and the diagram that a book prints for one subject.

use super::diagram::Diagram;
use super::example::{Example, View};
use super::positions::Position;
use super::reasoning::reasoning;
use super::subject::Subject;
use crate::puzzle::grade::Technique;
use crate::puzzle::sudoku::{Puzzle, Shape};
use crate::typeset::lang::Lang;

pub(crate) struct Lesson {
    pub title: String,
    /// Explains the subject in general.
    pub idea: String,
    /// Explains the subject in the diagram's position.
    pub reasoning: String,
    pub diagram: Diagram,
    /// Explains how to read the pencil marks and the cells' names.
    pub key: String,
}

impl Lesson {
    /// Builds the lesson on a subject. Returns `None` if there is none, or if each of its positions would give away
    /// the answer to one of `puzzles`.
    pub fn on(subject: Subject, puzzles: &[&Puzzle], lang: &Lang) -> Option<Self> {
        let idea = subject.idea(lang)?;
        let is_safe = |position: &Position| !puzzles.iter().any(|puzzle| position.gives_away(puzzle));
        let position = Position::all_for(subject).into_iter().find(is_safe)?;
        let shape = Shape::new(position.rules);
        let example = Example::find(&shape, &position.givens, position.technique, position.rating)?;
        Some(Self {
            title: subject.title(lang).into(),
            idea: idea.into(),
            reasoning: reasoning(&example, lang),
            diagram: example.diagram(),
            key: key(&example, lang),
        })
    }
}

fn key(example: &Example, lang: &Lang) -> String {
    let marks = match example.view() {
        View::NoMarks => None,
        View::OneDigit(digit) => Some(lang.say("legend.one-digit", &[("digit", &digit)])),
        View::WholeCells => Some(lang.word("lesson.key").into()),
    };
    let places = lang.cell_key(example.marks.shape.rules().kind);
    let is_all_sums = matches!(
        example.step.technique,
        Technique::CageRemainder | Technique::CageCombination | Technique::RuleOf45
    );
    let seeing = (!is_all_sums).then(|| lang.word("legend.seeing"));
    let others = seeing.into_iter().chain([places]).map(String::from);
    Vec::from_iter(marks.into_iter().chain(others)).join(" ")
}
