//! A publisher's own pages, and what a record keeps of them.

use crate::Desk;
use crate::pictures::{QUARTERS, png};

const SMALL: &str = "make --seed 1 --count 2 --size 4 --clues 8";

fn page_of(book: &crate::pdf::Pdf, text: &str) -> usize {
    1 + book.pages.iter().rposition(|page| page.texts.contains(&text.into())).unwrap()
}

#[test]
fn the_example_makes_a_whole_book_and_its_cover() {
    let desk = Desk::new();
    let template = format!("{}/examples/lighthouse/book.toml", env!("CARGO_MANIFEST_DIR"));
    let run =
        desk.ok(&format!("make --template '{template}' --seed 1 --count 24 --clues 40 --variant classic"));
    assert!(!run.err.contains("warning") && run.err.contains("Checked against KDP"), "{}", run.err);
    assert_eq!(desk.files(), ["lighthouse-cover.pdf", "lighthouse.json", "sudoku.pdf"]);
    let book = desk.pdf("sudoku.pdf");
    assert_eq!(book.pages[2].texts, ["For everyone who keeps a pencil", "beside the teapot."]);
    assert!(book.pages[1].texts.contains(&"ISBN 978-0-00-000000-2".into()));
    let contents = &book.pages[4].texts;
    for title in ["Before you begin", "Thank you"] {
        let number = &contents[1 + contents.iter().position(|text| text == title).unwrap()];
        assert_eq!(*number, page_of(&book, title).to_string());
    }
    assert_eq!(page_of(&book, "Sums to steer by"), page_of(&book, "PART 3") + 1);
    assert!(page_of(&book, "Thank you") > book.grids()[1].last().unwrap().0);
}

#[test]
fn files_with_the_line_ends_of_windows_make_the_same_book() {
    let example = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/lighthouse");
    let books = ["\n", "\r\n"].map(|line_end| {
        let desk = Desk::new();
        let write = |name: &str, text: String| desk.write(name, text.replace('\n', line_end));
        for file in example.read_dir().unwrap().map(Result::unwrap) {
            write(file.file_name().to_str().unwrap(), std::fs::read_to_string(file.path()).unwrap());
        }
        write("theme.toml", desk.ok("themes modern").out);
        write("words.toml", desk.ok("languages es").out);
        let files = "--template book.toml --theme theme.toml --lang words.toml";
        desk.ok(&format!("make {files} --seed 1 --count 24 --clues 40 --variant classic"));
        [desk.read("sudoku.pdf"), desk.read("lighthouse-cover.pdf")]
    });
    assert!(books[0] == books[1]);
}

#[test]
fn long_text_flows_over_pages_in_every_theme_and_keeps_every_word() {
    let desk = Desk::new();
    let paragraph = |first: usize| (first..first + 60).map(|n| format!("w{n} *i{n}* ")).collect::<String>();
    let text: String = (0..8)
        .map(|n| format!("## H\n\n{}\n\n- {}\n\n", paragraph(n * 120), paragraph(n * 120 + 60)))
        .collect();
    desk.write("long.md", format!("# Long\n\n{text}"));
    let expected: String = (0..960).map(|n| format!("w{n}i{n}")).collect();
    for theme in ["plain", "elegant", "modern", "playful", "clear"] {
        desk.ok(&format!(
            "{SMALL} --paper a5 --title-page=false --answers none --back long.md --theme {theme} -o b.pdf"
        ));
        let book = desk.pdf("b.pdf");
        let words = book.pages.iter().flat_map(|page| &page.texts).flat_map(|text| text.split(' '));
        let is_ours = |word: &&str| word.starts_with(['w', 'i']) && word[1..].parse::<usize>().is_ok();
        assert_eq!(words.filter(is_ours).collect::<String>(), expected, "{theme}");
        for page in &book.pages {
            assert!(
                page.glyphs.iter().all(|it| (20.0..400.0).contains(&it.x) && (20.0..575.0).contains(&it.y))
            );
            assert_ne!(page.texts.last().unwrap(), "H", "a heading ends a page");
        }
        assert!(book.pages.len() > 5);
    }
}

#[test]
fn an_introduction_for_the_whole_book_comes_once() {
    let desk = Desk::new();
    desk.write("i.md", "Hello");
    let times =
        |name| desk.pdf(name).pages.iter().filter(|page| page.texts.contains(&"Hello".into())).count();
    desk.ok("make --count 2 --difficulty easy,medium --intro i.md --record r.json -o a.pdf");
    desk.ok("make --from r.json -o b.pdf");
    desk.write("t.toml", "count = 1\nsize = 4\n[[section]]\nintro = 'i.md'\n[[section]]\nintro = 'i.md'");
    desk.ok("make --template t.toml -o c.pdf");
    assert_eq!(["a.pdf", "b.pdf", "c.pdf"].map(times), [1, 1, 2]);
}

#[test]
fn a_copyright_text_is_the_whole_page() {
    let desk = Desk::new();
    desk.ok(&format!("{SMALL} --copyright Mine --author Me"));
    assert_eq!(desk.pdf("sudoku.pdf").pages[1].texts, ["Mine"]);
}

