//! Warns of settings that the user gave and that can do nothing beside the others.

use super::{Purpose, ResolvedBook, SectionList};
use crate::base::{Monitor, Setting};
use crate::canvas::Color;
use crate::settings::{Answers, Field, Format, Key, Layer, RulesShown, ValueKind, is_on};

/// The keys that the user gave: as flags, or in a template of their own. Those of a built-in template or of a
/// record are not the user's to mend.
#[derive(Debug, Clone, Default)]
pub(crate) struct GivenKeys(pub Vec<Layer>);

/// Some keys, whether they are idle, and why.
type Rule = (&'static [Setting], bool, &'static str);

impl GivenKeys {
    /// Warns of the keys that are idle whatever becomes of the puzzles.
    pub fn warn_for_puzzles(&self, list: &SectionList, reads_text: bool, monitor: &dyn Monitor) {
        let top = &list.top;
        let is_imported = !top.from.is_empty();
        self.warn(
            &[
                (&[Setting::Sort], !is_imported, "it orders the puzzles of --from"),
                (&[Setting::Seed], is_imported, "the puzzles come from a file"),
                (
                    &[Setting::NameColumn, Setting::GroupColumn, Setting::SkipRows, Setting::GroupAs],
                    top.names.is_none(),
                    "it is for the list of --names",
                ),
                (&[Setting::Encoding], !reads_text, "no file is read"),
            ],
            monitor,
        );
    }

