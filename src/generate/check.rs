//! Refusing a recipe that is impossible, or out of the stated range, without a search.

use super::recipe::{Clues, Recipe, Target};
use super::{combination, limits, necessity, pattern};
use crate::error::{Error, Result};
use crate::fix::Fix;
use crate::grade::{Level, RatingRange, Technique};
use crate::sudoku::{Digit, Kind, Symmetry, Variant};

/// Clue counts offered on one side of a refused one. The nearest may be slow to find.
const NEARBY_COUNTS: usize = 4;

impl Recipe {
    pub fn check(&self) -> Result<()> {
        self.kind.check_generated_size()?;
        combination::check(self.kind)?;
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
        if let Clues::Exactly(clues) = self.clues {
            self.check_clue_range(clues)?;
            self.check_symmetry(clues)?;
        }
        if self.clues == Clues::Minimal && self.kind.side() == Digit::MOST {
            return Err(self.too_large_for_minimal());
        }
        if let Clues::At(places) = self.clues {
            pattern::check(self, places)?;
        }
        Ok(())
    }

    fn check_technique(&self, technique: Technique) -> Result<()> {
        let name = technique.name();
        let own_level = technique.lowest().level();
        let variants = self.kind.variant();
        let has_cages = variants.has_cages();
        let refusal = if technique.needs_cages() && !has_cages {
            Error::request(format!("{name} is a technique for cages"))
                .with_fix(Fix::set("variant", Variant::Killer.name()))
        } else if technique.assumes_uniqueness() && has_cages {
            Error::request(format!("{name} does not hold in a puzzle with cages"))
                .with_fix(Fix::set("variant", Variant::Classic.name()))
        } else if technique.assumes_uniqueness() && !technique.applies_to(variants) {
            Error::request(format!("{name} does not hold in {} sudoku", variants.name()))
                .with_detail("it assumes that two digits can be swapped, which this rule may forbid")
                .with_fix(Fix::set("variant", Variant::Classic.name()))
        } else if !technique.applies_to(variants) {
            let suited = Variant::ALL.iter().filter(|&&variant| technique.applies_to(variant.into()));
            Error::request(format!("{name} has nothing to work on in {} sudoku", variants.name()))
                .with_first_of(suited.map(|variant| Fix::set("variant", variant.name())))
        } else if technique == Technique::LastCell && necessity::is_asked_of(self.kind) {
            Error::request(format!(
                "a puzzle that last cells alone solve has no use for the rules of {} sudoku",
                variants.name()
            ))
            .with_fix(Fix::set("step", 3))
            .with_fix(Fix::set("variant", Variant::Classic.name()))
        } else if !limits::levels_of(self.kind).contains(&own_level) {
            Error::request(format!("a {} sudoku never has {name} as its hardest step", self.kind))
                .with_detail(self.why_no_harder())
                .with_first_of(self.larger_sizes(own_level))
        } else if let Some(level) = self.target.level
            && (Target { rating: None, ..self.target }).ratings().is_empty()
        {
            Error::request(format!("a puzzle whose hardest step is {name} is {own_level}, never {level}"))
                .about("difficulty")
                .with_first_of([Fix::set("difficulty", own_level), Fix::unset("difficulty")])
        } else {
            return Ok(());
        };
        Err(refusal
            .about("technique")
            .with_fix(Fix::unset("technique"))
            .with_hint("ask for another technique"))
    }

    fn check_level(&self, level: Level) -> Result<()> {
        let levels = limits::levels_of(self.kind);
        if levels.contains(&level) {
            return Ok(());
        }
        Err(Error::request(format!("a {} sudoku cannot be {level}", self.kind))
            .about("difficulty")
            .with_detail(self.why_no_harder())
            .with_detail(format!("its levels are: {}", names_of(levels)))
            .with_first_of(levels.iter().rev().map(|level| Fix::set("difficulty", level)))
            .with_first_of(self.larger_sizes(level))
            .with_hint("ask for easier puzzles, or another size"))
    }

