//! Defines the types that describe a sudoku. The rest of the code uses their terms.
//!
//! A *cell* holds a *digit*. A *house* is a set of cells that holds every digit once: a row, a column,
//! a box or jigsaw region, a diagonal or a window. A *cage* is a set of cells with different digits and
//! usually a stated sum. Two cells are *peers*, and *see* each other, when a rule says that they differ: they
//! share a house, a cage or a renban, or are a forbidden chess move apart. *Neighbours* share an edge.
//! A *candidate* is a digit that a cell may still take. The printed digits are *clues*, or *givens*.
//!
//! A [`Variant`] names one rule, and `variant.rs` is their table, as `mark_kind.rs` is that of the
//! kinds of mark. [`Variants`] is a set of them, empty for
//! classic, and a [`Kind`] is a size with such a set. A puzzle's [`Rules`] are its kind with its own regions,
//! cages and [`Mark`]s, and its [`Shape`] is those rules indexed for solving, where each mark has become a
//! [`Constraint`]. `Rules::flaw` says why rules from a file cannot be used, and a shape needs rules with no flaw.
//!
//! The *board* is the square that the cells lie in, and its *extent* is its number of rows. That equals the *side*,
//! which is the number of digits, unless the board has several grids that overlap. A variant makes such a board by
//! listing its grids' *corners*.
//!
//! A [`Cell`] counts along the board's rows, so `cell.row(kind.extent())` holds for every kind. A [`Grid`] has a
//! place for each row and column of the board, and its gaps stay empty. Its [`Topology`] tells which places are
//! cells, where the grids lie, and their *text order*: grid by grid, as a grid is written and as
//! `Grid::from_listed` reads it. Two boards may have the same extent, or the same number of symbols.
//!
//! Other people's puzzles fit in as follows.
//!
//! | They have | It is |
//! | --- | --- |
//! | One diagonal | `falling-diagonal` (from the top left) or `rising-diagonal` |
//! | Extra regions | `extra-regions`, with an `extra-region` mark for each. One that is too small for a house only makes peers |
//! | Cages here and there, or with no sum | `killer`, with [`Cage::NO_SUM`] |
//! | Dots, or X and V, whose absence says nothing | `kropki-pairs`, `consecutive-pairs` or `xv-pairs` |
//! | The negative rule for one colour of dot | `kropki-pairs` with `non-consecutive` (white) or `non-double` (black). A dot of either colour lifts it |
//! | Lines that cross or branch | A mark for each path. A renban or a whisper may also come back to a cell |
//!
//! A cell's *position* is its number within one house, and a *crossing* is where two houses share several
//! cells. An *orbit* is the cells that a symmetry maps onto each other.

mod cage;
mod cell;
mod cell_set;
mod combinations;
mod constraint;
mod descriptor;
mod digit;
mod flaws;
mod geometry;
mod grid;
mod house;
mod kind;
mod mark;
mod mark_form;
mod mark_kind;
mod puzzle;
mod rule;
mod rules;
mod shape;
mod size;
mod symmetry;
mod topology;
mod variant;
mod variants;

#[cfg(test)]
mod tests;

pub use cage::Cage;
pub(crate) use cage::{CAGE_WORDS, CageCells};
pub(crate) use cell::{Candidate, Cell};
pub(crate) use cell_set::{CellBits, CellSet, NARROW, WIDE};
pub(crate) use constraint::{Constraint, Origin};
pub(crate) use descriptor::{Craft, Ends, ExtraHouses, Family, Motifs, Strength};
pub(crate) use digit::{Digit, DigitSet, bits};
pub(crate) use grid::Grid;
pub(crate) use house::{Crossing, House, HouseId, HouseKind, HouseSet, Positions};
pub(crate) use kind::{Kind, no_such_combination};
pub(crate) use mark::Mark;
pub(crate) use mark_form::{MarkForm, Outlook, Reach};
pub(crate) use mark_kind::{Label, MarkKind, Total};
pub use puzzle::Puzzle;
pub(crate) use rule::{Fit, Partners, Relation, Rule, Trail, narrow_to_sets};
pub(crate) use rules::Rules;
pub(crate) use shape::Shape;
pub(crate) use size::Size;
pub(crate) use symmetry::{Orbit, Symmetry};
pub(crate) use topology::Topology;
pub(crate) use variant::Variant;
pub(crate) use variants::Variants;
