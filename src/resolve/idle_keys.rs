//! Warns of settings that the user gave and that can do nothing beside the others.

use super::{Purpose, ResolvedBook, SectionList};
use crate::base::Monitor;
use crate::canvas::Color;
use crate::settings::{Answers, Field, Format, Key, Layer, RulesShown, ValueKind, is_on};

/// The keys that the user gave: as flags, or in a template of their own. Those of a built-in template or of a
/// record are not the user's to mend.
#[derive(Debug, Clone, Default)]
pub(crate) struct GivenKeys(pub Vec<Layer>);

/// Some keys, whether they are idle, and why.
type Rule = (&'static [&'static str], bool, &'static str);

impl GivenKeys {
    /// Warns of the keys that are idle whatever becomes of the puzzles.
    pub fn warn_for_puzzles(&self, list: &SectionList, reads_text: bool, monitor: &dyn Monitor) {
        let top = &list.top;
        let is_imported = !top.from.is_empty();
        self.warn(
            &[
                (&["sort"], !is_imported, "it orders the puzzles of --from"),
                (&["seed"], is_imported, "the puzzles come from a file"),
                (
                    &["name-column", "group-column", "skip-rows", "group-as"],
                    top.names.is_none(),
                    "it is for the list of --names",
                ),
                (&["encoding"], !reads_text, "no file is read"),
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
                &["order"],
                spec.is_dated && !spec.is_daily && all(|layer| !layer.has("clues")),
                "weekly puzzles climb only with --clues",
            ),
            (
                &[
                    "hints",
                    "lessons",
                    "answers",
                    "answers-per-page",
                    "answer-caption",
                    "candidates",
                    "cut-outs",
                    "qr",
                ],
                spec.is_blank,
                "empty grids have no digits",
            ),
            (
                &["clues", "symmetry", "pattern", "order", "seed", "exclude", "from"],
                is_plain_blank,
                "empty grids have no digits",
            ),
            (
                &["difficulty", "technique", "rating", "step", "cycle", "only-taught"],
                is_plain_blank,
                "empty grids have no level",
            ),
            (
                &["answers-per-page", "answer-caption"],
                spec.answers == Answers::None,
                "no answers are printed",
            ),
            (&["order"], all(|layer| layer.has("cycle")) && !spec.is_dated, "--cycle sets the order"),
            (&["order"], all(|layer| layer.has("words") && !layer.has("clues")), "the words set the order"),
        ];
        if list.purpose == Purpose::Loose {
            let has_no_caption = all(|layer| !layer.has("caption") && !layer.has("answer-caption"));
            let inks = &spec.colors;
            let has_grey_grids =
                [inks.walls, inks.lines, inks.boxes].iter().all(|ink| matches!(ink, Color::Grey(_)));
            let format = top.format.unwrap_or(Format::Svg);
            rules.extend::<[Rule; _]>([
                (
                    &["order"],
                    all(|layer| !layer.has("clues")) && !spec.is_dated,
                    "pictures climb only with --clues",
                ),
                (&["color"], has_no_caption && has_grey_grids, "this --theme draws grids in black and grey"),
                (&["lang"], spec.is_blank && has_no_caption, "the pictures have no words"),
                (&["dpi"], format != Format::Png, "it is for --format png"),
                (&["transparent"], format == Format::Pdf, "a PDF has no background anyway"),
                (
                    &["title"],
                    format != Format::Svg && !spec.captions_have(Field::Title),
                    "only an SVG has a title",
                ),
                (
                    &["symbols", "pictures", "words", "font", "bold-font"],
                    is_plain_blank,
                    "empty grids have no digits",
                ),
                (&["title-font"], has_no_caption, "the pictures have no caption"),
            ]);
        } else {
            let has_no_cover = top.cover.is_none();
            let has_no_title = has_no_cover && !spec.title_page;
            let is_at_home = !spec.printer.is_shop();
            let prints_rules =
                spec.title_page || spec.sections.iter().any(|it| it.rules != RulesShown::Never);
            rules.extend::<[Rule; _]>([
                (
                    &["start-date", "every"],
                    spec.is_dated && !shows_dates,
                    "no caption, header or footer has a {date}",
                ),
                (
                    &["logo", "volume", "isbn"],
                    has_no_title && top.copyright.is_none(),
                    "there is no title page and no --cover",
                ),
                (&["logo", "volume"], has_no_title, "there is no title page and no --cover"),
                (
                    &["isbn"],
                    has_no_cover && top.copyright.is_some(),
                    "--copyright replaces the page that has it, and there is no --cover",
                ),
                (&["first-page"], !shows_page_numbers, "no page has a number"),
                (
                    &["symbols", "pictures", "words"],
                    spec.is_blank && !prints_rules,
                    "empty grids have no digits",
                ),
                (&["how-to-play"], !spec.title_page, "that page comes with the title page"),
                (&["for-children"], !prints_rules, "no rules are printed"),
                (
                    &["cover-color", "cover-image", "badge"],
                    has_no_cover,
                    "no cover is written without --cover FILE",
                ),
                (&["spine-width"], has_no_cover, "no cover is written without --cover FILE"),
                (
                    &["back-text"],
                    has_no_cover && spec.folding.is_none(),
                    "no cover is written without --cover FILE",
                ),
                (
                    &["ink"],
                    is_at_home && book.picture_files.is_empty(),
                    "it is for a print shop's book, or for your own pictures",
                ),
                (&["file-date"], !spec.printer.wants_pdf_x(), "only IngramSpark's files bear a date"),
                (
                    &["price"],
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
            for name in *keys {
                let Some(layer) = self.0.iter().find(|layer| asks_for(layer, name)) else { continue };
                if !warned.contains(&name) {
                    let place = layer.place_of(*name).map_or(String::new(), |place| format!("{place}: "));
                    monitor.warn(format!("{place}--{name} does nothing here: {reason}"));
                    warned.push(name);
                }
            }
        }
    }
}

/// A switch that is turned off asks for nothing, and nor does `none`.
fn asks_for(layer: &Layer, name: &str) -> bool {
    let is_switch = Key::named(name).is_ok_and(|key| key.kind() == ValueKind::Switch);
    layer.text(name).is_some_and(|text| if is_switch { is_on(text) } else { text != "none" })
}