    fn why_no_harder(&self) -> &'static str {
        if self.kind.side() > Kind::CLASSIC.side() {
            "on a grid this large, a harder one takes too long to find"
        } else if necessity::is_asked_of(self.kind) {
            "under these rules, a grid this small all but always gives way to simpler steps"
        } else {
            "a grid this small gives way to simpler steps"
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
            let others = ["difficulty", "technique"].map(Fix::unset);
            Error::request(format!("a rating of {range} is outside the level or technique that is asked for"))
                .with_detail(format!("that allows {}", RatingRange { least, most }))
                .with_first_of(others)
        } else if !limits::levels_of(self.kind).contains(&wanted.start().level()) {
            Error::request(format!("a {} sudoku is never rated {range}", self.kind))
                .with_detail("it gives way to simpler steps")
                .with_first_of(self.larger_sizes(wanted.start().level()))
        } else if !Technique::ALL.iter().any(is_reached) {
            Error::request(format!("no step that this sudoku can take is rated {range}"))
        } else {
            return Ok(());
        };
        Err(refusal
            .about("rating")
            .with_fix(Fix::unset("rating"))
            .with_hint("ask for a wider range, or a lower one"))
    }

    fn check_taught(&self) -> Result<()> {
        let has_cages = self.kind.variant().has_cages();
        let applies = |technique: &Technique| technique.applies_to(self.kind.variant());
        let is_taught = |technique: &Technique| self.target.topics.contains(technique.topic());
        let taught: Vec<Technique> =
            Technique::ALL.iter().copied().filter(applies).filter(is_taught).collect();
        let is_reached = |level: &Level| {
            taught
                .iter()
                .any(|technique| (technique.lowest().level()..=technique.highest().level()).contains(level))
        };
        let levels: Vec<Level> = limits::levels_of(self.kind).iter().copied().filter(is_reached).collect();
        let has_no_clues = has_cages && self.clue_counts().is_some_and(|counts| *counts.end() == 0);

        let refusal = if has_no_clues && !taught.iter().any(|technique| technique.needs_cages()) {
            Error::request("a killer without clues needs a technique for cages, and none is taught")
                .about("only-taught")
        } else if let Some(level) = self.target.level
            && !levels.contains(&level)
        {
            let mut nearest_first = levels.clone();
            nearest_first.sort_by_key(|&other| (other as usize).abs_diff(level as usize));
            Error::request(format!("with --only-taught, no technique taught so far makes a puzzle {level}"))
                .about("difficulty")
                .with_detail(format!("those that are taught reach: {}", names_of(&levels)))
                .with_first_of(nearest_first.into_iter().map(|level| Fix::set("difficulty", level)))
        } else {
            return Ok(());
        };
        Err(refusal
            .with_first_of([Fix::unset("only-taught"), Fix::set("only-taught", false)])
            .with_hint("name a technique in this section or an earlier one"))
    }

    /// The larger grids of this variant that can have the level.
    pub(super) fn larger_sizes(&self, level: Level) -> impl Iterator<Item = Fix> {
        Kind::sizes_of(self.kind.variant())
            .filter(|kind| kind.side() > self.kind.side())
            .filter(move |&kind| limits::levels_of(kind).contains(&level))
            .map(|kind| Fix::set("size", kind.side()))
    }

    fn too_large_for_minimal(&self) -> Error {
        Error::request(format!("a {} sudoku cannot be made minimal", self.kind))
            .about("clues")
            .with_detail("on a grid this large, proving that each clue is needed takes too long")
            .with_first_of(self.more_clues(0))
            .with_fix(Fix::unset("clues"))
            .with_hint("ask for a number of clues")
    }

    fn check_clue_range(&self, clues: usize) -> Result<()> {
        let kind = self.kind;
        let range = limits::clue_range(kind, Symmetry::None);
        let refusal = if clues > *range.end() && clues < kind.cell_count() {
            Error::request(format!(
                "with {clues} clues, the rules of a {kind} sudoku have next to nothing left to decide"
            ))
            .with_first_of(self.fewer_clues(clues))
        } else if clues > *range.end() {
            Error::request(format!("{clues} clues leave nothing to solve in a {kind} sudoku"))
                .with_detail(format!("the grid has {} cells", kind.cell_count()))
                .with_first_of(self.fewer_clues(clues))
        } else if clues < *range.start() {
            let reason = if kind == Kind::CLASSIC {
                format!("no 9x9 sudoku with {clues} clues has a single solution: 17 is the proven minimum")
            } else {
                format!("{clues} clues are too few for a {kind} sudoku")
            };
            Error::request(reason).with_first_of(self.more_clues(clues))
        } else {
            return Ok(());
        };
        Err(refusal
            .about("clues")
            .with_detail(format!("a {kind} sudoku can have from {} to {} clues", range.start(), range.end()))
            .with_fix(Fix::unset("clues"))
            .with_hint("ask for a number of clues in that range"))
    }

    fn check_symmetry(&self, clues: usize) -> Result<()> {
        if self.can_have(clues) {
            return Ok(());
        }
        let kind = self.kind;
        let symmetry = self.symmetry.unwrap_or(Symmetry::None);
        let fewest = *limits::clue_range(kind, symmetry).start();
        let detail = if clues < fewest {
            format!("with this symmetry the search goes down to {fewest}")
        } else {
            format!("this symmetry places clues in groups of {}", symmetry.order())
        };
        Err(Error::request(format!(
            "a {kind} sudoku with {} symmetry cannot have {clues} clues",
            symmetry.name()
        ))
        .about("clues")
        .with_detail(detail)
        .with_first_of(self.fewer_clues(clues))
        .with_first_of(self.more_clues(clues))
        .with_fix(Fix::set("symmetry", Symmetry::None.name()))
        .with_hint("ask for other clues, or another symmetry"))
    }

    fn fewer_clues(&self, clues: usize) -> impl Iterator<Item = Fix> {
        self.first_allowed((0..clues.min(self.kind.cell_count())).rev())
    }

    fn more_clues(&self, clues: usize) -> impl Iterator<Item = Fix> {
        self.first_allowed(clues..self.kind.cell_count())
    }

    fn first_allowed(&self, counts: impl Iterator<Item = usize>) -> impl Iterator<Item = Fix> {
        counts.filter(|&count| self.can_have(count)).take(NEARBY_COUNTS).map(|count| Fix::set("clues", count))
    }
}

fn names_of(levels: &[Level]) -> String {
    Vec::from_iter(levels.iter().map(|level| level.name())).join(", ")
}
