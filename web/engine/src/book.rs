//! Summarises a book for the page.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use sudokubook::{Book, Drawings, Level, OutputFile, Plan};

use crate::protocol::{Message, Outline, Part, PartName, PlacedPuzzle, PrintingStep, PuzzlePage, Summary};

impl Summary {
    pub fn of_book(
        plan: &Plan,
        book: &Book,
        name: &str,
        parts: &[(PartName, Drawings)],
    ) -> sudokubook::Result<Self> {
        let puzzle_page = |sudokubook::PuzzlePage { page, section, clues, levels, numbers, .. }| {
            let placed = |((number, clues), level): ((usize, usize), Level)| PlacedPuzzle {
                number,
                clues,
                level: level.to_string(),
                can_be_easier: book.possible_levels(number).iter().any(|&other| other < level),
                can_be_harder: book.possible_levels(number).iter().any(|&other| other > level),
                area: book.puzzle_area(number).unwrap_or_default(),
            };
            let puzzles = numbers.into_iter().zip(clues).zip(levels).map(placed).collect();
            PuzzlePage { page, section, puzzles }
        };
        let printing = book.printing();
        let (sheet, pages_a_side) = match (&printing.booklet, &printing.zine) {
            (Some(booklet), _) => (Some(booklet.paper.clone()), booklet.pages_a_side),
            (_, Some(sheet)) => (Some(sheet.clone()), book.pages()),
            _ => (None, 1),
        };
        Ok(Self {
            puzzles: book.puzzles().len(),
            parts: parts.iter().filter_map(|(name, drawings)| part(*name, drawings)).collect(),
            files: plan.file_names(name).iter().map(|name| name.display().to_string()).collect(),
            puzzle_pages: book.puzzle_pages().into_iter().map(puzzle_page).collect(),
            paper: Some(printing.paper),
            // A copy shop chooses its own paper.
            sheet: sheet.filter(|_| printing.trimming.is_none()),
            pages_a_side,
            theme: Some(plan.theme()),
            outline: Some(Outline::from(&plan.template()?)),
            has_separate_sides: printing.booklet.is_some_and(|booklet| booklet.is_for_one_sided_printer),
            fingerprint: fingerprint(book.puzzles()),
            ..Self::default()
        })
    }

    /// Sums up the first pages of a book that is still being made, unless there are none. `puzzle_pages` has the page of
    /// each puzzle. The summary places no puzzle on them, since none can be edited yet.
    pub fn of_first_pages(puzzles: usize, pages: &Drawings, mut puzzle_pages: Vec<usize>) -> Option<Self> {
        puzzle_pages.dedup();
        let puzzle_page = |page| PuzzlePage { page, section: 0, puzzles: Vec::new() };
        Some(Self {
            puzzles,
            parts: vec![part(PartName::Pages, pages)?],
            puzzle_pages: puzzle_pages.into_iter().map(puzzle_page).collect(),
            pages_a_side: 1,
            ..Self::default()
        })
    }

    pub fn of_pictures(svgs: &[OutputFile]) -> Self {
        let aspect = svgs.first().and_then(aspect_of).unwrap_or(1.0);
        Self {
            puzzles: svgs.iter().filter(|file| file.name().to_string_lossy().starts_with("puzzle")).count(),
            parts: vec![Part { name: PartName::Pictures, pages: svgs.len(), aspect }],
            fingerprint: fingerprint(svgs.iter().map(OutputFile::bytes)),
            ..Self::default()
        }
    }
}

impl From<sudokubook::PrintingStep> for PrintingStep {
    fn from(step: sudokubook::PrintingStep) -> Self {
        Self { message: Message::from(&step.message), picture: step.picture, offer: step.offer }
    }
}

fn part(name: PartName, drawings: &Drawings) -> Option<Part> {
    let [width, height] = drawings.millimetres()?;
    Some(Part { name, pages: drawings.len(), aspect: width / height })
}

fn fingerprint(items: impl Iterator<Item: Hash>) -> String {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(Vec::from_iter(items)).to_string()
}

/// Returns a picture's width divided by its height. A caption or an answer makes a picture taller than it is wide.
fn aspect_of(svg: &OutputFile) -> Option<f32> {
    let text = std::str::from_utf8(svg.bytes()).ok()?;
    let (width, height) = text.split_once("viewBox=\"0 0 ")?.1.split_once('"')?.0.split_once(' ')?;
    Some(width.parse::<f32>().ok()? / height.parse::<f32>().ok()?)
}
