//! Splits a line into words, and tells which of them are cells.

use crate::formats::puzzle_files::symbols::Symbol;

const DELIMITERS: [char; 4] = [',', ';', '\t', '&'];
/// These part two words, as a space does, and mean nothing themselves.
const FRAME: &str = "|\"'`<>{},;&";
/// These part two words unless they are inside a label, as in `18:22` or `(3)`.
const PUNCTUATION: [char; 6] = ['[', ']', '(', ')', ':', '/'];

pub(super) struct Word {
    /// The text is empty for a field that has nothing between its delimiters.
    pub text: String,
    /// Whether its form makes it a label, though its characters could be cells.
    pub is_label: bool,
    /// The word read as one cell, such as `12` or `null`.
    pub cell: Option<Symbol>,
    /// The word read as a cell for each character.
    pub packed: Option<Vec<Symbol>>,
}

impl Word {
    fn new(text: &str) -> Self {
        let text = without_emphasis(text);
        let has_case = |test: fn(char) -> bool| text.contains(|it: char| test(it) && !"xX".contains(it));
        let is_mixed_case = has_case(char::is_lowercase) && has_case(char::is_uppercase);
        let packed = Symbol::parse_packed(text).filter(|symbols| !is_mixed_case && !symbols.is_empty());
        Self { text: text.into(), is_label: false, cell: Symbol::parse(text), packed }
    }

    fn label(text: &str) -> Self {
        Self { text: text.into(), is_label: true, cell: None, packed: None }
    }

    /// Returns whether it can be one or more cells of a grid with this side.
    pub fn is_cells(&self, side: usize) -> bool {
        // A number that is too high is a damaged cell, but a letter that is too high is a word.
        let fits = |symbol: &Symbol| matches!(symbol, Symbol::Number(_)) || symbol.fits(side);
        self.cell.as_ref().is_some_and(fits) || self.packed.as_ref().is_some_and(|it| it.iter().all(fits))
    }

    pub fn length(&self) -> usize {
        self.text.chars().count()
    }
}

/// Returns the delimiter of a table's row: the commonest of `,`, `;`, tab and `&`, if there are three or more.
pub(super) fn delimiter(line: &str) -> Option<char> {
    let counts = DELIMITERS.into_iter().rev().map(|delimiter| (delimiter, line.matches(delimiter).count()));
    counts.max_by_key(|&(_, count)| count).filter(|&(_, count)| count >= 3).map(|(delimiter, _)| delimiter)
}

pub(super) fn split(line: &str) -> Vec<Word> {
    let delimiter = delimiter(line);
    let mut words = Vec::new();
    // The comma after the closing bracket of an array's row parts no cells.
    let closed = line.trim_end_matches([' ', ',', ';', ']', '}', ')']);
    let row = match line[closed.len()..].find([']', '}', ')']) {
        Some(bracket) => &line[..=closed.len() + bracket],
        None => line,
    };
    let Some(delimiter) = delimiter else {
        push_words(row, line, &mut words);
        return words;
    };
    let (label, row) = row.split_at(label_length(row, delimiter));
    push_words(label, line, &mut words);
    words.extend((!label.is_empty()).then(|| Word::label(":")));
    for field in row.split(delimiter) {
        let before = words.len();
        push_words(field, line, &mut words);
        if words.len() == before {
            words.push(Word::new(""));
        }
    }
    words
}

fn push_words(text: &str, line: &str, words: &mut Vec<Word>) {
    for chunk in text.split(|it: char| it.is_whitespace() || FRAME.contains(it)) {
        if is_label(chunk, words.is_empty(), line) {
            words.push(Word::label(chunk));
            continue;
        }
        for (index, side) in chunk.split('=').enumerate() {
            words.extend((index > 0).then(|| Word::label("=")));
            words.extend(side.split(PUNCTUATION).filter(|part| !part.is_empty()).map(Word::new));
        }
    }
}

