//! Lists the sections of a book, or of a batch of puzzles, before any page is laid out.

use std::ops::Range;
use std::sync::Arc;

use super::recorded::Recorded;
use super::{Calendar, SectionRequest, WordLists};
use crate::app::settings::{CluePlan, Layer, Template};
use crate::base::{Error, Fix, Result, Setting, message};
use crate::formats::lists::Roster;
use crate::puzzle::generate::usual_levels;
use crate::puzzle::grade::{Level, Technique, TechniqueSet};
use crate::typeset::spec::{GridsPerPage, Tag};

/// The number of puzzles in a book whose settings name none.
const DEFAULT_PUZZLE_COUNT: usize = 100;
/// The keys that say how hard a section's puzzles are.
pub(crate) const LEVEL_KEYS: [Setting; 7] = [
    Setting::Clues,
    Setting::Pattern,
    Setting::Difficulty,
    Setting::Technique,
    Setting::Rating,
    Setting::Step,
    Setting::Cycle,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Book,
    /// Puzzles without a book, as text or as pictures. Each counts as a page of its own.
    Loose,
}

/// Says where the numbers of grids a page come from. A record's may give way, since new flags may have outdated
/// them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LayoutSource {
    Record,
    Template,
}

/// A plan of clues, with the sections whose pages it runs through.
#[derive(Debug, Clone)]
pub(super) struct SharedCluePlan {
    pub plan: CluePlan,
    pub sections: Vec<usize>,
}

/// One person's run of sections, which is planned as a book of its own.
#[derive(Debug, Clone)]
pub(super) struct PersonSections {
    pub first_section: usize,
    pub list: Arc<SectionList>,
    /// Whether this is the first person with these sections. Only that person's warnings are shown, since the
    /// rest are the same.
    pub is_first_in_group: bool,
}

/// The sections that a request comes to, with all that decides how many puzzles each gets and which.
#[derive(Debug, Clone)]
pub(crate) struct SectionList {
    /// The template's top, with the flags merged over it.
    pub top: Layer,
    pub sections: Vec<SectionRequest>,
    pub recorded: Recorded,
    /// The quotas are applied in order, and each rescales the counts of its sections.
    pub(super) quotas: Vec<Quota>,
    pub(super) clue_plans: Vec<SharedCluePlan>,
    /// Whether the user named no level, so that the book has a section for each of the default ones.
    pub has_default_levels: bool,
    pub purpose: Purpose,
    pub calendar: Option<Calendar>,
    /// The date and word that a record gives each of its puzzles.
    pub recorded_tags: Vec<Tag>,
    pub words: WordLists,
    /// What was read from the list of people, if there is one.
    pub roster: Option<Roster>,
    /// Each person's sections, if there is a list of people.
    pub(super) by_person: Vec<PersonSections>,
}

impl SectionList {
    fn empty(flags: &Layer, template: &Template, purpose: Purpose) -> Self {
        let top = flags.over(&template.top);
        Self {
            top,
            sections: Vec::new(),
            recorded: Recorded::default(),
            quotas: Vec::new(),
            clue_plans: Vec::new(),
            has_default_levels: false,
            purpose,
            calendar: None,
            recorded_tags: Vec::new(),
            words: WordLists::default(),
            roster: None,
            by_person: Vec::new(),
        }
    }

    /// Builds the sections of a template. Each `[[section]]` gives a section for each of its levels, and
    /// so does the top of a template that has none.
    pub fn new(flags: &Layer, template: &Template, purpose: Purpose) -> Result<Self> {
        let mut list = Self::empty(flags, template, purpose);
        let has_parts = !template.sections.is_empty();
        let leaves_levels_open = !LEVEL_KEYS.iter().any(|key| list.top.has(*key));
        list.has_default_levels =
            purpose == Purpose::Book && !has_parts && leaves_levels_open && list.top.blank != Some(true);

        // A count at the top holds for each part. A plan of clues at the top runs through all the parts that
        // have none of their own.
        let for_each_part =
            if has_parts { template.top.without(Setting::Clues) } else { template.top.clone() };
        let whole = Layer::default();
        let parts = if has_parts { gathered(&template.sections) } else { vec![&whole] };
        let mut following_the_top = Vec::new();
        let max_levels = max_levels(flags, template);
        for (number, own) in parts.iter().copied().enumerate() {
            let part = SectionRequest::new(flags, own, &template.top, number == 0)?;
            let sections: Vec<usize> = list.add_part(part, max_levels)?.collect();
            let usual = Amount::puzzles(list.default_count(number, parts.len()).max(sections.len()));
            let own_plan = if has_parts { &own.clues } else { &list.top.clues };
            let usual = Amount { min_pages: own_plan.as_ref().map_or(0, CluePlan::min_pages), ..usual };
            let amount = Amount::of(own)?.or(Amount::of(&for_each_part)?).unwrap_or(usual);
            list.quotas.push(Quota { sections: sections.clone(), amount });
            match &own.clues {
                Some(plan) if !flags.has(Setting::Clues) && !flags.has(Setting::Step) => {
                    list.clue_plans.push(SharedCluePlan { plan: plan.clone(), sections });
                }
                _ if !own.from.is_empty() => {}
                _ => following_the_top.extend(sections),
            }
        }
        if let Some(plan) = list.top.clues.clone()
            && !following_the_top.is_empty()
        {
            if has_parts
                && !flags.has(Setting::Clues)
                && let Some(amount) = Amount::of(&template.top.only(|key| key.setting() == Setting::Clues))?
            {
                list.quotas.push(Quota { sections: following_the_top.clone(), amount });
            }
            list.clue_plans.push(SharedCluePlan { plan, sections: following_the_top });
        }
        if let Some(amount) = Amount::of(flags)? {
            list.add_total(amount)?;
        }
        list.limit_to_what_is_taught();
        if purpose == Purpose::Book {
            list.keep_counted_pages_whole()?;
        }
        Ok(list)
    }

