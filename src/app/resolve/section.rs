//! Merges the flags, a section's own keys and the template's top into the settings of one section.

use time::Date;

use super::qr_codes;
use crate::app::settings::{CluePlan, CodeTarget, Key, Layer, Order, PictureSource, Role, Scope};
use crate::base::{Result, Setting};
use crate::puzzle::generate::{Clues, Recipe, Style, Target};
use crate::puzzle::grade::{Level, Technique};
use crate::puzzle::sudoku::{CellSet, Kind, Symmetry};
use crate::typeset::spec::{
    EasyStep, Field, GridsPerPage, LARGE_PRINT, NewPage, Origins, OwnPictures, Owner, Phrase, RulesShown,
    SectionSpec, Side, Symbols, Theme, Wording,
};

/// A section as the settings ask for it: which puzzles to make, and how to set them.
#[derive(Debug, Clone)]
pub(crate) struct SectionRequest {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub part: Option<String>,
    pub kind: Kind,
    pub style: Style,
    pub symmetry: Option<Symmetry>,
    /// The cells that are to hold clues, which
    /// [`SectionList::load_patterns`](super::SectionList::load_patterns) fills in.
    pub pattern: Option<CellSet>,
    pub target: Target,
    pub order: Order,
    pub per_page: GridsPerPage,
    pub answers_per_page: GridsPerPage,
    pub symbols: Symbols,
    pub code: CodeTarget,
    /// The lowest clue count among the section's puzzles, if they are imported.
    pub fewest_clues: Option<usize>,
    pub owner: Option<Owner>,
    /// The first day of the section's month, if the book has a section for each month.
    pub month: Option<Date>,
    /// The index of the section that this one was divided or copied from, or else its own.
    pub origin: usize,
    /// The section's settings as they were written, for messages and for the record.
    pub layer: Layer,
}

