//! Derives the page's margins and type sizes from the paper and the theme.

use super::choices::RuleAids;
use super::content::Entry;
use crate::base::{Error, Message, Setting, message};
use crate::render::canvas::{Align, Column, FontRole, Fonts, Length, Pen, Rect, TextStyle, inches, mm, pt};
use crate::typeset::lang::Lang;
use crate::typeset::spec::{Binding, BookSpec, Outline, Paper, RulesShown, SectionSpec, Wording};

const SHOP_MARGIN: Length = inches(0.5);
// These lengths are shares of the paper's shorter side.
const HOME_MARGIN: f32 = 0.07;
const HOME_GUTTER: f32 = 0.021;
const MIN_HOME_MARGIN: Length = mm(8.0);
/// A zine's pages are so small that they use all that a home printer reaches.
const MIN_ZINE_MARGIN: Length = mm(6.0);
const MAX_HOME_MARGIN: Length = mm(20.0);
const MAX_HOME_GUTTER: Length = mm(5.0);
/// The largest share of the paper's shorter side that a theme's margin may take. It is an inch on A4.
const MAX_THEME_MARGIN: f32 = 0.122;

/// The distance from the paper's edge to a tab, which is just within what a home printer reaches.
const TAB_EDGE: Length = mm(6.5);
/// The same distance for the name on a tab that runs off the page, which a cut that strays must not reach.
const BLEEDING_TAB_EDGE: Length = mm(2.5);
// These lengths are multiples of a tab's type size.
const TAB_WIDTH: f32 = 1.8;
const TAB_CLEARANCE: f32 = 1.25;
/// A tab's type size, in ems.
const TAB_TYPE: f32 = 0.72;

// The em in points grows with the paper's shorter side: 8.6 on A6, and 11 on A4.
const EM_AT_NO_WIDTH: f32 = 6.2;
const EM_PER_MM: f32 = 0.023;
const MAX_EM: f32 = 16.0;

// These gaps are in ems.
const GAP_ABOVE_PAGE_NUMBER: f32 = 0.8;
const GAP_UNDER_RUNNING_HEAD: f32 = 1.1;
/// The smallest heading as a multiple of the minimum type size, so that it stands out in large print too.
const MIN_HEADING: f32 = 1.35;
/// A badge's height, as a multiple of the size of the number on it.
pub(super) const BADGE_HEIGHT: f32 = 1.65;
/// A hairline's width, as a share of a puzzle's thin lines.
const HAIRLINE: f32 = 0.6;
/// The longest line of text, as a multiple of the body type size.
const MAX_LINE_LENGTH: f32 = 40.0;
/// The length of the bar under a large title, as a share of the available width.
pub(super) const SHORT_BAR: f32 = 0.16;

/// The strip at the outer edge where tabs stand.
#[derive(Clone, Copy)]
pub(super) struct TabRoom {
    pub outline: Outline,
    /// The distance from the paper's edge.
    pub edge: Length,
    pub width: Length,
    pub type_size: Length,
}

/// The margins, type sizes and pens that all of a book's pages share.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    pub spec: &'a BookSpec,
    pub fonts: &'a Fonts,
    pub lang: &'a Lang,
    pub margin: Length,
    /// The margin beside the spine.
    pub inside: Length,
    /// The body type size before `--min-type` raises it. Other sizes are multiples of it.
    pub em: Length,
    pub tabs: Option<TabRoom>,
    /// Whether the answers take more pages than they need, since the shop wants more.
    pub spreads_answers: bool,
    /// The length of the longest address in each section's QR codes. It is empty until there are puzzles.
    pub longest_addresses: &'a [usize],
    /// The entries whose titles and setters the captions must have room for. It is empty until there are puzzles.
    pub credited: &'a [Entry],
    /// What each section adds to its rules. It is empty until that has been chosen.
    pub rule_aids: &'a [RuleAids],
    // These two say whether any page has a header at all, and whether any has one that the user wrote.
    pub has_header: bool,
    pub has_own_header: bool,
}

