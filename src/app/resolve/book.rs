//! Builds a book's spec from its settings, and loads the fonts, theme and pages that they name.

use std::path::PathBuf;

use super::own_files::{LoadedFiles, OwnFiles, load_matter};
use super::picture_folder::load_pictures;
use super::{Purpose, Request, SectionList, back_text, folding, fonts, look, press, printer_checks};
use crate::app::settings::{BuiltInTheme, Layer, NameOrFile};
use crate::base::{Diagnostic, Error, Fix, Monitor, Result, Setting, message, quoted};
use crate::formats::input::KeptFile;
use crate::render::canvas::{Length, pt};
use crate::typeset::lang::Lang;
use crate::typeset::spec::{Answers, BookSpec, Printer, Symbols, Theme, Wording};

/// Type that is smaller than this cannot be read with ease.
const MIN_TYPE: Length = pt(5.0);
const MIN_TYPE_FOR_A_SHOP: Length = pt(7.0);
/// The most pages of puzzles in a small job.
const MAX_SMALL_PAGES: usize = 5;
/// The keys that ask for a title page, since what they give stands on it or on the pages that come with it.
const TITLE_PAGE_KEYS: [Setting; 7] = [
    Setting::Logo,
    Setting::Volume,
    Setting::Isbn,
    Setting::Copyright,
    Setting::HowToPlay,
    Setting::Front,
    Setting::BackText,
];

/// A book's spec, with what a record must also keep in order to print the book again.
pub(crate) struct ResolvedBook {
    pub spec: BookSpec,
    pub theme_source: NameOrFile<BuiltInTheme>,
    /// The text of the user's own pages, and the fingerprints of their pictures.
    pub kept_files: Vec<KeptFile>,
    /// The paths at which the user's pictures were found.
    pub picture_files: Vec<PathBuf>,
}

impl ResolvedBook {
    /// Resolves the book's look. `theme` takes the place of the theme that the settings give.
    pub fn new(
        request: &Request,
        list: &SectionList,
        theme: Option<BuiltInTheme>,
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let flags = &request.flags;
        let top = &list.top;
        let printer = top.printer.unwrap_or(Printer::Home);
        let files = &request.files.in_encoding_of(top);
        let mut lang = top.language(files, monitor)?;
        if top.for_children == Some(true) {
            lang = lang.for_children();
        }
        let (paper, folding) = folding::choose(top, flags, printer)?;
        let mut press = press::choose(
            top,
            printer,
            paper,
            &|key| list.is_recorded(key, flags),
            || files.host.today(),
            monitor,
        )?;
        printer_checks::check(top, flags, &press, monitor)?;
        let text = |text: &Option<String>| text.clone().filter(|text| !text.is_empty());
        let mut requests = list.sections.clone();
        for title in requests.iter_mut().flat_map(|section| section.title.iter_mut().chain(&mut section.part))
        {
            *title = translated(title, &lang);
        }
        let theme_source = theme.map_or_else(|| look::theme_source(top, list.purpose), NameOrFile::BuiltIn);
        let mut theme = Theme::load(&theme_source, files).map_err(|error| error.about(Setting::Theme))?;
        look::adapt_captions(&mut theme, list);
        check_answers(list)?;
        let is_blank = top.blank == Some(true);
        let has_pictures = requests.iter().any(|section| matches!(section.symbols, Symbols::Pictures(_)));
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
            loaded: LoadedFiles::default(),
        };
        load_pictures(&mut requests, &mut own_files)?;
        let matter = load_matter(top, &requests, &mut own_files)?;
        let LoadedFiles { kept: kept_files, places: picture_files, .. } = own_files.loaded;
        let sections = Vec::from_iter(
            requests
                .iter()
                .enumerate()
                .map(|(index, it)| it.to_spec(index, &theme, top, list.purpose == Purpose::Book)),
        );
        press.has_bleeding_page = matter.fills_a_page_of(paper.0);
        warn_of_file_names(top, monitor);
        let back_text =
            top.back_text.as_deref().map(|text| back_text::read(text, &lang, &fonts, monitor)).transpose()?;
        let min_type = if printer.is_shop() { MIN_TYPE_FOR_A_SHOP } else { MIN_TYPE };
        let spec = BookSpec {
            title: translated(text(&top.title).as_deref().unwrap_or(lang.word("book.title")), &lang),
            subtitle: top.subtitle.clone(),
            author: text(&top.author),
            copyright: text(&top.copyright),
            copyright_year: copyright_year(request, list),
            how_to_play: text(&top.how_to_play).filter(|_| how_to_play_switch(top).is_none()),
            omits_how_to_play: how_to_play_switch(top) == Some(false),
            back_text,
            volume: text(&top.volume),
            badge: top.badge.clone(),
            isbn: top.isbn.clone(),
            matter,
            // The user's art takes the place of any design, and the theme's then decides only how the title is framed.
            cover_design: top
                .cover_design
                .flatten()
                .filter(|_| top.cover_image.is_none())
                .unwrap_or(theme.cover.design),
            cover_color: top.cover_color.or(top.color),
            colors: look::colors(&theme.inks, top.color, &requests, printer.min_tint()),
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
            min_type: top.min_type.unwrap_or(min_type).max(printer.min_type()),
            line_width: top.line_width.unwrap_or(theme.pens.line.max(printer.min_line())),
            answers: if is_blank { Answers::None } else { top.answers.unwrap_or(Answers::Back) },
            title_page,
            are_sheets,
            is_blank,
            is_dated: list.is_dated(),
            is_daily: list.is_daily(),
            contents: top.contents.unwrap_or(sections.len() > 1 && title_page),
            is_small: false,
            name_line: top.name_line.unwrap_or(list.has_owners()),
            folding,
            printer,
            press,
            sections,
            theme,
        };
        check_characters(&spec)?;
        Ok(Self { spec, theme_source, kept_files, picture_files })
    }

    /// Makes this a small job if it has so few `pages` of puzzles, and returns whether it did. A small job has no
    /// title page or contents, unless the settings ask for them or for something that they show. A zine is
    /// always small, and has its title page as a cover.
    pub fn reduce_if_small(&mut self, top: &Layer, pages: usize) -> bool {
        let spec = &mut self.spec;
        spec.is_small = pages <= MAX_SMALL_PAGES && !spec.printer.is_shop() || spec.is_zine();
        if spec.is_small {
            let needs_title_page = TITLE_PAGE_KEYS
                .into_iter()
                .filter(|&key| key != Setting::HowToPlay || !spec.omits_how_to_play)
                .any(|key| top.has(key))
                || top.contents == Some(true)
                || top.sheets == Some(false)
                || spec.is_zine();
            spec.title_page &= top.title_page.unwrap_or(needs_title_page);
            spec.contents = top.contents == Some(true);
        }
        spec.is_small
    }
}