    /// Returns the sections for imported puzzles, which need no amounts or clues.
    pub fn for_imported(
        flags: &Layer,
        template: &Template,
        source: LayoutSource,
        purpose: Purpose,
    ) -> Result<Self> {
        let mut list = Self::empty(flags, template, purpose);
        for own in &template.sections {
            let mut section = SectionRequest::new(flags, own, &template.top, list.sections.is_empty())?;
            for (key, grids) in [
                (Setting::PerPage, &mut section.per_page),
                (Setting::AnswersPerPage, &mut section.answers_per_page),
            ] {
                if let GridsPerPage::Firm(number) = *grids
                    && source == LayoutSource::Record
                    && !flags.has(key)
                {
                    *grids = GridsPerPage::Remembered(number);
                }
            }
            list.push(section);
        }
        Ok(list)
    }

    /// Returns the list with other sections, for a book whose puzzles are settled.
    pub fn with_sections(&self, sections: Vec<SectionRequest>) -> Self {
        Self { sections, quotas: Vec::new(), clue_plans: Vec::new(), by_person: Vec::new(), ..self.clone() }
    }

    /// Returns whether the section shares its plan of clues with no other, and that plan counts no pages.
    pub fn has_own_uncounted_clues(&self, section: usize) -> bool {
        self.clue_plans.iter().any(|shared| shared.sections == [section] && shared.plan.pages().is_none())
    }

    /// Returns whether some plan of clues lists several values. Ramps and the plans of named sheets do not
    /// count.
    pub fn has_list_of_clues(&self) -> bool {
        self.clue_plans.iter().any(|it| !matches!(it.plan, CluePlan::Ramp(..)) && it.plan.values().len() > 1)
    }

    /// Adds a place to an error about a section's puzzles: the template's line, or else the section.
    pub fn locate(&self, section: usize, error: Error) -> Error {
        let request = &self.sections[section];
        let blamed = error.setting().into_iter().chain([
            Setting::Clues,
            Setting::Technique,
            Setting::Rating,
            Setting::Difficulty,
            Setting::Pattern,
            Setting::Step,
            Setting::Cycle,
        ]);
        let line = blamed
            .into_iter()
            .find(|key| request.layer.has(*key))
            .and_then(|key| request.layer.place_of(key));
        if line.is_some() || self.sections.iter().all(|section| section.origin == 0) {
            return error.within(line);
        }
        // Advice that suits this section may not suit the next.
        let error = error.with_hint(message!("resolve.settings-per-section"));
        match &request.title {
            Some(title) => error.at(message!("place.titled-section", number = section + 1, title)),
            None => error.at(message!("place.section", number = section + 1)),
        }
    }

    /// Returns the number of puzzles in one of `parts` parts, for settings that name no amount.
    fn default_count(&self, part: usize, parts: usize) -> usize {
        match self.purpose {
            Purpose::Book => DEFAULT_PUZZLE_COUNT / parts + usize::from(part < DEFAULT_PUZZLE_COUNT % parts),
            Purpose::Loose => self.top.clues.as_ref().map_or(1, CluePlan::min_pages),
        }
    }

    /// Returns whether the book takes this key from a record.
    pub fn is_recorded(&self, key: Setting, flags: &Layer) -> bool {
        self.recorded.settings.has(key) && !flags.has(key)
    }

    pub fn has_owners(&self) -> bool {
        self.sections.iter().any(|section| section.owner.is_some())
    }

    /// Adds a quota for the whole book. Sections with the user's own puzzles keep theirs, and the others share the
    /// rest.
    fn add_total(&mut self, amount: Amount) -> Result<()> {
        let (sections, with_files): (Vec<usize>, Vec<usize>) =
            (0..self.sections.len()).partition(|&index| self.sections[index].layer.from.is_empty());
        let own: usize = with_files.iter().filter_map(|&index| self.sections[index].layer.count).sum();
        let rest = amount.puzzles.map(|total| total.checked_sub(own));
        if rest.is_some_and(|rest| own > 0 && rest.is_none_or(|rest| rest < sections.len()))
            || sections.is_empty() && rest != Some(Some(0))
        {
            let key = if amount.puzzles.is_some() { Setting::Count } else { Setting::Pages };
            return Err(Error::request(message!("record.own-sections", setting = key, own))
                .about(key)
                .with_fix(Fix::unset(key)));
        }
        self.quotas.extend(
            (!sections.is_empty())
                .then(|| Quota { sections, amount: Amount { puzzles: rest.flatten(), ..amount } }),
        );
        Ok(())
    }

