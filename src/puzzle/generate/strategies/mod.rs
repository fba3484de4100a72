//! Changes a draft until it meets its recipe, where one dig is not enough. `search/stages.rs` picks the strategy.
//!
//! | Strategy | Used for |
//! | --- | --- |
//! | `steer` | A level or a technique, unless a row below applies |
//! | `redig` | Fewer clues than one dig reaches, on any grid but the classic 9x9 |
//! | `few_clues`, `walk` | A classic 9x9 with fewer than 24 clues |
//! | `by_technique`, `grow`, `planted` | A classic 9x9 whose hardest step is a given technique |
//! | `sift` | A hard classic 9x9 that replaces an easier puzzle |
//! | `repair`, `changes` | Rules under which digging is slow, such as those with marks |
//! | `pattern` | Clues in given cells |
//! | `add_clues` | More clues than a hard puzzle is found with |

pub(super) mod add_clues;
pub(super) mod by_technique;
mod changes;
mod few_clues;
mod grow;
pub(super) mod pattern;
mod planted;
pub(super) mod redig;
pub(super) mod repair;
pub(super) mod sift;
pub(super) mod steer;
pub(super) mod walk;
