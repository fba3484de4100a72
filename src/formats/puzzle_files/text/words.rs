//! Splits a line into words, and tells which of them are cells.

use crate::formats::puzzle_files::symbols::Symbol;
use crate::puzzle::sudoku::Size;

const DELIMITERS: [char; 4] = [',', ';', '\t', '&'];
/// These part two words, as a space does, and mean nothing themselves.
const FRAME: [char; 11] = ['|', '"', '\'', '`', '<', '>', '{', '}', ',', ';', '&'];
/// These part two words unless they are inside a label, as in `18:22` or `(3)`.
const PUNCTUATION: [char; 6] = ['[', ']', '(', ')', ':', '/'];

/// In a line whose blanks are empty fields, one of them is among any so many words.
const MAX_BLANKS_APART: usize = 81;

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
        let has_case =
            |test: fn(char) -> bool| text.contains(|it: char| test(it) && !matches!(it, 'x' | 'X'));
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
    let counts = DELIMITERS.into_iter().rev().map(|delimiter| (delimiter, count_of(delimiter, line)));
    counts.max_by_key(|&(_, count)| count).filter(|&(_, count)| count >= 3).map(|(delimiter, _)| delimiter)
}

/// Counts an ASCII character in a line.
pub(super) fn count_of(character: char, line: &str) -> usize {
    line.bytes().filter(|&byte| byte == character as u8).count()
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
        // Among empty fields, one that holds only a remark such as ` # hard` may be an empty cell too.
        // So is what stands before another delimiter, where a second grid begins.
        let is_remark =
            |word: &Word| field.starts_with([' ', '\t']) && word.cell.is_none() && !word.is_cells(9);
        let begins_grid = |word: &Word| field.starts_with([',', ';']) && word.cell.is_some();
        if words.get(before).is_some_and(|word| is_remark(word) || begins_grid(word))
            && words.iter().rev().take(MAX_BLANKS_APART).any(|word| word.text.is_empty())
        {
            words.insert(before, Word::new(""));
        }
        match &mut words[before..] {
            [] => words.push(Word::new("")),
            // A dash after a field's cell begins a remark.
            [first, dash, next, ..] if first.cell.is_some() && dash.text == "-" && next.cell.is_none() => {
                *dash = Word::label("-");
            }
            _ => {}
        }
    }
    words
}

fn push_words(text: &str, line: &str, words: &mut Vec<Word>) {
    for chunk in text.split(|it: char| it.is_whitespace() || FRAME.contains(&it)).filter(|it| !it.is_empty())
    {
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

/// Returns the length of a label that shares the first field with a cell, as in `2. 5,3` or `grid = array([5,3`.
fn label_length(row: &str, delimiter: char) -> usize {
    let first = row.split(delimiter).next().unwrap_or_default();
    let is_number = |word: &str| {
        word.strip_suffix('.').or(word.strip_prefix('#')).is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let marker =
        first.split_once(' ').filter(|(word, rest)| is_number(word) || *word == "-" && !rest.is_empty());
    let ends_label =
        |it| "=:)".contains(it) || DELIMITERS.contains(&it) || "([{".contains(it) && first.contains('=');
    let end = first.rfind(ends_label);
    let end = end.filter(|&end| !first[..end].trim().is_empty());
    end.or(marker.map(|(word, _)| word.len())).map_or(0, |end| end + 1)
}

/// Returns the longest stretch of words that are cells of a grid with this side, and the length of its rival, the
/// next longest.
pub(super) fn longest_run(words: &[Word], side: usize) -> (&[Word], usize) {
    let length = |run: &[Word]| run.iter().map(|word| word.length().max(1)).sum::<usize>();
    let mut runs = Vec::from_iter(words.split(|word| !word.is_cells(side)));
    runs.sort_by_key(|run| length(run));
    (runs.pop().unwrap_or_default(), runs.pop().map_or(0, length))
}

/// Returns the run, and what is left of it without a number or a bullet before it, or the start of a remark or a
/// delimiter after it. Each comes with the number or bullet that it has lost.
pub(super) fn trimmings<'a>(
    run: &'a [Word],
    words: &[Word],
) -> impl Iterator<Item = (Option<Symbol>, &'a [Word])> {
    let is_no_cell = |last: &Word| {
        let is_rating = last.text.contains('.') && last.text.parse::<f32>().is_ok() && last.text.len() <= 4;
        let is_followed = words.last().is_some_and(|it| !std::ptr::eq(last, it));
        last.text.is_empty() || is_followed && (last.text == "-" || is_rating)
    };
    // The first words of a remark may be made of a large grid's letters.
    let is_prose = |word: &&Word| word.cell.is_none() && word.text.chars().all(char::is_alphabetic);
    let before_prose = &run[..run.len() - run.iter().rev().take_while(is_prose).count()];
    let shorter = before_prose.split_last().filter(|(last, _)| is_no_cell(last)).map(|(_, rest)| rest);
    let marker = |word: &Word| match word.cell {
        Some(Symbol::Number(_) | Symbol::Letter(_) | Symbol::Blank('-' | '*')) => word.cell,
        _ => word.text.trim_end_matches('.').parse::<u32>().is_ok().then_some(Symbol::Number(0)),
    };
    [Some(run), Some(before_prose).filter(|it| it.len() < run.len()), shorter].into_iter().flatten().flat_map(
        move |run| {
            let marked = run.split_first().and_then(|(first, rest)| Some((Some(marker(first)?), rest)));
            [Some((None, run)), marked].into_iter().flatten().filter(|(_, run)| !run.is_empty())
        },
    )
}

/// Returns the cells of the words in each way that they can be spelled: with a word for each, with a character
/// for each, and, in a large grid, with two characters for each.
pub(super) fn spellings(run: &[Word]) -> impl Iterator<Item = Vec<Symbol>> {
    let by_word: Option<Vec<_>> = run.iter().map(|word| word.cell).collect();
    let has_long_word = run.iter().any(|word| word.text.len() > 1);
    let by_character: Option<Vec<_>> =
        run.iter().map(|word| word.packed.as_deref().filter(|_| has_long_word)).collect();
    let by_character = by_character.map(|words| words.concat()).filter(|cells| cells.len() > run.len());
    let is_large = |count: usize| {
        Size::ALL.iter().any(|size| size.side() > 9 && [2 * size.side(), 2 * size.cells()].contains(&count))
    };
    let pair = |pair| {
        Symbol::parse(
            str::from_utf8(pair).ok().filter(|it| it.len() == 2 && (!it.ends_with('.') || *it == ".."))?,
        )
    };
    let by_pair = (by_character.as_ref().filter(|cells| is_large(cells.len())))
        .and_then(|_| run.iter().flat_map(|word| word.text.as_bytes().chunks(2)).map(pair).collect());
    [by_word, by_character, by_pair].into_iter().flatten().filter(|cells| !cells.is_empty())
}

/// Returns whether the chunk is a date, a time, a UUID, the start of a remark, or a number such as `3:`, `3)` or
/// `(3)`.
fn is_label(chunk: &str, is_first: bool, line: &str) -> bool {
    if chunk.len() < 2 {
        return false;
    }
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
    (8..=10).contains(&text.len())
        && ['-', '.', '/'].into_iter().any(|mark| match Vec::from_iter(text.split(mark))[..] {
            [first, middle, last] => {
                is_day(middle) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
            }
            _ => false,
        })
}

/// Strips Markdown's `**` from around a digit or a grid, unless stars are its blanks.
fn without_emphasis(text: &str) -> &str {
    let inner = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inner.filter(|inner| inner.len() >= 16 && !inner.contains('*')).unwrap_or(text)
}
