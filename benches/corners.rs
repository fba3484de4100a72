//! The requests that are waited for longest. None has a peer, so the unit is the yardstick's minimal puzzle.

use crate::timing::{Shell, side_by_side};
use crate::{costs, mean_cost, peer};

pub fn all(shell: &Shell) {
    let course = |seed| {
        shell.on_one_core(&format!(
            "sudokubook make -q --threads 1 --seed {seed} --template course -o book.pdf"
        ))
    };
    costs("The whole `course` template", side_by_side(9, course, peer::minimal));
    for (flags, count) in [
        ("--variant killer --difficulty expert", 100),
        ("--variant sandwich --difficulty diabolical", 30),
        ("--variant consecutive --difficulty diabolical", 30),
        ("--size 25 --difficulty easy", 100),
        ("--clues 17 --difficulty expert", 40),
        ("--clues 17 --difficulty easy", 20),
        ("--technique swordfish", 200),
        ("--technique jellyfish", 50),
        ("--technique hidden-quad", 50),
    ] {
        mean_cost(shell, flags, count);
    }
}
