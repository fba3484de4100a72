//! Refuses, without a search, a recipe that is impossible or outside the documented limits.

use super::limits;
use super::recipe::{Clues, Recipe, Target};
use super::variants::{self, requires_every_rule};
use crate::base::{Argument, Error, Fix, Message, Result, Setting, message};
use crate::puzzle::grade::{Level, RatingRange, Technique};
use crate::puzzle::sudoku::{Cell, CellSet, Digit, Kind, Symmetry, Variant};

/// The number of clue counts to offer on each side of a refused one. The nearest may be too slow to find.
const NEARBY_COUNTS: usize = 4;

impl Recipe {
    /// Fails if no puzzle can meet the recipe, with fixes that lead to one that can.
    pub fn check(&self) -> Result<()> {
        self.kind.check_generated_size()?;
        variants::check(self.kind)?;
        if let Some(technique) = self.target.technique {
            self.check_technique(technique)?;
        }
        if let Some(level) = self.target.level {
            self.check_level(level)?;
        }
        if let Some(range) = self.target.rating {
            self.check_rating(range)?;
        }
        if self.target.is_limited_to_taught() {
            self.check_taught()?;
        }
        self.check_board_symmetry()?;
        if let Clues::Exactly(clues) = self.clues {
            self.check_clue_range(clues)?;
            self.check_symmetry(clues)?;
        }
        if let Some(symmetry) = self.symmetry {
            variants::check_symmetry(self.kind, symmetry)?;
        }
        if self.clues == Clues::Minimal && self.kind.side() == Digit::MAX_COUNT {
            return Err(self.too_large_for_minimal());
        }
        if let Clues::At(places) = self.clues {
            check_pattern(self, places)?;
        }
        Ok(())
    }

    fn check_technique(&self, technique: Technique) -> Result<()> {
        let own_level = technique.lowest().level();
        let variants = self.kind.variant();
        let has_cages = variants.has_cages();
        let refusal = if technique.needs_cages() && !has_cages {
            Error::request(message!("impossible.technique-needs-cages", technique))
                .with_fix(Fix::set(Setting::Variant, Variant::Killer.name()))
        } else if technique.assumes_uniqueness() && has_cages {
            Error::request(message!("impossible.technique-with-cages", technique))
                .with_fix(Fix::set(Setting::Variant, Variant::Classic.name()))
        } else if technique.assumes_uniqueness() && !technique.applies_to(variants) {
            Error::request(message!("impossible.technique-in-variant", technique, variants))
                .with_detail(message!("impossible.assumes-swap"))
                .with_fix(Fix::set(Setting::Variant, Variant::Classic.name()))
        } else if !technique.applies_to(variants) {
            let suited = Variant::GENERATED.iter().filter(|&&variant| technique.applies_to(variant.into()));
            Error::request(message!("impossible.technique-unused", technique, variants))
                .with_first_of(suited.map(|variant| Fix::set(Setting::Variant, variant.name())))
        } else if technique == Technique::LastCell && requires_every_rule(self.kind) {
            Error::request(message!("impossible.last-cell-in-variant", variants))
                .with_fix(Fix::set(Setting::Step, 3))
                .with_fix(Fix::set(Setting::Variant, Variant::Classic.name()))
        } else if !limits::levels_of(self.kind).contains(&own_level) {
            Error::request(message!("impossible.technique-too-hard", kind = self.kind, technique))
                .with_detail(self.why_not_harder())
                .with_first_of(self.larger_sizes(own_level))
        } else if let Some(level) = self.target.level
            && (Target { rating: None, ..self.target }).ratings().is_empty()
        {
            Error::request(message!("impossible.technique-level", technique, own_level, level))
                .about(Setting::Difficulty)
                .with_first_of([Fix::set(Setting::Difficulty, own_level), Fix::unset(Setting::Difficulty)])
        } else {
            return Ok(());
        };
        Err(refusal
            .about(Setting::Technique)
            .with_fix(Fix::unset(Setting::Technique))
            .with_hint(message!("impossible.ask-other-technique")))
    }

    fn check_level(&self, level: Level) -> Result<()> {
        let levels = limits::levels_of(self.kind);
        if levels.contains(&level) {
            return Ok(());
        }
        Err(Error::request(message!("impossible.level", kind = self.kind, level))
            .about(Setting::Difficulty)
            .with_detail(self.why_not_harder())
            .with_detail(message!("impossible.its-levels", levels = Argument::list(levels)))
            .with_first_of(levels.iter().rev().map(|level| Fix::set(Setting::Difficulty, level)))
            .with_first_of(self.larger_sizes(level))
            .with_hint(message!("impossible.ask-easier")))
    }

    fn why_not_harder(&self) -> Message {
        if self.kind.extent() > Kind::CLASSIC.extent() {
            message!("impossible.large-grid")
        } else if requires_every_rule(self.kind) {
            message!("impossible.small-grid-with-rules")
        } else {
            message!("impossible.small-grid")
        }
    }