impl SectionRequest {
    /// Merges a section's settings. `own` holds the keys of the section itself, and names one level at most.
    pub fn new(flags: &Layer, own: &Layer, top: &Layer, is_first: bool) -> Result<Self> {
        // Nobody wants the same introduction before every section.
        let is_inherited =
            |key: &Key| key.scope() == Scope::Section && (is_first || key.setting() != Setting::Intro);
        // A section with the user's own puzzles inherits no key that chooses puzzles.
        let applies = |key: &Key| own.from.is_empty() || matches!(key.role(), Role::Content | Role::Look);
        let inherited = |layer: &Layer| layer.only(|key| is_inherited(key) && applies(key));
        let mut below = own.over(&inherited(top));
        if flags.has(Setting::Technique) || flags.has(Setting::Rating) {
            // A technique or a rating implies a level, so such a flag overrules a template's level too.
            below = below.without(Setting::Difficulty);
        }
        let layer = inherited(flags).over(&below);
        layer.check_rivals()?;
        let kind = layer.kind()?;
        let (key, symbols) = match layer.pictures.clone() {
            Some(PictureSource::BuiltIn(set)) => (Setting::Pictures, Symbols::Pictures(set)),
            Some(PictureSource::Folder(folder)) => {
                (Setting::Pictures, Symbols::OwnPictures(OwnPictures { folder, images: Vec::new() }))
            }
            None if layer.has(Setting::Words) => (Setting::Words, Symbols::Spelling),
            // A cage adds its digits up, so those of a large killer are printed as 10, 11 and so on.
            None if kind.variant().has_cages()
                && kind.side() > 9
                && layer.symbols.as_ref().is_none_or(|it| *it == Symbols::Digits) =>
            {
                (Setting::Symbols, Symbols::Figures(None))
            }
            None => (Setting::Symbols, layer.symbols.clone().unwrap_or_default()),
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
            part: layer.part.clone().filter(|part| !part.is_empty()),
            kind,
            style: layer.style.unwrap_or(Style::Crafted),
            symmetry: layer.symmetry.flatten(),
            pattern: None,
            target: layer.step.map_or(target, |step| step_target(step, kind)),
            // A climb would undo the cycle.
            order: if layer.has(Setting::Cycle) {
                Order::AsFound
            } else {
                layer.order.unwrap_or(Order::Climb)
            },
            per_page: match (layer.per_page, own.per_page) {
                // A section that names fewer than the flag may have grids that are too large for so many.
                (Some(flagged), Some(own)) if own < flagged => GridsPerPage::Remembered(flagged),
                (grids, _) => grids.map_or(GridsPerPage::Open, GridsPerPage::Firm),
            },
            answers_per_page: layer.answers_per_page.map_or(GridsPerPage::Open, GridsPerPage::Firm),
            symbols,
            code: qr_codes::target(&layer, kind)?,
            fewest_clues: None,
            owner: None,
            month: None,
            origin: 0,
            layer,
        })
    }

    /// Returns the section for some puzzles that exist already, which an edit may have brought here from a section of
    /// another kind. `is_continued` says that others of this section come before them.
    pub fn holding(&self, kind: Kind, fewest_clues: Option<usize>, is_continued: bool) -> Result<Self> {
        let mut section = self.clone();
        if kind != self.kind {
            let is_for_others = |key: &Key| {
                use Setting::*;
                key.chooses_puzzles() || [Title, Subtitle, Symbols, Pictures].contains(&key.setting())
            };
            let mut layer = self.layer.only(|key| !is_for_others(key));
            layer.set_kind(kind)?;
            let other = Self::new(&Layer::default(), &layer, &Layer::default(), true)?;
            section = Self { owner: self.owner.clone(), origin: self.origin, ..other };
            // What suits the section's own grids may not suit these.
            for grids in [&mut section.per_page, &mut section.answers_per_page] {
                *grids = GridsPerPage::Open;
            }
        }
        if is_continued {
            section.layer = section.layer.without(Setting::Intro);
        }
        section.fewest_clues = section.fewest_clues.into_iter().chain(fewest_clues).min();
        Ok(section)
    }

    /// Returns what the layout needs to know of the section.
    pub(super) fn to_spec(&self, index: usize, theme: &Theme, top: &Layer, is_a_book: bool) -> SectionSpec {
        let (layer, is_blank) = (&self.layer, top.blank == Some(true));
        let hints = layer.hints == Some(true) && !is_blank && is_a_book;
        // In large print, a board that is over two grids wide needs the whole width of its page.
        let has_room_for_coordinates =
            self.kind.extent() <= 2 * self.kind.side() || top.min_type.is_none_or(|size| size < LARGE_PRINT);
        SectionSpec {
            index,
            origin: self.origin,
            title: self.title.clone(),
            subtitle: self.subtitle.clone(),
            part: self.part.clone(),
            new_page: layer.new_page.unwrap_or(NewPage::Auto),
            kind: self.kind,
            target: self.target,
            step: layer.step,
            has_pattern: layer.pattern.is_some(),
            is_for_a_group: layer.group.is_some(),
            max_empty_cells: self.max_empty_cells(),
            per_page: self.per_page,
            answers_per_page: self.answers_per_page,
            symbols: self.symbols.clone(),
            candidates: layer.candidates == Some(true),
            coordinates: layer.coordinates.unwrap_or(hints && has_room_for_coordinates),
            qr_codes: self.code.qr_codes(self.kind).filter(|_| !is_blank),
            hints,
            lessons: layer.lessons == Some(true) && !is_blank,
            rules: layer.rules.unwrap_or(RulesShown::Auto),
            cut_outs: layer.cut_outs == Some(true),
            caption: self.caption_with_letters(theme).or_else(|| layer.caption.clone()),
            answer_caption: layer.answer_caption.clone(),
            header: layer.header.clone(),
            footer: layer.footer.clone(),
            owner: self.owner.clone(),
            month: self.month,
            origins: Origins(
                layer.keys().map(|key| (key.setting(), layer.place_of(key.setting()).cloned())).collect(),
            ),
        }
    }

    /// Where each puzzle has its own word, only its caption can say which letters it takes. Returns such a caption,
    /// if the section needs one.
    fn caption_with_letters(&self, theme: &Theme) -> Option<Wording> {
        let mut caption = self.layer.caption.as_ref().unwrap_or(&theme.captions.puzzle).clone();
        if self.symbols != Symbols::Spelling || caption.has(Field::Letters) {
            return None;
        }
        caption.phrases.retain(|phrase| !phrase.is_only(Field::CluesNote));
        let is_reference = |phrase: &Phrase| phrase.has(Field::HintNote) || phrase.has(Field::AnswerNote);
        let place = caption.phrases.iter().position(is_reference).unwrap_or(caption.phrases.len());
        let side = if place == 0 { Side::Left } else { Side::Right };
        caption.phrases.insert(place, Phrase::of(side, Field::Letters));
        Some(caption)
    }

    /// Returns the most empty cells that any of the section's puzzles may have, which is known before they are
    /// made.
    pub fn max_empty_cells(&self) -> usize {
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

    /// Replaces `{week}` by `{day}` in a template's caption that names no day, since it would be the same for
    /// each of a week's daily puzzles.
    pub(super) fn name_the_day(&mut self) -> Result<()> {
        let layer = &mut self.layer;
        let has = |field| layer.caption.as_ref().is_some_and(|caption| caption.has(field));
        let names_the_day = [Field::Date, Field::Day, Field::Weekday].into_iter().any(has);
        if let Some(place) = layer.place_of(Setting::Caption).filter(|_| !names_the_day).cloned()
            && let Some(caption) = layer.text(Setting::Caption).map(|text| text.replace("{week}", "{day}"))
        {
            layer.set(Setting::Caption, &caption, Some(place))?;
        }
        Ok(())
    }

    pub fn recipe(&self, clues: Clues) -> Recipe {
        let clues = match self.layer.step {
            Some(step) if clues == Clues::Usual => step_clues(step, self.kind),
            _ => clues,
        };
        let clues = self.pattern.map_or(clues, Clues::At);
        Recipe {
            kind: self.kind,
            clues,
            symmetry: self.symmetry,
            target: self.target.with_implied_technique(self.kind),
            style: self.style,
        }
        .crafted_if_needed()
    }

    pub(super) fn at_level(mut self, level: Level) -> Result<Self> {
        self.target.level = Some(level);
        let place = self.layer.place_of(Setting::Difficulty).cloned();
        self.layer.set(Setting::Difficulty, level.name(), place)?;
        Ok(self)
    }
}

const MIN_SIDE: usize = 4;
/// The clues of a 4x4 at the third step. With its usual number, it would be hardly harder than at the second.
const CLUES_OF_A_TRICKY_4X4: usize = 6;

/// Returns what a step within the easiest level asks of a puzzle.
fn step_target(step: EasyStep, kind: Kind) -> Target {
    let technique = match step {
        EasyStep::First | EasyStep::Second => Some(Technique::LastCell),
        // Reading a cage or a mark cannot be avoided, and is rated a little above a hidden single.
        EasyStep::Third if kind.variant().is_arithmetic() => None,
        EasyStep::Third => Some(Technique::HiddenSingle),
    };
    Target { level: Some(Level::Easy), technique, ..Target::ANY }
}

/// Returns a step's clues, for settings that name none.
fn step_clues(step: EasyStep, kind: Kind) -> Clues {
    match step {
        EasyStep::First => Clues::Exactly(kind.cell_count() - kind.side()),
        EasyStep::Third if kind.side() == MIN_SIDE && kind.variant().has_only_houses() => {
            Clues::Exactly(CLUES_OF_A_TRICKY_4X4)
        }
        EasyStep::Second | EasyStep::Third => Clues::Usual,
    }
}
