use super::choice::{examples, showpieces, symbols_for};
use crate::Book;
use crate::app::resolve::{Purpose, Request, ResolvedBook, SectionList};
use crate::puzzle::sudoku::{Cell, CellSet, Kind, Rules, Shape, Size, Variant, Variants};
use crate::render::canvas::{Frame, Primitive};
use crate::testing::{naive_solutions, settings};
use crate::typeset::lang::Lang;
use crate::typeset::layout::choices::RuleAids;
use crate::typeset::spec::{SectionSpec, Symbols};

fn section(flags: &str) -> SectionSpec {
    let request = Request::new(&settings(flags), Purpose::Loose).unwrap();
    let list = SectionList::requested(&request, &()).unwrap();
    ResolvedBook::new(&request, &list, None, &()).unwrap().spec.sections.remove(0)
}

fn text_of(page: &Frame) -> String {
    let mut text = String::new();
    page.walk(&mut |_, primitive| {
        if let Primitive::Text(run) = primitive {
            text.extend([&run.text, " "]);
        }
    });
    text
}

fn pages(flags: &str) -> Vec<String> {
    let book = Book::new(&settings(&format!("seed=1 difficulty=easy {flags}")), &());
    book.unwrap_or_else(|error| panic!("{flags}: {error}")).frames().iter().map(text_of).collect()
}

#[test]
fn every_example_is_true_and_shows_its_variants_rule() {
    for kind in Variant::KNOWN.iter().flat_map(|&variant| Kind::sizes_of(variant.into())) {
        let flags = format!("size={} variant={}", kind.side(), kind.variant().name());
        let examples = showpieces(&section(&flags));
        // In a 4x4 only a 3 could stand beside a 2, so the rule needs black dots to go with it.
        assert_eq!(examples.is_empty(), flags == "size=4 variant=non-double", "{kind}");
        for example in examples.iter().flatten() {
            let (rules, shown) = (&example.rules, example.cells());
            assert_eq!((rules.kind.variant(), rules.flaw()), (kind.variant(), None), "{kind}");
            let first_cell = Cell::at(0);
            let all_but_one = example.solution.keeping(example.solution.filled().without(first_cell));
            assert_eq!(naive_solutions(rules, &all_but_one), [example.solution.to_string()], "{kind}");
            let shape = Shape::new(Rules::clone(rules));
            assert_eq!(shape.clash(&example.solution), None, "{kind}");

            assert_eq!(
                rules.marks.iter().any(|mark| mark.set().is_within(shown)),
                kind.variant().has_marks()
            );

            let whole = || shape.houses().iter().filter(|house| house.set.is_within(shown));
            assert!(whole().any(|house| house.kind.is_block()), "{kind}");
            let has_extra = shape.houses().iter().any(|house| house.kind.is_extra());
            assert_eq!(whole().any(|house| house.kind.is_extra()), has_extra, "{kind}");
            if kind.variant().has_cages() {
                assert_eq!(
                    rules.cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells),
                    shown,
                    "{kind}"
                );
            }
        }
    }
}

#[test]
fn a_combination_names_explains_and_shows_each_of_its_rules() {
    let section = section("variant=diagonal+arrow+killer+windoku");
    let shown = Vec::from_iter(
        examples(&section, RuleAids::SmallExample)[0].iter().map(|it| it.rules.kind.variant().name()),
    );
    assert_eq!(shown, ["killer", "arrow", "diagonal", "windoku"]);
    let english = Lang::english();
    assert_eq!(english.kind_name(section.kind), "Killer sudoku with arrows, diagonals and windows");
    let sentences = english.variant_rules(section.kind);
    let topics = ["broken line", "windows", "cage", "arrow"];
    assert!(sentences.len() == 4 && sentences.iter().zip(topics).all(|(it, topic)| it.contains(topic)));
}

/// A missing phrase panics in a debug build, so this also finds those.
#[test]
fn every_pair_of_rules_has_a_name_and_a_sentence_for_each() {
    for (&first, &second) in Variant::KNOWN.iter().flat_map(|a| Variant::KNOWN.iter().map(move |b| (a, b))) {
        let Ok(kind) = Kind::new(Size::NINE, Variants::from(first).with(second)) else { continue };
        let own = kind.variant().without(Variant::Jigsaw).iter().count();
        assert!(Lang::english().variant_rules(kind).len() >= own, "{kind}");
        let name = Lang::english().kind_name(kind);
        let is_killer_board = kind.is_overlapping() && name.starts_with("Killer ");
        assert_eq!(name.contains(" with ") || is_killer_board, kind.variant().only().is_none(), "{name}");
    }
}

#[test]
fn no_example_gives_the_word_away() {
    // With the letters in alphabetical order, each of these words would be a row of the example.
    for (word, variant) in
        [("BADC", "classic"), ("CDAB", "classic"), ("ABCD", "diagonal"), ("DCBA", "diagonal")]
    {
        let section = section(&format!("size=4 symbols={word} variant={variant}"));
        for example in examples(&section, RuleAids::LargeExample).into_iter().flatten() {
            let letters = symbols_for(&section, &example).alphabet(4);
            for row in example.solution.cells().chunks(4).take(example.rows) {
                assert_ne!(String::from_iter(row.iter().flatten().map(|digit| letters[digit.index()])), word);
            }
        }
    }
}

#[test]
fn a_worksheets_example_is_in_its_own_symbols_on_every_sheet() {
    let sheets = pages("template=worksheet pages=2 size=6 symbols=U..Z");
    assert_eq!(sheets.len(), 2);
    assert!(
        sheets.iter().all(|sheet| sheet.contains("WUZYXV") && sheet.contains("The example")),
        "{sheets:?}"
    );
}

#[test]
fn a_run_of_letters_promises_no_word() {
    for (symbols, is_word) in [("R..Z", false), ("r-z", false), ("rstuvwxyz", false), ("workplace", true)] {
        let text = pages(&format!("count=1 symbols={symbols}")).concat();
        assert_eq!(text.contains("spells"), is_word, "{symbols}");
    }
    assert_eq!(Symbols::parse("w..z").unwrap().alphabet(4), ['W', 'X', 'Y', 'Z']);
    for wrong in ["Z..R", "A..9", "A..", "A..あ"] {
        assert!(Symbols::parse(wrong).is_err(), "{wrong}");
    }
    assert!(Book::new(&settings("symbols=R..Y"), &()).unwrap_err().reason().contains("8 letters"));
}

#[test]
fn an_example_is_left_out_before_a_puzzle_is() {
    let crowded = "size=16 theme=plain paper=110x135mm title-page=false rules=every-page count=1 per-page=1 answers=none";
    let [page] = &pages(crowded)[..] else { panic!("the rules took a page of their own") };
    assert!(page.contains("Fill the grid") && !page.contains("The example"), "{page}");
    assert!(pages(&format!("{crowded} paper=a4"))[0].contains("The example"));
}

#[test]
fn every_page_of_word_puzzles_lists_their_letters() {
    for flags in ["", "title-page=false", "rules=never"] {
        let pages = pages(&format!("size=4 symbols=word count=3 per-page=1 answers=none {flags}"));
        let last_three = &pages[pages.len() - 3..];
        assert!(last_three.iter().all(|page| page.contains("D, O, R")), "{flags}: {pages:?}");
    }
}
