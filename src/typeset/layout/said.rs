//! Finds which facts about a book its own words state already, so that a cover or a title page does not repeat them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::Kind;
use crate::typeset::lang::{Lang, capitalised};

/// The most letters that a plural or a case may add to a stem.
const MAX_ENDING: usize = 2;
/// A stem with this many letters also counts at the start of a compound, as in "Großdruckausgabe".
const LONG_STEM: usize = 6;
/// A word with fewer letters is no more than a link between others, as "de" is.
const MIN_STEM: usize = 4;

/// The words that the reader has seen already.
pub(super) struct Said<'a> {
    lang: &'a Lang,
    /// The words of each clause, in the form that [`words_of`] gives.
    clauses: Vec<Vec<String>>,
}

impl<'a> Said<'a> {
    pub fn new<'t>(lang: &'a Lang, texts: impl IntoIterator<Item = &'t str>) -> Self {
        let clauses = texts.into_iter().flat_map(|text| text.split([':', '(', ')', '–', '—', '·', '|']));
        Self { lang, clauses: clauses.flat_map(|it| it.split(", ")).map(words_of).collect() }
    }

    /// Returns whether the number is there, in figures or as a round number in words.
    pub fn has_count(&self, count: usize) -> bool {
        let figures = count.to_string();
        let is_there = |text: &str| self.has_run(&words_of(text), |word, wanted| word == wanted);
        let in_words =
            self.lang.word("cover-text.round-numbers").split(',').filter_map(|it| it.split_once('='));
        // "Two hundred" has "hundred" in it, so the longest that is there counts.
        let spelled = in_words.filter(|(_, words)| is_there(words)).max_by_key(|(_, words)| words.len());
        is_there(&figures) || spelled.is_some_and(|(number, _)| number.trim() == figures)
    }

    pub fn has_large_print(&self) -> bool {
        let others = self.lang.word("cover-text.large-print-names").split(',');
        others.chain([self.lang.word("book.large-print")]).any(|name| self.has_phrase(name))
    }

    /// Returns whether the easiest and the hardest of the levels are both named.
    pub fn has_levels(&self, levels: impl Iterator<Item = Level> + Clone) -> bool {
        let mut ends = levels.clone().min().into_iter().chain(levels.max());
        ends.all(|level| self.has_phrase(self.lang.level(level)))
    }

    /// Returns whether all the words that set a kind apart from the classic one are there.
    pub fn has_kind(&self, kind: Kind) -> bool {
        let name = short_name(self.lang, kind);
        let mut words = Vec::from_iter(name.split([' ', '-', '\u{a0}']));
        let is_telling =
            |word: &&str| word.chars().count() >= MIN_STEM || !word.chars().all(char::is_lowercase);
        words.retain(is_telling);
        words.iter().all(|word| self.has_phrase(word))
    }

    /// Returns whether the volume is named. A bare number must end a clause or follow a word such as "vol.".
    pub fn has_volume(&self, volume: &str) -> bool {
        let wanted = words_of(volume);
        let label = words_of(&self.lang.say("book.volume", &[("n", &"")])).concat();
        let is_number = wanted.len() == 1 && !volume.chars().any(char::is_lowercase);
        self.clauses.iter().any(|words| match is_number {
            true => {
                words.ends_with(&wanted)
                    || words.windows(2).any(|it| it[1] == wanted[0] && label.starts_with(&it[0]))
            }
            false => !wanted.is_empty() && words.windows(wanted.len()).any(|run| run == wanted),
        })
    }

    /// Returns whether the phrase's words are there in order, with any endings.
    pub fn has_phrase(&self, phrase: &str) -> bool {
        self.has_run(&words_of(phrase), is_form_of)
    }

    fn has_run(&self, wanted: &[String], matches: impl Fn(&str, &str) -> bool) -> bool {
        let is_wanted = |run: &[String]| run.iter().zip(wanted).all(|(word, wanted)| matches(word, wanted));
        !wanted.is_empty() && self.clauses.iter().any(|words| words.windows(wanted.len()).any(is_wanted))
    }
}

/// Names a kind without the word "sudoku", which a list of kinds would repeat for each.
pub(super) fn short_name(lang: &Lang, kind: Kind) -> String {
    let (name, sudoku) = (lang.kind_name(kind), lang.word("variant.classic"));
    let mut short = name.clone();
    for form in [sudoku.to_string(), sudoku.to_lowercase()] {
        for joined in [format!(" {form}"), format!("-{form}"), format!("{form} ")] {
            short = short.replacen(&joined, "", 1);
        }
    }
    if kind == Kind::CLASSIC { lang.word("cover-text.classic").into() } else { capitalised(&short) }
}

/// Splits text into words in lower case, without accents. "1,000" gives `1000`, and "16 × 16" gives `16x16`.
fn words_of(text: &str) -> Vec<String> {
    let plain: String = text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
    let plain = plain.replace('ß', "ss").replace('×', "x");
    let is_number = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_digit());
    let mut words: Vec<String> = Vec::new();
    for word in plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        let continues = |last: &str| {
            // In "Volume 2 100 Puzzles", the space does not stand between thousands.
            let is_marked = || word.starts_with('0') || !plain.contains(&format!("{last} {word}"));
            let is_thousands = is_number(last) && is_number(word) && word.len() == 3 && is_marked();
            is_thousands
                || is_number(last) && word == "x"
                || last.strip_suffix('x').is_some_and(is_number) && is_number(word)
        };
        match words.last_mut() {
            Some(last) if continues(last) => *last += word,
            _ => words.push(word.into()),
        }
    }
    words
}

/// Returns whether `word` is `base` in another number, gender or case, in any of the built-in languages.
fn is_form_of(word: &str, base: &str) -> bool {
    if base.chars().count() < MIN_STEM || !base.chars().all(char::is_alphabetic) {
        return word == base;
    }
    // In Portuguese, the plural of "fácil" is "fáceis".
    if base.strip_suffix("il").is_some_and(|stem| word.strip_prefix(stem) == Some("eis")) {
        return true;
    }
    let stem = base.strip_suffix(['a', 'e', 'i', 'o']).unwrap_or(base);
    word.strip_prefix(stem).is_some_and(|ending| ending.len() <= MAX_ENDING || stem.len() >= LONG_STEM)
}
