//! Crafts a puzzle: designs its layout first, and then searches for digits that make it work.
//!
//! Start at `run.rs`. docs/development/crafting.md explains the method.
//!
//! | Term | Meaning |
//! | --- | --- |
//! | idea | What a puzzle is to look like, such as concentric rings with a run among the givens |
//! | design | What stays while digits are sought: the symmetry, regions, cages and motifs |
//! | sketch | A design with figures, clues and digits that some solution fits. It may have other solutions too |
//! | cost | How far a sketch is from a finished puzzle with a good solving path |
//! | ambition | How much is asked of a design's look. It falls as the allowance of work is used up |

mod design;
mod judge;
mod labels;
mod moves;
pub(super) mod run;
mod screen;
mod sketch;