    fn check_rating(&self, range: RatingRange) -> Result<()> {
        let wanted = self.target.ratings();
        let is_reached = |technique: &Technique| {
            technique.applies_to(self.kind.variant())
                && self.target.topics.contains(technique.topic())
                && technique.lowest() <= *wanted.end()
                && technique.highest() >= *wanted.start()
        };
        let refusal = if wanted.is_empty() {
            let (least, most) = Target { rating: None, ..self.target }.ratings().into_inner();
            let allowed = RatingRange { least, most };
            let others = [Setting::Difficulty, Setting::Technique].map(Fix::unset);
            Error::request(message!("impossible.rating-outside-target", range = range.to_string()))
                .with_detail(message!("impossible.allowed-ratings", range = allowed.to_string()))
                .with_first_of(others)
        } else if !limits::levels_of(self.kind).contains(&wanted.start().level()) {
            Error::request(message!(
                "impossible.rating-too-high",
                kind = self.kind,
                range = range.to_string()
            ))
            .with_detail(message!("impossible.simpler-steps"))
            .with_first_of(self.larger_sizes(wanted.start().level()))
        } else if !Technique::all().iter().any(is_reached) {
            Error::request(message!("impossible.rating-without-step", range = range.to_string()))
        } else {
            return Ok(());
        };
        Err(refusal
            .about(Setting::Rating)
            .with_fix(Fix::unset(Setting::Rating))
            .with_hint(message!("impossible.ask-wider-range")))
    }

    fn check_taught(&self) -> Result<()> {
        let has_cages = self.kind.variant().has_cages();
        let applies = |technique: &Technique| technique.applies_to(self.kind.variant());
        let is_taught = |technique: &Technique| self.target.topics.contains(technique.topic());
        let taught: Vec<Technique> =
            Technique::all().iter().copied().filter(applies).filter(is_taught).collect();
        let is_reached = |level: &Level| {
            taught
                .iter()
                .any(|technique| (technique.lowest().level()..=technique.highest().level()).contains(level))
        };
        let levels: Vec<Level> = limits::levels_of(self.kind).iter().copied().filter(is_reached).collect();
        let has_no_clues = has_cages && self.clue_counts().is_some_and(|counts| *counts.end() == 0);

        let refusal = if has_no_clues && !taught.iter().any(|technique| technique.needs_cages()) {
            Error::request(message!("impossible.cages-not-taught")).about(Setting::OnlyTaught)
        } else if let Some(level) = self.target.level
            && !levels.contains(&level)
        {
            let mut nearest_first = levels.clone();
            nearest_first.sort_by_key(|&other| (other as usize).abs_diff(level as usize));
            Error::request(message!("impossible.level-not-taught", level))
                .about(Setting::Difficulty)
                .with_detail(message!("impossible.taught-levels", levels = Argument::list(&levels)))
                .with_first_of(nearest_first.into_iter().map(|level| Fix::set(Setting::Difficulty, level)))
        } else {
            return Ok(());
        };
        Err(refusal
            .with_first_of([Fix::unset(Setting::OnlyTaught), Fix::set(Setting::OnlyTaught, false)])
            .with_hint(message!("impossible.name-a-technique")))
    }

    /// Returns a fix for each larger grid of this variant that can have the level.
    pub(crate) fn larger_sizes(&self, level: Level) -> impl Iterator<Item = Fix> {
        Kind::sizes_of(self.kind.variant())
            .filter(|kind| kind.side() > self.kind.side())
            .filter(move |&kind| limits::levels_of(kind).contains(&level))
            .map(|kind| Fix::set(Setting::Size, kind.side()))
    }

    fn too_large_for_minimal(&self) -> Error {
        Error::request(message!("impossible.minimal", kind = self.kind))
            .about(Setting::Clues)
            .with_detail(message!("impossible.minimal-too-slow"))
            .with_first_of(self.more_clues(0))
            .with_fix(Fix::unset(Setting::Clues))
            .with_hint(message!("impossible.ask-clue-count"))
    }

    fn check_clue_range(&self, clues: usize) -> Result<()> {
        let kind = self.kind;
        let range = limits::clue_range(kind, Symmetry::None);
        let refusal = if clues > *range.end() && clues < kind.cell_count() {
            Error::request(message!("impossible.clues-outweigh-rules", clues, kind))
                .with_first_of(self.fewer_clues(clues))
        } else if clues > *range.end() {
            Error::request(message!("impossible.too-many-clues", clues, kind))
                .with_detail(message!("impossible.cell-count", cells = kind.cell_count()))
                .with_first_of(self.fewer_clues(clues))
        } else if clues < *range.start() {
            let reason = if kind == Kind::CLASSIC {
                message!("impossible.under-17-clues", clues)
            } else {
                message!("impossible.too-few-clues", clues, kind)
            };
            Error::request(reason).with_first_of(self.more_clues(clues))
        } else {
            return Ok(());
        };
        Err(refusal
            .about(Setting::Clues)
            .with_detail(message!("impossible.clue-range", kind, min = range.start(), max = range.end()))
            .with_fix(Fix::unset(Setting::Clues))
            .with_hint(message!("impossible.ask-clues-in-range")))
    }

