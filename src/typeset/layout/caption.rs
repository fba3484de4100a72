//! Lays out a grid's caption: one line above the grid, and more lines below it if one is not enough.

use std::sync::Arc;

use super::facts::Facts;
use super::headings::Rank;
use super::label::{Label, LabelContent, Line};
use super::ornament::stars;
use super::style::Style;
use crate::puzzle::grade::Level;
use crate::render::canvas::{Cache, Element, FontRole, Frame, Length, Rect, TextStyle};
use crate::typeset::spec::{Field, Phrase, Side, Wording};

/// The forms of caption to try, the best first: a share of the usual type size, and a number of lines.
const FORMS: [(f32, usize); 8] =
    [(1.0, 1), (0.88, 1), (1.0, 2), (0.85, 2), (0.7, 2), (0.85, 3), (0.7, 3), (0.55, 5)];
/// The forms for a caption with a setter's words, which takes more lines before it takes smaller type.
const CREDITED_FORMS: [(f32, usize); 8] =
    [(1.0, 1), (0.88, 1), (1.0, 2), (0.88, 2), (1.0, 3), (0.85, 4), (0.7, 5), (0.55, 5)];

// These sizes are shares of the caption's type size.
const NUMBER_SIZE: f32 = 1.15;
const DETAIL_SIZE: f32 = 0.85;
// These lengths are shares of the size of the type that they hold or separate.
const ROOM_ABOVE: f32 = 1.35;
const BASELINE_ABOVE: f32 = 0.4;
/// A badge adds this much to both `ROOM_ABOVE` and `BASELINE_ABOVE`.
const BADGE_RISE: f32 = 0.45;
const LINE_BELOW: f32 = 1.3;
const SPACE: f32 = 0.9;
const MIN_WRAPPED_WIDTH: f32 = 4.0;
/// The space between a number and its level, as a share of the usual space.
const NARROW_SPACE: f32 = 0.7;
/// The share of a line below that lies under its baseline.
const DESCENT: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum PartRole {
    Number,
    Name,
    Detail,
    /// The part names another page.
    Reference,
    /// The part has the puzzle's title and setter, on lines of their own.
    Credit,
}

/// One phrase of a caption, filled in. It may be empty.
#[derive(Debug, Clone)]
pub(super) struct CaptionPart {
    role: PartRole,
    content: LabelContent,
    side: Side,
    link: Option<usize>,
    /// Each version of a part that has a setter's words. Such a part is wrapped if it is too wide for a line.
    versions: Vec<String>,
}

/// Fills in a caption's wording. `home` is the page that the puzzle's number links to.
pub(super) fn caption(wording: &Wording, facts: &Facts, home: Option<usize>) -> Vec<CaptionPart> {
    let part = |(place, phrase): (usize, &Phrase)| {
        let named_page = phrase.fields().find_map(|field| Some((field, facts.page_named_by(field)?)));
        let role = role_of(phrase, place == 0, named_page.is_some());
        let link = match named_page {
            // The puzzle may be in another file.
            Some((Field::PuzzlePage | Field::PuzzleNote, _)) => None,
            Some((_, page)) => Some(page),
            None => home.filter(|_| role == PartRole::Number),
        };
        // Only the line above the grid has the height for a badge.
        let outline =
            facts.spec.theme.ornaments.number.filter(|_| place == 0 && phrase.is_only(Field::Number));
        let content = match (facts.puzzle, outline) {
            (Some(puzzle), _) if phrase.has(Field::Stars) => LabelContent::Stars(puzzle.level),
            (_, Some(outline)) => LabelContent::Badge(facts.say(phrase), outline),
            _ => LabelContent::Text(facts.say(phrase)),
        };
        let versions = Vec::from_iter(phrase.fields().any(Field::is_the_setters).then(|| facts.say(phrase)));
        CaptionPart { role, content, side: phrase.side, link, versions }
    };
    wording.phrases.iter().enumerate().map(part).collect()
}

fn role_of(phrase: &Phrase, is_first: bool, names_a_page: bool) -> PartRole {
    if phrase.has(Field::Number)
        || phrase.has(Field::Puzzle)
        || is_first && phrase.fields().any(Field::tells_the_date)
    {
        PartRole::Number
    } else if phrase.has(Field::Credit) {
        PartRole::Credit
    } else if names_a_page {
        PartRole::Reference
    } else if phrase.side != Side::Right
        || [Field::Level, Field::Stars, Field::Letters].into_iter().any(|field| phrase.has(field))
    {
        PartRole::Name
    } else {
        PartRole::Detail
    }
}

