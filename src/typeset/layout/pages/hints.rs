//! Sets the hints in columns, with a separate list for each stage, so that the reader does not see the next stage by accident.

use rayon::prelude::*;

use super::columns::{ColumnPages, ItemRole, Measure};
use super::flow::FlowedPage;
use crate::base::{Monitor, Result, check_cancelled};
use crate::render::canvas::{Element, Frame, TextStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::BookSpec;
use crate::typeset::teach::Hint;

pub(super) fn are_wanted(spec: &BookSpec) -> bool {
    spec.sections.iter().any(|section| section.hints)
}

type Stage = fn(&Hint) -> &[String];

const STAGES: [(&str, Stage); 5] = [
    ("hint.where", |hint| &hint.where_to_look),
    ("hint.what", |hint| &hint.what_to_look_for),
    ("hint.move", |hint| &hint.the_move),
    ("hint.second-move", |hint| hint.later_moves.first().map_or(&[], Vec::as_slice)),
    ("hint.third-move", |hint| hint.later_moves.get(1).map_or(&[], Vec::as_slice)),
];

/// Returns the pages of hints and, for each entry that has one, the page on which its first stage stands. That page
/// is counted from the first of these.
pub(super) fn paginate(
    style: &Style,
    entries: &[Entry],
    puzzle_pages: &[usize],
    monitor: &dyn Monitor,
) -> Result<(Vec<FlowedPage>, Vec<Option<usize>>)> {
    let (lang, measure) = (style.lang, Measure::new(style));
    let hinted = entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.hint.as_ref()?)));
    let hinted = Vec::from_iter(hinted);
    let mut key = format!("{} {}", lang.word("hint.key"), lang.word("place.key"));
    if hinted.iter().any(|&(index, _)| entries[index].puzzle.kind().is_overlapping()) {
        key = format!("{key} {}", lang.word("hint.overlapping"));
    }
    let number_width = measure.number_width(style, style.spec.puzzle_number(entries.len().saturating_sub(1)));
    let mut pages = ColumnPages::new(style, lang.word("book.hints"), &key);
    let mut first_pages = vec![None; entries.len()];
    for (title, paragraphs_of) in STAGES {
        let paragraphs = hinted.iter().flat_map(|(_, hint)| paragraphs_of(hint));
        let measure = Measure::for_paragraphs(style, number_width, paragraphs);
        let item = |&(index, hint): &(usize, &Hint)| {
            check_cancelled(monitor)?;
            let number = (style.spec.puzzle_number(index), ItemRole::Linked(puzzle_pages[index]));
            let blocks = measure.item(style, number, number_width, paragraphs_of(hint));
            Ok(Vec::from_iter(blocks.into_iter().map(|block| (index, block))))
        };
        let items = hinted.par_iter().map(item).collect::<Result<Vec<_>>>()?;
        let (owners, mut blocks): (Vec<usize>, Vec<Frame>) = items.into_iter().flatten().unzip();
        Element::List { is_numbered: true }.across(&mut blocks);
        let title = lang.word(title);
        for (owner, page) in
            owners.into_iter().zip(pages.add_list(measure, Some(title), &running_head(style, title), blocks))
        {
            first_pages[owner].get_or_insert(page);
        }
    }
    Ok((pages.finish(), first_pages))
}

/// Returns the running head, which also names the stage if that leaves room for the book's title.
fn running_head(style: &Style, stage: &str) -> String {
    const MAX_SHARE_OF_WIDTH: f32 = 0.55;
    let hints = style.lang.word("book.hints");
    let both = format!("{hints} · {stage}");
    let fits =
        style.fonts.width(&both, TextStyle::bold(style.small().size)) <= style.width() * MAX_SHARE_OF_WIDTH;
    if fits { both } else { hints.into() }
}
