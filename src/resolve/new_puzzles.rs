//! The sections that a request for new puzzles comes to: its template's, for each person, word length or month.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::groups::{group_of, roster_of, template_for};
use super::section_list::Portion;
use super::{LEVEL_KEYS, Lot, Request, SectionList, SectionRequest, WordLists};
use crate::base::{Error, Fix, Monitor, OnlyStops, Result, Setting, message};
use crate::grade::Level;
use crate::lists::Person;
use crate::settings::{Layer, MOST_IN_A_BOOK, MOST_SECTIONS, Template, too_many};
use crate::spec::Owner;

impl SectionList {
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
            let mut list = Self::dated(flags, &words.spread(flags, template)?, top, *purpose)?;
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

    fn for_people(
        people: &[Person],
        template: &Template,
        are_picked: bool,
        plan: &dyn Fn(&Template) -> Result<Self>,
    ) -> Result<Self> {
        let has_groups = template.sections.iter().any(|section| section.group.is_some());
        // Each with the origin of its first section.
        let mut by_group: BTreeMap<String, (usize, Arc<Self>)> = BTreeMap::new();
        let (mut sections, mut portions) = (Vec::new(), Vec::new());
        for (number, person) in people.iter().enumerate() {
            let group = if has_groups { group_of(person) } else { String::new() };
            let is_first_of_its_kind = !by_group.contains_key(&group);
            if is_first_of_its_kind {
                let origin = by_group.values().map(|(_, list)| list.sections.len()).sum();
                let in_group = |error: Error| match &person.group {
                    Some(group) if has_groups => error.at(message!("class-set.in-group", group)),
                    _ => error,
                };
                let list = plan(&template_for(person, template, are_picked)?).map_err(in_group)?;
                by_group.insert(group.clone(), (origin, Arc::new(list)));
            }
            let (origin, list) = &by_group[&group];
            portions.push(Portion {
                first_section: sections.len(),
                list: list.clone(),
                is_first_of_its_kind,
            });
            let owner = Some(Owner { number, name: person.name.clone() });
            let owned = |it: &SectionRequest| SectionRequest {
                owner: owner.clone(),
                origin: origin + it.origin,
                ..it.clone()
            };
            sections.extend(list.sections.iter().map(owned));
            if sections.len() > MOST_SECTIONS {
                return Err(Error::request(message!("class-set.too-many-sections", max = MOST_SECTIONS))
                    .about(Setting::Names)
                    .with_hint(message!("class-set.split-list")));
            }
        }
        let first = Self::clone(&portions[0].list);
        Ok(Self { sections, portions, quotas: Vec::new(), clue_plans: Vec::new(), ..first })
    }

    pub(super) fn lots_of_portions(&self, per_page: &[usize], monitor: &dyn Monitor) -> Result<Vec<Lot>> {
        let mut lots = Vec::new();
        for Portion { first_section, list, is_first_of_its_kind } in &self.portions {
            let monitor = if *is_first_of_its_kind { monitor } else { &OnlyStops(monitor) };
            let own = list.lots(&per_page[*first_section..][..list.sections.len()], monitor)?;
            lots.extend(own.into_iter().map(|lot| Lot { section: first_section + lot.section, ..lot }));
        }
        let total = lots.iter().map(|lot| lot.count).sum();
        if total > MOST_IN_A_BOOK {
            let each = MOST_IN_A_BOOK / self.portions.len();
            return Err(too_many(total, MOST_IN_A_BOOK).with_fix(Fix::set(Setting::Count, each)));
        }
        Ok(lots)
    }
}

/// With a list of people or of words, puzzles are easy unless the user says, and each person gets a page.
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
