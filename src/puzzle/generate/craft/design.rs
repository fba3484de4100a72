//! Chooses what stays while digits are sought: the symmetry, the regions, the cages and the motifs.

use std::ops::RangeInclusive;

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::difficulty::doubt::Deducer;
use crate::puzzle::generate::layouts::chosen_marks::variants_with_chosen_marks;
use crate::puzzle::generate::layouts::figures::{Idea, Theme};
use crate::puzzle::generate::layouts::group::Group;
use crate::puzzle::generate::layouts::masks::Masker;
use crate::puzzle::generate::layouts::partitions::{CageSizes, Cutter};
use crate::puzzle::generate::request::recipe::{Clues, Recipe};
use crate::puzzle::generate::request::strengths;
use crate::puzzle::generate::request::style::has_layout;
use crate::puzzle::generate::request::variants::shows_all_marks;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Cage, CellSet, Kind, MarkForm, Rules, Shape, Symmetry};

/// With fewer clues than this among marks, nobody sees whether they are symmetric.
const MIN_SYMMETRIC_CLUES: usize = 4;
/// With fewer than this, they have a half turn at most.
const MIN_FULLY_SYMMETRIC_CLUES: usize = 16;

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
    /// The houses and the cages. It has no sums and no marks, nor the rules whose marks the solution decides.
    pub frame: Shape,
    pub deducer: Deducer,
    /// The motifs of each variant with chosen marks, and the total size that its figures may have.
    pub themes: Vec<(Theme, RangeInclusive<usize>)>,
    pub masker: Masker,
    pub clue_count: usize,
    /// The cells that the user wants clues in.
    pub pattern: Option<CellSet>,
}

impl Design {
    /// Returns `None` if the random choices do not go together.
    pub fn new(recipe: &Recipe, idea: Idea, ambition: Ambition, rng: &mut SeededRng) -> Option<Self> {
        let kind = recipe.kind;
        let counts = clue_counts(recipe)?;
        let group = choose_group(recipe, ambition, rng);
        let clue_group = group_of_clues(recipe, group, *counts.start(), ambition);
        let fits = |&count: &usize| {
            let has =
                |symmetry| !clue_group.includes(Group::of(symmetry)) || symmetry.allows(kind.extent(), count);
            recipe.clues.pattern().is_some() || Symmetry::ALL.into_iter().all(has)
        };
        let clue_count = rng.pick(&Vec::from_iter(counts.filter(fits)))?;

        let mut rules =
            Rules::plain(kind.variant().iter().filter(|&it| shows_all_marks(it)).fold(kind, Kind::without));
        if kind.variant().has_regions() {
            let regions = Cutter::new(group, kind.side()).regions(rng)?;
            let number = |cell| regions.iter().position(|region| region.contains(cell)).map(|it| it as u8);
            rules.regions = kind.topology().cells().iter().map(number).collect::<Option<_>>()?;
        }
        if kind.variant().has_cages() {
            let cages = Cutter::new(group, kind.side()).cages(cage_sizes(recipe, ambition), rng)?;
            rules.cages = cages.into_iter().map(|cells| Cage { sum: Cage::NO_SUM, cells }).collect();
        }
        let is_starved = recipe.has_very_few_clues();
        let mut themes = Vec::new();
        for variant in variants_with_chosen_marks(kind) {
            let motifs = variant.descriptor().craft.motifs?;
            let scaled = |size: usize| strengths::scale_marks(size, kind, clue_count);
            let least =
                if ambition == Ambition::Low { scaled(motifs.cover.0) / 3 } else { scaled(motifs.cover.0) };
            // With hardly any givens, the marks have all the work to do.
            let most = if is_starved { scaled(motifs.cover.1) * 3 / 2 } else { scaled(motifs.cover.1) }
                .max(least + group.order() * motifs.lengths.0);
            let theme = Theme::new(
                variant,
                motifs,
                idea,
                group,
                kind.side(),
                ambition == Ambition::Low || is_starved && variant.marks()[0].form() == MarkForm::Edge,
                rng,
            );
            themes.push((theme, least.max(1)..=most));
        }
        let frame = Shape::new(rules);
        let masker = Masker::new(&frame, clue_group, idea.stroke);
        let pattern = recipe.clues.pattern();
        Some(Self {
            kind,
            ambition,
            deducer: Deducer::new(&frame),
            frame,
            themes,
            masker,
            clue_count,
            pattern,
        })
    }

    /// Returns whether the solution decides some of what is printed: the sums of cages, or marks.
    pub fn follows_solution(&self) -> bool {
        self.kind.variant().has_cages() || self.kind != self.frame.rules().kind
    }

    /// Returns whether the clues are what the eye sees, so that they should form a pattern.
    pub fn shows_its_clues(&self) -> bool {
        self.themes.is_empty() && self.pattern.is_none() && self.clue_count > self.kind.side()
    }

    /// Returns whether clues may move while digits are sought. A pattern on one small grid has none to spare.
    pub fn clues_may_move(&self) -> bool {
        let is_firm = self.shows_its_clues()
            && self.ambition == Ambition::High
            && self.kind.extent() <= 9
            && !self.has_few_grids();
        self.clue_count > 0 && self.pattern.is_none() && !is_firm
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
    let is_allowed = counts.clone().any(|count| symmetry.allows(recipe.kind.extent(), count));
    Some(if is_allowed { counts } else { next_above..=next_above })
}

/// Picks a group that includes the symmetry asked for.
fn choose_group(recipe: &Recipe, ambition: Ambition, rng: &mut SeededRng) -> Group {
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
        _ if kind.topology().corners().len() > 1 => [1, 12, 0, 0, 1, 0, 2],
        Ambition::Low | Ambition::Middle => [6, 0, 1, 1, 0, 0, 0],
        _ if kind.variant().has_regions() => [6, 3, 1, 1, 0, 0, 0],
        _ if kind.variant().has_cages() => [5, 4, 3, 1, 2, 1, 0],
        _ if has_layout(kind) => [3, 6, 2, 1, 3, 2, 0],
        _ => [6, 5, 1, 1, 2, 3, 1],
    };
    let allowed =
        groups.into_iter().zip(weights).filter(|(group, _)| least.is_none_or(|it| group.includes(it)));
    rng.pick_weighted(&Vec::from_iter(allowed)).or(least).unwrap_or(Group::HALF_TURN)
}

/// Returns the part of the layout's symmetry that the clues share. Among marks they need more freedom.
fn group_of_clues(recipe: &Recipe, layout: Group, clues: usize, ambition: Ambition) -> Group {
    let is_among_marks = recipe.kind.variant().has_marks() || recipe.kind.variant().has_cages();
    match recipe.symmetry {
        Some(symmetry) if is_among_marks => Group::of(symmetry),
        None if is_among_marks && (clues < MIN_SYMMETRIC_CLUES || ambition < Ambition::High) => Group::NONE,
        None if is_among_marks && layout.includes(Group::HALF_TURN) && clues < MIN_FULLY_SYMMETRIC_CLUES => {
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
        _ if side < 9 || ambition < Ambition::High => (&[2, 2, 3, 3, 3, 4], 0),
        _ => (&[2, 3, 3, 4, 4, 4, 5], 33),
    };
    let may_be_single = level == Level::Easy || ambition == Ambition::Low && side < 9;
    CageSizes { choices, min_mean, max_single_cells: if may_be_single { side.div_ceil(3) } else { 0 } }
}
