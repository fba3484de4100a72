use proptest::prelude::*;

use super::*;
use crate::app::settings::*;
use crate::base::{Message, Result};
use crate::formats::input::Input;
use crate::puzzle::generate::Clues;
use crate::render::canvas::{Length, mm, pt};
use crate::testing::{seeded, settings};
use crate::typeset::spec::Paper;

fn template_of(text: &str) -> Result<Template> {
    Template::parse(&Input { name: Message::verbatim("mine.toml"), ..Input::text(text) })
}

/// Returns each run's section, clues (0 if they are left open) and number of puzzles, at four a page.
fn runs(flags: &str, template: &str) -> Result<Vec<(usize, usize, usize)>> {
    let outline = SectionList::new(&settings(flags).flags, &template_of(template)?, Purpose::Book)?;
    let clues = |run: &PuzzleRun| if let Clues::Exactly(clues) = run.recipe.clues { clues } else { 0 };
    Ok(outline
        .runs(&crate::typeset::layout::PageBreaks::apart(vec![4; outline.sections.len()]), &())?
        .iter()
        .map(|run| (run.section, clues(run), run.count))
        .collect())
}

const TWO_SECTIONS: &str = "[[section]]\ncount = 8\nclues = \"44..36\"\n[[section]]\ncount = 12\nclues = 26";

#[test]
fn each_form_of_clues_goes_page_by_page() {
    assert_eq!(runs("count=6 clues=30", "").unwrap(), [(0, 30, 6)]);
    assert_eq!(runs("count=10 clues=40,34,28", "").unwrap(), [(0, 40, 4), (0, 34, 4), (0, 28, 2)]);
    assert_eq!(runs("pages=7 clues=40,34,28", "").unwrap(), [(0, 40, 12), (0, 34, 8), (0, 28, 8)]);
    assert_eq!(runs("pages=4 clues=44..26", "").unwrap(), [(0, 44, 4), (0, 38, 4), (0, 32, 4), (0, 26, 4)]);
    assert_eq!(runs("clues=40x3,30x5", "count = 77").unwrap(), [(0, 40, 12), (0, 30, 20)]);
    assert_eq!(
        runs("pages=3 clues=32..28 symmetry=quarter", "").unwrap(),
        [(0, 32, 4), (0, 29, 4), (0, 28, 4)]
    );
    assert!(runs("count=4 clues=40,30", "").unwrap_err().to_string().contains("2 values"));
    assert!(runs("count=9 clues=40x1,30x1", "").unwrap_err().to_string().contains("leave --count out"));
}

#[test]
fn a_flag_overrides_a_section_which_overrides_the_top() {
    assert_eq!(runs("", TWO_SECTIONS).unwrap(), [(0, 44, 4), (0, 36, 4), (1, 26, 12)]);
    assert_eq!(runs("count=10 clues=30", TWO_SECTIONS).unwrap(), [(0, 30, 4), (1, 30, 6)]);
    assert_eq!(
        runs("clues=34..30", TWO_SECTIONS).unwrap(),
        [(0, 34, 4), (0, 33, 4), (1, 32, 4), (1, 31, 4), (1, 30, 4)]
    );
    assert_eq!(
        runs("", "count = 5\nclues = 30\n[[section]]\n[[section]]\ncount = 2\nclues = 40").unwrap(),
        [(0, 30, 5), (1, 40, 2)]
    );
    let outline = SectionList::new(
        &settings("title=Book").flags,
        &template_of("[[section]]\n[[section]]\ntitle = 'Own'").unwrap(),
        Purpose::Book,
    )
    .unwrap();
    assert_eq!(
        outline.sections.iter().map(|section| section.title.as_deref()).collect::<Vec<_>>(),
        [None, Some("Own")]
    );
}

#[test]
fn levels_make_sections_and_the_default_book_climbs() {
    assert_eq!(runs("count=7 difficulty=easy,hard", "").unwrap(), [(0, 0, 4), (1, 0, 3)]);
    assert_eq!(runs("", "").unwrap(), [(0, 0, 28), (1, 0, 24), (2, 0, 24), (3, 0, 24)]);
    assert_eq!(runs("count=2", "").unwrap(), [(0, 0, 1), (1, 0, 1)]);
    assert!(runs("count=50001", "").unwrap_err().to_string().contains("limit of 50000"));
}

