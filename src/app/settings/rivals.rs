//! Says which settings replace each other, because they express the same choice in different ways.

use super::Key;
use crate::base::Setting::{self, *};

/// Two settings are rivals if they stand in different lists of one row. One layer may not set both.
const RIVALS: [&[&[Setting]]; 2] =
    [&[&[Symbols], &[Pictures], &[Words]], &[&[Difficulty, Technique, Rating], &[Step], &[Cycle]]];

/// Besides its rivals, each of these settings removes the listed ones from a lower layer. One layer may set both.
const DISPLACED: [(Setting, &[Setting]); 5] =
    [(Step, &[Clues]), (Clues, &[Step]), (Words, &[Count, Pages]), (Count, &[EndDate]), (Pages, &[EndDate])];

/// The ways to say how many puzzles there are. Choosing one of them, or a list of words, clears the others in a
/// form. This has no effect on how layers merge.
const AMOUNTS: [Setting; 3] = [Count, Pages, EndDate];

pub(super) fn are_rivals(one: Setting, other: Setting) -> bool {
    RIVALS.iter().any(|lists| {
        let places = [one, other].map(|setting| lists.iter().position(|list| list.contains(&setting)));
        matches!(places, [Some(first), Some(second)] if first != second)
    })
}

/// Returns whether a setting removes another that a lower layer sets.
pub(super) fn displaces(upper: Setting, lower: Setting) -> bool {
    are_rivals(upper, lower)
        || DISPLACED.iter().any(|(setting, others)| *setting == upper && others.contains(&lower))
}

impl Key {
    /// Returns the names of the keys that a form should clear when the user chooses this one.
    ///
    /// ```
    /// use sudokubook::{Command, keys};
    ///
    /// let count = keys(Command::Make).into_iter().find(|key| key.name() == "count").unwrap();
    /// assert_eq!(count.rivals(), ["pages", "end-date"]);
    /// ```
    pub fn rivals(&self) -> Vec<&'static str> {
        let chosen = self.setting;
        let sets_amount = chosen == Words || AMOUNTS.contains(&chosen);
        let gives_way =
            |other| are_rivals(chosen, other) || sets_amount && other != chosen && AMOUNTS.contains(&other);
        Setting::ALL.iter().copied().filter(|&other| gives_way(other)).map(Setting::name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_key_names_those_that_give_way() {
        assert_eq!(Key::of(EndDate).rivals(), ["count", "pages"]);
        assert_eq!(Key::of(Words).rivals(), ["count", "pages", "end-date", "symbols", "pictures"]);
        assert_eq!(Key::of(Rating).rivals(), ["step", "cycle"]);
        assert_eq!(Key::of(Step).rivals(), ["difficulty", "technique", "rating", "cycle"]);
        assert!(Key::of(Clues).rivals().is_empty());
    }
}
