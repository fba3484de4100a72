//! Decides what a page of puzzles says, in its header and in the leads of its pieces.

use super::context::Flow;
use super::header::header;
use crate::render::canvas::{Align, Column, FontRole, Frame, Length, TextStyle};
use crate::typeset::layout::headings::{Rank, add_ranked_heading};
use crate::typeset::layout::ornament::rule;
use crate::typeset::layout::page_breaks::Piece;
use crate::typeset::layout::rules::{add_brief_rules, add_letters, opens_with_rules};
use crate::typeset::layout::style::Style;
use crate::typeset::layout::titles::{SEPARATOR, look_alike};
use crate::typeset::spec::{Field, Rule, RulesShown, SectionSpec};

// These lengths are in ems.
const LEAD_TITLE: f32 = 1.25;
const GAP_IN_LEAD: f32 = 0.35;
const GAP_UNDER_LEAD: f32 = 0.55;

/// How much of its text a page keeps. Each mode needs less room than the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TextMode {
    Full,
    /// The levels have no headings.
    WithoutLevels,
    /// The heading and the rules have moved to an opener.
    AfterOpener,
    /// There is only what every page of the section has.
    Bare,
}

pub(super) struct PageText<'a> {
    pub header: Frame,
    /// Whether the header takes the place of the running head.
    pub has_heading: bool,
    /// Whether the header has rules that later pages do not repeat.
    pub has_opening_rules: bool,
    /// A lead for each piece.
    pub leads: Vec<Lead<'a>>,
}

/// What a piece says above its first puzzle, or beside it.
pub(super) struct Lead<'a> {
    section: &'a SectionSpec,
    part: Option<&'a str>,
    heading: Option<&'a str>,
    subtitle: Option<&'a str>,
    pub has_rules: bool,
    has_letters: bool,
}

impl Lead<'_> {
    fn title(&self) -> String {
        Vec::from_iter(self.part.into_iter().chain(self.heading)).join(SEPARATOR)
    }

    /// Sets the lead, with the gap under it. Returns `None` if it says nothing.
    pub fn set(&self, style: &Style, width: Length) -> Option<Frame> {
        let mut column = Column::new(style.fonts, width, Align::Left);
        let gap = style.em * GAP_IN_LEAD;
        let title = self.title();
        if !title.is_empty() {
            let rank = if self.part.is_some() { Rank::Part } else { Rank::Topic };
            let title_style = style.title(style.size(LEAD_TITLE));
            column
                .tag(rank.heading(), |it| it.title(&title, title_style, style.min_type(), 1))
                .gap(gap / 2.0);
            column.frame(rule(style, Rule::Line, width)).gap(gap);
        }
        if let Some(subtitle) = self.subtitle {
            column.text(subtitle, TextStyle::new(FontRole::Italic, style.small().size)).gap(gap);
        }
        if self.has_rules {
            add_brief_rules(style, &mut column, self.section);
        } else if self.has_letters {
            add_letters(style, &mut column, self.section);
        }
        (column.height() > Length::ZERO).then(|| column.gap(style.em * GAP_UNDER_LEAD).finish())
    }
}

