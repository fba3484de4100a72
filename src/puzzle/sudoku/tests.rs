//! Checks the rule of every kind of mark against the naive solver, on marks that no generator would draw.

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::testing::{naive_solutions, puzzles, seeded};

fn random_line(length: usize, random: &mut Random) -> Vec<Cell> {
    let mut line = vec![Cell::at(random.random_range(0..81))];
    for _ in 0..8 * length {
        let step = (random.random_range(0..3u8) as isize - 1, random.random_range(0..3u8) as isize - 1);
        let next = line[line.len() - 1].shifted(step, 9);
        line.extend(next.filter(|next| line.len() < length && !line.contains(next)));
    }
    line
}

/// A mark of this kind whose label is true of the solution about half the time.
fn random_mark(kind: MarkKind, solution: &Grid, random: &mut Random) -> Mark {
    let cells = match kind.form().places(Size::NINE).choose(random) {
        Some(cells) => cells.clone(),
        None => random_line(*[2, 3, 3, 3, 4, 4, 5, 6, 12, 26].choose(random).unwrap(), random),
    };
    let mut mark = Mark::new(kind, cells);
    if matches!(kind.descriptor().label, Label::Digits(_)) {
        mark.digits = vec![Digit::at(0); random.random_range(1..4)];
    }
    mark = mark.labelled(solution);
    if random.random() {
        mark.number = mark.number.map(|number| number + 1);
        mark.digits.iter_mut().take(1).for_each(|digit| *digit = Digit::at(random.random_range(0..9)));
        mark.digits.sort();
    }
    mark
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn a_rule_agrees_with_the_naive_solver_and_keeps_every_true_digit(seed: u32) {
        let solution = puzzles(&format!("seed={seed}")).remove(0).solution;
        let mut random = Random::seed_from_u64(seed.into());
        for &kind in MarkKind::ALL.iter().filter(|kind| kind.whole_rule().is_some()) {
            let (mut kept, mut broken) = (0, 0);
            for _ in 0..20_000 {
                let marks = vec![random_mark(kind, &solution, &mut random)];
                let rules = Rules { marks, ..Rules::plain(Kind::new(Size::NINE, Variant::for_mark(kind)).unwrap()) };
                if rules.flaw().is_some() {
                    continue;
                }
                let shape = Shape::new(rules.clone());
                let holds = shape.constraints().iter().all(|constraint| constraint.allows(&solution));
                let count = if holds { &mut kept } else { &mut broken };
                if *count == 8 {
                    continue;
                }
                *count += 1;
                prop_assert_eq!(naive_solutions(&rules, &solution).len(), usize::from(holds), "{:?}", rules.marks);
                for constraint in shape.constraints().iter().filter(|_| holds).flat_map(|it| [it; 20]) {
                    let own = |cell: &Cell| DigitSet::of(solution[*cell].unwrap());
                    let blurred = |cell| own(cell) | DigitSet(random.random_range(0..512) & random.random_range(0..512));
                    let mut candidates = Vec::from_iter(constraint.cells().iter().map(blurred));
                    let certain = constraint.narrow(&mut candidates).unwrap();
                    let truth = Vec::from_iter(constraint.cells().iter().map(own));
                    prop_assert!(truth.iter().zip(candidates).all(|(own, left)| own.is_within(left)), "{:?}", rules.marks);
                    prop_assert!(certain.iter().all(|digit| truth.contains(&DigitSet::of(digit))));
                }
                if kept + broken == 16 {
                    break;
                }
            }
            prop_assert!(kept > 0 && broken > 0, "{:?}", kind);
        }
    }
}

#[test]
fn a_loop_of_equal_sums_joins_its_ends() {
    let pieces = |cells: &[usize]| {
        let marks = vec![Mark::new(MarkKind::RegionSum, cells.iter().copied().map(Cell::at))];
        let rules = Rules { marks, ..Rules::plain(Kind::new(Size::NINE, Variant::RegionSum).unwrap()) };
        assert_eq!(rules.flaw(), None);
        let shape = Shape::new(rules);
        Vec::from_iter(
            shape.constraints().iter().map(|it| Vec::from_iter(it.cells().iter().map(|cell| cell.index()))),
        )
    };
    assert_eq!(pieces(&[2, 3, 12, 11, 2]), [[3, 12, 11, 2]]);
    assert_eq!(pieces(&[2, 3, 12, 11]), [[2, 3, 12, 11]]);
    assert!(pieces(&[0, 1, 10, 0]).is_empty());
}