    /// Warns of the keys that are idle in this book, or in these pictures.
    pub fn warn_for_drawing(&self, list: &SectionList, book: &ResolvedBook, monitor: &dyn Monitor) {
        let (top, spec) = (&list.top, &book.spec);
        let all = |holds: fn(&Layer) -> bool| list.sections.iter().all(|section| holds(&section.layer));
        let is_plain_blank =
            spec.is_blank && spec.sections.iter().all(|it| !it.kind.variant().has_drawn_rules());
        let shows_dates = spec.has_wording_with(Field::tells_the_date) || top.by_month == Some(true);
        let shows_page_numbers = spec.contents || spec.has_wording_with(Field::names_a_page);
        let mut rules: Vec<Rule> = vec![
            (
                &[Setting::Order],
                spec.is_dated && !spec.is_daily && all(|layer| !layer.has(Setting::Clues)),
                "weekly puzzles climb only with --clues",
            ),
            (
                &[
                    Setting::Hints,
                    Setting::Lessons,
                    Setting::Answers,
                    Setting::AnswersPerPage,
                    Setting::AnswerCaption,
                    Setting::Candidates,
                    Setting::CutOuts,
                    Setting::Qr,
                ],
                spec.is_blank,
                "empty grids have no digits",
            ),
            (
                &[
                    Setting::Clues,
                    Setting::Symmetry,
                    Setting::Pattern,
                    Setting::Order,
                    Setting::Seed,
                    Setting::Exclude,
                    Setting::From,
                ],
                is_plain_blank,
                "empty grids have no digits",
            ),
            (
                &[
                    Setting::Difficulty,
                    Setting::Technique,
                    Setting::Rating,
                    Setting::Step,
                    Setting::Cycle,
                    Setting::OnlyTaught,
                ],
                is_plain_blank,
                "empty grids have no level",
            ),
            (
                &[Setting::AnswersPerPage, Setting::AnswerCaption],
                spec.answers == Answers::None,
                "no answers are printed",
            ),
            (
                &[Setting::Order],
                all(|layer| layer.has(Setting::Cycle)) && !spec.is_dated,
                "--cycle sets the order",
            ),
            (
                &[Setting::Order],
                all(|layer| layer.has(Setting::Words) && !layer.has(Setting::Clues)),
                "the words set the order",
            ),
        ];
        if list.purpose == Purpose::Loose {
            let has_no_caption =
                all(|layer| !layer.has(Setting::Caption) && !layer.has(Setting::AnswerCaption));
            let inks = &spec.colors;
            let has_grey_grids =
                [inks.walls, inks.lines, inks.boxes].iter().all(|ink| matches!(ink, Color::Grey(_)));
            let format = top.format.unwrap_or(Format::Svg);
            rules.extend::<[Rule; _]>([
                (
                    &[Setting::Order],
                    all(|layer| !layer.has(Setting::Clues)) && !spec.is_dated,
                    "pictures climb only with --clues",
                ),
                (
                    &[Setting::Color],
                    has_no_caption && has_grey_grids,
                    "this --theme draws grids in black and grey",
                ),
                (&[Setting::Lang], spec.is_blank && has_no_caption, "the pictures have no words"),
                (&[Setting::Dpi], format != Format::Png, "it is for --format png"),
                (&[Setting::Transparent], format == Format::Pdf, "a PDF has no background anyway"),
                (
                    &[Setting::Title],
                    format != Format::Svg && !spec.captions_have(Field::Title),
                    "only an SVG has a title",
                ),
                (
                    &[Setting::Symbols, Setting::Pictures, Setting::Words, Setting::Font, Setting::BoldFont],
                    is_plain_blank,
                    "empty grids have no digits",
                ),
                (&[Setting::TitleFont], has_no_caption, "the pictures have no caption"),
            ]);
        } else {
            let has_no_cover = top.cover.is_none();
            let has_no_title = has_no_cover && !spec.title_page;
            let is_at_home = !spec.printer.is_shop();
            let prints_rules =
                spec.title_page || spec.sections.iter().any(|it| it.rules != RulesShown::Never);
            rules.extend::<[Rule; _]>([
                (
                    &[Setting::StartDate, Setting::Every],
                    spec.is_dated && !shows_dates,
                    "no caption, header or footer has a {date}",
                ),
                (
                    &[Setting::Logo, Setting::Volume, Setting::Isbn],
                    has_no_title && top.copyright.is_none(),
                    "there is no title page and no --cover",
                ),
                (&[Setting::Logo, Setting::Volume], has_no_title, "there is no title page and no --cover"),
                (
                    &[Setting::Isbn],
                    has_no_cover && top.copyright.is_some(),
                    "--copyright replaces the page that has it, and there is no --cover",
                ),
                (&[Setting::FirstPage], !shows_page_numbers, "no page has a number"),
                (
                    &[Setting::Symbols, Setting::Pictures, Setting::Words],
                    spec.is_blank && !prints_rules,
                    "empty grids have no digits",
                ),
                (&[Setting::HowToPlay], !spec.title_page, "that page comes with the title page"),
                (&[Setting::ForChildren], !prints_rules, "no rules are printed"),
                (
                    &[Setting::CoverColor, Setting::CoverImage, Setting::Badge],
                    has_no_cover,
                    "no cover is written without --cover FILE",
                ),
                (&[Setting::SpineWidth], has_no_cover, "no cover is written without --cover FILE"),
                (
                    &[Setting::BackText],
                    has_no_cover && spec.folding.is_none(),
                    "no cover is written without --cover FILE",
                ),
                (
                    &[Setting::Ink],
                    is_at_home && book.picture_files.is_empty(),
                    "it is for a print shop's book, or for your own pictures",
                ),
                (&[Setting::FileDate], !spec.printer.wants_pdf_x(), "only IngramSpark's files bear a date"),
                (
                    &[Setting::Price],
                    spec.press.shop.is_none_or(|shop| shop.prices.is_empty()),
                    "only KDP's prices are on record",
                ),
            ]);
        }
        self.warn(&rules, monitor);
    }

    /// Warns once of each key, with the first reason that holds.
    fn warn(&self, rules: &[Rule], monitor: &dyn Monitor) {
        let mut warned = Vec::new();
        for (keys, _, reason) in rules.iter().filter(|(_, is_idle, _)| *is_idle) {
            for &name in *keys {
                let Some(layer) = self.0.iter().find(|layer| asks_for(layer, name)) else { continue };
                if !warned.contains(&name) {
                    let place = layer.place_of(name).map_or(String::new(), |place| format!("{place}: "));
                    monitor.warn(format!("{place}--{} does nothing here: {reason}", name.name()));
                    warned.push(name);
                }
            }
        }
    }
}

/// A switch that is turned off asks for nothing, and nor does `none`.
fn asks_for(layer: &Layer, name: Setting) -> bool {
    let is_switch = Key::of(name).kind() == ValueKind::Switch;
    layer.text(name).is_some_and(|text| if is_switch { is_on(text) } else { text != "none" })
}
