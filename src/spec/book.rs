//! What holds for a whole book.

use super::matter::Matter;
use super::own_files::{OwnFiles, ReadSoFar};
use super::picture_folder::load_pictures;
use super::press::Press;
use super::{Calendar, SectionList, SectionSpec, captions, fonts, look, printer_checks};
use crate::canvas::{Color, Flip, Fonts, Length, pt};
use crate::error::{Error, Result, quoted};
use crate::fix::Fix;
use crate::lang::Lang;
use crate::monitor::Monitor;
use crate::settings::{
    Answers, BuiltInTheme, CodeTarget, Field, Inks, Isbn, Layer, NameOrFile, Paper, Phrase, Printer,
    Settings, Symbols, Theme, Wording,
};

/// Below this, print is not read but guessed.
const LEAST_TYPE: Length = pt(5.0);
const LEAST_TYPE_FOR_A_SHOP: Length = pt(7.0);
/// The lightest grey that the layout's own shadings have, as a share of ink.
const LIGHTEST_SHADING: f32 = 0.1;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Folding {
    pub flip: Flip,
    pub signature: Option<usize>,
    pub manual_duplex: bool,
}

pub(crate) struct BookSpec {
    pub title: String,
    /// `None` asks for one that describes the book, and an empty one for none.
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub how_to_play: Option<String>,
    pub back_text: Option<String>,
    pub volume: Option<String>,
    /// `None` asks for the usual one, and an empty one for none.
    pub badge: Option<String>,
    pub isbn: Option<Isbn>,
    pub matter: Matter,
    pub cover_color: Option<Color>,
    pub theme_source: NameOrFile<BuiltInTheme>,
    pub theme: Theme,
    pub colors: Inks<Color>,
    // The user's own, for pages that are in no section.
    pub header: Option<Wording>,
    pub footer: Option<Wording>,
    first_number: usize,
    first_page: usize,
    pub lang: Lang,
    pub fonts: Fonts,
    /// Whether one font of the user's sets the givens and the other digits alike.
    pub has_one_weight: bool,
    pub paper: Paper,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    pub least_type: Length,
    /// The thin lines of a puzzle.
    pub line_width: Length,
    pub answers: Answers,
    pub title_page: bool,
    pub contents: bool,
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

impl BookSpec {
    pub fn new(list: &SectionList, settings: &Settings, monitor: &dyn Monitor) -> Result<Self> {
        let flags = &settings.flags;
        let top = &list.top;
        let printer = top.printer.unwrap_or(Printer::Home);
        let files = &settings.files.in_encoding_of(top);
        let mut lang = top.language(files, monitor)?;
        if top.for_children == Some(true) {
            lang = lang.for_children();
        }
        let folding = folding(top, flags)?;
        let paper = paper(top, printer)?;
        let mut press = Press::new(top, printer, paper, &|key| list.is_recorded(key, flags), monitor)?;
        printer_checks::check(top, flags, &press, monitor)?;
        let text = |text: &Option<String>| text.clone().filter(|text| !text.is_empty());
        let mut sections = list.sections.clone();
        for title in sections.iter_mut().filter_map(|section| section.title.as_mut()) {
            *title = translated(title, &lang);
        }
        let theme_source = look::theme_source(top, list.purpose);
        let mut theme = Theme::load(&theme_source, files).map_err(|error| error.about("theme"))?;
        captions::adapt(&mut theme, list);
        for section in &mut sections {
            if list.calendar.is_some_and(Calendar::is_daily) {
                captions::name_the_day(section)?;
            }
            captions::add_letters(section, &theme);
        }
        check_answers(list)?;
        let is_blank = top.blank == Some(true);
        if is_blank {
            for section in &mut sections {
                (section.hints, section.lessons, section.code) = (false, false, CodeTarget::None);
            }
        }
        let has_pictures = sections.iter().any(|section| matches!(section.symbols, Symbols::Pictures(_)));
        let are_sheets = top.sheets.unwrap_or(list.has_owners());
        let title_page = top.title_page.unwrap_or(!are_sheets);
        let fonts = fonts::load(&theme.fonts, top, has_pictures, files, monitor)?;
        let mut own_files = OwnFiles {
            files,
            recorded: &list.recorded,
            fonts: &fonts,
            lang: &lang,
            monitor,
            is_in_color: press.is_in_color(),
            read: ReadSoFar::default(),
        };
        load_pictures(&mut sections, &mut own_files)?;
        let matter = Matter::load(top, &sections, own_files)?;
        press.has_bleeding_page = matter.fills_a_page_of(paper.0);
        warn_of_file_names(top, monitor);
        let least_type = if printer.is_shop() { LEAST_TYPE_FOR_A_SHOP } else { LEAST_TYPE };
        let spec = Self {
            title: translated(text(&top.title).as_deref().unwrap_or(lang.word("book.title")), &lang),
            subtitle: top.subtitle.clone(),
            author: text(&top.author),
            copyright: text(&top.copyright),
            how_to_play: text(&top.how_to_play),
            back_text: top.back_text.clone(),
            volume: text(&top.volume),
            badge: top.badge.clone(),
            isbn: top.isbn.clone(),
            matter,
            cover_color: top.cover_color.or(top.color),
            colors: look::colors(&theme.inks, top.color, &sections, printer.least_tint()),
            header: top.header.clone(),
            footer: top.footer.clone(),
            first_number: top.first_number.unwrap_or(1),
            first_page: top.first_page.unwrap_or(1),
            lang,
            fonts,
            has_one_weight: top.font.is_some() && top.bold_font.is_none(),
            paper,
            margin: top.margin,
            gutter: top.gutter,
            least_type: top.min_type.unwrap_or(least_type).max(printer.least_type()),
            line_width: top.line_width.unwrap_or(theme.pens.line.max(printer.least_line())),
            answers: if is_blank { Answers::None } else { top.answers.unwrap_or(Answers::Back) },
            title_page,
            are_sheets,
            is_blank,
            is_dated: list.is_dated(),
            is_daily: list.is_daily(),
            contents: top.contents.unwrap_or(sections.len() > 1 && title_page),
            name_line: top.name_line.unwrap_or(list.has_owners()),
            folding,
            printer,
            press,
            sections,
            theme_source,
            theme,
        };
        spec.check_characters()?;
        Ok(spec)
    }

