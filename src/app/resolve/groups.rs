//! Reads the list of people, and decides which of a template's sections each person gets.

use super::listing::{any_of, joined};
use crate::app::settings::{Files, Layer, Template, template};
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message, quoted};
use crate::formats::lists::{Choices, PeopleTable, Person, Roster, normalize_group};

/// The name by which a section refers to people who have no group.
const NO_GROUP: &str = "none";

fn groups_of(layer: &Layer) -> Vec<String> {
    layer.group.iter().flatten().map(|group| normalize_group(group)).collect()
}

/// Returns the plain form of the group that picks the person's sections.
pub(super) fn group_of(person: &Person) -> String {
    normalize_group(person.group_as.as_ref().or(person.group.as_ref()).map_or(NO_GROUP, String::as_str))
}

/// Returns the template's group that `group-as` names for one of the list's.
fn group_as<'a>(group: Option<&str>, top: &'a Layer) -> Option<&'a str> {
    let group = normalize_group(group.unwrap_or(NO_GROUP));
    top.group_as.iter().rfind(|(own, _)| normalize_group(own) == group).map(|(_, other)| other.as_str())
}

/// Returns the index of the first section that is for one of the list's groups.
pub(crate) fn section_for_group(group: Option<&str>, top: &Layer, sections: &[Layer]) -> Option<usize> {
    let group = normalize_group(group_as(group, top).or(group).unwrap_or(NO_GROUP));
    sections.iter().position(|section| groups_of(section).contains(&group))
}

/// Returns what the settings say about how to read the list of people.
pub(crate) fn choices_of(top: &Layer, sections: &[Layer]) -> Choices {
    let renamed = top.group_as.iter().map(|(own, _)| normalize_group(own));
    Choices {
        names: top.name_column.clone(),
        group: top.group_column.clone(),
        skipped_rows: top.skip_rows.clone().unwrap_or_default(),
        known_groups: sections.iter().chain([top]).flat_map(groups_of).chain(renamed).collect(),
        are_groups_built_in: top.group_as.is_empty()
            && sections.iter().any(|section| section.group.is_some())
            && top.template.as_ref().is_some_and(|name| template(name).is_ok()),
    }
}

/// Reads the list that `top` names, if it names one, and keeps the people of the groups that it names.
pub(crate) fn roster_of(
    top: &Layer,
    sections: &[Layer],
    files: &Files,
    monitor: &dyn Monitor,
) -> Result<Option<Roster>> {
    let Some(path) = &top.names else { return Ok(None) };
    let choices = choices_of(top, sections);
    let read = files.list(path).and_then(|input| PeopleTable::read(&input, &choices)?.roster(monitor));
    let mut roster =
        read.map_err(|error| error.about(Setting::Names).within(top.place_of(Setting::Names)))?;
    let Roster { file, people, passed_over } = &mut roster;
    let wanted = groups_of(top);
    if let Some(group) = top.group.iter().flatten().next() {
        let others = people.extract_if(.., |person| !wanted.contains(&group_of(person))).count();
        if people.is_empty() {
            return Err(Error::request(message!(
                "class-set.empty-group",
                file = &*file,
                group = quoted(group)
            ))
            .about(Setting::Group)
            .with_hint(message!("class-set.spell-as-list"))
            .within(top.place_of(Setting::Group)));
        }
        passed_over.extend((others > 0).then(|| format!("{others} of other groups")));
    } else if choices.known_groups.is_empty() && people.iter().any(|person| person.group.is_some()) {
        monitor
            .warn(Diagnostic::new(message!("class-set.groups-unused", file = &*file)).about(Setting::Names));
    }
    for person in people {
        person.group_as = group_as(person.group.as_deref(), top).map(String::from);
    }
    Ok(Some(roster))
}

/// Returns the template with only the sections for the person's group, and those for everyone. `is_picked` says
/// that the user asked for this group by name, in which case it needs no section of its own.
pub(super) fn template_for(person: &Person, template: &Template, is_picked: bool) -> Result<Template> {
    let is_known =
        |group: &str| template.sections.iter().any(|section| groups_of(section).iter().any(|it| it == group));
    if template.sections.iter().all(|section| section.group.is_none()) {
        return Ok(template.clone());
    }
    let own = group_of(person);
    let group = if is_picked && !is_known(&own) { NO_GROUP } else { &own };
    let mut sections = template.sections.clone();
    sections.retain(|section| section.group.is_none() || groups_of(section).iter().any(|it| it == group));
    if sections.is_empty() || !is_known(group) && group != NO_GROUP {
        return Err(unknown_group(person, template));
    }
    for section in &mut sections {
        section.set(Setting::Group, &own, None)?;
    }
    Ok(Template { top: template.top.clone(), sections })
}

fn unknown_group(person: &Person, template: &Template) -> Error {
    let reason = match person.group_as.as_ref().or(person.group.as_ref()) {
        Some(group) => message!("class-set.unknown-group", group = quoted(group), name = &person.name),
        None => message!("class-set.no-group", name = &person.name),
    };
    let mut known =
        Vec::from_iter(template.sections.iter().filter_map(|it| Some(any_of(it.group.as_ref()?))));
    known.dedup();
    let groups = joined(&known, |first, second| message!("resolve.semicolon", first, second));
    Error::request(reason)
        .about(Setting::Names)
        .with_detail(message!("class-set.known-groups", groups))
        .with_fix(Fix::set(Setting::GroupColumn, NO_GROUP))
        .with_hint(message!("class-set.map-groups"))
        .at(&person.place)
}
