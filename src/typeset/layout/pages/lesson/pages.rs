//! Fits a lesson on one page if that leaves it legible, and otherwise on as many as it takes.

use super::legend::legend;
use super::picture::{label_margin, picture};
use super::view::View;
use crate::base::{Argument, Error, Fix, Result, Setting, message};
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::{Kind, Size, Variant};
use crate::render::canvas::{Align, Frame, Length, TextStyle, mm};
use crate::typeset::layout::headings::add_heading;
use crate::typeset::layout::pages::flow::{self, Flow};
use crate::typeset::layout::parts::in_section;
use crate::typeset::layout::spoken;
use crate::typeset::layout::style::Style;
use crate::typeset::spec::SectionSpec;
use crate::typeset::teach::Lesson;

/// The type sizes in ems that are tried in turn to keep a lesson on one page. Each is used only if it leaves cells
/// of the size given with it.
const TEXT_SIZES: [(f32, Length); 4] = [(1.1, mm(15.0)), (1.0, mm(12.0)), (0.9, mm(9.5)), (0.82, mm(8.0))];
/// Those cell sizes are for a 9x9. A larger grid need only be as wide as that 9x9.
const USUAL_EXTENT: usize = 9;

/// A lesson's text, set in one size. Each part includes the gap below it.
struct Parts {
    heading: Frame,
    idea: Frame,
    legend: Frame,
    reasoning: Frame,
    key: Frame,
    small: TextStyle,
}

pub(in crate::typeset::layout::pages) fn paginate(
    style: &Style,
    lesson: &Lesson,
    section: usize,
) -> Result<Flow> {
    let kind = lesson.diagram.rules.kind;
    let view = View::of(style.spec, &lesson.diagram, style.width() - label_margin(kind, style.small()));
    let (least, largest) = (view.min_width(), view.max_width());
    let widest_in = |height: Length, small| {
        let margin = label_margin(kind, small);
        (style.width() - margin).min(height - margin - small.size).min(largest)
    };
    let picture_of = |width, small: TextStyle| {
        let picture = picture(&lesson.diagram, &view, width, small, style.width());
        let picture = picture.described(spoken::diagram(style.lang, &lesson.diagram, view.window.cells));
        style.column(Align::Centre).frame(picture).gap(small.size * 0.9).finish()
    };
    for (ems, wanted_cell) in TEXT_SIZES {
        let Parts { heading, idea, legend, reasoning, key, small } = Parts::new(style, lesson, &view, ems);
        let text: Length =
            [&heading, &idea, &legend, &reasoning, &key].iter().map(|it| it.extent.height).sum();
        let width = widest_in(style.area_without_head(0).height() - text, small);
        if width >= least.max(wanted_cell * kind.side().min(USUAL_EXTENT) as f32) {
            return Ok(flow::paginate(
                style,
                vec![heading, idea, picture_of(width, small), legend, reasoning, key],
            ));
        }
    }
    // On several pages, the reasoning stays with the picture if it can, and all the general text goes before.
    let Parts { heading, idea, legend, reasoning, key, small } = Parts::new(style, lesson, &view, 1.0);
    let height = style.area_under_head(0).height();
    if widest_in(height, small) < least {
        return Err(in_section(no_room(style, view.min_cell), style.spec, section));
    }
    let beside_its_words = widest_in(height - reasoning.extent.height, small);
    let blocks = if beside_its_words >= least {
        vec![style.column(Align::Left).frame(picture_of(beside_its_words, small)).frame(reasoning).finish()]
    } else {
        vec![picture_of(least, small), reasoning]
    };
    let key = style.column(Align::Left).frame(key).gap(small.size).finish();
    Ok(flow::paginate(style, [vec![heading, idea, legend, key], blocks].concat()))
}

impl Parts {
    fn new(style: &Style, lesson: &Lesson, view: &View, ems: f32) -> Self {
        let lang = style.lang;
        let body = TextStyle::regular(style.size(ems));
        let small = TextStyle::regular(style.size(ems * style.spec.theme.sizes.small));
        let column = || style.column(Align::Left);
        let mut kicker = style.column(style.spec.theme.ornaments.heading_align);
        kicker.text(&lang.word("book.lesson").to_uppercase(), TextStyle::bold(small.size).spaced());
        let mut heading = column();
        heading.frame(kicker.finish()).gap(style.heading().size * 0.15);
        add_heading(style, &mut heading, &lesson.title, None);
        let mut reasoning = column();
        reasoning.text(lang.word("lesson.here"), TextStyle::bold(body.size)).gap(body.size * 0.2);
        let on_the_position = match view.is_whole() {
            true => lesson.reasoning.clone(),
            false => format!("{} {}", lang.word("legend.part"), lesson.reasoning),
        };
        Self {
            heading: heading.gap(body.size * 0.6).finish(),
            idea: column().text(&lesson.idea, body).gap(body.size * 0.8).finish(),
            legend: column().frame(legend(style, &lesson.diagram, small)).gap(body.size * 0.6).finish(),
            reasoning: reasoning.text(&on_the_position, body).gap(body.size * 0.7).finish(),
            key: column().text(&lesson.key, small).finish(),
            small,
        }
    }
}

/// Checks that the page is wide enough for lessons, before it is known which are needed. Most sections will need
/// one with pencil marks on a 9x9, and outside clues make that one wider.
pub(crate) fn check_lesson_width(style: &Style) -> Result<()> {
    let needs_marks = |section: &SectionSpec| {
        let is_all_singles =
            section.target.level == Some(Level::Easy) && section.kind.variant().has_only_houses();
        section.lessons && section.kind.side() > 6 && !is_all_singles
    };
    let is_outside = |variant: &Variant| variant.marks().iter().any(|mark| mark.form().is_outside());
    for (index, section) in style.spec.sections.iter().enumerate().filter(|(_, it)| needs_marks(it)) {
        let wider = section.kind.variant().iter().filter(is_outside).flat_map(|it| Kind::new(Size::NINE, it));
        for kind in wider.chain([Kind::CLASSIC]) {
            let view = View::whole(style.spec, kind, true);
            if view.min_width() > style.width() - label_margin(kind, style.small()) {
                return Err(in_section(no_room(style, view.min_cell), style.spec, index));
            }
        }
    }
    Ok(())
}

fn no_room(style: &Style, min_cell: Length) -> Error {
    Error::request(message!("fit.lesson", paper = style.spec.paper))
        .with_detail(message!(
            "fit.lesson-cells",
            min = Argument::decimal(min_cell.mm(), 1),
            points = style.min_type().pt()
        ))
        .about(Setting::Lessons)
        .with_fix(Fix::set(Setting::Lessons, false))
        .with_hint(message!("fit.make-room-for-lesson"))
}
