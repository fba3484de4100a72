//! Telling a title above a list, or a total under it, from its people.
//!
//! A sheet too many does little harm, and a child without one does much. So a doubtful line is a name.

use super::headings::{is_among, plain_words};
use super::rows::{Row, unnumbered};

const TITLE_WORDS: &str = "class classroom year grade list register roster room teacher school term names clase curso lista \
    colegio classe liste ecole klasse klassenliste schule turma escola elenco scuola";
const TOTAL_WORDS: &str = "total totale gesamt summe anzahl count pupils students children boys girls alumnos eleves schuler \
    alunos alunni";
const MOST_TITLE_ROWS: usize = 5;

fn has_figures(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// How many rows at the top are titles, in a list with no headings.
pub(super) fn title_rows(rows: &[Row]) -> usize {
    // A list of "Pupil 1" and "Pupil 2" has figures in its names.
    let is_rare = |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() < rows.len();
    let first_word = |row: &Row| plain_words(&row.text()).into_iter().next();
    let is_numbered = |row: &Row| has_figures(unnumbered(&row.text()));
    let is_alone = |row: &Row| row.filled().count() == 1;
    let has_title_word = |row: &Row| {
        let words = plain_words(&row.text());
        words.len() > 1 && words.iter().any(|word| is_among(word, TITLE_WORDS))
    };
    let is_title = |row: &&Row| {
        let text = row.text();
        let has_a_namesake =
            rows.iter().any(|other| other.line != row.line && first_word(other) == first_word(row));
        is_alone(row)
            && (text.starts_with('#')
                || text.contains(':')
                || has_title_word(row) && (is_rare(&has_title_word) || rows.len() == 2)
                || is_numbered(row) && !has_a_namesake && (is_rare(&is_numbered) || is_rare(&is_alone)))
    };
    rows.iter().take(MOST_TITLE_ROWS).take_while(is_title).count()
}

/// Such as "Total: 28", or a comment.
pub(super) fn is_a_remark(row: &Row) -> bool {
    let text = row.text();
    let words = plain_words(&text);
    let is_total = |word: &String| TOTAL_WORDS.split_whitespace().any(|known| known == word);
    text.starts_with("# ") || has_figures(&text) && !words.is_empty() && words.iter().all(is_total)
}
