//! Which of a template's sections each person of a list gets.

use crate::base::{Error, Monitor, Result, quoted};
use crate::lists::{Person, plain_group, read_people};
use crate::settings::{Files, Layer, Template};

/// What a section calls the people whom the list gives no group.
const NO_GROUP: &str = "none";

fn groups_of(layer: &Layer) -> Vec<String> {
    layer.group.iter().flatten().map(|group| plain_group(group)).collect()
}

/// In its plain form.
pub(super) fn group_of(person: &Person) -> String {
    plain_group(person.group.as_deref().unwrap_or(NO_GROUP))
}

/// Those of the list that `top` names, if it names one, and of them only the groups that it names.
pub(crate) fn people_of(
    top: &Layer,
    sections: &[Layer],
    files: &Files,
    monitor: &dyn Monitor,
) -> Result<Option<Vec<Person>>> {
    let Some(path) = &top.names else { return Ok(None) };
    let known: Vec<String> = sections.iter().chain([top]).flat_map(groups_of).collect();
    let read = files.list(path).and_then(|input| read_people(&input, &known, monitor));
    let mut people = read.map_err(|error| error.about("names").within(top.place_of("names")))?;
    let wanted = groups_of(top);
    if let Some(absent) =
        top.group.iter().flatten().find(|group| people.iter().all(|it| group_of(it) != plain_group(group)))
        && people.iter().all(|person| !wanted.contains(&group_of(person)))
    {
        return Err(Error::request(format!(
            "nobody in {} is of the group {}",
            path.display(),
            quoted(absent)
        ))
        .about("group")
        .with_hint("write it as the list's group column does")
        .within(top.place_of("group")));
    }
    if !wanted.is_empty() {
        people.retain(|person| wanted.contains(&group_of(person)));
    } else if known.is_empty() && people.iter().any(|person| person.group.is_some()) {
        monitor.warn(format!(
            "no section is for a group, so the groups of {} all get the same kind of puzzle",
            path.display()
        ));
    }
    Ok(Some(people))
}

/// With only the sections for the person's group, and those for everyone. `is_picked` says that the user asked
/// for this group by name, which then needs no section of its own.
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
        section.set("group", &own, None)?;
    }
    Ok(Template { top: template.top.clone(), sections })
}

fn unknown_group(person: &Person, template: &Template) -> Error {
    let reason = match &person.group {
        Some(group) => format!("no section is for the group {} of {}", quoted(group), person.name),
        None => format!("{} has no group, and every section is for one", person.name),
    };
    let mut known: Vec<String> =
        template.sections.iter().filter_map(|it| Some(it.group.as_ref()?.join(" or "))).collect();
    known.dedup();
    Error::request(reason)
        .about("names")
        .with_detail(format!("the sections are for: {}", known.join("; ")))
        .with_hint("use those in the list's group column, or write the list's own in a template")
        .at(&person.place)
}
