//! Defines a recipe: the kind, clues, symmetry and difficulty that one puzzle must have.

use std::ops::RangeInclusive;

use super::limits;
use super::style::{self, Style};
use crate::base::{Message, message};
use crate::puzzle::grade::{Grade, Level, Rating, RatingRange, Technique, TechniqueSet};
use crate::puzzle::sudoku::{CellSet, Digit, DigitSet, Grid, Kind, Puzzle, Symmetry, Variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Clues {
    /// Any number of clues that suits the kind and the target.
    Usual,
    Exactly(usize),
    Minimal,
    /// Clues in exactly these cells, which the user calls a pattern.
    At(CellSet),
}

impl Clues {
    /// Returns whether the clues are a count or `minimal`. Only then can the difficulty follow them through a
    /// book.
    pub fn are_planned(self) -> bool {
        matches!(self, Self::Exactly(_) | Self::Minimal)
    }

    pub(crate) fn pattern(self) -> Option<CellSet> {
        if let Self::At(places) = self { Some(places) } else { None }
    }
}

/// The difficulty that a puzzle must have, as the grader judges it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Target {
    pub level: Option<Level>,
    /// The technique of the hardest step.
    pub technique: Option<Technique>,
    /// The rating of the hardest step.
    pub rating: Option<RatingRange>,
    /// The topics that its steps may come from.
    pub topics: TechniqueSet,
}

impl Target {
    pub const ANY: Self = Self { level: None, technique: None, rating: None, topics: TechniqueSet::ALL };

    /// Returns the ratings that the hardest step may have.
    pub fn ratings(&self) -> RangeInclusive<Rating> {
        let bounds = [
            self.level.map(|level| level.ratings().into_inner()),
            self.technique.map(|technique| (technique.lowest(), technique.highest())),
            self.rating.map(|range| (range.least, range.most)),
        ];
        let narrowed = |all: (Rating, Rating), own: (Rating, Rating)| (all.0.max(own.0), all.1.min(own.1));
        let (least, most) = bounds.into_iter().flatten().fold((Rating::ZERO, Rating::MAX), narrowed);
        least..=most
    }

    /// Returns the highest rating that the grader must look for, to tell whether a puzzle meets the target.
    pub(crate) fn ceiling(&self) -> Rating {
        if self.accepts_any_extreme() {
            return *Level::Diabolical.ratings().end();
        }
        let taught = Technique::all().iter().filter(|technique| self.topics.contains(technique.topic()));
        let top = *self.ratings().end();
        if self.is_limited_to_taught() {
            taught.map(|it| it.highest()).max().unwrap_or(top).min(top)
        } else {
            top
        }
    }

    /// Returns whether the target is the extreme level and nothing else. It is then enough that the steps of
    /// the lower levels get stuck. If some topics were barred, being stuck would show only that one of those is
    /// needed.
    pub(crate) fn accepts_any_extreme(&self) -> bool {
        *self == Self { level: Some(Level::Extreme), ..Self::ANY }
    }

    /// Adds the technique that the rating implies, since the search needs it to choose its clues and its
    /// strategy. A rating implies one if it is below that of hidden singles, or is exactly that of a rare
    /// subset or fish.
    pub fn with_implied_technique(self, kind: Kind) -> Self {
        let (least, most) = self.ratings().into_inner();
        let is_implied = |technique: &Technique| {
            let is_simple = most < Technique::HiddenSingle.lowest();
            let is_rare = least == most && limits::is_rare(*technique);
            (is_simple || is_rare)
                && technique.applies_to(kind.variant())
                && (least..=most).contains(&technique.lowest())
        };
        let implied = Technique::all().iter().copied().filter(is_implied).max_by_key(|it| it.lowest());
        Self { technique: self.technique.or(implied), ..self }
    }

    pub fn is_limited_to_taught(&self) -> bool {
        self.topics != TechniqueSet::ALL
    }