#[test]
fn values_are_read_as_people_write_them() {
    let template = template_of("Paper = 'A4'\nper_page = '2'\nmargin = '12,5 mm'\nclues = '44-26'\ndifficulty = ['Easy', 'hard']\nlang = 'pt-BR'").unwrap();
    let top = template.top;
    assert_eq!(
        (top.paper, top.per_page, top.clues.clone()),
        (Some(Paper::A4), Some(2), Some(CluePlan::Ramp(44, 26)))
    );
    assert!((top.margin.unwrap() - mm(12.5)).abs() < pt(0.001));
    assert_eq!(
        (top.difficulty.as_ref().unwrap().len(), top.language(&Settings::new().files, &()).unwrap().code()),
        (2, "pt-BR")
    );
    let shown = ["6 x 9 in", "148x210mm", "Half Letter", "29.7×21cm", "100x150mm"]
        .map(|paper| Paper::parse(paper).unwrap().to_string());
    assert_eq!(shown, ["6x9in", "A5", "half-letter", "A4 landscape", "100x150mm"]);
    assert_eq!(settings("title=Solucio\u{301}n").flags.title.as_deref().unwrap(), "Solución");
}

#[test]
fn a_mistake_in_a_template_is_named_with_its_line() {
    for (text, expected) in [
        (
            "title = 'x'\n\nper-pgae = 2",
            "mine.toml, line 3: unknown key \"per-pgae\"\n  hint: did you mean \"per-page\"?",
        ),
        ("[[section]]\ncount = 4\npaper = 'a5'", "line 3: paper holds for the whole book"),
        ("margin = 12", "line 1: margin: \"12\" has no unit"),
        ("\nclues = 44..26", "line 2: cannot read"),
        ("title = “Mine”", "straight quotes"),
        ("per-page = 2\nper_page = 4", "line 2: per-page is set twice"),
        ("[[section]]\n[[section]]\nclues = 16", "line 3: no 9x9 sudoku with 16 clues"),
        ("record = '../notes.json'", "current folder or below"),
        ("preview = '.bashrc'", "must be a .png file"),
    ] {
        let message = runs("", text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_default_template_works_with_its_comments_taken_in() {
    let lines = template("classic").unwrap().lines().map(|line| {
        line.strip_prefix("# ").filter(|it| it.contains(" = ") || it.starts_with("[[")).unwrap_or(line)
    });
    assert_eq!(
        runs("", &lines.collect::<Vec<_>>().join("\n")).unwrap().iter().map(|run| run.2).sum::<usize>(),
        100
    );
}

const NUMERIC: &str = "([0-9]{1,22}|[0-9]|[.,;x×*_ -]|\\.\\.|mm|cm|in|pt|e|minimal|nan|inf|\\PC){0,7}";

fn template_text() -> impl Strategy<Value = String> {
    let key = prop::sample::select(Vec::from_iter(KEYS.iter().map(Key::name)));
    let value = prop_oneof![
        NUMERIC.prop_map(|it| format!("'{it}'")),
        "[0-9]{1,3}|true|false|'easy,hard'|'killer'|'quarter'|\\[[0-9,]*\\]|\\{\\}|0x[0-9a-f]{1,40}",
        "\\PC{0,6}"
    ];
    let line = prop_oneof![8 => (key, value).prop_map(|(key, value)| format!("{key} = {value}")), 2 => Just("[[section]]".into()), 1 => "[\\[\\]a-z.=\"' ]{0,12}"];
    prop::collection::vec(line, 0..5).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn fuzz_clues(text in NUMERIC, pages in 1..200usize) {
        match CluePlan::parse(&text).and_then(|plan| plan.spread(pages)) {
            Ok(runs) => prop_assert_eq!(runs.iter().map(|run| run.pages).sum::<usize>(), pages),
            Err(error) => prop_assert!(error.to_string().contains("hint: ")),
        }
    }

    #[test]
    fn fuzz_lengths(text in NUMERIC) {
        let lengths = [length_within(&text, Length::ZERO, mm(300.0)), Paper::parse(&text).map(|paper| paper.0.width)];
        for length in lengths {
            prop_assert!(length.map_or_else(|error| error.to_string().contains("hint: "), |length| (0.0..1201.0).contains(&length.mm())));
        }
    }

    #[test]
    fn fuzz_templates(text in template_text()) {
        match runs("", &text) {
            Ok(runs) => prop_assert!(!runs.is_empty() && runs.iter().all(|run| run.2 > 0)),
            Err(error) => prop_assert!(error.to_string().contains("hint: ")),
        }
    }

    #[test]
    fn shares_add_up_and_none_is_empty(total in 0..300usize, weights in prop::collection::vec(1..1000usize, 1..12)) {
        match apportion(total, &weights) {
            Some(shares) => prop_assert!(shares.iter().sum::<usize>() == total && !shares.contains(&0)),
            None => prop_assert!(total < weights.len()),
        }
    }
}