impl<'a> Style<'a> {
    /// Returns the style for a book of so many pages. A thicker book needs a wider margin at the spine.
    pub fn new(spec: &'a BookSpec, pages: usize) -> Self {
        let margin = margin(spec);
        let gutter = spec.gutter.unwrap_or_else(|| usual_gutter(spec, margin, pages));
        let em = pt((EM_AT_NO_WIDTH + short_side(spec).mm() * EM_PER_MM).min(MAX_EM)) * spec.theme.sizes.text;
        let own_headers = || spec.sections.iter().map(|it| it.header.as_ref()).chain([spec.header.as_ref()]);
        let says_something = |wording: &Wording| !wording.phrases.is_empty();
        Self {
            spec,
            fonts: &spec.fonts,
            lang: &spec.lang,
            margin,
            inside: margin + gutter,
            em,
            tabs: tab_room(spec, em),
            spreads_answers: false,
            longest_addresses: &[],
            credited: &[],
            rule_aids: &[],
            has_header: own_headers().any(|own| says_something(own.unwrap_or(&spec.theme.captions.header))),
            has_own_header: own_headers().flatten().any(says_something),
        }
    }

    pub fn rule_aids_of(&self, section: &SectionSpec) -> RuleAids {
        self.rule_aids.get(section.index).copied().unwrap_or(RuleAids::None)
    }

    /// Returns this style with the margin at the spine that so many pages need.
    pub fn for_pages(self, pages: usize) -> Self {
        Self { inside: Self::new(self.spec, pages).inside, ..self }
    }

    pub fn min_type(&self) -> Length {
        self.spec.min_type
    }

    /// Returns a type size of so many ems, rounded to a quarter point and never under the minimum.
    pub fn size(&self, ems: f32) -> Length {
        pt((self.em.pt() * ems * 4.0).round() / 4.0).max(self.min_type())
    }

    pub fn body(&self) -> TextStyle {
        TextStyle::regular(self.size(1.0))
    }

    pub fn small(&self) -> TextStyle {
        TextStyle::regular(self.size(self.spec.theme.sizes.small))
    }

    pub fn small_italic(&self) -> TextStyle {
        TextStyle::new(FontRole::Italic, self.small().size)
    }

    pub fn title(&self, size: Length) -> TextStyle {
        TextStyle::new(FontRole::Title, size).colored(self.spec.colors.titles)
    }

    pub fn heading(&self) -> TextStyle {
        self.title(self.size(self.spec.theme.sizes.heading).max(self.min_type() * MIN_HEADING))
    }

    pub fn hairline(&self) -> Pen {
        Pen::new((self.spec.line_width * HAIRLINE).max(self.spec.printer.min_line()))
    }

    pub fn bar(&self) -> Pen {
        Pen::new((self.em * self.spec.theme.pens.bar).max(self.spec.line_width))
    }

    /// Returns the area within the margins of a page, counted from 0. The first page is a right-hand one.
    pub fn type_area(&self, page: usize) -> Rect {
        let area = Rect::of(self.spec.paper.0).inset(self.margin);
        let outside = self.tabs.map_or(self.margin, |tabs| {
            self.margin.max(tabs.edge + tabs.width + tabs.type_size * TAB_CLEARANCE)
        });
        let [left, right] =
            if page.is_multiple_of(2) { [self.inside, outside] } else { [outside, self.inside] };
        Rect { left, right: self.spec.paper.0.width - right, ..area }
    }

    pub fn width(&self) -> Length {
        self.type_area(0).width()
    }

    pub fn footer_height(&self) -> Length {
        match self.spec.theme.ornaments.page_number {
            Some(_) => self.small().size * BADGE_HEIGHT,
            None => self.small().height(),
        }
    }

    /// Returns the area for the content of a page that begins with a heading. Such a page has no header, unless the
    /// user wrote one.
    pub fn area_without_head(&self, page: usize) -> Rect {
        if self.has_own_header { self.area_under_head(page) } else { self.area_above_footer(page) }
    }

    /// Returns the area for the content of a page with a header.
    pub fn area_under_head(&self, page: usize) -> Rect {
        let header = self.small().height() + self.em * GAP_UNDER_RUNNING_HEAD;
        self.area_above_footer(page).below(if self.has_header { header } else { Length::ZERO })
    }

