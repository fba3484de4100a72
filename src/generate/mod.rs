//! Making puzzles: fill a fresh grid, dig clues out of it, and search onward if that is not enough.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | recipe | What one puzzle must be: its kind, clues, symmetry and target |
//! | target | What the grader must say of it: a level, a hardest technique, the topics it may need |
//! | request | A recipe with its place in the book: a stream, such as a section, and an index in that |
//! | search | The attempts at one request, until one succeeds or the budget is gone |
//! | attempt | One try, from an empty grid, with random numbers of its own |
//! | work | Counted steps, which stand in for time. An budget is the work that a search may do |
//! | draft | A solution with a choice of clues |
//! | orbit | Cells that a symmetry makes clues together or not at all |
//! | dig | To take orbits out in random order, keeping one solution |
//! | goal | The number of clues to end with |
//! | stamina | The changes that an attempt may try in vain before it gives up |
//! | repair | For a kind with more than houses: to change a draft where the grader is stuck, until it is not |
//! | hunt | For a classic 9x9 with one technique: to find a draft that uses it, and then mend its clues |
//! | plot | A set or a fish that is marked out in a solution, for a draft to be grown around |
//! | idle | Said of a rule or a mark that the puzzle does not need |
//! | gate | The check of a finished puzzle against its recipe, apart from the search |
//! | batch | Many searches, delivered in order and without repeats. A worker takes a block of them |
//! | slope | The puzzles that follow one plan of clues, and so climb together |
//! | aim | A level and an effort that a place on a slope calls for. Unlike a target, it may be missed |
//! | refit | A trade of a finished puzzle for one that is nearer to its aim |
//!
//! To follow a puzzle through the code, start at `attempt.rs`.

mod attempt;
mod batch;
mod climb;
mod difficulty;
mod layouts;
mod request;
mod search;
mod strategies;

pub(crate) use attempt::rng::VERSION;
pub(crate) use batch::{Batch, PuzzleRequest, SearchMemory, Seen};
pub(crate) use climb::{Day, PHASES as CLIMB_PHASES};
pub(crate) use request::limits::usual_levels;
pub(crate) use request::recipe::{Clues, Recipe, Target};
pub(crate) use search::replacement::Graded;
pub(crate) use search::run::is_soon_found;

#[cfg(test)]
mod tests;