    /// Whether the pages are sheets to hand out one by one, not a book to bind.
    pub fn is_handout(&self) -> bool {
        self.are_sheets || self.name_line && !self.title_page
    }

    pub fn has_cut_outs(&self) -> bool {
        !self.is_blank && self.sections.iter().any(|section| section.cut_outs)
    }

    /// One of the layout's own greys. All darken alike for a printer that wants more ink, and so stay apart.
    pub fn shading(&self, level: f32) -> Color {
        Color::Grey(level - (self.printer.least_tint() - LIGHTEST_SHADING).max(0.0))
    }

    /// Whether the answers go by name. A user who says how answers are set gets the usual pages.
    pub fn has_class_key(&self) -> bool {
        let is_ours = |it: &SectionSpec| {
            it.owner.is_some() && !it.layer.has("answers-per-page") && !it.layer.has("answer-caption")
        };
        self.answers != Answers::None && self.sections.iter().all(is_ours)
    }

    /// What is printed for an entry, counted from 0.
    pub fn puzzle_number(&self, entry: usize) -> usize {
        self.first_number + entry
    }

    /// What is printed for a page, counted from 0.
    pub fn page_number(&self, page: usize) -> usize {
        self.first_page + page
    }

    pub fn caption_of<'a>(&'a self, section: &'a SectionSpec) -> &'a Wording {
        section
            .fuller_caption
            .as_ref()
            .or(section.layer.caption.as_ref())
            .unwrap_or(&self.theme.captions.puzzle)
    }

    pub fn answer_caption_of<'a>(&'a self, section: &'a SectionSpec) -> &'a Wording {
        section.layer.answer_caption.as_ref().unwrap_or(&self.theme.captions.answer)
    }

    /// Whether any puzzle's caption has this field.
    pub fn captions_have(&self, field: Field) -> bool {
        self.sections.iter().any(|section| self.caption_of(section).has(field))
    }

    /// Whether any caption, header or footer has such a field.
    pub fn has_wording_with(&self, is_wanted: impl Fn(Field) -> bool) -> bool {
        let themes = &self.theme.captions;
        let mut wordings = self.sections.iter().flat_map(|section| {
            let header = section.layer.header.as_ref().unwrap_or(&themes.header);
            let footer = section.layer.footer.as_ref().unwrap_or(&themes.footer);
            [self.caption_of(section), self.answer_caption_of(section), header, footer]
        });
        wordings.any(|wording| wording.phrases.iter().flat_map(Phrase::fields).any(&is_wanted))
    }

