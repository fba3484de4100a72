//! Writes the default text of the back: a few words of welcome, and a list of what is true of this book.

use std::borrow::Cow;

use super::content::BookContent;
use super::featured::{count, featured, lists_of};
use super::said::Said;
use crate::puzzle::sudoku::Kind;
use crate::render::canvas::{FontRole, Frame, Length, Primitive, pt};
use crate::typeset::prose::{Block, Content, Span};
use crate::typeset::spec::{Answers, BookSpec, LARGE_PRINT, Symbols};

/// Digits that are smaller than this are nothing to boast of.
const MIN_DIGITS_TO_NAME: Length = pt(10.0);

/// Returns the user's text for the back, or else the default one. That leaves out what `heading` says, which stands
/// above it. It gives the size of the puzzles' digits if their `pages` are drawn already.
pub(super) fn back_text<'a>(
    spec: &'a BookSpec,
    content: &BookContent,
    heading: &[&str],
    pages: &[Frame],
) -> Cow<'a, [Block]> {
    if let Some(own) = &spec.back_text {
        return Cow::Borrowed(own);
    }
    let said = Said::new(&spec.lang, heading.iter().copied());
    let welcome = (!spec.is_blank).then(|| Block::paragraph(spec.lang.word("book.back")));
    let item = |point: String| {
        // What comes before a colon is what the eye should catch.
        let (lead, rest) = point.split_at(point.find(':').map_or(point.len(), |colon| colon + 1));
        let spans = [(lead, true), (rest, false)].map(|(text, is_bold)| Span {
            text: text.into(),
            is_bold,
            is_italic: false,
        });
        Block {
            content: Content::Paragraph(spans.into()),
            depth: 1,
            marker: Some("•".into()),
            ..Block::paragraph("")
        }
    };
    welcome.into_iter().chain(points(spec, content, &said, pages).into_iter().map(item)).collect()
}

fn points(spec: &BookSpec, content: &BookContent, said: &Said, pages: &[Frame]) -> Vec<String> {
    let (lang, entries) = (&spec.lang, &content.entries);
    // A book is also laid out before it has puzzles, to see that it fits. A translation that lacks the points is
    // better without them than with English ones.
    if entries.is_empty() || !lang.translates("cover-text.answers-at-back") {
        return Vec::new();
    }
    let mut points = Vec::from_iter((!said.has_count(entries.len())).then(|| count(spec, entries)));

    let mut levels = Vec::from_iter(entries.iter().map(|entry| entry.grade.level()));
    levels.sort();
    levels.dedup();
    if !spec.is_blank && !said.has_levels(levels.iter().copied()) {
        let names = lang.all_of(levels.iter().map(|&level| lang.level(level)));
        points.push(lang.say(
            if levels.len() == 1 { "cover-text.level" } else { "cover-text.levels" },
            &[("n", &levels.len()), ("levels", &names)],
        ));
    }

    let kinds = Vec::from_iter(featured(entries).iter().map(|entry| entry.puzzle.kind()));
    if kinds != [Kind::CLASSIC] && !kinds.iter().all(|&kind| said.has_kind(kind)) {
        points.push(match lists_of(lang, &kinds).next() {
            Some(names) if kinds.len() > 1 => {
                let number = lang.count("book.kinds", kinds.len());
                lang.say("cover-text.kinds", &[("kinds", &number), ("names", &lang.all_of(names))])
            }
            _ => lang.kind_name(kinds[0]),
        });
    }

    let has_digits = entries.iter().all(|entry| *entry.symbols(spec) == Symbols::Digits);
    let digits = smallest_digits(pages).filter(|&size| has_digits && size >= MIN_DIGITS_TO_NAME);
    if spec.min_type >= LARGE_PRINT {
        let key = if said.has_large_print() { "cover-text.least-type" } else { "cover-text.large-print" };
        points.push(lang.say(key, &[("n", &whole_points(spec.min_type))]));
    }
    if let Some(size) = digits.filter(|&size| whole_points(size) > whole_points(spec.min_type)) {
        points.push(lang.say("cover-text.digits", &[("n", &whole_points(size))]));
    }

    let extras = [
        (!content.lessons.is_empty(), "cover-text.lessons"),
        (entries.iter().any(|entry| entry.hint.is_some()), "cover-text.hints"),
        (spec.answers == Answers::Back, "cover-text.answers-at-back"),
        (spec.answers == Answers::Next, "cover-text.answers-next"),
    ];
    points.extend(extras.into_iter().filter(|(is_true, _)| *is_true).map(|(_, key)| lang.word(key).into()));
    points
}

/// Rounds down, so that a claim is never too high.
fn whole_points(size: Length) -> usize {
    (size.pt() + 0.01) as usize
}

/// Returns the size of the givens in the puzzle that has the smallest.
fn smallest_digits(pages: &[Frame]) -> Option<Length> {
    let mut sizes = Vec::new();
    for page in pages.iter().filter(|page| !page.regions.is_empty()) {
        let mut largest = vec![None; page.regions.len()];
        page.walk(&mut |placing, primitive| {
            // A puzzle's givens are one run, spaced to the pitch of its cells.
            let Primitive::Text(run) = primitive else { return };
            let is_givens = run.style.role == FontRole::Givens && run.style.tracking != Length::ZERO;
            let Some(ink) = run.ink.filter(|_| is_givens).map(|ink| placing.rect(ink)) else { return };
            if let Some(at) = page.regions.iter().position(|(_, square)| square.holds(ink)) {
                largest[at] = Some(run.style.size.max(largest[at].unwrap_or_default()));
            }
        });
        sizes.extend(largest.into_iter().flatten());
    }
    sizes.into_iter().reduce(Length::min)
}
