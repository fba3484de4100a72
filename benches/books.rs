//! Whole books, from the command to the finished files.

use crate::timing::{Shell, side_by_side};
use crate::{costs, faster, peer};

const README_BOOK: &str = "sudokubook make -q --clues 44..26 --per-page 4 -o book.pdf";

pub fn all(shell: &Shell) {
    against_solo(shell);
    in_yardsticks(shell);
}

/// Both sides may use every core.
fn against_solo(shell: &Shell) {
    shell.run("convert -size 3000x4000 -seed 1 plasma: -quality 92 photo.jpg");
    let theirs =
        || shell.run("sgt-solo --generate 100 --print 2x2 --with-solutions 3x3db | ps2pdf - out.pdf");
    for (work, command) in [
        ("The README's book, against `sgt-solo` and `ps2pdf`", format!("{README_BOOK} --count 100")),
        ("The same in the random style", format!("{README_BOOK} --count 100 --style random")),
        (
            "A paperback of 200 pages, with 12 megapixels on its cover",
            "sudokubook make -q --printer kdp --count 332 --cover cover.pdf --cover-image photo.jpg -o book.pdf".into(),
        ),
    ] {
        faster(work, side_by_side(9, |seed| shell.run(&format!("{command} --seed {seed}")), theirs));
    }
}

fn in_yardsticks(shell: &Shell) {
    let pupils: String = (0..30).map(|number| format!("Pupil {number},{}\n", number % 4 + 1)).collect();
    std::fs::write(shell.folder.join("class.csv"), format!("name,group\n{pupils}"))
        .expect("the scratch folder is writable");
    shell.run(&format!("rm -f *.json && {README_BOOK} --count 100 --seed 1 --record book.json"));
    let cost = |work: &str, rounds: usize, command: &str| {
        let ours = |_| {
            shell.run("rm -rf pictures");
            shell.on_one_core(&format!("{command} --threads 1"))
        };
        costs(work, side_by_side(rounds, ours, peer::minimal));
    };
    cost(
        "Reprinting the README's book from its record",
        9,
        "sudokubook make -q --from book.json -o again.pdf",
    );
    let edit = |_| shell.on_one_core("sudokubook edit -q book.json --replace 57");
    costs("Replacing one of its puzzles", side_by_side(9, edit, peer::minimal));
    cost(
        "A class of 30, with its key",
        5,
        "sudokubook make -q --template class --names class.csv -o class.pdf",
    );
    cost("A year of 365", 3, "sudokubook make -q --template daily -o daily.pdf");
    for format in ["png", "pdf", "svg"] {
        let command =
            format!("sudokubook export -q --count 365 --style random --format {format} -o pictures");
        cost(&format!("365 random puzzles as {}", format.to_uppercase()), 3, &command);
    }
    for clues in ["30 --order as-found", "44..26"] {
        let command = format!("sudokubook make -q --count 10000 --style random --clues {clues} -o long.pdf");
        let peak = shell.peak_megabytes(&command);
        cost(&format!("10,000 random puzzles with `--clues {clues}`, in {peak} MB"), 3, &command);
    }
    let peak = shell.peak_megabytes("sudokubook generate -q --count 1000000");
    println!("| Streaming 1,000,000 puzzles | {peak} MB | | |");
}
