//! Holds what every attempt at a puzzle works with: random numbers, a budget of work, and a draft to dig.

pub(super) mod context;
pub(super) mod draft;
pub(super) mod rng;
pub(super) mod work;