    fn push(&mut self, section: SectionRequest) {
        self.sections.push(SectionRequest { origin: self.sections.len(), ..section });
    }

    /// Adds a section for each of the part's levels, up to `max_levels`.
    fn add_part(&mut self, mut part: SectionRequest, max_levels: usize) -> Result<Range<usize>> {
        let first = self.sections.len();
        let mut levels = part.layer.difficulty.clone().unwrap_or_default();
        levels.truncate(max_levels);
        if self.has_default_levels {
            levels = usual_levels(part.kind);
            let on_the_pages =
                self.top.pages.map(|pages| pages.saturating_mul(part.layer.per_page.unwrap_or(1)));
            for most in [self.top.count, on_the_pages].into_iter().flatten() {
                levels.truncate(most);
            }
        }
        for &level in &levels {
            self.push(part.clone().at_level(level)?);
            part.layer = part.layer.without(Setting::Intro);
        }
        if levels.is_empty() {
            self.push(part);
        }
        Ok(first..self.sections.len())
    }

    /// Limits each section with `only-taught` to the techniques that it and the earlier sections name.
    fn limit_to_what_is_taught(&mut self) {
        let mut taught = TechniqueSet::default().with(Technique::HiddenSingle);
        for section in &mut self.sections {
            if let Some(technique) = section.target.technique {
                taught = taught.with(technique.topic());
            }
            if section.layer.only_taught == Some(true) {
                section.target.topics = taught;
            }
        }
    }
}

/// Returns how many of its levels each of the template's sections keeps. That is all of them, unless a flag asks for
/// too few puzzles to go round.
fn max_levels(flags: &Layer, template: &Template) -> usize {
    let levels =
        |own: &Layer| own.difficulty.as_ref().or(template.top.difficulty.as_ref()).map_or(1, Vec::len);
    let sections = |most: usize| template.sections.iter().map(|own| levels(own).min(most)).sum::<usize>();
    match flags.count.filter(|&count| !flags.has(Setting::Difficulty) && count < sections(usize::MAX)) {
        Some(count) => (2..=Level::ALL.len()).take_while(|&most| sections(most) <= count).last().unwrap_or(1),
        None => usize::MAX,
    }
}

/// Returns the sections in order, except that those which name a `part` follow the first that names it.
fn gathered(sections: &[Layer]) -> Vec<&Layer> {
    let first_of = |part: &String| sections.iter().position(|it| it.part.as_ref() == Some(part));
    let place = |(index, own): &(usize, &Layer)| {
        own.part.as_ref().filter(|it| !it.is_empty()).and_then(first_of).unwrap_or(*index)
    };
    let mut all = Vec::from_iter(sections.iter().enumerate());
    all.sort_by_cached_key(place);
    all.into_iter().map(|(_, own)| own).collect()
}

/// A number of puzzles, a number of pages, or both. If both are given, they must agree.
#[derive(Debug, Clone, Copy)]
pub(super) struct Amount {
    pub puzzles: Option<usize>,
    pub pages: Option<usize>,
    /// A default number of puzzles is raised until it fills this many pages.
    pub min_pages: usize,
}

impl Amount {
    pub fn puzzles(count: usize) -> Self {
        Self { puzzles: Some(count), pages: None, min_pages: 0 }
    }

    pub fn of(layer: &Layer) -> Result<Option<Self>> {
        let planned = layer.clues.as_ref().and_then(CluePlan::pages);
        if let (Some(pages), Some(planned)) = (layer.pages, planned)
            && pages != planned
        {
            return Err(Error::request(message!("resolve.planned-pages-differ", planned, pages))
                .about(Setting::Pages)
                .with_fix(Fix::unset(Setting::Pages))
                .with_hint(message!("resolve.count-pages-once"))
                .within(layer.place_of(Setting::Pages)));
        }
        let amount = Self { puzzles: layer.count, pages: layer.pages.or(planned), min_pages: 0 };
        Ok((amount.puzzles.is_some() || amount.pages.is_some()).then_some(amount))
    }
}

/// An amount that some sections share.
#[derive(Debug, Clone)]
pub(super) struct Quota {
    pub sections: Vec<usize>,
    pub amount: Amount,
}

impl Quota {
    /// Returns whether it has fewer pages than sections, so that the sections must share them.
    pub fn shares_its_pages(&self) -> bool {
        self.amount.pages.is_some_and(|pages| pages < self.sections.len())
    }
}
