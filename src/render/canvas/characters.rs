//! Looks up the Unicode properties that text layout needs: script, direction and visibility.

use harfrust::Script;
use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};
use unicode_normalization::char::is_combining_mark;

/// No character below this one is written from right to left.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
pub(super) const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
pub(super) const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// Returns a character's script, or `None` if scripts share it, as they do digits, punctuation, spaces and
/// accents.
pub(super) fn script_of(character: char) -> Option<Script> {
    Some(harfrust::unicode::script(character.into()))
        .filter(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script))
}

/// Returns whether a script has capitals as tall as the Latin ones.
pub(super) fn has_capitals(script: Script) -> bool {
    [Script::LATIN, Script::GREEK, Script::CYRILLIC].contains(&script)
}

/// Returns whether a script's letters stand apart, so that letter spacing breaks no join.
pub(super) fn can_be_spaced(script: Script) -> bool {
    let others = [
        Script::ARMENIAN,
        Script::GEORGIAN,
        Script::HEBREW,
        Script::HAN,
        Script::HIRAGANA,
        Script::KATAKANA,
        Script::HANGUL,
    ];
    has_capitals(script) || others.contains(&script)
}

/// Returns whether a character needs no glyph because it only affects its neighbours, as joiners, direction
/// marks and variation selectors do.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0100}'..='\u{e01ef}')
}

/// Returns whether a character must stay in the same font, and on the same line, as the one before it.
pub(super) fn joins_previous(character: char) -> bool {
    is_combining_mark(character) || is_invisible(character)
}

pub(super) fn has_right_to_left(text: &str) -> bool {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    text.chars().any(|c| c >= FIRST_RIGHT_TO_LEFT && matches!(bidi_class(c), R | AL | AN | RLE | RLI | RLO))
}

/// Returns whether a paragraph runs from right to left, which its first letter decides.
pub(super) fn runs_right_to_left(text: &str) -> bool {
    has_right_to_left(text) && get_base_direction(text) == Direction::Rtl
}