    /// Looks for missing characters now, so as not to find them after the puzzles are made.
    fn check_characters(&self) -> Result<()> {
        let mut texts = vec![
            ("subtitle", self.subtitle.clone()),
            ("author", self.author.clone()),
            ("copyright", self.copyright.clone()),
            ("how-to-play", self.how_to_play.clone()),
            ("back-text", self.back_text.clone()),
            ("volume", self.volume.clone()),
            ("badge", self.badge.as_deref().map(str::to_uppercase)),
            ("title", Some(self.title.clone())),
            ("font", Some("0123456789".into())),
        ];
        let themes = &self.theme.captions;
        let own_text = |wording: &Option<Wording>| wording.as_ref().map(Wording::own_text);
        texts.extend(
            [&themes.puzzle, &themes.answer, &themes.header, &themes.footer]
                .map(|it| ("theme", Some(it.own_text()))),
        );
        texts.extend([("header", own_text(&self.header)), ("footer", own_text(&self.footer))]);
        for section in &self.sections {
            let symbols = String::from_iter(section.symbols.alphabet(section.kind.side()));
            texts.extend([
                ("title", section.title.clone()),
                ("subtitle", section.subtitle.clone()),
                ("symbols", Some(symbols)),
                ("names", section.owner.as_ref().map(|owner| owner.name.clone())),
                ("caption", own_text(&section.layer.caption)),
                ("answer-caption", own_text(&section.layer.answer_caption)),
                ("header", own_text(&section.layer.header)),
                ("footer", own_text(&section.layer.footer)),
            ]);
        }
        texts.push(("font", Some(self.lang.sample())));
        for (key, text) in texts {
            if let Some(text) = text {
                self.fonts.require(&text).map_err(|error| error.about(key))?;
            }
        }
        Ok(())
    }
}

fn check_answers(list: &SectionList) -> Result<()> {
    if list.has_owners() && list.top.answers == Some(Answers::Next) {
        return Err(Error::request("with --answers next, one person's answer would be on another's sheet")
            .about("answers")
            .with_fix(Fix::set("answers", Answers::Separate.name())));
    }
    Ok(())
}

/// `{kids}` stands for a title that the language files translate.
fn translated(title: &str, lang: &Lang) -> String {
    let name = title.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    name.and_then(|name| lang.find(&format!("title.{name}"))).unwrap_or(title).into()
}

fn paper(top: &Layer, printer: Printer) -> Result<Paper> {
    let is_folded = top.fold == Some(true);
    let mut paper = match top.paper {
        Some(paper) => paper,
        None if printer.is_shop() => Paper::TRADE,
        None if is_folded => Paper::A5,
        None => Paper::A4,
    };
    if top.landscape == Some(true) {
        paper = paper.landscape();
    }
    if is_folded && paper.0.width > paper.0.height {
        return Err(Error::request("--fold sets upright pages side by side, and these are wider than high")
            .about(if top.landscape == Some(true) { "landscape" } else { "paper" })
            .with_fix(Fix::set("landscape", false))
            .with_fix(Fix::set("fold", false))
            .with_hint("choose an upright --paper"));
    }
    Ok(paper)
}

fn folding(top: &Layer, flags: &Layer) -> Result<Option<Folding>> {
    if top.fold == Some(true) {
        return Ok(Some(Folding {
            flip: top.flip.unwrap_or(Flip::Short),
            signature: top.signature,
            manual_duplex: top.manual_duplex == Some(true),
        }));
    }
    // Turning a template's folding off takes the rest of it along.
    let asking = if flags.fold == Some(false) { flags } else { top };
    for (key, is_set) in [
        ("flip", asking.flip.is_some()),
        ("signature", asking.signature.is_some()),
        ("manual-duplex", asking.manual_duplex == Some(true)),
    ] {
        if is_set {
            return Err(Error::request(format!("--{key} is for a folded booklet"))
                .about(key)
                .with_fix(Fix::set("fold", true))
                .with_fix(Fix::unset(key))
                .within(asking.place_of(key)));
        }
    }
    Ok(None)
}

/// The keys beside these take files, so the slip is a likely one.
fn warn_of_file_names(top: &Layer, monitor: &dyn Monitor) {
    for key in ["copyright", "how-to-play", "back-text"] {
        if let Some(text) = top.text(key).filter(|text| text.ends_with(".md") || text.ends_with(".txt")) {
            monitor.warning(&format!(
                "--{key} takes text, so {} is printed as it stands; --front takes a file",
                quoted(text)
            ));
        }
    }
}