    /// Returns the level that is asked for, or else the one that the technique or the rating implies.
    pub fn likely_level(&self) -> Option<Level> {
        let is_implied = self.technique.is_some() || self.rating.is_some();
        self.level.or_else(|| is_implied.then(|| self.ratings().start().level()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "errands", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Recipe {
    pub kind: Kind,
    pub clues: Clues,
    /// With `None`, a crafted puzzle gets the symmetry of its design. A random one gets a half turn where that is
    /// cheap, and otherwise no symmetry.
    pub symmetry: Option<Symmetry>,
    pub target: Target,
    pub style: Style,
}

impl Recipe {
    /// Returns whether a finished puzzle is one that the recipe could have given. It is graded only if that matters.
    pub fn is_met_by(&self, puzzle: &Puzzle, grade: impl FnOnce() -> Grade) -> bool {
        let filled = puzzle.givens.filled();
        let has_the_clues = match self.clues {
            Clues::Exactly(count) => filled.len() == count,
            Clues::At(cells) => filled == cells,
            Clues::Usual | Clues::Minimal => true,
        };
        let is_symmetric = |symmetry: Symmetry| {
            let mut orbits = symmetry.orbits(self.kind.topology()).iter();
            orbits.all(|orbit| orbit.cells().iter().all(|cell| filled.contains(*cell) == orbit.is_in(filled)))
        };
        let is_on_target = |grade: Grade| match grade.hardest {
            Some((rating, technique)) => {
                self.target.ratings().contains(&rating)
                    && self.target.technique.is_none_or(|it| it == technique.topic() || it == technique)
            }
            None => self.target.accepts_any_extreme(),
        };
        puzzle.kind() == self.kind
            && has_the_clues
            && self.symmetry.is_none_or(is_symmetric)
            && (self.target == Target::ANY || is_on_target(grade()))
    }

    /// Returns the recipe in the crafted style, if the random style cannot meet it.
    pub fn crafted_if_needed(self) -> Self {
        let crafted = Self { style: Style::Crafted, ..self };
        if crafted.must_be_crafted() { crafted } else { self }
    }

    /// Returns whether the recipe is crafted, and asks for what the random style cannot give: a symmetric layout,
    /// very few clues, or a small diabolical killer.
    pub(crate) fn must_be_crafted(&self) -> bool {
        let binds_the_layout =
            self.symmetry.is_some_and(|it| it != Symmetry::None) && style::has_layout(self.kind);
        let is_rare_killer = self.kind.variant() == Variant::Killer
            && self.kind.side() == 6
            && self.fewest_clues() == 0
            && self.target == Target { level: Some(Level::Diabolical), ..Target::ANY };
        self.style == Style::Crafted && (self.has_very_few_clues() || binds_the_layout || is_rare_killer)
    }

    /// Returns whether it asks for fewer clues than the random style reaches.
    pub(crate) fn has_very_few_clues(&self) -> bool {
        !matches!(self.clues, Clues::Usual | Clues::Minimal)
            && self.fewest_clues() < limits::min_random_clues(self.kind, Symmetry::None)
    }

    /// Returns whether crafting is tried. It is not where the request leaves no room for it, and a strategy of the
    /// random style is made for the case.
    pub(crate) fn is_worth_crafting(&self) -> bool {
        /// The deductions that guide the search hold a cell's candidates in 16 bits.
        const MAX_SIDE: usize = 16;
        const CLUES_BELOW_DIGGING: usize = 2;
        let Self { kind, clues, target, .. } = *self;
        let has_room = match clues {
            Clues::Minimal => style::has_layout(kind),
            Clues::At(_) => style::has_layout(kind) || target != Target::ANY,
            Clues::Exactly(clues) => {
                kind.variant().is_arithmetic() || clues + CLUES_BELOW_DIGGING >= limits::min_dug_clues(kind)
            }
            Clues::Usual => true,
        };
        let is_rare = target.technique.is_some_and(|it| limits::is_rare(it) || it == Technique::Swordfish)
            || target.likely_level() > Some(Level::Expert) && target.level.is_none();
        self.must_be_crafted()
            || self.style == Style::Crafted && kind.side() <= MAX_SIDE && has_room && !is_rare
    }

    /// Returns whether trials have shown that a search for this recipe succeeds.
    pub fn is_known_to_succeed(&self) -> bool {
        self.asks_only_for_stated_clues() || self.asks_only_for_a_usual_level()
    }

    fn asks_only_for_a_usual_level(&self) -> bool {
        let level = self.target.level;
        let plain = Self {
            kind: self.kind,
            clues: Clues::Usual,
            symmetry: None,
            target: Target { level, ..Target::ANY },
            style: self.style,
        };
        *self == plain
            && self.uses_repair()
            && self.kind.variant().only().is_some()
            && level <= Some(Level::Expert)
    }

    /// Returns whether the recipe asks for nothing but a documented clue count. Those are all reached, at some
    /// level, with a half turn or no symmetry.
    fn asks_only_for_stated_clues(&self) -> bool {
        self.target == Target::ANY
            && self.clues.pattern().is_none()
            && !self.must_be_crafted()
            && self.kind.variant().only().is_some_and(|it| it <= Variant::Killer)
            && !self.uses_repair()
            && matches!(self.chosen_symmetry(), Symmetry::None | Symmetry::Rotational)
    }

    /// Returns whether the puzzle is made by the `repair` strategy, because digging would be slow.
    pub(crate) fn uses_repair(&self) -> bool {
        let variants = self.kind.variant();
        if variants == Variant::Killer {
            return self.target.likely_level() == Some(Level::Expert);
        }
        // If its clues cannot move, a draft needs marks or cages to have anything to repair.
        let is_drawn = variants.has_marks() || variants.has_cages();
        is_drawn
            || self.clues.pattern().is_none()
                && (!variants.has_only_houses() || self.kind.side() == Digit::MAX_COUNT)
    }

    pub(crate) fn chosen_symmetry(&self) -> Symmetry {
        if let Some(symmetry) = self.symmetry {
            return symmetry;
        }
        let half_turn_is_cheap = match self.clues {
            _ if !Symmetry::Rotational.fits(self.kind.topology()) => false,
            _ if self.kind == Kind::CLASSIC && self.target.technique.is_some_and(limits::is_rare) => false,
            Clues::Usual => !self.has_few_clues_among_marks(),
            // If no pair of clues can be removed, a single clue still might be, so the puzzle would not be
            // minimal.
            Clues::Minimal | Clues::At(_) => false,
            Clues::Exactly(clues) => {
                Symmetry::Rotational.allows(self.kind.topology(), clues)
                    && !self.has_few_clues_among_marks()
                    && limits::is_half_turn_cheap(self.kind, self.target.likely_level(), clues)
            }
        };
        if half_turn_is_cheap { Symmetry::Rotational } else { Symmetry::None }
    }

    /// Returns whether the variant leaves so few clues that nobody would notice a symmetry, and each clue must
    /// stand just where it is needed.
    fn has_few_clues_among_marks(&self) -> bool {
        const FEW: usize = 6;
        let variants = self.kind.variant();
        variants.is_arithmetic() && variants != Variant::Killer && self.fewest_clues() < FEW
    }

    /// Returns the acceptable clue counts, whether or not the symmetry allows them. Returns `None` for a
    /// minimal puzzle, which has as many as it needs.
    pub(crate) fn clue_counts(&self) -> Option<RangeInclusive<usize>> {
        match self.clues {
            Clues::Exactly(clues) => Some(clues..=clues),
            Clues::At(places) => Some(places.len()..=places.len()),
            Clues::Minimal if self.kind.variant().has_cages() => Some(0..=0),
            Clues::Minimal => None,
            Clues::Usual => {
                let of_technique =
                    self.target.technique.and_then(|it| limits::clues_for_technique(self.kind, it));
                let level = self.target.likely_level();
                let crafted = style::usual_clues(self.kind, level).filter(|_| self.style == Style::Crafted);
                of_technique.or(crafted).or_else(|| Some(limits::usual_clues(self.kind, level)))
            }
        }
    }

    /// Returns a lower bound on the clues of a puzzle for this recipe.
    pub fn fewest_clues(&self) -> usize {
        *self.clue_counts().unwrap_or_else(|| limits::clue_range(self.kind, Symmetry::None)).start()
    }

    /// Returns whether the kind and the symmetry asked for allow this many clues.
    pub fn can_have(&self, clues: usize) -> bool {
        let symmetry = self.symmetry.unwrap_or(Symmetry::None);
        limits::clue_range(self.kind, symmetry).contains(&clues)
            && symmetry.allows(self.kind.topology(), clues)
    }

    /// Lists the settings that ask for this recipe, such as "--size 6 --clues 12". Returns `None` if all of them
    /// have their defaults.
    pub(super) fn as_settings(&self) -> Option<Message> {
        let Self { kind, clues, symmetry, target, .. } = *self;
        let settings = [
            (kind.size() != Kind::CLASSIC.size()).then(|| message!("recipe.size", side = kind.side())),
            (kind.variant() != Variant::Classic)
                .then(|| message!("recipe.variant", variants = kind.variant())),
            match clues {
                Clues::Usual => None,
                Clues::Exactly(clues) => Some(message!("recipe.clues", clues)),
                Clues::Minimal => Some(message!("recipe.minimal")),
                Clues::At(_) => Some(message!("recipe.pattern")),
            },
            symmetry.map(|symmetry| message!("recipe.symmetry", symmetry)),
            target.level.map(|level| message!("recipe.level", level)),
            target.technique.map(|technique| message!("recipe.technique", technique)),
            target.rating.map(|range| message!("recipe.rating", range = range.to_string())),
            target.is_limited_to_taught().then(|| message!("recipe.only-taught")),
        ];
        settings.into_iter().flatten().reduce(|earlier, next| message!("recipe.joined", earlier, next))
    }
}

/// Returns whether a puzzle for the last-cell technique has a digit that is not among its givens. Such puzzles
/// are for beginners, who should not have to think of a digit that they cannot see.
pub(crate) fn lacks_a_digit(recipe: &Recipe, givens: impl FnOnce() -> Grid) -> bool {
    recipe.target.technique == Some(Technique::LastCell)
        && givens().digits().map(|(_, digit)| digit).collect::<DigitSet>().len() < recipe.kind.side()
}
