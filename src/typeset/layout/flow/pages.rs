//! Designs the pages of puzzles, so that a run of like grids keeps one size.

use std::ops::Range;

use super::context::Flow;
use super::lattice::{Cell, Lattice, Limits, Shape};
use super::placing::PageDesign;
use super::text::{PageText, TextMode};
use crate::base::Result;
use crate::render::canvas::Length;
use crate::typeset::layout::board::GridMetrics;
use crate::typeset::layout::page_breaks::{PageBreaks, Piece, puzzles_in};
use crate::typeset::layout::strip::Strip;
use crate::typeset::spec::RulesShown;

/// Grids under a heading count as crowded if they are no longer comfortable and keep less than this share of their
/// width.
const MIN_UNCROWDED_SHARE: f32 = 0.88;
/// A section must have so many pages before its heading gets an opener in order not to crowd them.
const MIN_PAGES_AFTER_OPENER: f32 = 6.0;
/// In a part of up to so many pages, all grids of a kind have one size, whatever their sections.
const MAX_PAGES_OF_ONE_SIZE: f32 = 5.0;
/// The grids of a short page depart from their usual size only if they grow by this factor.
const MIN_ENLARGEMENT: f32 = 1.15;
/// A page keeps the columns of a full one if its grids then have this share of their best width.
const KEPT_IN_USUAL_COLUMNS: f32 = 0.8;
/// The most that the last grids of a part grow.
const MAX_FINALE: f32 = 1.3;
/// Grids make room for the row of symbols to tick off if they stay comfortable, and keep this share of their
/// width.
const KEPT_OVER_TICKS: f32 = 0.91;
/// Keeps the room for that row from falling short of it through rounding.
const JUST_OVER: f32 = 1.001;

/// All the pages of puzzles.
pub(in crate::typeset::layout) struct PuzzlePages<'a> {
    pub pages: Vec<PageOfPuzzles>,
    pub designs: Vec<PageDesign<'a>>,
    /// Whether each division has an opener.
    pub has_openers: bool,
    /// The smallest cell among each section's puzzles.
    pub cells: Vec<Length>,
}

#[derive(Clone)]
pub(crate) struct PageOfPuzzles {
    /// The index of its design.
    pub design: usize,
    pub entries: Range<usize>,
    /// The first and the last section on the page.
    pub sections: [usize; 2],
    /// Whether its heading stands on an opener before it, for want of room.
    pub needs_opener: bool,
}

/// What the text above a section's first puzzles leaves of them.
#[derive(Clone, Copy)]
pub(in crate::typeset::layout) struct Footprint {
    /// The width of the narrowest grid.
    pub width: Length,
    /// Whether the heading has moved to an opener.
    pub has_opener: bool,
    /// Whether the section is long enough for that.
    pub deserves_opener: bool,
}

/// A page, or several that are exactly alike, at the size that it would have by itself.
struct Draft<'a> {
    pieces: &'a [Piece],
    copies: usize,
    mode: TextMode,
    text: PageText<'a>,
    /// The number of puzzles that its cells leave room for.
    capacity: usize,
    lattice: Lattice,
    /// Whether its grids keep to the size of the pages around it.
    is_in_step: bool,
}

/// What all the pages of a run take from its narrowest.
#[derive(Clone, Copy)]
struct RunSize {
    shape: Shape,
    block_height: Length,
    /// The width of the grids.
    width: Length,
}