/// Looks for missing characters now, so as not to find them after the puzzles are made.
fn check_characters(spec: &BookSpec) -> Result<()> {
    let mut texts = vec![
        (Setting::Subtitle, spec.subtitle.clone()),
        (Setting::Author, spec.author.clone()),
        (Setting::Copyright, spec.copyright.clone()),
        (Setting::HowToPlay, spec.how_to_play.clone()),
        (Setting::Volume, spec.volume.clone()),
        (Setting::Badge, spec.badge.as_deref().map(str::to_uppercase)),
        (Setting::Title, Some(spec.title.clone())),
        (Setting::Font, Some("0123456789".into())),
    ];
    let themes = &spec.theme.captions;
    let own_text = |wording: &Option<Wording>| wording.as_ref().map(Wording::own_text);
    texts.extend(
        [&themes.puzzle, &themes.answer, &themes.header, &themes.footer]
            .map(|it| (Setting::Theme, Some(it.own_text()))),
    );
    texts.extend([(Setting::Header, own_text(&spec.header)), (Setting::Footer, own_text(&spec.footer))]);
    for section in &spec.sections {
        let symbols = String::from_iter(section.symbols.alphabet(section.kind.side()));
        texts.extend([
            (Setting::Title, section.title.clone()),
            (Setting::Part, section.part.clone()),
            (Setting::Subtitle, section.subtitle.clone()),
            (Setting::Symbols, Some(symbols)),
            (Setting::Names, section.owner.as_ref().map(|owner| owner.name.clone())),
            (Setting::Caption, own_text(&section.caption)),
            (Setting::AnswerCaption, own_text(&section.answer_caption)),
            (Setting::Header, own_text(&section.header)),
            (Setting::Footer, own_text(&section.footer)),
        ]);
    }
    texts.push((Setting::Font, Some(spec.lang.sample())));
    for (key, text) in texts {
        if let Some(text) = text {
            spec.fonts.require(&text).map_err(|error| error.about(key))?;
        }
    }
    Ok(())
}

/// Returns the year for the default copyright notice. A record without one, of a book that had such a notice,
/// reprints it without.
fn copyright_year(request: &Request, list: &SectionList) -> Option<usize> {
    let recorded = &list.recorded.settings;
    let had_notice = recorded.printer.is_some_and(Printer::is_shop) || recorded.isbn.is_some();
    let date = || list.top.file_date.unwrap_or_else(|| request.files.host.today());
    list.top.copyright_year.or_else(|| if had_notice { None } else { date().year().try_into().ok() })
}

fn check_answers(list: &SectionList) -> Result<()> {
    if list.has_owners() && list.top.answers == Some(Answers::Next) {
        return Err(Error::request(message!("class-set.answers-next"))
            .about(Setting::Answers)
            .with_fix(Fix::set(Setting::Answers, Answers::Separate.name())));
    }
    Ok(())
}

/// Translates a title such as `{kids}`, which names a phrase of the language files. Other titles stay as they
/// are.
fn translated(title: &str, lang: &Lang) -> String {
    let name = title.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    name.and_then(|name| lang.find(&format!("title.{name}"))).unwrap_or(title).into()
}

/// Returns the value of `how-to-play` if it is used as a switch, and so is not a text to print.
fn how_to_play_switch(top: &Layer) -> Option<bool> {
    top.how_to_play.as_deref()?.to_lowercase().parse().ok()
}

/// Warns of a file's name in a key that takes text. Similar keys take files, so the mistake is a likely one.
fn warn_of_file_names(top: &Layer, monitor: &dyn Monitor) {
    for key in [Setting::Copyright, Setting::HowToPlay, Setting::BackText] {
        if let Some(text) = top.text(key).filter(|text| text.ends_with(".md") || text.ends_with(".txt")) {
            monitor.warn(
                Diagnostic::new(message!("own-file.text-not-file", setting = key, text = quoted(text)))
                    .about(key),
            );
        }
    }
}
