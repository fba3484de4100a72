//! What holds for a whole book.

use super::{
    Answers, CoverDesign, Field, Inks, Isbn, Matter, Paper, Phrase, Press, Printer, SectionSpec, Theme,
    Wording,
};
use crate::base::Setting;
use crate::render::canvas::{Color, Extent, Flip, Fonts, Length, pt};
use crate::render::export::Tiling;
use crate::typeset::lang::Lang;
use crate::typeset::prose::Block;

/// A book whose smallest type is this large is a large-print book.
pub(crate) const LARGE_PRINT: Length = pt(16.0);
/// A colour that is lighter than this is hard to read on white, and needs black type on itself.
pub(crate) const MAX_DARK_LUMA: f32 = 140.0;
/// The lightest grey that the layout's own shadings have, as a share of ink.
const LIGHTEST_SHADING: f32 = 0.1;

/// Everything that the settings say about how a book looks. The resolver builds it, and nothing changes it after
/// that. What the layout decides for itself is kept in its `LayoutChoices`.
pub(crate) struct BookSpec {
    pub title: String,
    /// `None` asks for a subtitle that describes the book, and an empty text for none.
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    /// The year of the default copyright notice. It is `None` in a reprint of a book whose notice had none.
    pub copyright_year: Option<usize>,
    /// The user's own text on how to play.
    pub how_to_play: Option<String>,
    /// Whether the user wants no page on how to play.
    pub omits_how_to_play: bool,
    /// `None` asks for the default text, and an empty list for none.
    pub back_text: Option<Vec<Block>>,
    pub volume: Option<String>,
    /// `None` asks for the default badge, and an empty text for none.
    pub badge: Option<String>,
    pub isbn: Option<Isbn>,
    pub matter: Matter,
    pub cover_design: CoverDesign,
    pub cover_color: Option<Color>,
    pub theme: Theme,
    pub colors: Inks<Color>,
    /// The user's own header for the pages that are in no section.
    pub header: Option<Wording>,
    /// The user's own footer for the pages that are in no section.
    pub footer: Option<Wording>,
    pub first_number: usize,
    pub first_page: usize,
    pub lang: Lang,
    pub fonts: Fonts,
    /// Whether one font of the user's sets the givens and the other digits alike.
    pub has_one_weight: bool,
    pub paper: Paper,
    pub margin: Option<Length>,
    /// What the user adds to the margin at the spine. With `None`, the layout chooses it.
    pub gutter: Option<Length>,
    pub min_type: Length,
    /// The width of a puzzle's thin lines.
    pub line_width: Length,
    pub answers: Answers,
    pub title_page: bool,
    pub contents: bool,
    /// Whether the puzzles take so few pages that they need no tabs or openers.
    pub is_small: bool,
    pub name_line: bool,
    /// Whether each page of puzzles bears the book's title.
    pub are_sheets: bool,
    /// Whether the grids are printed without their digits.
    pub is_blank: bool,
    pub is_dated: bool,
    /// Whether a week has several puzzles.
    pub is_daily: bool,
    pub folding: Option<Folding>,
    pub printer: Printer,
    pub press: Press,
    pub sections: Vec<SectionSpec>,
}

/// How the sheets of a folded booklet or a zine are printed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Folding {
    /// Where the spreads of two pages lie on a sheet.
    pub tiling: Tiling,
    /// Whether one side of one sheet holds all the pages.
    pub is_zine: bool,
    pub flip: Flip,
    pub signature: Option<usize>,
    pub manual_duplex: bool,
}

impl Folding {
    pub const PAGES_A_SHEET: usize = 4;
    /// The most sheets that a desk stapler goes through, and that fold flat.
    pub const MAX_STAPLED_SHEETS: usize = 15;
    pub const MAX_STAPLED_PAGES: usize = Self::MAX_STAPLED_SHEETS * Self::PAGES_A_SHEET;
    pub const ZINE_PAGES: usize = 8;

