//! What each kind of puzzle costs. None has a peer, so the unit is the yardstick's minimal puzzle.

use crate::timing::Shell;
use crate::{mean_cost, shown};

const VARIANTS: &str = "diagonal windoku jigsaw killer samurai consecutive greater-than odd-even kropki xv thermo \
    arrow sandwich renban whispers anti-knight anti-king non-consecutive kropki-pairs consecutive-pairs xv-pairs";
const BOOK_PUZZLES: usize = 100;

pub fn all(shell: &Shell) {
    for variant in VARIANTS.split(' ') {
        mean_cost(shell, &format!("--variant {variant} --difficulty medium"), 100);
        mean_cost(shell, &format!("--variant {variant} --difficulty expert"), 30);
    }
    mean_cost(shell, "--size 25 --difficulty easy", 100);
    book(shell);
}

/// Four of each variant and of the 25x25, each section from easy to expert, and classic ones for the rest.
fn book(shell: &Shell) {
    const EACH: usize = 4;
    let mut kinds = Vec::from_iter(VARIANTS.split(' ').map(|variant| format!("variant = \"{variant}\"")));
    kinds.push("size = 25".into());
    let mut template = format!("[[section]]\ncount = {}\n", BOOK_PUZZLES - EACH * kinds.len());
    for kind in kinds {
        template += &format!("[[section]]\ncount = {EACH}\n{kind}\n");
    }
    std::fs::write(shell.folder.join("kinds.toml"), template).expect("the scratch folder is writable");
    let run =
        |seed| shell.run(&format!("sudokubook make -q --seed {seed} --template kinds.toml -o book.pdf"));
    let mut seconds: Vec<f64> = (1..=5).map(run).collect();
    seconds.sort_by(f64::total_cmp);
    println!("| A book of {BOOK_PUZZLES} puzzles of all kinds | {} | | |", shown(seconds[seconds.len() / 2]));
}
