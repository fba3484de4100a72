//! Warns of settings that the user gave and that can do nothing beside the others.

use super::{Purpose, Request, ResolvedBook, SectionList};
use crate::app::settings::{Key, Layer, ValueKind, is_on};
use crate::base::{Diagnostic, Message, Monitor, Setting, message};
use crate::formats::puzzle_files::Format;
use crate::render::canvas::Color;
use crate::typeset::spec::{Answers, Field, RulesShown};

/// The keys that the user gave, as flags or in a template of their own. Those of a built-in template or of a
/// record are left out, since the user did not write them.
#[derive(Debug, Clone, Default)]
pub(crate) struct GivenKeys(Vec<Layer>);

/// Some keys, whether they are idle (have no effect), and the reason.
type Rule = (&'static [Setting], bool, Message);

impl Request {
    /// Returns the keys that the user wrote.
    pub fn given_keys(&self) -> GivenKeys {
        let mut given = vec![self.flags.clone()];
        // A template is written for a book, so pictures that it lends its puzzles to leave most of its keys idle.
        if self.has_own_template && self.purpose == Purpose::Book {
            given.extend(self.template.sections.iter().cloned());
            // A template may set `every` without dates, in case a flag brings some.
            given.push(self.template.top.without(Setting::Every));
        }
        GivenKeys(given)
    }
}

impl GivenKeys {
    /// Warns of the keys that are idle whatever becomes of the puzzles.
    pub fn warn_for_puzzles(&self, list: &SectionList, reads_text: bool, monitor: &dyn Monitor) {
        let top = &list.top;
        let is_imported = !top.from.is_empty();
        self.warn(
            &[
                (
                    &[Setting::NewPuzzles],
                    top.record.is_none() || top.template.is_none(),
                    message!("idle.no-record"),
                ),
                (
                    &[Setting::Sort],
                    !is_imported && list.sections.iter().all(|it| it.layer.from.is_empty()),
                    message!("idle.sorts-imported"),
                ),
                (&[Setting::Seed], is_imported, message!("idle.imported")),
                (
                    &[Setting::NameColumn, Setting::GroupColumn, Setting::SkipRows, Setting::GroupAs],
                    top.names.is_none(),
                    message!("idle.for-names"),
                ),
                (&[Setting::Encoding], !reads_text, message!("idle.no-file")),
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
                message!("idle.weekly-order"),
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
                message!("idle.no-digits"),
            ),
            (
                &[
                    Setting::Clues,
                    Setting::Style,
                    Setting::Symmetry,
                    Setting::Pattern,
                    Setting::Order,
                    Setting::Seed,
                    Setting::Exclude,
                    Setting::From,
                ],
                is_plain_blank,
                message!("idle.no-digits"),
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
                message!("idle.no-level"),
            ),
            (
                &[Setting::AnswersPerPage, Setting::AnswerCaption],
                spec.answers == Answers::None,
                message!("idle.no-answers"),
            ),
            (
                &[Setting::Order],
                all(|layer| layer.has(Setting::Cycle)) && !spec.is_dated,
                message!("idle.cycle-order"),
            ),
            (
                &[Setting::Order],
                all(|layer| layer.has(Setting::Words) && !layer.has(Setting::Clues)),
                message!("idle.word-order"),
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
                    message!("idle.picture-order"),
                ),
                (&[Setting::Color], has_no_caption && has_grey_grids, message!("idle.grey-grids")),
                (&[Setting::Lang], spec.is_blank && has_no_caption, message!("idle.no-words")),
                (&[Setting::Dpi], format != Format::Png, message!("idle.for-png")),
                (&[Setting::Transparent], format == Format::Pdf, message!("idle.pdf-background")),
                (
                    &[Setting::Title],
                    format != Format::Svg && !spec.captions_have(Field::Title),
                    message!("idle.svg-title"),
                ),
                (
                    &[Setting::Symbols, Setting::Pictures, Setting::Words, Setting::Font, Setting::BoldFont],
                    is_plain_blank,
                    message!("idle.no-digits"),
                ),
                (&[Setting::TitleFont], has_no_caption, message!("idle.no-caption")),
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
                    message!("idle.no-date"),
                ),
                (
                    &[Setting::Logo, Setting::Volume, Setting::Isbn],
                    has_no_title && top.copyright.is_none(),
                    message!("idle.no-title-page"),
                ),
                (&[Setting::Logo, Setting::Volume], has_no_title, message!("idle.no-title-page")),
                (&[Setting::Isbn], has_no_cover && top.copyright.is_some(), message!("idle.own-copyright")),
                (&[Setting::CopyrightYear], !spec.has_default_copyright(), message!("idle.no-notice")),
                (&[Setting::FirstPage], !shows_page_numbers, message!("idle.no-page-numbers")),
                (
                    &[Setting::Symbols, Setting::Pictures, Setting::Words],
                    spec.is_blank && !prints_rules,
                    message!("idle.no-digits"),
                ),
                (
                    &[Setting::NewPage],
                    spec.sections.windows(2).all(|pair| pair[0].owner != pair[1].owner),
                    message!("idle.one-section"),
                ),
                (&[Setting::ForChildren], !prints_rules, message!("idle.no-rules")),
                (
                    &[Setting::CoverDesign, Setting::CoverColor, Setting::CoverImage, Setting::Badge],
                    has_no_cover,
                    message!("idle.no-cover"),
                ),
                (
                    &[Setting::Fold, Setting::Flip, Setting::Signature, Setting::ManualDuplex],
                    spec.is_zine(),
                    message!("idle.zine"),
                ),
                (
                    &[Setting::Paper],
                    spec.is_zine()
                        && top
                            .print_on
                            .is_some_and(|sheet| top.paper.is_some_and(|it| it != sheet && it != spec.paper)),
                    message!("idle.zine-sheet"),
                ),
                (
                    &[Setting::PrintOn],
                    spec.folding.is_some_and(|it| it.tiling.places() == 1 && !it.tiling.has_waste()),
                    message!("idle.two-pages", paper = spec.paper),
                ),
                (&[Setting::CropMarks], !spec.press.has_crop_marks, message!("idle.has-cut-marks")),
                (&[Setting::CoverDesign], top.cover_image.is_some(), message!("idle.art-fills-front")),
                (&[Setting::SpineWidth], has_no_cover, message!("idle.no-cover")),
                (&[Setting::BackText], has_no_cover && spec.folding.is_none(), message!("idle.no-cover")),
                (
                    &[Setting::Ink],
                    is_at_home && book.picture_files.is_empty(),
                    message!("idle.for-shop-or-pictures"),
                ),
                (&[Setting::FileDate], !spec.printer.wants_pdf_x(), message!("idle.no-file-date")),
                (
                    &[Setting::Price],
                    spec.press.shop.is_none_or(|shop| shop.prices.is_empty()),
                    message!("idle.no-prices"),
                ),
            ]);
        }
        self.warn(&rules, monitor);
    }

    /// Warns once of each key, with the first reason that holds.
    fn warn(&self, rules: &[Rule], monitor: &dyn Monitor) {
        let mut warned = Vec::new();
        for (keys, _, reason) in rules.iter().filter(|(_, is_idle, _)| *is_idle) {
            for &setting in *keys {
                let Some(layer) = self.0.iter().find(|layer| asks_for(layer, setting)) else { continue };
                if !warned.contains(&setting) {
                    let warning = Diagnostic::new(message!("idle.setting", setting, reason));
                    monitor.warn(warning.about(setting).within(layer.place_of(setting)));
                    warned.push(setting);
                }
            }
        }
    }
}

/// Returns whether the layer asks for something with this key. A switch that is off does not, and nor does
/// `none`.
fn asks_for(layer: &Layer, setting: Setting) -> bool {
    let is_switch = Key::of(setting).kind() == ValueKind::Switch;
    layer.text(setting).is_some_and(|text| if is_switch { is_on(text) } else { text != "none" })
}
