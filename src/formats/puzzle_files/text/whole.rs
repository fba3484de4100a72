//! Reads whole grids that stand on one line.

use super::damage::{describe, is_pencil_marks, is_run_word};
use super::lines::Line;
use super::words::{Word, cells, runs, without_remark};
use crate::formats::puzzle_files::symbols::{Symbol, decode, is_cell_count, is_plausible, is_run};
use crate::formats::puzzle_files::{Reading, samurai};
use crate::puzzle::sudoku::{Digit, Grid, Size};

/// Returns the line's grids, and a fault for any damaged one beside them. A solution beside a puzzle is left out.
pub(super) fn grids_in(line: &Line) -> Vec<Reading<Grid>> {
    let words = &line.words[..];
    let mut grids = spread_grids(words);
    if grids.is_empty() {
        grids.extend(words.iter().filter_map(|word| grid_of_word(word, words.len() == 1)));
        if !grids.is_empty() || !line.links.is_empty() {
            let damaged =
                words.iter().filter(|word| is_run_word(word) && grid_of_word(word, false).is_none());
            grids.extend(damaged.map(|word| Err(describe(std::slice::from_ref(word)))));
        }
    }
    if grids.iter().flatten().any(|grid| !grid.is_full()) {
        grids.retain(|grid| !grid.as_ref().is_ok_and(Grid::is_full));
    }
    grids
}

/// Reads a word that has a character, or two, for each cell of a grid.
fn grid_of_word(word: &Word, is_alone: bool) -> Option<Reading<Grid>> {
    let packed = word.packed.as_ref()?;
    if !is_cell_count(packed.len()) {
        let count = Some(packed.len() / 2).filter(|&count| count > 81 && is_cell_count(count))?;
        return cells(std::slice::from_ref(word), count).map(|symbols| decode(&symbols));
    }
    // A line of dashes is a rule, and dots after a word are a place to write in.
    if !packed.iter().any(|symbol| symbol.is_filled()) {
        return (is_alone && word.text.starts_with(['.', '0'])).then(|| decode(packed));
    }
    // What fits no grid, and is no run of cells either, is a checksum or a serial number.
    Some(decode(packed)).filter(|grid| grid.is_ok() || is_run_word(word))
}

/// Reads grids whose cells, boxes or rows are separate words.
fn spread_grids(words: &[Word]) -> Vec<Reading<Grid>> {
    if words.len() < 4 || is_pencil_marks(words) {
        return Vec::new();
    }
    for side in [Digit::MAX_COUNT, 16, 9] {
        let Some(run) = runs(words, side).max_by_key(|run| run.len()) else { continue };
        let others = words.iter().filter(|&word| !run.as_ptr_range().contains(&std::ptr::from_ref(word)));
        let has_other_cells = others.clone().filter(|word| word.cell.is_some()).count() >= 12
            || others.clone().any(is_run_word);
        let mut grids = Vec::from_iter(trimmings(run, words).filter_map(grids_of_run));
        // Where a word was dropped, the grid must show that this was right.
        if grids_of_run(run).is_none() {
            grids.retain(|grids| grids.iter().all(|grid| grid.as_ref().is_ok_and(is_plausible)));
            grids.truncate(usize::from(grids.len() == 1));
        }
        if let Some(grids) = grids.into_iter().next().filter(|_| !has_other_cells) {
            return grids;
        }
    }
    Vec::new()
}

/// Returns the run, and what is left of it without a number before it, or a remark or a delimiter after it.
fn trimmings<'a>(run: &'a [Word], words: &[Word]) -> impl Iterator<Item = &'a [Word]> {
    let without_delimiter = run.split_last().filter(|(last, _)| last.text.is_empty()).map(|(_, rest)| rest);
    let ends = [Some(run), without_remark(run, words), without_delimiter].into_iter().flatten();
    ends.flat_map(|run| {
        let is_label =
            |word: &Word| word.text == "-" || word.text.trim_end_matches('.').parse::<u32>().is_ok();
        [Some(run), run.split_first().filter(|(first, _)| is_label(first)).map(|(_, rest)| rest)]
    })
    .flatten()
}

/// Reads words of one length as one grid, or as several of one size.
fn grids_of_run(run: &[Word]) -> Option<Vec<Reading<Grid>>> {
    // Four words of sixteen cells are four 4x4 grids, and no 8x8.
    let width = |word: &Word| word.packed.as_ref().map(Vec::len);
    let symbols = cells(run, run.len()).filter(|symbols| !symbols.is_empty()).or_else(|| {
        let width = width(run.first()?).filter(|&first| run.iter().all(|word| width(word) == Some(first)))?;
        cells(run, run.len() * width).filter(|_| width <= Digit::MAX_COUNT && (width, run.len()) != (16, 4))
    })?;
    let counts = Size::ALL.map(Size::cells).into_iter().chain([samurai::EXTENT.pow(2)]).rev();
    let is_list = |&count: &usize| symbols.len() == 2 * count || count == 81 && symbols.len() % count == 0;
    let count =
        Some(symbols.len()).filter(|&count| is_cell_count(count)).or(counts.into_iter().find(is_list))?;
    let grids = Vec::from_iter(symbols.chunks(count).map(decode));

    // A row of a table may happen to have as many fields as a grid has cells, but it repeats no digit.
    let digits = Vec::from_iter(symbols.iter().filter(|symbol| symbol.is_filled()));
    let repeats = || digits.iter().enumerate().any(|(index, digit)| digits[..index].contains(digit));
    let is_sound = |grid: &Reading<Grid>| grid.as_ref().is_ok_and(is_plausible);
    let could_be_row = run.iter().any(|word| word.text.is_empty());
    let is_grid = if could_be_row {
        grids.iter().all(is_sound) && repeats()
    } else {
        is_run(&symbols) && (count >= 81 || grids.iter().all(Result::is_ok))
    };
    let has_stray_letters = count <= 81 && symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_)));
    (is_grid && !has_stray_letters).then_some(grids)
}
