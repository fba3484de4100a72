use proptest::prelude::*;

use super::*;
use crate::base::{Error, Message, Result, message};

fn blocks(text: &str) -> Result<Vec<Block>> {
    let place = |line| message!("place.line", file = "the input", line);
    let source = Source {
        name: &message!("input.unnamed"),
        text,
        is_workbook: false,
        place: &place,
        check_decoded: &|_, _| Ok(()),
    };
    parse(&source, ["„", "“"], Braces::Refused, &mut |name| {
        Err(Error::request(Message::verbatim(format!("no {name}"))).with_hint(Message::verbatim("add it")))
    })
}

/// A line for each block: `^` for centred, `>` for each indent, the marker, and the text with its emphasis.
fn outline(text: &str) -> Vec<String> {
    let said = |spans: &[Span]| -> String {
        let mark = |span: &Span| "*".repeat(usize::from(span.is_italic) + 2 * usize::from(span.is_bold));
        spans.iter().map(|span| format!("{0}{1}{0}", mark(span), span.text)).collect()
    };
    let line = |block: Block| {
        let content = match block.content {
            Content::Heading { level, spans, is_listed } => format!("h{level} {is_listed} {}", said(&spans)),
            Content::Paragraph(spans) => said(&spans),
            other => format!("{other:?}"),
        };
        let centre = if block.is_centred { "^" } else { "" };
        format!("{centre}{}{}{content}", ">".repeat(block.depth), block.marker.unwrap_or_default())
    };
    blocks(text).unwrap().into_iter().map(line).collect()
}

#[test]
fn text_keeps_its_structure() {
    let text = "# One {.unlisted}\nA *b* __c__ <i>d</i>\ne \"f\" -- it's<br>g\n\n3. x\n   - y\n4. z\n\n> q\n\n***\n\
                ## Two\n<!-- not\nthis -->\n[My site](https://example.org/) <a@example.org> [example.org](http://example.org)";
    let expected = [
        "h1 false One",
        "A *b* **c** *d* e „f“ – it’s\ng",
        ">3.x",
        ">>–y",
        ">4.z",
        ">*q*",
        "Divider",
        "h2 true Two",
        "My site (example.org) a@example.org example.org",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn centring_and_page_breaks_are_read_as_people_write_them() {
    for centred in [
        "<center>\n*a*\nb\n</center>",
        "<CENTER>*a*\nb</CENTER>",
        "<div align=\"center\">\n\n    *a*\n    b\n\n</div>",
        "<p style='text-align: center;'>*a*<br>b</p>",
        "::: centre\n*a*\nb\n:::",
        "-> *a*<br/>b <-",
    ] {
        assert_eq!(outline(&format!("x\n{centred}\ny")), ["x", "^*a*\nb", "y"], "{centred}");
    }
    for page_break in ["\\newpage", "<!-- page-break -->", "<div style=\"page-break-after: always;\"></div>"]
    {
        assert_eq!(outline(&format!("x\n{page_break}\ny")), ["x", "PageBreak", "y"], "{page_break}");
    }
}

#[test]
fn text_is_printed_as_it_was_meant() {
    for (text, expected) in [
        ("a\n\n<!-- draft\n<center>\nb\n</center>\n\\newpage\n-->\n\nc", &["a", "c"][..]),
        ("See https://example.org/_a_/b--c.", &["See https://example.org/_a_/b--c."]),
        (
            "_www.example.org/a_b_ [c](https://example.org/d-e)",
            &["*www.example.org/a_b* c (example.org/d-e)"],
        ),
        ("# A {-}\n# B {.unnumbered .unlisted}\n# \\{C}", &["h1 true A", "h1 false B", "h1 true {C}"]),
        ("{frontmatter}\n\na {1, 2} \\{b\\}\n{pagebreak}\nc", &["a {1, 2} {b}", "PageBreak", "c"]),
        ("---\ntitle: A\ntags:\n  - b\n...\n# C\n---", &["h1 true C", "Divider"]),
        ("---\nNote: read this\n\nAnd this\n\n---", &["Divider", "Note: read this", "And this", "Divider"]),
        ("a\n\n<br>\nb", &["a", "\n", "b"]),
        ("5\" by \"7\"", &["5\" by „7“"]),
    ] {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn what_cannot_be_set_is_named_with_its_line() {
    for (text, saying) in [
        ("a | b\n--- | ---\n1 | 2", "a table"),
        ("```\nx\n```", "code"),
        ("    x", "indented"),
        ("a `b`", "backticks"),
        ("a[^1]", "footnote"),
        ("~~a~~", "struck-out"),
        ("- [ ] a", "box to tick"),
        ("a <u>b</u>", "<u>"),
        ("<!-- a --> b", "HTML"),
        ("<img src=x.png>", "<img"),
        ("> > > > > a", "within 4 others"),
        ("![a](b.png)", "no b.png"),
        ("![a](my photo.PNG)", "no my photo.PNG"),
        ("[Note]: remember", "[word]"),
        ("a \\newpage b", "page break"),
        ("<center>a</center> b", "centring"),
        ("{class: blurb}", "markup"),
        ("By {{ author }}", "markup"),
        ("[a]{.smallcaps}", "markup"),
        ("# A {sample: true}", "markup"),
        ("{% include \"a\" %}", "markup"),
    ] {
        let error = blocks(&format!("<center>x</center>\n\\newpage\n\n{text}")).unwrap_err();
        assert_eq!(error.place().as_deref(), Some("the input, line 4"), "{text}");
        assert!(error.reason().contains(saying) && error.hint().is_some(), "{error}");
    }
    assert_eq!(
        blocks("---\ntitle: a\n---\nb\nc {d}").unwrap_err().place().as_deref(),
        Some("the input, line 5")
    );
    assert!(blocks(" \n\\newpage").unwrap_err().reason().contains("nothing to print"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn fuzz_no_word_is_dropped(
        marks in prop::collection::vec(prop::sample::select(&[
            "\n", "\n\n", " ", "*", "**", "# ", "- ", "1. ", "> ", "  ", "\n<center>", "</center>\n", "\n\\newpage\n",
            "<br>", "\n---\n", "\"", "é", "_", "\n:::\n", "\n::: center\n", "\n-> ", " <-\n", "{", "}", "\\{", "\n{pagebreak}\n",
        ][..]), 1..30),
    ) {
        let text: String = marks.iter().enumerate().map(|(at, mark)| format!("{mark}w{at}w")).collect();
        match blocks(&text) {
            Ok(_) => {
                let printed = outline(&text).concat();
                prop_assert!((0..marks.len()).all(|at| printed.contains(&format!("w{at}w"))), "{}", printed);
            }
            Err(error) => prop_assert!(error.place().is_some() && error.hint().is_some()),
        }
    }
}