    fn check_board_symmetry(&self) -> Result<()> {
        let board = self.kind.topology();
        let Some(symmetry) = self.symmetry.filter(|symmetry| !symmetry.fits(board)) else { return Ok(()) };
        let fitting = Vec::from_iter(Symmetry::ALL.into_iter().filter(|other| other.fits(board)));
        Err(Error::request(message!("impossible.board-symmetry", kind = self.kind, symmetry))
            .about(Setting::Symmetry)
            .with_detail(message!("impossible.its-symmetries", symmetries = Argument::list(&fitting)))
            .with_first_of(fitting[1..].iter().map(|other| Fix::set(Setting::Symmetry, other.name())))
            .with_fix(Fix::unset(Setting::Symmetry))
            .with_hint(message!("impossible.leave-symmetry-out")))
    }

    fn check_symmetry(&self, clues: usize) -> Result<()> {
        if self.can_have(clues) {
            return Ok(());
        }
        let kind = self.kind;
        let symmetry = self.symmetry.unwrap_or(Symmetry::None);
        let fewest = *limits::clue_range(kind, symmetry).start();
        let detail = if clues < fewest {
            message!("impossible.symmetry-minimum", fewest)
        } else {
            message!("impossible.symmetry-groups", count = symmetry.order())
        };
        Err(Error::request(message!("impossible.clues-with-symmetry", kind, symmetry, clues))
            .about(Setting::Clues)
            .with_detail(detail)
            .with_first_of(self.fewer_clues(clues))
            .with_first_of(self.more_clues(clues))
            .with_fix(Fix::set(Setting::Symmetry, Symmetry::None.name()))
            .with_hint(message!("impossible.ask-other-symmetry")))
    }

    fn fewer_clues(&self, clues: usize) -> impl Iterator<Item = Fix> {
        self.first_allowed((0..clues.min(self.kind.cell_count())).rev())
    }

    fn more_clues(&self, clues: usize) -> impl Iterator<Item = Fix> {
        self.first_allowed(clues..self.kind.cell_count())
    }

    fn first_allowed(&self, counts: impl Iterator<Item = usize>) -> impl Iterator<Item = Fix> {
        counts
            .filter(|&count| self.can_have(count))
            .take(NEARBY_COUNTS)
            .map(|count| Fix::set(Setting::Clues, count))
    }
}

/// Refuses the patterns that are known not to work.
fn check_pattern(recipe: &Recipe, places: CellSet) -> Result<()> {
    let kind = recipe.kind;
    let range = limits::clue_range(kind, Symmetry::None);
    let refusal = if !range.contains(&places.len()) {
        let (fewest, most) = range.into_inner();
        Error::request(message!("impossible.pattern-count", clues = places.len(), kind, fewest, most))
            .with_hint(message!("impossible.redraw-pattern"))
    } else if let Some(reason) = swappable_lines(recipe, places) {
        Error::request(reason).with_hint(message!("impossible.put-a-clue"))
    } else if let Some(symmetry) = recipe.symmetry
        && symmetry
            .orbits(kind.topology())
            .iter()
            .any(|orbit| orbit.set().intersects(places) && !orbit.set().is_within(places))
    {
        Error::request(message!("impossible.pattern-symmetry", symmetry))
            .about(Setting::Symmetry)
            .with_fix(Fix::unset(Setting::Symmetry))
            .with_hint(message!("impossible.leave-to-pattern"))
    } else {
        return Ok(());
    };
    Err(refusal.about(Setting::Pattern))
}

/// Reports two empty rows, or two empty columns, that run through the same boxes.
fn swappable_lines(recipe: &Recipe, places: CellSet) -> Option<Message> {
    if recipe.kind.variant() != Variant::Classic {
        return None;
    }
    let side = recipe.kind.side();
    let (box_height, box_width) = recipe.kind.size().box_shape();
    let pair = |in_a_box: usize, line_of: fn(Cell, usize) -> usize| {
        let is_empty = |line: &usize| places.iter().all(|cell| line_of(cell, side) != *line);
        let empty = Vec::from_iter((0..side).filter(is_empty));
        let pair = empty.windows(2).find(|pair| pair[0] / in_a_box == pair[1] / in_a_box)?;
        Some((pair[0] + 1, pair[1] + 1))
    };
    if let Some((first, second)) = pair(box_height, Cell::row) {
        return Some(message!("impossible.empty-rows", first, second));
    }
    let (first, second) = pair(box_width, Cell::column)?;
    Some(message!("impossible.empty-columns", first, second))
}
