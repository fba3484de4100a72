//! Reads whole grids that stand on one line.

use super::damage::{describe, is_pencil_marks, is_run_word};
use super::words::{Word, longest_run, spellings, trimmings};
use crate::base::message;
use crate::formats::puzzle_files::Reading;
use crate::formats::puzzle_files::symbols::{
    Symbol, are_small_grids, decode, has_boxes, is_cell_count, is_plausible, is_run,
};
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
    // A solution does not stand in for a puzzle beside it that cannot be read.
    if let [Ok(only)] = &grids[..]
        && only.is_full()
        && words.iter().flat_map(|word| &word.packed).flatten().count() >= 2 * only.topology().listed_count()
        && !has_links
        && words.iter().filter(|word| word.length() > Digit::MAX_COUNT).count() <= 1
    {
        return vec![Err(message!("cells.no-grid"))];
    }
    if grids.iter().flatten().any(|grid| !grid.is_full()) {
        grids.retain(|grid| !grid.as_ref().is_ok_and(Grid::is_full));
    }
    grids
}

/// Reads a word that has a character, or two, for each cell of a grid.
fn grid_of_word(word: &Word, is_alone: bool) -> Option<Reading<Grid>> {
    let cells = spellings(std::slice::from_ref(word)).filter(|cells| is_cell_count(cells.len())).last()?;
    // A line of dashes is a rule, as is a round number of dots. Dots after a word are a place to write in.
    if !cells.iter().any(|symbol| symbol.is_filled()) {
        let is_rule = !word.text.starts_with(['.', '0']) || [25, 100].contains(&cells.len());
        return (is_alone && !is_rule).then(|| decode(&cells));
    }
    // What fits no grid, and is no run of cells either, is a checksum or a serial number. What is no 5x5 may be a
    // row of a 25x25.
    let is_damaged = || cells.len() != 25 && (is_run_word(word) || cells.len() < word.length());
    Some(decode(&cells)).filter(|grid| grid.is_ok() || is_damaged())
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
    let is_label =
        |marker: &Option<Symbol>| matches!(marker, None | Some(Symbol::Number(_) | Symbol::Blank('-')));
    let runs = trimmings(run, words).filter(|(marker, _)| is_label(marker));
    let mut choices = Vec::from_iter(runs.filter_map(|(_, part)| Some((part, grids_of_run(part)?))));
    // Where a word is dropped or a blank is not written, the grid must show that this was right.
    let has_empty_fields = |part: &[Word]| part.iter().any(|word| word.text.is_empty());
    let is_plain = |part: &[Word]| part.len() == run.len() && !has_empty_fields(part);
    choices
        .retain(|(part, grids)| is_plain(part) || grids.iter().all(|it| it.as_ref().is_ok_and(is_plausible)));
    // If a word could be dropped from either end, nothing says which is the grid.
    let (part, grids) = choices.pop().filter(|_| choices.is_empty())?;

    // A row of a table may happen to have as many fields as a grid has cells, but it repeats no digit.
    let symbols = spellings(part).next()?;
    let digits = Vec::from_iter(symbols.iter().filter(|symbol| symbol.is_filled()));
    let repeats = || digits.iter().enumerate().any(|(index, digit)| digits[..index].contains(digit));
    Some(grids).filter(|_| if has_empty_fields(part) { repeats() } else { is_run(&symbols) })
}

/// Reads words of one length as one grid, or as several of one size.
fn grids_of_run(run: &[Word]) -> Option<Vec<Reading<Grid>>> {
    let symbols = spellings(run).next()?;
    // Four words of sixteen cells are four 4x4 grids, and no 8x8.
    let width = run[0].packed.as_ref().map_or(0, Vec::len);
    let is_even = run.iter().all(|word| word.packed.as_ref().is_some_and(|it| it.len() == width));
    let are_grids = width > Digit::MAX_COUNT || run.len() < width && are_small_grids(width, &symbols);
    if symbols.len() > run.len() && (!is_even || are_grids) {
        return None;
    }
    // Cells that make two grids, or several 9x9s, overlap only if the user says so. Five 9x9s always do.
    let total = symbols.len();
    let is_list = |&count: &usize| total == 2 * count || count == 81 && total % count == 0 && total != 405;
    let counts = Size::ALL.into_iter().filter(|&size| has_boxes(size)).map(Size::cells).chain([441]);
    let count = counts.rev().find(is_list).or(is_cell_count(total).then_some(total))?;
    let grids = Vec::from_iter(symbols.chunks(count).map(decode));
    let has_stray_letters = count <= 81 && symbols.iter().any(|symbol| matches!(symbol, Symbol::Letter(_)));
    (!has_stray_letters && (count >= 81 || grids.iter().all(Result::is_ok))).then_some(grids)
}
