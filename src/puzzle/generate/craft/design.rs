//! Chooses what stays while digits are sought: the symmetry, the regions, the cages and the motifs.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::labels::LabelPlan;
use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::difficulty::doubt::Deducer;
use crate::puzzle::generate::difficulty::plain::PlainBoard;
use crate::puzzle::generate::layouts::chosen_marks::variants_with_chosen_marks;
use crate::puzzle::generate::layouts::compositions::Idea;
use crate::puzzle::generate::layouts::figures::Theme;
use crate::puzzle::generate::layouts::group::Group;
use crate::puzzle::generate::layouts::masks::Masker;
use crate::puzzle::generate::layouts::partitions::{CageSizes, cut_cages, cut_regions};
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::generate::request::strengths;
use crate::puzzle::generate::request::style::has_layout;
use crate::puzzle::generate::request::variants::shows_all_marks;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Ends, Kind, MarkForm, Rules, Shape, Symmetry, Variant};

/// A sparse design may have this many clues above the fewest.
const SPARSE_CLUES: usize = 2;
/// With fewer clues than this among marks, nobody sees whether they are symmetric.
const MIN_SYMMETRIC_CLUES: usize = 4;
/// With fewer than this, they cannot form bars or diagonals.
const MIN_PATTERN_AMONG_MARKS: usize = 12;
/// With fewer than this, they often have only a half turn.
const MIN_FULLY_SYMMETRIC_CLUES: usize = 16;
/// A smaller grid has too few puzzles to spare any.
const MIN_SIDE_FOR_A_RUN: usize = 8;

/// How much is asked of a design's look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ambition {
    /// Givens may stand on marks, which may be few and short, and cages may be small.
    Low,
    /// The symmetry is a simple one, and clues may leave their pattern.
    Middle,
    High,
}

pub(super) struct Design {
    pub kind: Kind,
    pub ambition: Ambition,
    /// The idea, as far as the recipe and the ambition allow it.
    pub idea: Idea,
    /// The houses and the cages. It has no sums and no marks, nor the rules whose marks the solution decides.
    pub frame: Shape,
    pub deducer: Rc<Deducer>,
    /// The quicker way to deduce, if the frame allows it.
    pub plain: Option<Rc<PlainBoard>>,
    /// The motifs of each variant with chosen marks, and the total size that its figures may have.
    pub themes: Vec<(Theme, RangeInclusive<usize>)>,
    pub labels: Vec<LabelPlan>,
    pub masker: Masker,
    /// The symmetry of the clues, which may be less than the layout's.
    pub clue_group: Group,
    /// The first sketch has this many clues.
    pub clue_count: usize,
    /// Among figures, clues are added up to this many when the search is stuck.
    pub max_clues: usize,
    /// The cells that clues keep off, besides those of marks.
    pub blanks: CellSet,
    /// The cells that the user wants clues in.
    pub pattern: Option<CellSet>,
}

