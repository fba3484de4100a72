//! Generates puzzles. The random style fills a grid, removes clues while one solution remains, and searches on if
//! that is not enough. The crafted style starts from a layout.
//!
//! Each folder uses only those above it. To follow one puzzle through the code, start at `search/stages.rs`,
//! or for a crafted one at `craft/run.rs`.
//!
//! | Folder | What it does |
//! | --- | --- |
//! | `request` | Describes what a puzzle must be, and refuses what is impossible |
//! | `attempt` | Provides the random numbers, the budget and the draft that an attempt works with |
//! | `layouts` | Makes a full grid, with its regions, cages and marks |
//! | `difficulty` | Measures how near a draft is to its target |
//! | `strategies` | Changes a draft until it meets its recipe |
//! | `craft` | Designs a layout first, and then searches for its digits |
//! | `search` | Makes attempts until one succeeds, and verifies the puzzle |
//! | `batch` | Runs many searches in parallel, and delivers the puzzles in order and without repeats |
//! | `climb` | Replaces and sorts puzzles, so that a book gets harder as it goes |
//!
//! | Term | Meaning |
//! | --- | --- |
//! | recipe | What one puzzle must be: its kind, clues, symmetry, target and style |
//! | target | The difficulty that it must have: a level, a hardest technique, a rating, or the topics that it may use |
//! | attempt | One try at a recipe, from an empty grid, with random numbers of its own |
//! | budget | The work that a search may do. Work is counted, not timed, so that a seed gives the same result everywhere |
//! | draft | A solution with a choice of clues |
//! | orbit | A group of cells that a symmetry makes clues together or not at all |
//! | dig | To remove orbits of clues in random order, as long as one solution remains |

mod attempt;
mod batch;
mod climb;
mod craft;
mod difficulty;
mod layouts;
mod request;
mod search;
mod strategies;

pub(crate) use attempt::rng::VERSION;
pub(crate) use batch::{Batch, Known, PuzzleRequest, SearchCache, Seen};
pub use batch::{Errand, Findings, Pass, SharedSearch};
pub(crate) use climb::{Day, PHASES as CLIMB_PHASES};
pub(crate) use layouts::lines::example_lines;
pub(crate) use request::limits::{levels_of, suits_level, usual_levels};
pub(crate) use request::recipe::{Clues, Recipe, Target};
pub(crate) use request::style::Style;
pub(crate) use search::replacement::Graded;
pub(crate) use search::run::is_soon_found;

#[cfg(test)]
mod tests;
