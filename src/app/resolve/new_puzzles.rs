//! Builds the sections for puzzles that are to be generated: the template's, repeated or divided for each
//! person, word length or month.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::groups::{group_of, roster_of, template_for};
use super::section_list::PersonSections;
use super::{LEVEL_KEYS, PuzzleRun, Request, SectionList, SectionRequest, WordLists};
use crate::app::settings::{Files, Layer, MAX_BOOK_PUZZLES, MAX_SECTIONS, Pattern, Template, too_many};
use crate::base::{Error, Fix, Monitor, OnlyStops, Result, Setting, message};
use crate::formats::lists::Person;
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::CellSet;
use crate::typeset::layout::PageBreaks;
use crate::typeset::spec::Owner;

impl SectionList {
    /// Returns the sections for a request that imports no puzzles.
    pub fn requested(request: &Request, monitor: &dyn Monitor) -> Result<Self> {
        let Request { flags, template, top, files, purpose, .. } = request;
        if flags.has(Setting::Group) && !top.has(Setting::Names) {
            return Err(Error::request(message!("class-set.group-needs-list"))
                .about(Setting::Group)
                .with_hint(message!("class-set.name-the-list")));
        }
        // Where a flag names other symbols, a section's list is not even read.
        let parts: Vec<Layer> = template.sections.iter().map(|own| flags.over(own)).collect();
        let words = WordLists::named_in(parts.iter().chain([top]), files, monitor)?;
        let template = &with_childrens_defaults(template, top, &parts)?;
        let plan = |template: &Template| {
            let mut list = Self::dated(flags, &words.size_sections(flags, template)?, top, *purpose)?;
            list.load_patterns(files)?;
            Ok(list)
        };
        let roster = roster_of(top, &template.sections, files, monitor)?;
        let mut list = match &roster {
            Some(roster) => Self::for_people(&roster.people, template, top.has(Setting::Group), &plan)?,
            None => plan(template)?,
        };
        list.words = words;
        list.roster = roster;
        if list.goes_by_month(flags)? {
            list.divide_by_month(&list.counts_without_pages()?)?;
        }
        Ok(list)
    }

    /// Loads the pattern of each section that names one. Imported puzzles skip this, so that a record opens
    /// without its pattern's file.
    pub fn load_patterns(&mut self, files: &Files) -> Result<()> {
        for index in 0..self.sections.len() {
            let cells = clue_cells(&self.sections[index], files);
            self.sections[index].pattern =
                cells.map_err(|error| self.locate(index, error.about(Setting::Pattern)))?;
        }
        Ok(())
    }

    /// Gives each person a copy of their group's sections. `plan` turns a template into sections, and
    /// `are_picked` says that `group` chose these people.
    fn for_people(
        people: &[Person],
        template: &Template,
        are_picked: bool,
        plan: &dyn Fn(&Template) -> Result<Self>,
    ) -> Result<Self> {
        let has_groups = template.sections.iter().any(|section| section.group.is_some());
        // Each group's sections, with the `origin` of the first of them.
        let mut by_group: BTreeMap<String, (usize, Arc<Self>)> = BTreeMap::new();
        let (mut sections, mut by_person) = (Vec::new(), Vec::new());
        for (number, person) in people.iter().enumerate() {
            let group = if has_groups { group_of(person) } else { String::new() };
            let is_first_in_group = !by_group.contains_key(&group);
            if is_first_in_group {
                let origin = by_group.values().map(|(_, list)| list.sections.len()).sum();
                let in_group = |error: Error| match &person.group {
                    Some(group) if has_groups => error.at(message!("class-set.in-group", group)),
                    _ => error,
                };
                let list = plan(&template_for(person, template, are_picked)?).map_err(in_group)?;
                by_group.insert(group.clone(), (origin, Arc::new(list)));
            }
            let (origin, list) = &by_group[&group];
            by_person.push(PersonSections {
                first_section: sections.len(),
                list: list.clone(),
                is_first_in_group,
            });
            let owner = Some(Owner { number, name: person.name.clone() });
            let owned = |it: &SectionRequest| SectionRequest {
                owner: owner.clone(),
                origin: origin + it.origin,
                ..it.clone()
            };
            sections.extend(list.sections.iter().map(owned));
            if sections.len() > MAX_SECTIONS {
                return Err(Error::request(message!("class-set.too-many-sections", max = MAX_SECTIONS))
                    .about(Setting::Names)
                    .with_hint(message!("class-set.split-list")));
            }
        }
        let first = Self::clone(&by_person[0].list);
        Ok(Self { sections, by_person, quotas: Vec::new(), clue_plans: Vec::new(), ..first })
    }

    pub(super) fn counts_of_people(&self, per_page: &[usize]) -> Result<Vec<usize>> {
        let mut counts = Vec::new();
        for PersonSections { first_section, list, .. } in &self.by_person {
            counts.extend(list.counts(&per_page[*first_section..][..list.sections.len()])?);
        }
        let total = counts.iter().sum();
        if total > MAX_BOOK_PUZZLES {
            let each = MAX_BOOK_PUZZLES / self.by_person.len();
            return Err(too_many(total, MAX_BOOK_PUZZLES).with_fix(Fix::set(Setting::Count, each)));
        }
        Ok(counts)
    }

    pub(super) fn runs_of_people(
        &self,
        breaks: &PageBreaks,
        monitor: &dyn Monitor,
    ) -> Result<Vec<PuzzleRun>> {
        let mut runs = Vec::new();
        for PersonSections { first_section, list, is_first_in_group } in &self.by_person {
            let monitor = if *is_first_in_group { monitor } else { &OnlyStops(monitor) };
            let own =
                list.runs(&breaks.of_sections(*first_section..first_section + list.sections.len()), monitor)?;
            runs.extend(own.into_iter().map(|run| PuzzleRun { section: first_section + run.section, ..run }));
        }
        Ok(runs)
    }
}

/// Adds the defaults for a list of people or of words: the puzzles are easy, and each person gets one page.
fn with_childrens_defaults(template: &Template, top: &Layer, parts: &[Layer]) -> Result<Template> {
    let mut template = template.clone();
    if (top.has(Setting::Names) || top.has(Setting::Words))
        && parts.is_empty()
        && !LEVEL_KEYS.iter().any(|key| top.has(*key))
    {
        template.top.set(Setting::Difficulty, Level::Easy.name(), None)?;
    }
    if top.has(Setting::Names)
        && ![Setting::Count, Setting::Pages, Setting::Words].iter().any(|key| top.has(*key))
    {
        template.top.set(Setting::Pages, "1", None)?;
    }
    Ok(template)
}

fn clue_cells(section: &SectionRequest, files: &Files) -> Result<Option<CellSet>> {
    let Some(source) = &section.layer.pattern else { return Ok(None) };
    if section.kind.is_overlapping() {
        return Err(Error::request(message!("resolve.pattern-on-overlapping"))
            .with_hint(message!("resolve.other-variant")));
    }
    let cells = Pattern::load(source, files)?.clues_on(section.kind.size())?;
    match section.layer.text(Setting::Clues) {
        Some(clues) if clues.trim() != cells.len().to_string() => {
            Err(Error::request(message!("resolve.pattern-clues-differ", count = cells.len(), clues))
                .about(Setting::Clues)
                .with_fix(Fix::unset(Setting::Clues))
                .with_hint(message!("resolve.pattern-or-clues")))
        }
        _ => Ok(Some(cells)),
    }
}
