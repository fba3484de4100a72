//! Sets the hints as a separate list for each stage, so that the reader does not see the next stage by accident.

use rayon::prelude::*;

use crate::base::{Monitor, Result, check_cancelled};
use crate::puzzle::sudoku::Variant;
use crate::render::canvas::{Align, Column, Extent, Frame, Length, Point, Rect, TextStyle};
use crate::typeset::layout::content::Entry;
use crate::typeset::layout::headings::heading_block;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::BookSpec;
use crate::typeset::teach::Hint;

pub(super) fn are_wanted(spec: &BookSpec) -> bool {
    spec.sections.iter().any(|section| section.hints)
}

type Stage = fn(&Hint) -> &[String];

const STAGES: [(&str, Stage); 3] = [
    ("hint.where", |hint| &hint.where_to_look),
    ("hint.what", |hint| &hint.what_to_look_for),
    ("hint.move", |hint| &hint.the_move),
];

/// Returns the blocks to flow and, for each, the running head of a page that it begins. The first block is the
/// heading, and the next are the first stage of each entry that has a hint.
pub(super) fn blocks(
    style: &Style,
    entries: &[Entry],
    puzzle_pages: &[usize],
    monitor: &dyn Monitor,
) -> Result<(Vec<Frame>, Vec<String>)> {
    let lang = style.lang;
    let hinted =
        || entries.iter().enumerate().filter_map(|(index, entry)| Some((index, entry.hint.as_ref()?)));
    let has_samurai = hinted().any(|(index, _)| entries[index].puzzle.kind().has(Variant::Samurai));
    let mut key = format!("{} {}", lang.word("hint.key"), lang.word("place.key"));
    if has_samurai {
        key = format!("{key} {}", lang.word("hint.samurai"));
    }
    let number_width = number_width(style, entries.len());
    let mut blocks = vec![heading_block(style, lang.word("book.hints"), Some(&key))];
    let mut heads = vec![lang.word("book.hints").to_string()];
    for (stage, (title, paragraphs_of)) in STAGES.into_iter().enumerate() {
        let rows = Vec::from_iter(hinted()).into_par_iter().map(|(index, hint)| {
            check_cancelled(monitor)?;
            let mut rows =
                Vec::from_iter(paragraphs_of(hint).iter().map(|text| row(style, number_width, text)));
            if let Some(first) = rows.first_mut() {
                add_number(style, first, number_width, style.spec.puzzle_number(index), puzzle_pages[index]);
            }
            // A hint's own paragraphs keep closer together than two hints do.
            if let Some(last) = rows.last_mut().filter(|_| stage + 1 == STAGES.len()) {
                last.extent.height += style.body().size * 0.35;
            }
            Ok(rows)
        });
        let mut rows = rows.collect::<Result<Vec<Vec<Frame>>>>()?.into_iter().flatten();
        blocks.extend(rows.next().map(|first| under_its_title(style, stage, lang.word(title), first)));
        blocks.extend(rows);
        heads.resize(blocks.len(), running_head(style, lang.word(title)));
    }
    Ok((blocks, heads))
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

fn number_width(style: &Style, entries: usize) -> Length {
    let figures = style.spec.puzzle_number(entries.saturating_sub(1)).to_string().len();
    let width_in = |figure: char| {
        style.fonts.width(&figure.to_string().repeat(figures), TextStyle::bold(style.body().size))
    };
    // Not every font's figures are equally wide.
    ('0'..='9').map(width_in).fold(Length::ZERO, Length::max)
}

/// Joins a stage's title and its first row into one block, so that no page ends with the title.
fn under_its_title(style: &Style, stage: usize, title: &str, first_row: Frame) -> Frame {
    let size = style.body().size;
    let mut column = style.column(Align::Left);
    column.gap(if stage == 0 { Length::ZERO } else { size * 1.4 }).text(title, TextStyle::bold(size * 1.2));
    column.gap(size * 0.25).rule(style.width(), style.hairline());
    column.gap(size * 0.6).frame(first_row).finish()
}

fn row(style: &Style, number_width: Length, paragraph: &str) -> Frame {
    let body = style.body();
    let indent = number_width + body.size * 0.8;
    let mut text = Column::new(style.fonts, style.width() - indent, Align::Left);
    text.text(paragraph, body).gap(body.size * 0.35);
    let mut row = Frame::new(Extent::new(style.width(), text.height()));
    row.place(Point::new(indent, Length::ZERO), text.finish());
    row
}

/// Adds the puzzle's number to a row, as a link to the puzzle's page.
fn add_number(style: &Style, row: &mut Frame, width: Length, number: usize, puzzle_page: usize) {
    let bold = TextStyle::bold(style.body().size);
    // The number comes first in the file too, for anyone who has the page read aloud.
    let words = std::mem::replace(row, Frame::new(row.extent));
    row.text(style.fonts.line_to(&number.to_string(), bold, Point::new(width, bold.ascent())));
    row.link(Rect::of(Extent::new(width, bold.height())), puzzle_page);
    row.place(Point::ORIGIN, words);
}
