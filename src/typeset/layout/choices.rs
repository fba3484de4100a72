//! What the layout decides for itself before there are puzzles, and then keeps to.

use super::page_breaks::PageBreaks;

/// The layout's own decisions, with an item for each section.
#[derive(Debug, Clone)]
pub(crate) struct LayoutChoices {
    pub breaks: PageBreaks,
    pub(super) rule_aids: Vec<RuleAids>,
}

/// What a section adds to the words of its rules, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RuleAids {
    None,
    /// The letters of a word or a run, above puzzles that have no rules there. The examples include these too.
    Letters,
    /// The solved example that takes the least height.
    SmallExample,
    LargeExample,
}

impl LayoutChoices {
    /// Takes a step down from the most that any section adds to its rules. Returns `false` if none adds anything.
    pub(super) fn reduce_rule_aids(&mut self) -> bool {
        let most = self.rule_aids.iter().copied().max();
        let mut lesser = [RuleAids::SmallExample, RuleAids::Letters, RuleAids::None].into_iter();
        let Some(less) = lesser.find(|&aids| Some(aids) < most) else { return false };
        for aids in &mut self.rule_aids {
            *aids = less.min(*aids);
        }
        true
    }
}
