//! Chooses a design's marks with labels, such as quadruples and outside clues. They fit any solution, so only
//! their places are designed.

use std::ops::RangeInclusive;

use crate::puzzle::generate::attempt::rng::SeededRng;
use crate::puzzle::generate::layouts::group::Group;
use crate::puzzle::generate::layouts::labelled_marks::Places;
use crate::puzzle::generate::request::strengths;
use crate::puzzle::sudoku::{CellSet, Digit, Kind, Label, Mark, Variant};

/// The first marks are given up after this many orbits that find no room.
const MAX_FAILED_ORBITS: usize = 3;

/// Marks whose labels are still to be read off a solution. Each list is one mark with its images.
pub(super) type Orbits = Vec<Vec<Mark>>;

/// What a design allows of one variant's marks.
pub(super) struct LabelPlan {
    places: Places,
    group: Group,
    counts: RangeInclusive<usize>,
}

impl LabelPlan {
    /// With `is_loose`, there may be few marks. Returns `None` if the variant's marks have no labels.
    pub fn new(
        variant: Variant,
        kind: Kind,
        group: Group,
        clue_count: usize,
        is_loose: bool,
    ) -> Option<Self> {
        let mark = *variant.marks().first().filter(|mark| mark.has_label())?;
        let (fewest, most) = variant.descriptor().craft.labelled_marks;
        let [fewest, most] = [fewest, most].map(|count| strengths::scale_marks(count, kind, clue_count));
        let counts = (if is_loose { fewest / 3 } else { fewest }).max(1)..=most.max(fewest + group.order());
        Some(Self { places: Places::new(mark, kind.size()), group, counts })
    }

    fn count(&self, orbits: &Orbits) -> usize {
        orbits.iter().flatten().filter(|mark| mark.kind == self.places.kind).count()
    }

    /// Adds an orbit at one of the `useful` cells, unless that would make too many marks.
    fn add(&self, orbits: &mut Orbits, useful: CellSet, rng: &mut SeededRng) -> Option<()> {
        let orbit = self.places.orbit(self.group, useful, orbits.iter().flatten(), rng)?;
        (self.count(orbits) + orbit.len() <= *self.counts.end()).then(|| orbits.push(orbit))
    }

    /// Adds a sketch's first marks. Returns `None` if too few find room.
    pub fn add_first(&self, orbits: &mut Orbits, cells: CellSet, rng: &mut SeededRng) -> Option<()> {
        let wanted = self.counts.start() + rng.below(1 + self.counts.end() - self.counts.start());
        let mut failures = 0;
        while self.count(orbits) < wanted && failures < MAX_FAILED_ORBITS {
            failures += usize::from(self.add(orbits, cells, rng).is_none());
        }
        self.counts.contains(&self.count(orbits)).then_some(())
    }

    /// Adds an orbit, removes one, or does both. Or it makes one mark list a digit more or fewer.
    pub fn changed(&self, orbits: &Orbits, useful: CellSet, rng: &mut SeededRng) -> Option<Orbits> {
        let mut orbits = orbits.clone();
        if let Label::Digits(counts) = self.places.kind.descriptor().label
            && !rng.one_in(3)
        {
            let own = orbits.iter_mut().flatten().filter(|mark| mark.kind == self.places.kind);
            let mut own = Vec::from_iter(own);
            let mark = own.swap_remove(rng.below(own.len()));
            let count = if rng.one_in(2) { mark.digits.len() + 1 } else { mark.digits.len() - 1 };
            mark.digits.resize(count, Digit::at(0));
            return (counts.contains(&count) && count <= mark.cells.len()).then_some(orbits);
        }
        let (removes, adds) = rng.pick(&[(true, true), (true, true), (false, true), (true, false)])?;
        if removes {
            let own = (0..orbits.len()).filter(|&at| orbits[at][0].kind == self.places.kind);
            orbits.swap_remove(rng.pick(&Vec::from_iter(own))?);
        }
        if adds {
            self.add(&mut orbits, useful, rng)?;
        }
        self.counts.contains(&self.count(&orbits)).then_some(orbits)
    }
}