/// Returns the length of a label that shares the first field with a cell, as in `2. 5,3` or `grid = 5,3`.
fn label_length(row: &str, delimiter: char) -> usize {
    let first = row.split(delimiter).next().unwrap_or_default();
    let is_number = |word: &str| word.strip_suffix('.').is_some_and(|it| it.parse::<u32>().is_ok());
    let marker =
        first.split_once(' ').filter(|(word, rest)| is_number(word) || *word == "-" && !rest.is_empty());
    let end = first.rfind(|it| it == '=' || it == ':' || it == ')' || DELIMITERS.contains(&it));
    let end = end.filter(|&end| !first[..end].trim().is_empty());
    end.or(marker.map(|(word, _)| word.len())).map_or(0, |end| end + 1)
}

/// Returns the stretches of words that are cells of a grid with this side.
pub(super) fn runs(words: &[Word], side: usize) -> impl Iterator<Item = &[Word]> {
    words.split(move |word| !word.is_cells(side)).filter(|run| !run.is_empty())
}

/// Reads the words as exactly `count` cells: one for each word, for each character, or for each two characters.
pub(super) fn cells(run: &[Word], count: usize) -> Option<Vec<Symbol>> {
    if run.len() == count {
        return run.iter().map(|word| word.cell).collect();
    }
    let length: usize = run.iter().map(|word| word.packed.as_ref().map(Vec::len)).sum::<Option<_>>()?;
    if length == count {
        Some(run.iter().flat_map(|word| word.packed.iter().flatten()).copied().collect())
    } else if length == 2 * count && [12, 16, 25].iter().any(|&side| count == side || count == side * side) {
        let pairs = run.iter().flat_map(|word| word.text.as_bytes().chunks(2));
        pairs
            .map(|pair| {
                Symbol::parse(
                    str::from_utf8(pair)
                        .ok()
                        .filter(|it| it.len() == 2 && (!it.ends_with('.') || *it == ".."))?,
                )
            })
            .collect()
    } else {
        None
    }
}

/// Drops the last word of a run if it begins a remark, as in `- check this` or `2.6 medium`.
pub(super) fn without_remark<'a>(run: &'a [Word], words: &[Word]) -> Option<&'a [Word]> {
    let (last, rest) = run.split_last()?;
    let is_followed = !std::ptr::eq(last, words.last()?);
    let is_rating = last.text.contains('.') && last.text.parse::<f32>().is_ok() && last.text.len() <= 4;
    (is_followed && (last.text == "-" || is_rating)).then_some(rest)
}

/// Returns whether the chunk is a date, a time, a UUID, the start of a remark, or a number such as `3:`, `3)` or
/// `(3)`.
fn is_label(chunk: &str, is_first: bool, line: &str) -> bool {
    let is_number = |text: &str| (1..=6).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit());
    let is_in = |open: char, close: char| {
        let inner = chunk.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        inner.is_some_and(is_number) && line.matches(open).count() == 1
    };
    let is_time = chunk.contains(':') && chunk.len() <= 8 && chunk.split(':').all(is_number);
    let is_uuid = chunk.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    chunk.strip_suffix(':').is_some_and(is_number)
        || is_first && chunk.strip_suffix(')').is_some_and(is_number)
        || is_in('(', ')')
        || is_in('[', ']')
        || chunk.starts_with("//")
        || chunk.starts_with("/*")
        || is_time
        || is_uuid
        || is_date(chunk.split('T').next().unwrap_or_default())
}

/// Returns whether the text is a year, a month and a day, or the reverse, with `-`, `.` or `/` between them.
fn is_date(text: &str) -> bool {
    let is_year = |part: &str| part.len() == 4 && matches!(part.parse(), Ok(1900..=2099u32));
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31u32));
    text.len() <= 10
        && ['-', '.', '/'].into_iter().any(|mark| match Vec::from_iter(text.split(mark))[..] {
            [first, middle, last] => {
                is_day(middle) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
            }
            _ => false,
        })
}

/// Strips Markdown's `**` from around a digit or a grid, unless stars are its blanks.
pub(super) fn without_emphasis(text: &str) -> &str {
    let inner = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inner.filter(|inner| inner.len() >= 16 && !inner.contains('*')).unwrap_or(text)
}
