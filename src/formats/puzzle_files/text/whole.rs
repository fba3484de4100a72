//! Reads whole grids that stand on one line.

use super::damage::{describe, is_pencil_marks, is_run_word};
use super::words::{Word, longest_run, spellings, trimmings};
use crate::formats::puzzle_files::symbols::{Symbol, decode, is_cell_count, is_plausible, is_run};
use crate::formats::puzzle_files::{Reading, samurai};
use crate::puzzle::sudoku::{Digit, Grid, Size};

/// Returns the line's grids, and a fault for any damaged one beside them. A solution beside a puzzle is left out.
pub(super) fn grids_in(words: &[Word], has_links: bool) -> Vec<Reading<Grid>> {
    let spread = [Digit::MAX_COUNT, 16, 9].into_iter().find_map(|side| spread_grids(words, side));
    let mut grids = spread.unwrap_or_default();
    if grids.is_empty() {
        grids.extend(words.iter().filter_map(|word| grid_of_word(word, words.len() == 1)));
        if !grids.is_empty() || has_links {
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
    let cells = spellings(std::slice::from_ref(word)).find(|cells| is_cell_count(cells.len()))?;
    // A line of dashes is a rule, and dots after a word are a place to write in.
    if !cells.iter().any(|symbol| symbol.is_filled()) {
        return (is_alone && word.text.starts_with(['.', '0'])).then(|| decode(&cells));
    }
    // What fits no grid, and is no run of cells either, is a checksum or a serial number.
    Some(decode(&cells)).filter(|grid| grid.is_ok() || is_run_word(word) || cells.len() < word.length())
}

/// Reads grids whose cells, boxes or rows are separate words.
fn spread_grids(words: &[Word], side: usize) -> Option<Vec<Reading<Grid>>> {
    if words.len() < 4 || words.iter().map(|word| word.text.len().max(1)).sum::<usize>() < 16 {
        return None;
    }
    let (run, _) = longest_run(words, side);
    let others = words.iter().filter(|&word| !run.as_ptr_range().contains(&std::ptr::from_ref(word)));
    if others.clone().filter(|word| word.cell.is_some()).count() >= 12
        || others.clone().any(is_run_word)
        || is_pencil_marks(words)
    {
        return None;
    }
    grids_of_run(run).or_else(|| {
        // Where a word is dropped, the grid must show that this was right, and no other choice may.
        let is_label =
            |marker: &Option<Symbol>| matches!(marker, None | Some(Symbol::Number(_) | Symbol::Blank('-')));
        let runs = trimmings(run, words).filter(|(marker, _)| is_label(marker));
        let mut choices = runs.filter_map(|(_, run)| grids_of_run(run)).filter(|it| are_sound(it));
        choices.next().filter(|_| choices.next().is_none())
    })
}

fn are_sound(grids: &[Reading<Grid>]) -> bool {
    grids.iter().all(|grid| grid.as_ref().is_ok_and(is_plausible))
}

/// Reads words of one length as one grid, or as several of one size.
fn grids_of_run(run: &[Word]) -> Option<Vec<Reading<Grid>>> {
    let symbols = spellings(run).next()?;
    // Four words of sixteen cells are four 4x4 grids, and no 8x8.
    let width = run[0].packed.as_ref().map_or(0, Vec::len);
    let is_even = run.iter().all(|word| word.packed.as_ref().is_some_and(|it| it.len() == width));
    if symbols.len() > run.len() && (!is_even || width > Digit::MAX_COUNT || (width, run.len()) == (16, 4)) {
        return None;
    }
    let counts = Size::ALL.map(Size::cells).into_iter().chain([samurai::EXTENT.pow(2)]).rev();
    let is_list = |&count: &usize| symbols.len() == 2 * count || count == 81 && symbols.len() % count == 0;
    let count =
        Some(symbols.len()).filter(|&count| is_cell_count(count)).or(counts.into_iter().find(is_list))?;
    let grids = Vec::from_iter(symbols.chunks(count).map(decode));

    // A row of a table may happen to have as many fields as a grid has cells, but it repeats no digit.
    let digits = Vec::from_iter(symbols.iter().filter(|symbol| symbol.is_filled()));
    let repeats = || digits.iter().enumerate().any(|(index, digit)| digits[..index].contains(digit));
    let is_grid = if run.iter().any(|word| word.text.is_empty()) {
        are_sound(&grids) && repeats()
    } else {
        is_run(&symbols) && (count >= 81 || grids.iter().all(Result::is_ok))
    };
    let has_stray_letters = count <= 81 && symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_)));
    (is_grid && !has_stray_letters).then_some(grids)
}
