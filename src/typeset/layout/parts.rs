//! Groups a book's sections into parts, and words the titles of both.
//!
//! A part holds the sections that name it or, unasked, those of one kind of puzzle. A book that would be a single
//! unasked part has no parts, and each of its sections stands in the contents and on a tab by itself.

use std::ops::Range;

use super::titles::{SEPARATOR, kind_title, title_among};
use crate::base::{Error, message};
use crate::typeset::spec::{BookSpec, SectionSpec};

/// What the contents list, and what a tab names: a part or, in a book without parts, a section.
pub(super) struct Division {
    pub sections: Range<usize>,
    pub title: Option<String>,
}

pub(super) struct Parts {
    pub divisions: Vec<Division>,
    /// Whether the divisions are parts.
    pub has_parts: bool,
    /// The index of each section's division.
    division_of: Vec<usize>,
    /// What tells each section from the others of its part, or of a book without parts.
    pub headings: Vec<Option<String>>,
    /// Each section's title where it stands alone, as in a page's header.
    pub titles: Vec<Option<String>>,
}

impl Parts {
    pub fn new(spec: &BookSpec) -> Self {
        let has_parts = has_parts(spec);
        let mut parts = Self {
            divisions: Vec::new(),
            has_parts,
            division_of: Vec::new(),
            headings: Vec::new(),
            titles: Vec::new(),
        };
        for members in spec.sections.chunk_by(|a, b| has_parts && are_one_part(a, b)) {
            let first = members[0].index;
            let title = if has_parts { Some(part_title(spec, members)) } else { section_title(spec, first) };
            for section in members {
                let heading = if has_parts { heading_in(spec, members, section) } else { title.clone() };
                parts.headings.push(heading);
                parts.titles.push(if has_parts { section_title(spec, section.index) } else { title.clone() });
                parts.division_of.push(parts.divisions.len());
            }
            parts.divisions.push(Division { sections: first..first + members.len(), title });
        }
        parts
    }

    /// Returns the index of a section's division.
    pub fn index_of(&self, section: usize) -> usize {
        self.division_of[section]
    }

    pub fn division_of(&self, section: usize) -> &Division {
        &self.divisions[self.division_of[section]]
    }

    pub fn starts_division(&self, section: usize) -> bool {
        self.division_of(section).sections.start == section
    }

    /// Returns the sections of a section's part, which are all of them in a book without parts.
    pub fn siblings(&self, section: usize) -> Range<usize> {
        if self.has_parts { self.division_of(section).sections.clone() } else { 0..self.titles.len() }
    }

    /// Returns the title of a page with these sections on it, if they have one in common.
    pub fn title_of(&self, [first, last]: [usize; 2]) -> Option<&str> {
        if first == last {
            return self.titles[first].as_deref();
        }
        self.division_of(first).title.as_deref().filter(|_| self.index_of(first) == self.index_of(last))
    }
}

/// Returns a section's title where it stands alone: the user's own, or else words for what sets it apart.
pub(super) fn section_title(spec: &BookSpec, index: usize) -> Option<String> {
    let section = &spec.sections[index];
    if !has_parts(spec) {
        let is_untitled = spec.sections.len() == 1 || section.owner.is_some() || section.is_for_a_group;
        return title_among(spec, &spec.sections, section)
            .or_else(|| (!is_untitled).then(|| spec.lang.count("book.part", index + 1)));
    }
    let members =
        spec.sections.chunk_by(are_one_part).find(|members| index <= members[members.len() - 1].index)?;
    let part = part_title(spec, members);
    Some(match heading_in(spec, members, section) {
        Some(heading) if section.title.as_ref().is_some_and(|own| *own != part) => heading,
        Some(heading) => format!("{part}{SEPARATOR}{heading}"),
        None => part,
    })
}

/// Names the section that an error is about, if the book has several.
pub(super) fn in_section(error: Error, spec: &BookSpec, index: usize) -> Error {
    match section_title(spec, index) {
        Some(title) if spec.sections.len() > 1 => {
            error.at(message!("place.titled-section", number = index + 1, title = title.replace('\n', " ")))
        }
        _ => error,
    }
}

/// Named sheets and months are divided by their names and dates, whatever their kinds.
fn has_parts(spec: &BookSpec) -> bool {
    let sections = &spec.sections;
    let goes_by_kind = |it: &SectionSpec| it.owner.is_none() && it.month.is_none() && !it.is_for_a_group;
    sections.iter().any(|it| it.part.is_some())
        || sections.iter().all(goes_by_kind) && sections.iter().any(|it| it.kind != sections[0].kind)
}

fn are_one_part(a: &SectionSpec, b: &SectionSpec) -> bool {
    a.part == b.part && a.owner == b.owner && (a.part.is_some() || a.kind == b.kind)
}

fn part_title(spec: &BookSpec, members: &[SectionSpec]) -> String {
    let first = &members[0];
    let shared = first.title.as_ref().filter(|_| members.iter().all(|it| it.title == first.title));
    first.part.as_ref().or(shared).cloned().unwrap_or_else(|| kind_title(spec, first.kind))
}

/// Returns what tells a section from the other `members` of its part, without repeating the part's title.
fn heading_in(spec: &BookSpec, members: &[SectionSpec], section: &SectionSpec) -> Option<String> {
    if section.title.as_deref() == Some(&part_title(spec, members)) {
        return title_among(spec, members, &SectionSpec { title: None, ..section.clone() });
    }
    title_among(spec, members, section)
}
