//! What the default book of each variant and size costs. None has a peer, so the unit is the yardstick's minimal
//! puzzle.

use crate::peer;
use crate::timing::Shell;

const VARIANTS: &str = "classic diagonal windoku jigsaw killer samurai twodoku gattai-3 butterfly flower sohei \
    windmill consecutive greater-than odd-even kropki xv thermo arrow sandwich renban whispers anti-knight anti-king \
    non-consecutive kropki-pairs consecutive-pairs xv-pairs little-killer skyscrapers x-sums frame outside \
    quadruples between region-sum palindrome disjoint asterisk centre-dot girandola";

/// Prints two rows for each variant: its 9x9 book, and the slowest of its smaller ones.
pub fn all(shell: &Shell) {
    for variant in VARIANTS.split_whitespace() {
        let unit = peer::minimal();
        let exists =
            |size: &usize| shell.succeeds(&format!("sudokubook generate --variant {variant} --size {size}"));
        let cost = |style: &str, size: usize| {
            let flags = format!("--threads 1 --seed 7 --variant {variant} --size {size} --style {style}");
            (shell.on_one_core(&format!("sudokubook make -q {flags} -o book.pdf")) / unit) as usize
        };
        println!("| `{variant}` | | | costs {} random, {} crafted |", cost("random", 9), cost("crafted", 9));
        let smaller = Vec::from_iter((4..9).filter(exists));
        let slowest = |style| smaller.iter().map(|&size| (cost(style, size), size)).max();
        if let Some(((random, at), (crafted, crafted_at))) = slowest("random").zip(slowest("crafted")) {
            println!(
                "| `{variant}`, smaller | | | costs {random} random at size {at}, {crafted} crafted at size {crafted_at} |"
            );
        }
    }
}