impl<'a> Flow<'a, '_> {
    pub(super) fn text(&self, pieces: &[Piece], mode: TextMode) -> PageText<'_> {
        let (style, spec) = (&self.style, self.style.spec);
        let mut leads = Vec::from_iter((0..pieces.len()).map(|place| self.lead(pieces, place, mode)));
        let section = &spec.sections[pieces[0].section];
        let (title, subtitle) = self.take_page_title(pieces, &mut leads[0]);
        for lead in &mut leads {
            let index = lead.section.index;
            if self.is_plain(index) && (mode > TextMode::Full || !self.is_worth_a_heading(index)) {
                lead.heading = None;
            }
        }

        let mut column = style.column(Align::Left);
        let opens_the_book = section.index == 0 && !spec.title_page && !self.has_openers;
        let has_books_title = spec.are_sheets || section.owner.is_some() || opens_the_book;
        if has_books_title && self.opens(pieces, 0, mode) {
            let name = section.owner.as_ref().filter(|_| !spec.name_line).map(|owner| owner.name.as_str());
            let all = [name, spec.subtitle.as_deref(), spec.author.as_deref(), title, subtitle];
            let line = Vec::from_iter(all.into_iter().flatten().filter(|it| !it.is_empty())).join(SEPARATOR);
            let line = Some(line.as_str()).filter(|it| !it.is_empty());
            add_ranked_heading(style, &mut column, Rank::Title, &spec.title, line);
        } else if title.is_some() || subtitle.is_some() {
            let rank = if self.has_openers { Rank::Topic } else { Rank::Part };
            add_ranked_heading(style, &mut column, rank, title.unwrap_or(&spec.title), subtitle);
        }
        let has_title = column.height() > Length::ZERO;

        // Rules that hold for the whole page stand at its top, unless their own heading comes further down.
        let is_one_kind = leads.iter().all(|lead| look_alike(lead.section, section));
        let is_above_rules =
            has_title || leads[0].title().is_empty() || section.rules == RulesShown::EveryPage;
        let speaks_for_all = is_one_kind && (is_above_rules || !leads[0].has_rules);
        let has_rules = speaks_for_all && leads.iter().any(|lead| lead.has_rules);
        for lead in leads.iter_mut().filter(|_| speaks_for_all) {
            (lead.has_rules, lead.has_letters) = (false, false);
        }
        let has_opening_rules = has_rules && section.rules != RulesShown::EveryPage;
        PageText {
            header: header(style, column, section, speaks_for_all.then_some(has_rules)),
            has_heading: has_title || self.opens(pieces, 0, mode) && (has_rules || spec.name_line),
            has_opening_rules,
            leads,
        }
    }

    /// Returns whether a piece introduces its section, as every sheet does that is handed out by itself.
    fn opens(&self, pieces: &[Piece], place: usize, mode: TextMode) -> bool {
        let is_silenced = mode == TextMode::Bare || mode == TextMode::AfterOpener && place == 0;
        (pieces[place].starts || self.style.spec.is_handout()) && !is_silenced
    }

    /// Returns all that a piece has to say, before the header takes its share.
    fn lead(&self, pieces: &[Piece], place: usize, mode: TextMode) -> Lead<'_> {
        let (sections, index) = (&self.style.spec.sections, pieces[place].section);
        let section = &sections[index];
        let division = self.parts.division_of(index);
        let opens = self.opens(pieces, place, mode);
        let starts_division = self.parts.starts_division(index);
        let follows_opener = self.has_openers && starts_division;
        let names_part = opens
            && self.parts.has_parts
            && !self.has_openers
            && (starts_division || place == 0 && self.style.spec.is_handout())
            && !self.has_only_own_titles(index);
        let is_on_opener = follows_opener && division.sections.len() == 1;
        let is_new_here = !pieces[..place].iter().any(|it| look_alike(&sections[it.section], section));
        let wants_rules = section.rules == RulesShown::EveryPage
            || opens && !follows_opener && opens_with_rules(&self.style, index);
        Lead {
            section,
            part: division.title.as_deref().filter(|_| names_part),
            heading: self.parts.headings[index]
                .as_deref()
                .filter(|_| opens && (self.parts.has_parts || !follows_opener)),
            subtitle: section.subtitle.as_deref().filter(|_| opens && !is_on_opener),
            has_rules: wants_rules && is_new_here,
            has_letters: is_new_here,
        }
    }

    /// Takes from the first lead the title and the subtitle that can head the whole page.
    fn take_page_title<'b>(
        &self,
        pieces: &[Piece],
        lead: &mut Lead<'b>,
    ) -> (Option<&'b str>, Option<&'b str>) {
        let [first, last] = [pieces[0].section, pieces[pieces.len() - 1].section];
        if lead.part.is_some() && self.parts.index_of(first) == self.parts.index_of(last) {
            let is_alone = self.parts.siblings(first).len() == 1;
            (lead.part.take(), lead.subtitle.take_if(|_| is_alone))
        } else if first == last && self.heads_its_page(first) {
            (lead.heading.take(), lead.subtitle.take())
        } else {
            (None, None)
        }
    }

    /// Returns whether a section's heading is a page's. A book's headings are all alike, and smaller than the
    /// titles of its parts.
    fn heads_its_page(&self, section: usize) -> bool {
        let spec = self.style.spec;
        let siblings = self.parts.siblings(section);
        let all_start_pages = !self.joining.is_empty() && self.joining.iter().all(|&joining| joining == 0);
        let is_highest = !self.parts.has_parts || self.has_openers || self.has_only_own_titles(section);
        spec.is_handout() || siblings.len() == 1 || all_start_pages && is_highest && !spec.is_small
    }

    /// Returns whether the user titled each section of an unasked part, so that its kind needs no heading.
    fn has_only_own_titles(&self, section: usize) -> bool {
        let division = self.parts.division_of(section);
        let has_own_title =
            |it: &SectionSpec| it.part.is_none() && it.title.is_some() && it.title != division.title;
        self.style.spec.sections[division.sections.clone()].iter().all(has_own_title)
    }

    /// Returns whether a section has no words of the user's, and no heading but its level or its number.
    pub(super) fn is_plain(&self, index: usize) -> bool {
        let spec = self.style.spec;
        let section = &spec.sections[index];
        let caption = spec.caption_of(section);
        let level = section.target.level.filter(|_| caption.has(Field::Level) || caption.has(Field::Stars));
        let is_plain = |heading: &String| {
            level.is_some_and(|level| heading == spec.lang.level(level))
                || *heading == spec.lang.count("book.part", index + 1)
        };
        let has_own_heading = section.title.is_some() && section.title == self.parts.headings[index];
        section.subtitle.is_none()
            && !has_own_heading
            && self.parts.headings[index].as_ref().is_none_or(is_plain)
    }

    /// Returns whether the levels of a part are long enough for headings. Each caption names its level in any case.
    fn is_worth_a_heading(&self, section: usize) -> bool {
        let siblings = self.parts.siblings(section);
        let least = if self.style.spec.is_small { self.per_page(section).max(2) } else { 2 };
        self.counts[siblings.clone()].iter().sum::<usize>() >= least * siblings.len()
    }
}