    fn area_above_footer(&self, page: usize) -> Rect {
        let area = self.type_area(page);
        Rect { bottom: area.bottom - self.footer_height() - self.em * GAP_ABOVE_PAGE_NUMBER, ..area }
    }

    pub fn column(&self, align: Align) -> Column<'a> {
        Column::new(self.fonts, self.width(), align)
    }

    /// Returns a column that is narrow enough for the eye to find the next line.
    pub fn narrow_column(&self, align: Align) -> Column<'a> {
        Column::new(self.fonts, self.width().min(self.body().size * MAX_LINE_LENGTH), align)
    }

    pub fn has_how_to_play(&self) -> bool {
        self.spec.how_to_play.is_some()
            || self.spec.title_page
                && !self.spec.omits_how_to_play
                && self.spec.sections[0].rules != RulesShown::Never
    }

    /// Returns the setting that most likely took the room, when a page has too little.
    pub fn setting_to_blame(&self) -> Setting {
        let spec = self.spec;
        if spec.min_type > self.em {
            Setting::MinType
        } else if spec.gutter.is_some_and(|gutter| gutter > self.margin) {
            Setting::Gutter
        } else if spec.margin.is_some() {
            Setting::Margin
        } else {
            Setting::Paper
        }
    }

    /// Returns the error for text that has no room. `reason` builds its message from the paper's name and the
    /// minimum type size in points.
    pub fn too_long_error(&self, setting: Setting, reason: impl FnOnce(Paper, f32) -> Message) -> Error {
        Error::request(reason(self.spec.paper, self.min_type().pt()))
            .about(setting)
            .with_hint(message!("fit.shorten-text"))
    }
}

/// Returns the default gutter, which is how much wider the margin at the spine is than the others.
fn usual_gutter(spec: &BookSpec, margin: Length, pages: usize) -> Length {
    if spec.printer.is_shop() {
        (spec.press.easy_inside(pages) - margin).max(Length::ZERO)
    } else if spec.press.binding == Binding::Coil {
        spec.press.coil_bite()
    } else if spec.is_handout()
        || spec.is_small && !spec.title_page && spec.folding.is_none()
        || spec.is_zine()
    {
        // Loose sheets have no spine, and a zine opens flat.
        Length::ZERO
    } else {
        (short_side(spec) * HOME_GUTTER).min(MAX_HOME_GUTTER)
    }
}

/// Returns the margin at the edges that are not bound.
pub(super) fn margin(spec: &BookSpec) -> Length {
    let usual = if spec.printer.is_shop() {
        SHOP_MARGIN
    } else if spec.is_zine() {
        (short_side(spec) * HOME_MARGIN).max(MIN_ZINE_MARGIN).min(MAX_HOME_MARGIN)
    } else {
        (short_side(spec) * HOME_MARGIN).max(MIN_HOME_MARGIN).min(MAX_HOME_MARGIN)
    };
    let themes = spec.theme.spacing.margin.map(|margin| {
        margin.min((short_side(spec) * MAX_THEME_MARGIN).max(usual)).max(spec.press.min_margin())
    });
    spec.margin.or(themes).unwrap_or(usual)
}

/// Returns the room for tabs, if the book has them. They stand in the margin, as near the edge as can be printed,
/// but a margin that the user set stays empty. If the user asks for a bleed, they run off the page.
fn tab_room(spec: &BookSpec, em: Length) -> Option<TabRoom> {
    let outline = spec
        .theme
        .ornaments
        .tabs
        .filter(|_| spec.sections.len() > 1 && !spec.is_handout() && !spec.is_small)?;
    let type_size = (em * TAB_TYPE).max(spec.min_type);
    let edge = match spec.press.own_bleed_width() {
        Some(_) => BLEEDING_TAB_EDGE,
        None => spec.margin.unwrap_or(TAB_EDGE.max(spec.press.min_margin())),
    };
    Some(TabRoom { outline, edge, width: type_size * TAB_WIDTH, type_size })
}

fn short_side(spec: &BookSpec) -> Length {
    spec.paper.0.width.min(spec.paper.0.height)
}