#[test]
fn a_wrong_page_is_refused_with_its_line() {
    let desk = Desk::new();
    desk.write("word.md", b"PK\x03\x04 and so on");
    desk.write("huge.md", "x".repeat(5 << 20));
    desk.write("long.md", "word ".repeat(101_000));
    desk.write("binary.md", [0, 1, 2, 3, 0, 0, 0, 200, 0, 7]);
    for (name, text) in [
        ("table.md", "a\n\na | b\n-|-\n"),
        ("web.md", "\n![](https://example.com/a.png)"),
        ("lost.md", "\n\n![](lost%20one.png)"),
        ("letters.md", "a\n\n数独"),
    ] {
        desk.write(name, text);
    }
    for (name, saying) in [
        ("word.md", &["word.md is a damaged workbook or zip archive"][..]),
        ("huge.md", &["4 MB"]),
        ("long.md", &["500000 characters"]),
        ("binary.md", &["binary.md is not a text file"]),
        ("missing.md", &["cannot read missing.md"]),
        ("table.md", &["table.md, line 3", "a table"]),
        ("web.md", &["web.md, line 2", "nothing is fetched"]),
        ("lost.md", &["lost.md, line 3", "lost one.png"]),
        ("letters.md", &["letters.md, line 3", "--fallback-font"]),
    ] {
        desk.refuses(&format!("{SMALL} --front {name}"), saying);
    }
}

#[test]
fn a_header_and_markup_in_braces_are_not_printed() {
    let desk = Desk::new();
    desk.write("header.md", "---\ntitle: Dedication\n---\n\nFor Marta.\n");
    desk.write(
        "braces.md",
        "{frontmatter}\n\n# Welcome\n\nSharpen a pencil.\n\n{pagebreak}\n\nThen begin.\n",
    );
    desk.ok(&format!("{SMALL} --front header.md --front braces.md --record a.json -o a.pdf"));
    let book = desk.pdf("a.pdf");
    let text = String::from_iter(book.pages.iter().map(|page| page.texts.concat()));
    assert!(text.contains("For Marta.") && !text.contains("Dedication") && !text.contains('{'), "{text}");
    assert_eq!(page_of(&book, "Then begin."), page_of(&book, "Sharpen a pencil.") + 1);

    // Earlier releases printed such braces, and kept them in the record.
    desk.write(
        "old.json",
        String::from_utf8(desk.read("a.json")).unwrap().replace("For Marta.", "For {you}."),
    );
    desk.ok("make --from old.json -o old.pdf");
    assert!(desk.pdf("old.pdf").pages.iter().any(|page| page.texts.contains(&"For {you}.".into())));
}

#[test]
fn an_old_encoding_is_harmless_in_a_comment_and_needs_its_name_in_print() {
    let desk = Desk::new();
    desk.write("fine.md", b"---\nauthor: Jos\xe9\n---\n<!-- a\xf1o -->\n\nPlain");
    desk.write("fine.toml", b"# A\xf1o\nfront = 'fine.md'");
    desk.ok(&format!("{SMALL} --template fine.toml"));
    desk.write("page.md", b"Hola,\nJos\xe9");
    desk.write("book.toml", b"\ntitle = 'A\xf1o'");
    desk.write("theme.toml", b"[captions]\npuzzle = 'N\xfam. {number}'");
    desk.write("words.toml", b"[book]\nanswers = 'Soluci\xf3n'");
    let files = ["--front page.md", "--template book.toml", "--theme theme.toml", "--lang words.toml"];
    for file in files {
        let place = format!("{}, line 2", file.split(' ').nth(1).unwrap());
        desk.refuses(&format!("{SMALL} {file}"), &[&place, "as UTF-8", "--encoding windows-1252 reads"]);
    }
    desk.ok(&format!("{SMALL} {} --encoding windows-1252 --record a.json -o a.pdf", files.join(" ")));
    let text = String::from_iter(desk.pdf("a.pdf").pages.iter().map(|page| page.texts.concat()));
    assert!(["José", "Año", "Núm.", "Solución"].iter().all(|it| text.contains(it)), "{text}");
    for flags in ["", "--encoding windows-1252"] {
        desk.ok(&format!("make --from a.json {flags} -o again.pdf"));
        assert!(desk.read("again.pdf") == desk.read("a.pdf"), "{flags}");
    }
}

#[test]
fn a_record_keeps_the_text_and_knows_its_pictures() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("old/art")).unwrap();
    desk.write("old/page.md", "# Mine\n\n![](art/a.png)");
    desk.write("old/art/a.png", png(40, 20, |x, y| QUARTERS[x / 20 + y / 10 * 2]));
    desk.ok(&format!("{SMALL} --front old/page.md --record old/r.json -o first.pdf"));
    desk.refuses("make --from old/r.json --preview old/art/a.png", &["a.png"]);

    desk.write("old/page.md", "# Other");
    assert!(desk.ok("make --from old/r.json -o again.pdf").err.contains("page.md has changed"));
    assert!(desk.read("first.pdf") == desk.read("again.pdf"));
    desk.ok("make --from old/r.json --front old/page.md -o other.pdf");
    assert_eq!(page_of(&desk.pdf("other.pdf"), "Other"), 2);

    std::fs::remove_file(desk.path("old/page.md")).unwrap();
    std::fs::rename(desk.path("old"), desk.path("new")).unwrap();
    assert!(!desk.ok("make --from new/r.json -o moved.pdf").err.contains("warning"));
    assert!(desk.read("first.pdf") == desk.read("moved.pdf"));
    desk.write("new/art/a.png", png(40, 20, |_, _| QUARTERS[0]));
    assert!(desk.ok("make --from new/r.json -o changed.pdf").err.contains("a.png has changed"));
    std::fs::remove_file(desk.path("new/art/a.png")).unwrap();
    desk.refuses("make --from new/r.json", &["a.png has gone"]);
}
