//! Draws the beginning of a book whose later puzzles are not found yet.

use super::book::paginate_content;
use super::choices::LayoutChoices;
use super::content::BookContent;
use super::flow::PageOfPuzzles;
use super::pages::{Page, PageContext};
use super::qr_code;
use crate::base::Result;
use crate::render::canvas::Frame;
use crate::typeset::spec::BookSpec;

/// Returns the pages up to the first puzzle that `content` lacks, and the page of each of the book's puzzles.
/// `counts` holds the number of puzzles that each section will have.
pub(crate) fn first_pages(
    spec: &BookSpec,
    choices: &LayoutChoices,
    counts: &[usize],
    content: &BookContent,
) -> Result<(Vec<Frame>, Vec<usize>)> {
    let longest_addresses = qr_code::longest_addresses(spec, &content.entries);
    let (plan, list) = paginate_content(spec, choices, counts, content, &longest_addresses, &())?;
    let context = PageContext { plan: &plan, content, index: &list.index, describes_grids: false };
    let found = content.entries.len();
    let end = list.index.puzzle_pages.last().map_or(0, |last| last + 1);
    let mut frames = Vec::new();
    for (number, page) in list.pages[..end].iter().enumerate() {
        match page {
            // The title page sums the puzzles up, which it would get wrong from a few of them.
            Page::Title => {
                frames.push(page.draw(&PageContext { content: &BookContent::default(), ..context }, number)?);
            }
            Page::Puzzles(puzzles) if puzzles.entries.end > found => {
                let entries = puzzles.entries.start..found;
                if !entries.is_empty() {
                    frames.push(
                        Page::Puzzles(PageOfPuzzles { entries, ..puzzles.clone() }).draw(&context, number)?,
                    );
                }
                break;
            }
            _ => frames.push(page.draw(&context, number)?),
        }
    }
    Ok((frames, list.index.puzzle_pages))
}