impl Design {
    /// Returns `None` if the random choices do not go together. An `earlier` design with the same frame lends its
    /// tables.
    pub fn new(
        recipe: &Recipe,
        idea: Idea,
        ambition: Ambition,
        earlier: Option<&Self>,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let kind = recipe.kind;
        let has_figures = variants_with_chosen_marks(kind).next().is_some();
        let mut idea = if ambition == Ambition::High { idea } else { idea.loosened() };
        let counts = clue_counts(recipe)?;
        let may_be_sparse = has_figures
            && *counts.start() < MIN_SYMMETRIC_CLUES
            && counts.start() + SPARSE_CLUES < *counts.end();
        let counts = match may_be_sparse {
            true if idea.is_sparse => *counts.start()..=counts.start() + SPARSE_CLUES,
            true => (counts.start() + counts.end()) / 2..=*counts.end(),
            false => counts,
        };
        idea.is_sparse = idea.is_sparse && may_be_sparse || has_figures && recipe.has_very_few_clues();
        let group = choose_group(recipe, idea, ambition, rng);
        idea.has_opposed_twins = idea.is_sparse && *counts.start() == 0 && may_oppose_twins(kind, group);
        let counts = if idea.has_opposed_twins { 0..=0 } else { counts };
        let clue_group = group_of_clues(recipe, group, *counts.end(), ambition, rng);
        let fits = |&count: &usize| {
            let has = |symmetry| {
                !clue_group.includes(Group::of(symmetry)) || symmetry.allows(kind.topology(), count)
            };
            recipe.clues.pattern().is_some() || Symmetry::ALL.into_iter().all(has)
        };
        let counts = Vec::from_iter(counts.filter(fits));
        let clue_count = rng.pick(&counts)?;
        // More clues would spoil a pattern, so they are added only where there are too few to form one.
        let may_grow = has_figures && clue_count < MIN_PATTERN_AMONG_MARKS;
        let max_clues = if may_grow { *counts.last()? } else { clue_count };

        let mut rules =
            Rules::plain(kind.variant().iter().filter(|&it| shows_all_marks(it)).fold(kind, Kind::without));
        if kind.variant().has_regions() {
            let regions = cut_regions(group, kind.topology(), rng)?;
            let number = |cell| regions.iter().position(|region| region.contains(cell)).map(|it| it as u8);
            rules.regions = kind.topology().cells().iter().map(number).collect::<Option<_>>()?;
        }
        if kind.variant().has_cages() {
            let cages = cut_cages(group, kind.topology(), cage_sizes(recipe, ambition), rng)?;
            rules.cages =
                cages.into_iter().map(|cells| Cage::new(Cage::NO_SUM, cells).on(kind.topology())).collect();
        }
        let frame = Shape::new(rules);
        let theme = |variant: Variant| {
            let motifs = variant.descriptor().craft.motifs?;
            let scaled = |size: usize| strengths::scale_marks(size, kind, clue_count);
            let least =
                if ambition == Ambition::Low { scaled(motifs.cover.0) / 3 } else { scaled(motifs.cover.0) };
            // With hardly any givens, the marks have all the work to do.
            let most = if idea.is_sparse { scaled(motifs.cover.1) * 3 / 2 } else { scaled(motifs.cover.1) }
                .max(least + group.order() * motifs.lengths.0);
            let is_loose =
                ambition == Ambition::Low || idea.is_sparse && variant.marks()[0].form() == MarkForm::Edge;
            Some((Theme::new(variant, motifs, idea, group, &frame, is_loose, rng), least.max(1)..=most))
        };
        let themes = variants_with_chosen_marks(kind).filter_map(theme).collect();
        let plan = |variant| LabelPlan::new(variant, kind, group, clue_count, ambition == Ambition::Low);
        let labels = variants_with_chosen_marks(kind).filter_map(plan).collect();
        let masker = Masker::new(&frame, clue_group, idea.stroke);
        let pattern = recipe.clues.pattern();
        // The cells of the corners' colour on a chessboard include the centre, the diagonals and the boxes' centres.
        let is_on_lattice = has_figures && ambition == Ambition::High && max_clues < MIN_PATTERN_AMONG_MARKS;
        let is_off = |cell: &Cell| is_on_lattice && kind.side() % 2 == 1 && cell.index() % 2 == 1;
        let (deducer, plain) = match earlier.filter(|it| it.frame.rules() == frame.rules()) {
            Some(earlier) => (earlier.deducer.clone(), earlier.plain.clone()),
            None => {
                let plain = (!kind.variant().is_arithmetic()).then(|| PlainBoard::new(&frame)).flatten();
                (Rc::new(Deducer::new(&frame)), plain.map(Rc::new))
            }
        };
        Some(Self {
            kind,
            ambition,
            idea,
            deducer,
            plain,
            blanks: frame.cells().iter().filter(is_off).collect(),
            frame,
            themes,
            labels,
            masker,
            clue_group,
            clue_count,
            max_clues,
            pattern,
        })
    }

    /// Returns how many givens may count up or down, if any are to.
    pub fn run_length(&self) -> Option<usize> {
        let side = self.kind.side();
        let length = match self.kind.variant().is_arithmetic() {
            // Some givens must stay free for the search.
            true => (self.max_clues / 2).max(4).min(self.max_clues.saturating_sub(2)).min(side * 2 / 3),
            // Where the digits are only names, a run of different ones costs the search nothing.
            false => side.min(9),
        };
        let has_room = side >= MIN_SIDE_FOR_A_RUN && !self.follows_solution() && !self.has_few_grids();
        // Among many clues, a run soon fills most of a row, and looks like a mistake.
        let is_crowded = 9 * self.clue_count >= 4 * self.kind.cell_count();
        (self.idea.has_run && !self.idea.is_sparse && has_room && !is_crowded).then_some(length)
    }

    /// Returns whether every ring is to hold a given, if there are enough. The figures then stay as they are.
    pub fn fills_rings(&self) -> bool {
        self.ambition == Ambition::High && !self.idea.has_run && self.pattern.is_none()
    }

    /// Returns whether the solution decides some of what is printed: the sums of cages, or marks.
    pub fn follows_solution(&self) -> bool {
        self.kind.variant().has_cages() || !self.labels.is_empty() || self.derives_all_marks()
    }

    /// Returns whether a variant shows every mark that fits the solution.
    pub fn derives_all_marks(&self) -> bool {
        self.kind != self.frame.rules().kind
    }

    /// Returns whether the clues are what the eye sees, so that they should form a pattern.
    pub fn shows_its_clues(&self) -> bool {
        let fewest = if self.themes.is_empty() { self.kind.side() + 1 } else { MIN_PATTERN_AMONG_MARKS };
        self.pattern.is_none() && self.clue_count >= fewest
    }

    /// Returns whether clues may move while digits are sought. A pattern on one small grid has none to spare.
    pub fn clues_may_move(&self) -> bool {
        let is_firm = self.shows_its_clues()
            && self.themes.is_empty()
            && self.ambition == Ambition::High
            && self.kind.extent() <= 9
            && !self.has_few_grids();
        self.max_clues > 0 && self.pattern.is_none() && !is_firm
    }

