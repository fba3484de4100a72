//! Telling which of an object's grids are puzzles, and which are other states of the same game.

use super::candidate::{Candidate, ENTRIES};
use super::node::Field;
use super::roles::{Role, has_word, words_of};
use crate::base::quoted;
use crate::sudoku::Grid;

/// An object with more grids than this is a collection, and they are not compared in pairs.
const MOST_COMPARED: usize = 64;

/// A truth value for each cell, and the name that it came under.
pub(super) struct Mask<'a> {
    pub key: &'a str,
    pub role: Role,
    pub cells: Vec<bool>,
}

/// A candidate, and which of the object's fields it came from.
pub(super) type Member = (usize, Candidate);

fn extends(later: &Grid, puzzle: &Grid) -> bool {
    let mut cells = puzzle.cells().iter().zip(later.cells());
    later.side() == puzzle.side() && cells.all(|(given, digit)| given.is_none() || given == digit)
}

fn lies_between(entries: &Grid, puzzle: &Grid) -> bool {
    let mut cells = puzzle.cells().iter().zip(entries.cells());
    entries.side() == puzzle.side() && cells.all(|(given, digit)| given.is_none() || digit.is_none())
}

/// Leaves only the givens of each grid, if the mask says where they are.
pub(super) fn apply_mask(mask: &Mask, members: &mut [Member]) {
    let is_inverse = mask.key.to_ascii_lowercase().contains("editable");
    let has_givens = members.iter().any(|(_, member)| member.role == Role::Givens);
    for (_, candidate) in members {
        let Ok(grid) = &candidate.givens else { continue };
        let cells = || grid.cells().iter().zip(&mask.cells);
        let fits = grid.cells().len() == mask.cells.len();
        if fits && (mask.role == Role::Givens || is_inverse) {
            if cells().all(|(digit, &is_set)| digit.is_some() || is_set == is_inverse) {
                candidate.givens =
                    Ok(cells().map(|(digit, &is_set)| digit.filter(|_| is_set != is_inverse)).collect());
                candidate.role = Role::Givens;
                continue;
            }
        } else if has_givens && mask.role == Role::Progress
            || [true, false]
                .into_iter()
                .any(|mark| cells().all(|(digit, &is_set)| digit.is_some() == (is_set == mark)))
        {
            continue;
        }
        if !candidate.is_secondary() {
            candidate.refuse(&format!(
                "{} marks some cells, and may be a rule or a player's entries",
                quoted(mask.key)
            ));
        }
    }
}

/// Drops solutions, progress and second spellings of a puzzle. `is_played` if the object shows signs of play.
pub(super) fn keep_puzzles(members: &mut Vec<Member>, is_played: bool) {
    if members.iter().any(|(_, member)| !member.is_secondary()) {
        members.retain(|(_, it)| !it.is_secondary() || it.givens.as_ref().is_ok_and(|grid| !grid.is_full()));
    }
    if (2..=MOST_COMPARED).contains(&members.len()) {
        compare(members);
    }
    for (_, member) in members {
        if is_played && matches!(member.role, Role::Board | Role::Unknown) {
            member.refuse(ENTRIES);
        }
    }
}

/// A grid that is named as a state of play, and is no state of the puzzles beside it. Among notes, or
/// between a previous and a next one, it is a puzzle too.
pub(super) fn weigh_other_games(members: &mut [Member], fields: &[Field]) {
    let is_progress = |(_, member): &Member| member.role == Role::Progress;
    if !members.iter().any(is_progress) || members.iter().all(|(_, member)| member.is_secondary()) {
        return;
    }
    let is_named =
        |index: usize, words| fields.get(index).is_some_and(|(key, _)| has_word(&words_of(key), words));
    let is_a_series = members.iter().any(|&(index, _)| is_named(index, "previous prev next"));
    let is_compared = members.len() <= MOST_COMPARED;
    for (index, member) in members.iter_mut().filter(|it| is_progress(it) && is_compared) {
        let is_a_puzzle = is_named(*index, "notes") || is_a_series && is_named(*index, "current");
        match fields.get(*index).filter(|(_, node)| node.at == member.at) {
            Some(_) if is_a_puzzle && member.is_plausible() => member.role = Role::Unknown,
            Some((key, _)) => member.refuse(&format!(
                "the grid under {} does not fit the puzzle beside it, so it may be another puzzle or a game \
                 in progress; rename or remove it",
                quoted(key)
            )),
            None => {}
        }
    }
}

fn compare(members: &mut Vec<Member>) {
    let mut is_dropped = vec![false; members.len()];
    for (first, second) in
        (0..members.len()).flat_map(|first| (0..MOST_COMPARED).map(move |second| (first, second)))
    {
        let Ok([(field, puzzle), (other_field, other)]) = members.get_disjoint_mut([first, second]) else {
            continue;
        };
        let (Ok(givens), Ok(grid)) = (&puzzle.givens, &other.givens) else { continue };
        // Marks can make two puzzles of the same givens.
        let has_own_marks = |it: &Candidate| !it.rules.marks.is_empty() || !it.rules.cages.is_empty();
        if has_own_marks(puzzle) && has_own_marks(other) {
            continue;
        }
        if field == other_field || is_dropped[first] || is_dropped[second] || puzzle.is_secondary() {
            continue;
        }
        // Nearly any grid extends one with next to no givens.
        let is_same_game =
            extends(grid, givens) && (other.is_secondary() || givens.clue_count() + 1 >= givens.side());
        if other.role == Role::Progress && lies_between(grid, givens) {
            is_dropped[second] = true;
        } else if is_same_game && grid == givens {
            is_dropped[second] = puzzle.role < other.role || puzzle.role == Role::Givens;
        } else if is_same_game && (grid.is_full() || puzzle.role < other.role) {
            is_dropped[second] = true;
            if !grid.is_full() {
                puzzle.role = Role::Givens;
            }
        } else if is_same_game {
            other.refuse("this grid adds digits to one beside it, and it is unclear whether they are givens");
        }
    }
    let mut is_dropped = is_dropped.into_iter();
    members.retain(|_| is_dropped.next() == Some(false));
}
