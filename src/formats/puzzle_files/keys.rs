//! Tells what the name of a JSON key, an XML element or a table's column says about its value.
//!
//! Names are matched whole, ignoring case and punctuation. A name that is not listed here is [`Key::Other`].

use crate::puzzle::sudoku::{Variant, Variants};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    /// The givens, or a mask that is true for each given.
    Givens,
    Puzzle,
    /// A grid that may be the puzzle or the state of play.
    Board,
    /// A grid whose cells are not in the order of its rows.
    Transposed,
    Solution,
    /// A grid with a player's entries.
    Progress,
    /// A mask that is true for each cell that is not a given.
    Editable,
    /// A sign that someone has played.
    Play,
    /// Earlier grids, which may be states of play or other puzzles.
    History,
    /// The names of rules, all of which must be known.
    Variant,
    /// The rules, by their names or in words.
    Rules,
    /// A word that may or may not name a variant.
    Category,
    /// An object whose keys count as if they stood in its place.
    Options,
    Regions,
    Cages,
    Marks,
    /// A flag for a variant that we have.
    Flag(Variant),
    /// A rule that we lack, or that cannot be read from this key.
    Unsupported,
    Title,
    Author,
    /// A value that is never a rule or a damaged puzzle, though it may be a long number or a link.
    Label,
    Other,
}

const NAMES: [(Key, &str); 20] = [
    (
        Key::Givens,
        "given givens isgiven clues initial original start starting fixed isfixed locked readonly \
        prefilled preset unsolved mission",
    ),
    (Key::Puzzle, "puzzle puzzles quiz quizzes question questions sudoku sudokus problem problems"),
    (Key::Board, "board grid cells values rows matrix"),
    (Key::Transposed, "columns cols boxes"),
    (Key::Solution, "solution solutions solved answer answers full completed lösung loesung solución"),
    (Key::Progress, "current state progress user player entries guesses working saved"),
    (Key::Editable, "editable iseditable"),
    (Key::Play, "moves elapsed timeelapsed elapsedtime timer mistakes"),
    (Key::History, "history undo redo undostack redostack notes candidates pencilmarks hint hints steps"),
    (Key::Variant, "variant variants variation constraint constraints"),
    (Key::Rules, "rule rules ruleset"),
    (Key::Category, "type kind mode category tags"),
    (Key::Options, "meta metadata options settings config"),
    (Key::Regions, "regions"),
    (Key::Cages, "cages"),
    (Key::Marks, "marks"),
    (
        Key::Unsupported,
        "antiqueen antibishop argyle arrows clone entropicline extraregion fortress inequalities killercage \
        killercages littlekillersum lockout nabner sandwichsum thermometer thermometers thermos toroidal whisper zipper",
    ),
    (Key::Title, "title"),
    (Key::Author, "author setter"),
    (
        Key::Label,
        "id uid uuid key no number index name date time times created updated seed hash version url \
        link source sourceurl stats size width height symmetry difficulty rating score",
    ),
];

/// These name a variant only where a variant is expected, and not as a key or a heading.
const EVERYDAY_WORDS: &str = "x between butterfly flower frame offset outside quads windmill";

impl Key {
    pub fn of(name: &str) -> Self {
        let name = normalize(name);
        let listed = |name: &str| NAMES.iter().find(|(_, names)| is_among(name, names)).map(|&(key, _)| key);
        // `solutionGrid` and `initial_board` mean what their first words do.
        let first_word =
            || ["grid", "board", "cells", "state", "puzzle"].iter().find_map(|it| name.strip_suffix(it));
        let of_grid =
            |key: &Key| matches!(key, Self::Givens | Self::Puzzle | Self::Solution | Self::Progress);
        let flag = || {
            variant_named(&name)
                .filter(|&it| it != Variant::Classic && !is_among(&name, EVERYDAY_WORDS))
                .map(Self::Flag)
        };
        listed(&name).or_else(|| listed(first_word()?).filter(of_grid)).or_else(flag).unwrap_or(Self::Other)
    }

    /// Returns whether it may change the rules of a puzzle beside it.
    pub fn is_rule(self) -> bool {
        use Key::*;
        matches!(self, Variant | Rules | Regions | Cages | Marks | Flag(_) | Unsupported)
    }
}

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

/// Returns the letters and figures in lower case. The sign at the end of `diagonal+` is kept.
pub(super) fn normalize(name: &str) -> String {
    let name = name.trim();
    let sign = name.chars().next_back().filter(|last| matches!(last, '+' | '-'));
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).chain(sign).collect()
}

/// Looks up one variant, written as `anti-knight`, `antiKnight` or `Anti-Knight Sudoku`.
pub(super) fn variant_named(name: &str) -> Option<Variant> {
    let name = normalize(name);
    let name = name.strip_suffix("sudoku").or(name.strip_prefix("sudoku")).unwrap_or(&name);
    let is_ours = |variant: &&Variant| variant.name().bytes().filter(|&byte| byte != b'-').eq(name.bytes());
    let is_an_alias = |variant: &&Variant| !name.is_empty() && is_among(name, variant.descriptor().aliases);
    Variant::KNOWN.iter().find(|variant| is_ours(variant) || is_an_alias(variant)).copied()
}

/// Looks up a list of variants, such as `killer+diagonal`. The error is the part that is no name.
pub(super) fn variants_named(names: &str) -> Result<Variants, &str> {
    let parts = names.split(['+', ',']).map(str::trim).filter(|name| !name.is_empty());
    parts.map(|name| variant_named(name).ok_or(name)).collect()
}
