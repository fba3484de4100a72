//! What holds for one section.

use time::Date;

use super::codes;
use super::steps;
use crate::error::Result;
use crate::generate::{Clues, Recipe, Target};
use crate::grade::{Level, Technique};
use crate::settings::{
    CluePlan, CodeTarget, Key, Layer, Order, OwnPictures, PictureSource, RulesShown, Scope, Symbols, Wording,
};
use crate::sudoku::{CellSet, Kind, Size, Symmetry};

/// A number of grids a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridsPerPage {
    Open,
    Firm(usize),
    /// From a record, and chosen for a layout that new flags may have changed.
    Remembered(usize),
}

/// What a section adds to the words of its rules, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RuleAids {
    None,
    /// A word's or a run's letters, above puzzles that have no rules there. The examples come with them too.
    Letters,
    /// The example that takes the least height.
    SmallExample,
    LargeExample,
}

impl RuleAids {
    pub const ALL: [Self; 4] = [Self::None, Self::Letters, Self::SmallExample, Self::LargeExample];
}

/// The person whose sheets a section is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Owner {
    /// The place in the list, since two may have one name.
    pub number: usize,
    pub name: String,
}

#[derive(Debug, Clone)]
pub(crate) struct SectionSpec {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub kind: Kind,
    pub symmetry: Option<Symmetry>,
    /// Where the clues are to stand. See [`SectionList::load_patterns`](super::SectionList::load_patterns).
    pub pattern: Option<CellSet>,
    pub target: Target,
    pub order: Order,
    pub per_page: GridsPerPage,
    pub answers_per_page: GridsPerPage,
    pub symbols: Symbols,
    pub candidates: bool,
    pub code: CodeTarget,
    pub hints: bool,
    pub lessons: bool,
    pub rules: RulesShown,
    pub cut_outs: bool,
    /// Of puzzles that exist already.
    pub fewest_clues: Option<usize>,
    /// In place of the one that is written, if that lacks something that a solver needs.
    pub fuller_caption: Option<Wording>,
    pub owner: Option<Owner>,
    /// Its first day, if the book has a section for each month.
    pub month: Option<Date>,
    /// The place of the section that it was divided or copied from, or else its own.
    pub origin: usize,
    /// All of the above as it was written, for messages and for the record.
    pub layer: Layer,
    /// The layout settles it, by the room that there is.
    pub aids: RuleAids,
}

impl SectionSpec {
    /// `own` is what the section says for itself, and has one level at most.
    pub(super) fn new(flags: &Layer, own: &Layer, top: &Layer, is_first: bool) -> Result<Self> {
        // Nobody wants the same introduction before every section.
        let is_inherited = |key: &Key| key.scope() == Scope::Section && (is_first || key.name() != "intro");
        let inherited = |layer: &Layer| layer.only(is_inherited);
        let mut below = own.over(&inherited(top));
        if flags.has("technique") || flags.has("rating") {
            // Either has a level of its own, so the flag overrules a template's level too.
            below = below.without("difficulty");
        }
        let layer = inherited(flags).over(&below);
        layer.check_rivals()?;
        let kind = Kind::new(layer.size.unwrap_or(Size::NINE), layer.variant.unwrap_or_default())
            .map_err(|error| error.within(layer.place_of("variant")))?;
        let (key, symbols) = match layer.pictures.clone() {
            Some(PictureSource::BuiltIn(set)) => ("pictures", Symbols::Pictures(set)),
            Some(PictureSource::Folder(folder)) => {
                ("pictures", Symbols::OwnPictures(OwnPictures { folder, images: Vec::new() }))
            }
            None if layer.has("words") => ("words", Symbols::Spelling),
            // A cage adds its digits up, so those of a large killer are printed as 10, 11 and so on.
            None if kind.variant().has_cages()
                && kind.side() > 9
                && layer.symbols.as_ref().is_none_or(|it| *it == Symbols::Digits) =>
            {
                ("symbols", Symbols::Figures(None))
            }
            None => ("symbols", layer.symbols.clone().unwrap_or_default()),
        };
        symbols.check(kind).map_err(|error| error.about(key).within(layer.place_of(key)))?;
        let target = Target {
            level: layer.difficulty.iter().flatten().next().copied(),
            technique: layer.technique,
            rating: layer.rating,
            ..Target::ANY
        };
        Ok(Self {
            title: layer.title.clone().filter(|title| !title.is_empty()),
            subtitle: layer.subtitle.clone().filter(|subtitle| !subtitle.is_empty()),
            kind,
            symmetry: layer.symmetry.flatten(),
            pattern: None,
            target: layer.step.map_or(target, |step| steps::target_of(step, kind)),
            // A climb would undo the cycle.
            order: if layer.has("cycle") { Order::AsFound } else { layer.order.unwrap_or(Order::Climb) },
            per_page: layer.per_page.map_or(GridsPerPage::Open, GridsPerPage::Firm),
            answers_per_page: layer.answers_per_page.map_or(GridsPerPage::Open, GridsPerPage::Firm),
            symbols,
            candidates: layer.candidates == Some(true),
            code: codes::target(&layer, kind)?,
            hints: layer.hints == Some(true),
            lessons: layer.lessons == Some(true),
            rules: layer.rules.unwrap_or(RulesShown::Auto),
            cut_outs: layer.cut_outs == Some(true),
            fewest_clues: None,
            fuller_caption: None,
            owner: None,
            month: None,
            origin: 0,
            layer,
            aids: RuleAids::None,
        })
    }

    /// Whether the last cell of a house solves its puzzles alone.
    pub fn is_gentle(&self) -> bool {
        self.target.technique == Some(Technique::LastCell)
    }

    /// The most that any of its puzzles may have, which is known before they are made.
    pub fn most_empty_cells(&self) -> usize {
        let planned = self.layer.clues.as_ref().map_or(vec![Clues::Usual], CluePlan::values);
        let levels = self
            .layer
            .cycle
            .as_ref()
            .map_or(vec![self.target.level], |cycle| cycle.iter().copied().map(Some).collect());
        let mut fewest = Vec::from_iter(self.fewest_clues);
        for clues in planned {
            let recipe = self.recipe(clues);
            let at_level = |&level| Recipe { target: Target { level, ..recipe.target }, ..recipe };
            fewest.extend(levels.iter().map(at_level).map(|recipe| recipe.fewest_clues()));
        }
        self.kind.cell_count().saturating_sub(fewest.into_iter().min().unwrap_or(0))
    }

    pub(super) fn recipe(&self, clues: Clues) -> Recipe {
        let clues = match self.layer.step {
            Some(step) if clues == Clues::Usual => steps::clues_of(step, self.kind),
            _ => clues,
        };
        let clues = self.pattern.map_or(clues, Clues::At);
        Recipe {
            kind: self.kind,
            clues,
            symmetry: self.symmetry,
            target: self.target.with_implied_technique(self.kind),
        }
    }

    pub(super) fn at_level(mut self, level: Level) -> Result<Self> {
        self.target.level = Some(level);
        let place = self.layer.place_of("difficulty").map(String::from);
        self.layer.set("difficulty", level.name(), place.as_deref())?;
        Ok(self)
    }
}