    /// Returns the folding of a zine. `sheet` lies on its side.
    pub fn zine(Paper(sheet): Paper) -> Self {
        let piece = Extent::new(sheet.width / 2.0, sheet.height / 2.0);
        let tiling = Tiling { sheet, piece, bleed: Length::ZERO, columns: 2, rows: 2 };
        Self { tiling, is_zine: true, flip: tiling.upright_flip(), signature: None, manual_duplex: false }
    }

    /// Returns the number of which the page count must be a multiple.
    pub fn page_multiple(self) -> usize {
        if self.is_zine { Self::ZINE_PAGES } else { Self::PAGES_A_SHEET }
    }

    /// Returns the number of sheets that are folded together in a booklet of so many pages, if not all are.
    /// Unasked, a booklet that is too thick to staple gets the fewest bundles that are not.
    pub fn bundle(self, pages: usize) -> Option<usize> {
        let sheets = pages.div_ceil(Self::PAGES_A_SHEET);
        let even = || sheets.div_ceil(sheets.div_ceil(Self::MAX_STAPLED_SHEETS).max(1));
        Some(self.signature.unwrap_or_else(even)).filter(|&bundle| bundle < sheets)
    }
}

impl BookSpec {
    /// Whether the pages are sheets to hand out one by one, not a book to bind.
    pub fn is_handout(&self) -> bool {
        self.are_sheets || self.name_line && !self.title_page
    }

    /// Whether the book has a copyright page whose words are not the user's own.
    pub fn has_default_copyright(&self) -> bool {
        self.copyright.is_none() && (self.printer.is_shop() || self.isbn.is_some()) && self.title_page
    }

    pub fn is_zine(&self) -> bool {
        self.folding.is_some_and(|folding| folding.is_zine)
    }

    pub fn has_cut_outs(&self) -> bool {
        !self.is_blank && self.sections.iter().any(|section| section.cut_outs)
    }

    /// Returns one of the layout's own greys. All of them darken alike for a printer that needs more ink, and so
    /// can still be told apart.
    pub fn shading(&self, level: f32) -> Color {
        Color::Grey(level - (self.printer.min_tint() - LIGHTEST_SHADING).max(0.0))
    }

    /// Whether the answers are listed by name. A user who says how answers are set gets the usual pages instead.
    pub fn has_class_key(&self) -> bool {
        let leaves_answers_to_us = |section: &SectionSpec| {
            section.owner.is_some()
                && !section.origins.is_given(Setting::AnswersPerPage)
                && section.answer_caption.is_none()
        };
        self.answers != Answers::None && self.sections.iter().all(leaves_answers_to_us)
    }

    /// Returns the number that is printed for the puzzle with this index.
    pub fn puzzle_number(&self, entry: usize) -> usize {
        self.first_number + entry
    }

    /// Returns the number that is printed on the page with this index.
    pub fn page_number(&self, page: usize) -> usize {
        self.first_page + page
    }

    pub fn caption_of<'a>(&'a self, section: &'a SectionSpec) -> &'a Wording {
        section.caption.as_ref().unwrap_or(&self.theme.captions.puzzle)
    }

    pub fn answer_caption_of<'a>(&'a self, section: &'a SectionSpec) -> &'a Wording {
        section.answer_caption.as_ref().unwrap_or(&self.theme.captions.answer)
    }

    /// Whether any puzzle's caption has this field.
    pub fn captions_have(&self, field: Field) -> bool {
        self.sections.iter().any(|section| self.caption_of(section).has(field))
    }

    /// Whether any caption, header or footer has such a field.
    pub fn has_wording_with(&self, is_wanted: impl Fn(Field) -> bool) -> bool {
        let themes = &self.theme.captions;
        let mut wordings = self.sections.iter().flat_map(|section| {
            let header = section.header.as_ref().unwrap_or(&themes.header);
            let footer = section.footer.as_ref().unwrap_or(&themes.footer);
            [self.caption_of(section), self.answer_caption_of(section), header, footer]
        });
        wordings.any(|wording| wording.phrases.iter().flat_map(Phrase::fields).any(&is_wanted))
    }
}

/// Returns the colour for type on a ground of this colour.
pub(crate) fn ink_on(ground: Color) -> Color {
    if ground.luma() > MAX_DARK_LUMA { Color::BLACK } else { Color::WHITE }
}