impl<'a, 'b> Flow<'a, 'b> {
    pub fn pages(self, breaks: &'b PageBreaks) -> Result<PuzzlePages<'a>> {
        let flow = Self { joining: &breaks.joining, ..self };
        let pieces = breaks.pieces(flow.counts);
        let drafts: Vec<Draft> = pieces
            .chunk_by(|a, b| a == b)
            .map(|alike| flow.draft(&alike[0], alike.len()))
            .collect::<Result<_>>()?;
        let sizes = flow.run_sizes(&drafts);
        let cells = Vec::from_iter(flow.grids.iter().map(|it| it.cell_in(it.largest_width())));
        let mut all =
            PuzzlePages { pages: Vec::new(), designs: Vec::new(), has_openers: flow.has_openers, cells };
        for draft in drafts {
            let Draft { pieces, copies, mode, capacity, .. } = draft;
            let limits = flow.limits(&draft, &sizes);
            let lattice = flow.lattice(pieces, &draft.text, capacity, &limits).unwrap_or(draft.lattice);
            for cell in lattice.cells() {
                let size = flow.grids[cell.section].cell_in(cell.arrangement.width);
                all.cells[cell.section] = all.cells[cell.section].min(size);
            }
            for _ in 0..copies {
                let first = all.pages.last().map_or(0, |page| page.entries.end);
                all.pages.push(PageOfPuzzles {
                    design: all.designs.len(),
                    entries: first..first + puzzles_in(pieces),
                    sections: [pieces[0].section, pieces[pieces.len() - 1].section],
                    needs_opener: mode >= TextMode::AfterOpener
                        && pieces[0].starts
                        && flow.has_heading(pieces),
                });
            }
            all.designs.push(flow.place(lattice, draft.text));
        }
        Ok(all)
    }

    /// Measures the page on which a section starts. Returns `None` if its grids have no room.
    pub fn first_page_of(
        self,
        breaks: &'b PageBreaks,
        pieces_of: &FirstPages,
        section: usize,
    ) -> Option<Footprint> {
        let flow = Self { joining: &breaks.joining, ..self };
        let draft = flow.draft(&pieces_of.0[section], 1).ok()?;
        Some(Footprint {
            width: draft.lattice.narrowest(),
            has_opener: draft.mode >= TextMode::AfterOpener,
            deserves_opener: flow.deserves_opener(section),
        })
    }

    /// Returns whether the page has a title or rules that an opener could take.
    fn has_heading(&self, pieces: &[Piece]) -> bool {
        let height = |mode| self.text(pieces, mode).header.extent.height;
        height(TextMode::Full) > height(TextMode::AfterOpener)
            || !self.is_plain(pieces[0].section)
            || self.parts.has_parts && !self.has_openers && self.parts.starts_division(pieces[0].section)
    }

    /// Sets a page with as much of its text as fits.
    fn draft<'c>(&'c self, pieces: &'c [Piece], copies: usize) -> Result<Draft<'c>> {
        let first = pieces[0].section;
        let is_uniform = self.is_uniform(pieces);
        let count = puzzles_in(pieces);
        let capacity = if is_uniform { self.per_page(first) } else { count };
        let largest = Limits {
            like: None,
            widths: pieces.iter().map(|it| self.grids[it.section].largest_width()).collect(),
        };
        for mode in [TextMode::Full, TextMode::WithoutLevels, TextMode::AfterOpener, TextMode::Bare] {
            let text = self.text(pieces, mode);
            let usual = self.lattice(pieces, &text, capacity, &largest);
            let usual = usual.map(|best| self.in_usual_columns(pieces, &text, &best).unwrap_or(best));
            let may_enlarge = count < capacity && (usual.is_none() || self.may_enlarge(pieces));
            let least = usual.as_ref().map_or(Length::ZERO, |it| it.narrowest() * MIN_ENLARGEMENT);
            let limits = self.limits_when_enlarged(pieces);
            let enlarged = may_enlarge.then(|| self.lattice(pieces, &text, count, &limits)).flatten();
            let draft = match (enlarged.filter(|it| it.narrowest() >= least), usual) {
                (Some(lattice), _) => {
                    Draft { pieces, copies, mode, text, capacity: count, lattice, is_in_step: false }
                }
                (None, Some(lattice)) => {
                    Draft { pieces, copies, mode, text, capacity, lattice, is_in_step: is_uniform }
                }
                (None, None) => continue,
            };
            let may_move =
                draft.text.has_opening_rules && mode < TextMode::AfterOpener && self.deserves_opener(first);
            if !(may_move && self.is_crowded(&draft.lattice)) {
                return Ok(draft);
            }
        }
        Err(self.grids[first].no_room_error(first))
    }

    /// Returns a page of one kind in the columns of its full pages, if `best` has others and gains little by them.
    /// A heading would otherwise turn the whole run's grids into a row across half-empty pages.
    fn in_usual_columns(&self, pieces: &[Piece], text: &PageText, best: &Lattice) -> Option<Lattice> {
        let full_page = &self.grids[pieces[0].section].full_page;
        if !self.is_uniform(pieces) || best.shape.columns == full_page.columns {
            return None;
        }
        let shape = Shape { columns: full_page.columns, has_aside: false };
        let limits = Limits { like: Some((shape, self.height_under(text))), widths: Vec::new() };
        let lattice = self.lattice(pieces, text, full_page.grids, &limits)?;
        (lattice.narrowest() >= best.narrowest() * KEPT_IN_USUAL_COLUMNS).then_some(lattice)
    }

    /// Returns whether the grids of a short page may be larger than those of a full one. A section keeps one size,
    /// unless that would leave a page nearly empty in the middle of a part.
    fn may_enlarge(&self, pieces: &[Piece]) -> bool {
        let last = pieces[pieces.len() - 1].section;
        let is_whole = |piece: &Piece| piece.count == self.counts[piece.section];
        let is_whole_book = pieces.len() == self.counts.len() && !self.style.spec.is_handout();
        let is_within_part = last + 1 < self.parts.siblings(last).end && !self.style.spec.is_handout();
        pieces.iter().all(is_whole) && (is_whole_book || !self.is_firm(last))
            || is_within_part && self.is_under_half(pieces)
    }

    /// Returns the limits for a short page whose grids may be larger. The last puzzles of a part grow only a little,
    /// so that they still read as of a kind with those before.
    fn limits_when_enlarged(&self, pieces: &[Piece]) -> Limits {
        let [first, last] = [pieces[0], pieces[pieces.len() - 1]];
        let part = self.parts.siblings(first.section);
        let follows_its_like = first.section > part.start
            && last.section + 1 >= part.end
            && self.is_uniform(&[Piece { section: first.section - 1, ..first }, first]);
        let width = |piece: &Piece| {
            let grids = &self.grids[piece.section];
            let finale = grids.full_page.width * MAX_FINALE;
            if follows_its_like { grids.largest_width().min(finale) } else { grids.largest_width() }
        };
        Limits { like: None, widths: pieces.iter().map(width).collect() }
    }

    /// Returns whether a section, with those that follow on its pages, is long enough to have an opener to itself.
    fn deserves_opener(&self, section: usize) -> bool {
        let spec = self.style.spec;
        let joined = self.joining[section + 1..].iter().take_while(|&&joining| joining > 0).count();
        spec.title_page
            && spec.sections[section].rules != RulesShown::EveryPage
            && self.pages_of(section..section + 1 + joined) >= MIN_PAGES_AFTER_OPENER
    }

    /// Returns whether what stands above a page's grids makes them much smaller.
    fn is_crowded(&self, lattice: &Lattice) -> bool {
        lattice.cells().any(|Cell { section, arrangement, .. }| {
            let grids = &self.grids[*section];
            arrangement.width / grids.full_page.width < MIN_UNCROWDED_SHARE
                && !grids.arranger.is_comfortable(arrangement)
        })
    }

    /// Returns the size of each section's grids. All pages of a run take the size of its narrowest.
    fn run_sizes(&self, drafts: &[Draft]) -> Vec<Option<RunSize>> {
        let mut sizes = vec![None; self.counts.len()];
        for run in drafts.chunk_by(|a, b| self.are_one_run(a, b)) {
            let tightness = |it: &Draft| (it.lattice.narrowest(), it.lattice.block_height);
            let in_step = run.iter().filter(|draft| draft.is_in_step);
            let Some(narrowest) = in_step.reduce(|a, b| if tightness(b) < tightness(a) { b } else { a })
            else {
                continue;
            };
            let size = self.size_with_ticks(narrowest);
            for piece in run.iter().flat_map(|draft| draft.pieces) {
                sizes[piece.section] = Some(size);
            }
        }
        sizes
    }

    /// Returns whether a page continues the run of the one before: if a section carries over, or if they are like
    /// pages of a short part.
    fn are_one_run(&self, before: &Draft, page: &Draft) -> bool {
        let [previous, first] = [before.pieces[0], page.pieces[0]];
        let part = self.parts.siblings(first.section);
        let is_in_short_part = || {
            part.contains(&previous.section)
                && self.is_uniform(&[previous, first])
                && self.pages_of(part.clone()) <= MAX_PAGES_OF_ONE_SIZE
                && !self.style.spec.is_handout()
        };
        before.is_in_step && page.is_in_step && (!first.starts || is_in_short_part())
    }

    /// Returns the size of a page of one kind, less what leaves room for the symbols to tick off, if that is little.
    fn size_with_ticks(&self, draft: &Draft) -> RunSize {
        let Lattice { shape, block_height, .. } = draft.lattice;
        let (index, width) = (draft.pieces[0].section, draft.lattice.narrowest());
        let (grids, section) = (&self.grids[index], &self.style.spec.sections[index]);
        let metrics = GridMetrics::new(self.style.spec, grids.grid_style(), width);
        let ticks = Strip::new(&self.style, &metrics, section).ticks_height();
        if ticks == Length::ZERO || section.cut_outs {
            return RunSize { shape, block_height, width };
        }
        let lower = block_height - ticks * JUST_OVER;
        let limits = Limits { like: Some((shape, lower)), widths: vec![width; draft.pieces.len()] };
        let smaller = self.lattice(draft.pieces, &draft.text, draft.capacity, &limits);
        let is_large_enough = |it: &Lattice| {
            it.narrowest() >= width * KEPT_OVER_TICKS
                && it.cells().all(|cell| grids.arranger.is_comfortable(&cell.arrangement))
        };
        match smaller.filter(is_large_enough) {
            Some(smaller) => RunSize { shape, block_height: lower, width: smaller.narrowest() },
            None => RunSize { shape, block_height, width },
        }
    }

    fn limits(&self, draft: &Draft, sizes: &[Option<RunSize>]) -> Limits {
        if !self.is_uniform(draft.pieces) {
            let largest = |section: usize| self.grids[section].largest_width();
            let width =
                |piece: &Piece| sizes[piece.section].map_or(largest(piece.section), |size| size.width);
            return Limits { like: None, widths: draft.pieces.iter().map(width).collect() };
        }
        let of_run = sizes[draft.pieces[0].section].filter(|_| draft.is_in_step);
        let RunSize { shape, block_height, width } = of_run.unwrap_or_else(|| self.size_with_ticks(draft));
        // Only the page with the rules has them at the side.
        let shape = Shape { has_aside: shape.has_aside && draft.lattice.shape.has_aside, ..shape };
        Limits { like: Some((shape, block_height)), widths: vec![width; draft.pieces.len()] }
    }
}

/// The pieces of the page on which each section starts.
pub(in crate::typeset::layout) struct FirstPages(Vec<Vec<Piece>>);

impl FirstPages {
    pub fn new(breaks: &PageBreaks, counts: &[usize]) -> Self {
        let pages = breaks.pieces(counts);
        Self(breaks.spans(counts).into_iter().map(|[first, _]| pages[first].clone()).collect())
    }
}
