use super::*;
use crate::base::Setting;

const ARABIC: &[u8] = include_bytes!("../../../tests/fixtures/fonts/arabic.ttf");
const HEBREW: &[u8] = include_bytes!("../../../tests/fixtures/fonts/hebrew.ttf");
const HINDI: &[u8] = include_bytes!("../../../tests/fixtures/fonts/hindi.ttf");
const JAPANESE: &[u8] = include_bytes!("../../../tests/fixtures/fonts/japanese.otf");
const GARAMOND: &[u8] = include_bytes!("../../../tests/fixtures/fonts/garamond.otf");

fn before_lato(first: Font) -> Fonts {
    Fonts::new(vec![first, Font::built_in(BuiltInFont::Lato)], &FontRole::ALL.map(|_| vec![0, 1]))
}

fn fonts(data: &[u8]) -> Fonts {
    before_lato(Font::new("test".into(), Setting::Font, data.into()).unwrap())
}

fn lato() -> Fonts {
    before_lato(Font::built_in(BuiltInFont::Lato))
}

fn style() -> TextStyle {
    TextStyle::regular(pt(10.0))
}

fn clusters(fonts: &Fonts, text: &str, style: TextStyle) -> Vec<String> {
    fonts.line(text, style, Point::ORIGIN).clusters().map(|(_, text)| text.into()).collect()
}

fn ids(fonts: &Fonts, text: &str) -> Vec<u16> {
    fonts.line(text, style(), Point::ORIGIN).glyphs.iter().map(|glyph| glyph.id).collect()
}

#[test]
fn latin_is_kerned_and_has_ligatures_unless_it_is_spaced() {
    let fonts = lato();
    let width = |text| fonts.width(text, style());
    assert!(width("AV") < width("A") + width("V") - pt(0.3));
    assert_eq!(clusters(&fonts, "fix", style()), ["fi", "x"]);
    assert_eq!(clusters(&fonts, "fix", style().spaced()), ["f", "i", "x"]);
    assert!((fonts.width("HH H", style().spaced()) - width("HH H") - pt(3.0)).abs() < pt(0.001));
}

#[test]
fn arabic_joins_and_is_never_spaced() {
    let fonts = fonts(ARABIC);
    assert_eq!(clusters(&fonts, "سو", style()), ["و", "س"]);
    assert!(ids(&fonts, "سو").iter().all(|id| !ids(&fonts, "س و").contains(id)));
    assert_eq!(fonts.width("سودوكو", style().spaced()), fonts.width("سودوكو", style()));
}

#[test]
fn a_hindi_vowel_goes_before_its_consonant() {
    let fonts = fonts(HINDI);
    assert_eq!(clusters(&fonts, "कि", style()), ["कि"]);
    assert_eq!(ids(&fonts, "कि")[1..], ids(&fonts, "क"));
}

#[test]
fn numbers_and_latin_keep_their_order_within_hebrew() {
    let fonts = fonts(HEBREW);
    assert_eq!(clusters(&fonts, "סוד 12 ab", style()).concat(), "ab 12 דוס");
    assert_eq!(clusters(&fonts, "ab סוד לי", style()).concat(), "ab יל דוס");
    assert_eq!(ids(&fonts, "(ס)")[0], ids(&fonts, "(")[0], "brackets are mirrored");
}

#[test]
fn every_line_of_a_hebrew_paragraph_is_at_the_right() {
    let fonts = fonts(HEBREW);
    let mut rights = Vec::new();
    let frame = Column::new(&fonts, pt(50.0), Align::Left).text("סודוקו Sudoku לילדים\nab", style()).finish();
    frame.walk(&mut |_, line| rights.push(line.ink().unwrap().right > pt(48.0)));
    assert_eq!(rights, [true, true, true, false]);
}

#[test]
fn japanese_breaks_between_characters_but_not_before_a_stop() {
    let lines = fonts(JAPANESE).wrap("数独の本。「やさしい」", style(), pt(41.0));
    assert_eq!(lines, ["数独の", "本。「や", "さしい」"]);
}

#[test]
fn lines_end_at_spaces_and_hyphens_and_in_a_word_only_if_they_must() {
    let fonts = lato();
    let wrap = |text, room| fonts.wrap(text, style(), fonts.width(room, style()));
    assert_eq!(wrap("one two three\n\nfour", "one two"), ["one two", "three", "", "four"]);
    assert_eq!(wrap("a well-kept", "a well-ke"), ["a well-", "kept"]);
    assert_eq!(wrap("in 10–20", "in 10–2"), ["in", "10–20"]);
    assert_eq!(wrap("in row\u{a0}8", "in row "), ["in", "row\u{a0}8"]);
    assert_eq!(wrap("HHHHH H", "HH"), ["HH", "HH", "H", "H"]);
    assert_eq!(wrap("HH H", ""), ["H", "H", "H"]);
}

#[test]
fn digits_are_lining_figures_in_text_and_in_cells() {
    let fonts = fonts(GARAMOND);
    let font = &fonts.all()[0];
    assert!(font.metrics(font.glyph('9').unwrap()).bottom < -0.1, "its usual 9 hangs low");
    for digit in '0'..='9' {
        let mut run = GlyphRun::new(style());
        run.push_centred(&fonts[FontRole::Givens], digit, Point::ORIGIN);
        let [glyph] = run.glyphs[..] else { panic!("{digit} is not one glyph") };
        assert_eq!((glyph.font, vec![glyph.id]), (0, ids(&fonts, &digit.to_string())));
        let metrics = font.metrics(glyph.id);
        assert!(metrics.bottom > -0.04 && metrics.top > 0.55, "{digit}: {metrics:?}");
    }
}

#[test]
fn every_built_in_font_is_sound_and_lato_fills_its_gaps() {
    for font in BuiltInFont::ALL {
        let fonts = fonts(font.data());
        let text = "0 · – × ’\u{202f}Ωμέγα Судоку";
        fonts.require(text).unwrap();
        let run = fonts.line(text, style(), Point::ORIGIN);
        assert!(run.glyphs[0].font == 0 && run.glyphs.iter().all(|glyph| glyph.id != Font::NOTDEF));
        let greek = fonts.line("Ωμέγα", style(), Point::ORIGIN).glyphs;
        assert!(greek.iter().all(|glyph| glyph.font == greek[0].font), "{font:?} mixes fonts in a word");
        assert_eq!(fonts.require("数").unwrap_err().key(), Some("font"));
    }
}