    /// Returns whether a rule about all neighbours leaves so few full grids that other digits seldom fit.
    pub fn has_few_grids(&self) -> bool {
        self.frame.rules().kind.variant().iter().any(|variant| !variant.denied().is_empty())
    }

    /// Returns whether givens must stand in the gaps between the marks.
    pub fn keeps_clues_apart(&self) -> bool {
        self.ambition > Ambition::Low && self.pattern.is_none()
    }
}

/// Returns the numbers of clues to choose from.
fn clue_counts(recipe: &Recipe) -> Option<RangeInclusive<usize>> {
    // A minimal puzzle is dug out of one with the usual clues.
    let counts = recipe.clue_counts().or_else(|| Recipe { clues: Clues::Usual, ..*recipe }.clue_counts())?;
    let symmetry = recipe.symmetry.unwrap_or(Symmetry::None);
    let next_above = counts.end().next_multiple_of(symmetry.order());
    let is_allowed = counts.clone().any(|count| symmetry.allows(recipe.kind.topology(), count));
    Some(if is_allowed { counts } else { next_above..=next_above })
}

/// Picks a group that includes the symmetry asked for.
fn choose_group(recipe: &Recipe, idea: Idea, ambition: Ambition, rng: &mut SeededRng) -> Group {
    let kind = recipe.kind;
    let least = recipe.symmetry.map(Group::of);
    if let Some(least) = least.filter(|&least| least == Group::NONE || ambition < Ambition::High) {
        return least;
    }
    let groups = [
        Group::HALF_TURN,
        Group::QUARTER_TURN,
        Group::MIRROR,
        Group::DIAGONAL,
        Group::BOTH_MIRRORS,
        Group::BOTH_DIAGONALS,
        Group::FULL,
    ];
    let weights = match ambition {
        _ if kind.is_overlapping() && kind.variant().has_cages() => [1, 12, 0, 0, 0, 0, 0],
        _ if kind.is_overlapping() => [1, 12, 0, 0, 1, 1, 2],
        Ambition::Low | Ambition::Middle => [6, 0, 1, 1, 0, 0, 0],
        _ if kind.variant().has_regions() => [6, 3, 1, 1, 0, 0, 0],
        _ if kind.variant().has_cages() => [5, 4, 3, 1, 2, 1, 0],
        _ if idea.is_sparse => [6, 1, 2, 2, 0, 0, 0],
        _ if has_layout(kind) => [6, 3, 4, 3, 1, 1, 0],
        _ => [6, 5, 1, 1, 2, 3, 1],
    };
    let fits = |group: &Group| group.fits(kind.topology()) && least.is_none_or(|it| group.includes(it));
    let allowed = groups.into_iter().zip(weights).filter(|(group, _)| fits(group));
    // A board that has none of the favoured groups takes any that it has.
    let any = || groups.into_iter().chain([Group::RISING_DIAGONAL]).find(fits);
    rng.pick_weighted(&Vec::from_iter(allowed)).or(least).or_else(any).unwrap_or(Group::NONE)
}

/// Returns whether the kind has only lines that may run against their images, under a group that suits this.
fn may_oppose_twins(kind: Kind, group: Group) -> bool {
    let motifs = kind.variant().only().and_then(|variant| variant.descriptor().craft.motifs);
    group == Group::HALF_TURN && motifs.is_some_and(|motifs| motifs.ends == Ends::Reversible)
}

/// Returns the part of the layout's symmetry that the clues share. Among marks they need more freedom.
fn group_of_clues(
    recipe: &Recipe,
    layout: Group,
    clues: usize,
    ambition: Ambition,
    rng: &mut SeededRng,
) -> Group {
    let is_among_marks = recipe.kind.variant().has_marks() || recipe.kind.variant().has_cages();
    match recipe.symmetry {
        Some(symmetry) if is_among_marks => Group::of(symmetry),
        None if is_among_marks && (clues < MIN_SYMMETRIC_CLUES || ambition < Ambition::High) => Group::NONE,
        None if is_among_marks
            && layout.includes(Group::HALF_TURN)
            && clues < MIN_FULLY_SYMMETRIC_CLUES
            && rng.one_in(2) =>
        {
            Group::HALF_TURN
        }
        _ => layout,
    }
}

fn cage_sizes(recipe: &Recipe, ambition: Ambition) -> CageSizes {
    let side = recipe.kind.side();
    let level = recipe.target.likely_level().unwrap_or(Level::Medium);
    let (choices, min_mean): (&[usize], _) = match level {
        Level::Easy => (&[2, 2, 2, 2, 3], 0),
        Level::Medium => (&[2, 2, 2, 3, 3, 4], 0),
        _ if side < 9 && level > Level::Expert => (&[2, 3, 3, 4, 4], 0),
        _ if side < 9 || ambition < Ambition::High => (&[2, 2, 3, 3, 3, 4], 0),
        _ => (&[2, 3, 3, 4, 4, 4, 5], 33),
    };
    let may_be_single = level == Level::Easy || ambition == Ambition::Low && side < 9;
    CageSizes {
        choices,
        min_mean,
        max_single_cells: if may_be_single { (recipe.kind.cell_count() / side).div_ceil(3) } else { 0 },
    }
}