/// Returns the widest version of each part, among captions that have the same wording.
pub(super) fn widest_of(style: &Style, captions: impl Iterator<Item = Vec<CaptionPart>>) -> Vec<CaptionPart> {
    let ruler = CaptionLayout::with_room(style, style.em, &[], 1);
    let wider = |(mut a, b): (CaptionPart, CaptionPart)| {
        if ruler.width_of(style, &b) > ruler.width_of(style, &a) {
            a.content = b.content;
        }
        a.versions.extend(b.versions.into_iter().filter(|text| !text.is_empty()));
        a
    };
    captions.reduce(|widest, other| widest.into_iter().zip(other).map(wider).collect()).unwrap_or_default()
}

/// What stands on one line of a caption. Parts go by their indices.
#[derive(Debug, Clone)]
enum LineContent {
    Parts(Vec<usize>),
    /// One of the lines of a part that is wrapped to `width`.
    Wrapped {
        part: usize,
        line: usize,
        width: Length,
    },
}

/// The type size and line breaks of every caption in a section, worked out for the widest one.
#[derive(Debug, Clone)]
pub(super) struct CaptionLayout {
    size: Length,
    least: Length,
    has_badge: bool,
    /// There are no lines if the caption is empty.
    lines: Vec<LineContent>,
    /// Each level's stars as a stamp, which all the captions share.
    stars: Arc<Cache<(Level, PartRole), Arc<Frame>>>,
}

impl CaptionLayout {
    /// Returns a layout that reserves this many lines, before it is known which parts they hold.
    pub fn with_room(style: &Style, size: Length, widest: &[CaptionPart], lines: usize) -> Self {
        let has_badge = widest.iter().any(|part| matches!(part.content, LabelContent::Badge(..)));
        let lines = if widest.iter().all(|part| part.content.is_empty()) { 0 } else { lines };
        let lines = vec![LineContent::Parts(Vec::new()); lines];
        Self { size, least: style.min_type(), has_badge, lines, stars: Arc::default() }
    }

    /// Returns room for each form of a caption whose usual type has this size, the best first.
    pub fn forms(style: &Style, size: Length, widest: &[CaptionPart]) -> impl Iterator<Item = Self> {
        let has_credit = widest.iter().flat_map(|part| &part.versions).any(|text| !text.is_empty());
        let forms = if has_credit { CREDITED_FORMS } else { FORMS };
        forms.into_iter().map(move |(share, lines)| Self::with_room(style, size * share, widest, lines))
    }

    fn text_style(&self, role: PartRole) -> TextStyle {
        let (font, share) = match role {
            PartRole::Number if self.has_badge => (FontRole::Bold, 1.0),
            PartRole::Number => (FontRole::Bold, NUMBER_SIZE),
            PartRole::Name => (FontRole::Regular, 1.0),
            PartRole::Credit => (FontRole::Italic, 1.0),
            PartRole::Detail | PartRole::Reference => (FontRole::Italic, DETAIL_SIZE),
        };
        TextStyle::new(font, (self.size * share).max(self.least))
    }

    fn width_of(&self, style: &Style, part: &CaptionPart) -> Length {
        part.content.width(style, self.text_style(part.role))
    }

    fn space(&self) -> Length {
        self.text_style(PartRole::Detail).size * SPACE
    }

    fn raised(&self, share: f32) -> Length {
        self.text_style(PartRole::Number).size * if self.has_badge { share + BADGE_RISE } else { share }
    }

    /// Returns the height that the caption takes above the grid.
    pub fn above(&self) -> Length {
        match (self.lines.is_empty(), self.has_badge) {
            (true, _) => Length::ZERO,
            (false, true) => self.raised(ROOM_ABOVE + BADGE_RISE / 2.0),
            (false, false) => self.raised(ROOM_ABOVE),
        }
    }

    fn line_below(&self) -> Length {
        self.text_style(PartRole::Name).size * LINE_BELOW
    }

