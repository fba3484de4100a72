use proptest::prelude::*;

use super::BuiltInTheme;
use crate::app::settings::{NameOrFile, Settings};
use crate::base::Result;
use crate::render::canvas::FontSource;
use crate::testing::seeded;
use crate::typeset::spec::{Ink, Theme};

fn own(toml: &str) -> Result<Theme> {
    let files = Settings::new().with_file("looks/mine.toml", toml.as_bytes()).files;
    Theme::load(&NameOrFile::File("looks/mine.toml".into()), &files)
}

#[test]
fn each_built_in_theme_has_every_key_and_no_other() {
    for theme in BuiltInTheme::ALL {
        let built_in = Theme::load(&NameOrFile::BuiltIn(theme), &Settings::new().files).unwrap();
        assert_eq!(format!("{:?}", own(theme.toml()).unwrap()), format!("{built_in:?}"));
    }
}

#[test]
fn a_file_changes_only_what_it_names() {
    let theme =
        own("Based_On = 'Modern'\n[Colours]\ntabs = 'Accent 40 %'\n[fonts]\ntitles = 'My.ttf'").unwrap();
    assert_eq!((theme.inks.tabs, theme.inks.boxes), (Ink::Accent(0.4), Ink::Accent(0.1)));
    assert_eq!(theme.fonts[3], FontSource::File("looks/My.ttf".into()));
    assert_eq!(own("sizes.digit = '0,7'").unwrap().sizes.digit, 0.7);
}

#[test]
fn a_mistake_is_named_with_its_line_and_its_way_out() {
    for (toml, saying) in [
        (
            "[sizes]\n\nheadng = 2",
            "line 3: \"sizes.headng\" is not a key of a theme\n  hint: did you mean heading, under [sizes]?",
        ),
        ("emblem = 'box'", "did you mean emblem, under ["),
        ("[fonts]\nbased-on = 'plain'", "did you mean based-on, above the first heading?"),
        ("based-on = 'fancy'", "use one of elegant, modern, playful, clear, plain"),
        ("[sizes]\ndigit = 3", "line 2: sizes.digit: \"3\" is not a number from 0.4 to 0.9"),
        ("[sizes]\ndigit = nan", "is not a number"),
        ("[colors]\ntitles = '#ff0000'", "--color chooses the accent"),
        ("[colors]\nshade = 'white'", "use 10% to 40%"),
        ("[captions]\npuzzle = '{numbr}'", "did you mean {number}?"),
        ("[fonts]\ntext = 'Arial'", "serif-italic"),
        ("[pens]\nline = 1pt", "line 2: cannot read"),
        ("# nothing", "says nothing"),
    ] {
        let message = own(toml).unwrap_err().to_string();
        assert!(message.contains(saying) && message.contains("hint: "), "{toml}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn fuzz_any_theme_gives_a_book_or_a_clear_error(
        theme in prop::sample::select(&BuiltInTheme::ALL[..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), "[0-6](\\.[0-9])?|\"(|none|wave|dots|field|bubbles|round|[1-9]0%|[0-9]{1,2}(mm|pt))\"|true"), 1..4),
        paper in "a4|a6|60x200mm",
    ) {
        let mut lines: Vec<String> = theme.toml().lines().map(String::from).collect();
        for (place, value) in changes {
            let line = place.get_mut(&mut lines);
            if let Some((key, _)) = line.split_once(" = ") {
                *line = format!("{key} = {value}");
            }
        }
        let settings = crate::testing::settings(&format!("seed=1 size=6 count=2 difficulty=easy,medium paper={paper} theme=t.toml"));
        match crate::Book::new(&settings.with_file("t.toml", lines.join("\n").as_bytes()), &()) {
            Ok(book) => prop_assert!(book.drawings(crate::Part::Pages, &()).unwrap().svg(0).is_some()),
            Err(error) => prop_assert!(error.to_string().contains("hint: "), "{}", error),
        }
    }
}
