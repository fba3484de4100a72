use std::cmp::Reverse;

use super::efforts::{Tier, bands};
use super::levels::levels_along;
use super::progression::Progression;
use crate::puzzle::generate::Style;
use crate::puzzle::generate::{Clues, PuzzleRequest, Recipe, Target};
use crate::puzzle::grade::Level;
use crate::puzzle::sudoku::Kind;

fn requests(sections: &[&[usize]]) -> Vec<PuzzleRequest> {
    let mut requests = Vec::new();
    for (counts, stream) in sections.iter().zip(0..) {
        for (&clues, index) in counts.iter().zip(0..) {
            let clues = Clues::Exactly(clues);
            let recipe = Recipe {
                kind: Kind::CLASSIC,
                clues,
                symmetry: None,
                target: Target::ANY,
                style: Style::Random,
            };
            requests.push(PuzzleRequest { recipe, section: stream as usize, stream, index });
        }
    }
    requests
}

#[test]
fn sections_share_a_progression_while_they_continue_a_plan() {
    let ends = |sections: &[&[usize]]| -> Vec<usize> {
        Progression::all(&requests(sections), |_| true)
            .iter()
            .map(|progression| progression.places.end)
            .collect()
    };
    assert_eq!(ends(&[&[44, 36], &[36, 26]]), [4]);
    assert_eq!(ends(&[&[40], &[40], &[30]]), [3]);
    assert_eq!(ends(&[&[26, 30], &[40]]), [3]);
    assert_eq!(ends(&[&[44, 26], &[44, 26]]), [2, 4]);
    assert_eq!(ends(&[&[30, 30], &[30]]), [2, 3]);
}

#[test]
fn levels_follow_the_counts() {
    let digits = |counts: &[usize], unreachable: &[Level]| -> String {
        let requests = requests(&[counts]);
        let levels = levels_along(&Progression::all(&requests, |_| true)[0], unreachable);
        levels.into_iter().flatten().map(|level| (level as usize).to_string()).collect()
    };
    let ramp = [44, 41, 39, 36, 34, 31, 29, 26];
    assert_eq!(digits(&ramp, &[]), "00011123");
    assert_eq!(digits(&ramp, &[Level::Hard]), "00001113");
    assert_eq!(digits(&[26, 29, 31, 34, 36, 39, 41, 44], &[]), "32111000");
    assert_eq!(digits(&[44, 36, 30, 26], &[]), "0123");
    assert_eq!(digits(&[50, 48, 46], &[]), "000");
    assert_eq!(digits(&[30, 29, 28, 27, 26], &[]), "11123");
    assert_eq!(digits(&[40, 30, 24, 17], &[]), "0123");
    assert_eq!(digits(&[22, 21, 20], &[]), "123");
    assert_eq!(digits(&[20; 10], &[]), "1111123344");
    assert_eq!(digits(&[30, 30], &[]), "");
}

#[test]
fn each_tier_gets_the_next_few_of_the_sorted_efforts() {
    let [first, second, third] = [(Level::Easy, 40), (Level::Easy, 38), (Level::Medium, 38)]
        .map(|(level, clues)| Tier { level, clues: Reverse(clues) });
    let bands = bands([(first, 20), (first, 34), (second, 30), (second, 50), (third, 40)].into_iter());
    assert_eq!(
        [first, second, third].map(|tier| bands[&tier].efforts.clone()),
        [0..=33, 31..=45, 45..=u32::MAX]
    );
}