    /// Returns the height that the caption takes below the grid.
    pub fn below(&self) -> Length {
        self.line_below() * self.lines.len().saturating_sub(1) as f32
    }

    pub fn height(&self) -> Length {
        self.above() + self.below()
    }

    /// Distributes the parts over the reserved lines, or returns `None` if they do not fit. References to other
    /// pages stay together where they can.
    pub fn fitted(mut self, style: &Style, widest: &[CaptionPart], width: Length) -> Option<Self> {
        let places: Vec<usize> =
            (0..widest.len()).filter(|&place| !widest[place].content.is_empty()).collect();
        let fits = |line: &[usize]| {
            let widths = line.iter().map(|&place| self.width_of(style, &widest[place]) + self.space());
            widths.sum::<Length>() - self.space() <= width
        };
        let is_wrapped = |place: usize| {
            widest[place].role == PartRole::Credit || !widest[place].versions.is_empty() && !fits(&[place])
        };
        let (wrapped, places): (Vec<usize>, Vec<usize>) = places.into_iter().partition(|&it| is_wrapped(it));
        let is_reference = |&place: &usize| widest[place].role == PartRole::Reference;
        let references = places.iter().position(is_reference).unwrap_or(places.len());
        let mut lines = Vec::new();
        let mut start = 0;
        while start < places.len() {
            let end = (start + 1..=places.len()).take_while(|&end| fits(&places[start..end])).last()?;
            let end = if start < references && end < places.len() { end.min(references) } else { end };
            lines.push(LineContent::Parts(places[start..end].to_vec()));
            start = end;
        }
        for part in wrapped {
            let text_style = self.text_style(widest[part].role);
            if width < text_style.size * MIN_WRAPPED_WIDTH {
                return None;
            }
            // The grid must not come between a part's lines, so they all stand below it.
            lines.resize(lines.len().max(1), LineContent::Parts(Vec::new()));
            let counts = widest[part].versions.iter().map(|it| style.fonts.wrap(it, text_style, width).len());
            lines.extend((0..counts.max().unwrap_or(0)).map(|line| LineContent::Wrapped {
                part,
                line,
                width,
            }));
        }
        if lines.len() > self.lines.len() {
            return None;
        }
        self.lines = lines;
        Some(self)
    }

    fn labels(&self, style: &Style, content: &LineContent, parts: &[CaptionPart]) -> Vec<Label> {
        let label = |&CaptionPart { role, side, link, .. }: &CaptionPart, content: LabelContent| {
            let text_style = self.text_style(role);
            let content = match content {
                LabelContent::Stars(level) => {
                    LabelContent::Drawn(self.stars.get_or_insert_with(&(level, role), || {
                        Arc::new(stars(style, level, text_style.size).stamped())
                    }))
                }
                other => other,
            };
            (!content.is_empty()).then_some(Label { content, text_style, side, link })
        };
        match *content {
            LineContent::Parts(ref places) => places
                .iter()
                .filter_map(|&place| label(&parts[place], parts[place].content.clone()))
                .collect(),
            LineContent::Wrapped { part, line, width } => {
                let part = &parts[part];
                let wrap = |text: &String| style.fonts.wrap(text, self.text_style(part.role), width);
                let text = part.versions.iter().flat_map(wrap).nth(line);
                Vec::from_iter(text.and_then(|text| label(part, LabelContent::Text(text))))
            }
        }
    }

    pub fn draw(&self, style: &Style, page: &mut Frame, grid: Rect, parts: &[CaptionPart]) {
        for (number, content) in self.lines.iter().enumerate() {
            let mut labels = self.labels(style, content, parts);
            // A line below the grid spreads its parts across the whole width.
            if let [first, _, ..] = &mut labels[..]
                && number > 0
            {
                first.side = Side::Left;
            }
            let baseline = match number {
                0 => grid.top - self.raised(BASELINE_ABOVE),
                _ => grid.bottom + self.line_below() * (number as f32 - DESCENT),
            };
            let space = self.space();
            let line = Line {
                left: grid.left,
                right: grid.right,
                baseline,
                space,
                left_space: space * NARROW_SPACE,
            };
            let element = if number == 0 { Rank::Puzzle.heading() } else { Element::Paragraph };
            page.tag(element, |page| line.draw(style, page, &labels));
        }
    }
}
