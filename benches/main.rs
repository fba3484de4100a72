//! sudokubook beside its peers, in one run. Prints a Markdown table.
//!
//!     cargo build --release
//!     cargo bench --manifest-path benches/Cargo.toml -- [GROUP...] [/PATH/TO/PUZZLES.txt...]
//!
//! The groups are `clues`, `few`, `levels`, `variants`, `kinds`, `corners`, `threads` and `books`;
//! with no arguments, all run. Each file named is solved by both sides, or by ours alone if it is JSON.
//! Needs `sgt-solo`, `ps2pdf`, ImageMagick, `taskset` and GNU `time`. It heeds `SUDOKUBOOK_VECTORS`.

mod books;
mod corners;
mod kinds;
mod peer;
mod timing;

use timing::{Shell, seconds_of, side_by_side};

type Group = fn(&Shell);

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let shell = Shell::new();
    let groups: [(&str, Group); 8] = [
        ("clues", clues),
        ("few", few),
        ("levels", levels),
        ("variants", variants),
        ("kinds", kinds::all),
        ("corners", corners::all),
        ("threads", threads),
        ("books", books::all),
    ];
    println!("| Work | sudokubook | Peer | Ratio |\n| --- | --- | --- | --- |");
    for (name, group) in groups {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            group(&shell);
        }
    }
    arguments.iter().filter(|argument| groups.iter().all(|(name, _)| name != argument)).for_each(|file| {
        if file.ends_with(".json") { solving_a_variant(&shell, file) } else { solving(&shell, file) }
    });
}

fn shown(seconds: f64) -> String {
    match seconds {
        ..1e-5 => format!("{:.1} µs", seconds * 1e6),
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}

fn faster(work: &str, (ours, theirs): (f64, f64)) {
    println!("| {work} | {} | {} | {:.1}x as fast |", shown(ours), shown(theirs), theirs / ours);
}

fn costs(work: &str, (ours, theirs): (f64, f64)) {
    println!(
        "| {work} | {} | {} | costs {:.1} of the peer's minimal puzzles |",
        shown(ours),
        shown(theirs),
        ours / theirs
    );
}

fn generate(shell: &Shell, count: usize, flags: &str, seed: usize) -> f64 {
    shell.on_one_core(&format!("sudokubook generate -q --threads 1 --seed {seed} --count {count} {flags}"))
        / count as f64
}

fn clues(shell: &Shell) {
    let ours = |count, clues: &'static str| {
        move |round| generate(shell, count, &format!("--symmetry none --clues {clues}"), round)
    };
    faster("Minimal puzzles", side_by_side(5, ours(30_000, "minimal"), peer::minimal));
    faster("30 clues", side_by_side(5, ours(50_000, "30"), || peer::exactly(30, 5_000)));
    faster("22 clues", side_by_side(5, ours(2_000, "22"), || peer::exactly(22, 300)));
}

/// The mean over all the puzzles, since a few slow searches make up much of the cost.
fn mean_cost(shell: &Shell, flags: &str, count: usize) {
    let times = side_by_side(1, |seed| generate(shell, count, flags, seed), peer::minimal);
    costs(&format!("`{flags}` (mean of {count})"), times);
}

fn few(shell: &Shell) {
    for (clues, count) in [(20, 2_000), (19, 2_000), (18, 1_000), (17, 300)] {
        mean_cost(shell, &format!("--symmetry none --clues {clues}"), count);
    }
}

fn against_solo(shell: &Shell, flags: &str, count: usize, (game, their_count): (&str, usize)) {
    let theirs =
        || shell.on_one_core(&format!("sgt-solo --generate {their_count} {game}")) / their_count as f64;
    faster(
        &format!("`{flags}` against `{game}`"),
        side_by_side(3, |seed| generate(shell, count, flags, seed), theirs),
    );
}

fn levels(shell: &Shell) {
    shell.run("sudokubook generate -q --seed 1 --count 4000 --clues minimal > minimal.txt");
    costs(
        "Rating a minimal puzzle",
        side_by_side(
            5,
            |_| shell.on_one_core("sudokubook rate --threads 1 minimal.txt") / 4000.0,
            peer::minimal,
        ),
    );
    shell.run("sudokubook generate -q --seed 1 --count 300 --difficulty extreme > extreme.txt");
    costs(
        "Rating an extreme puzzle",
        side_by_side(
            3,
            |_| shell.on_one_core("sudokubook rate --threads 1 extreme.txt") / 300.0,
            peer::minimal,
        ),
    );
    against_solo(shell, "--difficulty medium", 5_000, ("3x3db", 1_000));
    against_solo(shell, "--difficulty hard", 1_000, ("3x3di", 200));
    against_solo(shell, "--difficulty expert", 1_000, ("3x3de", 100));
}

fn variants(shell: &Shell) {
    against_solo(shell, "--difficulty medium --size 16", 500, ("4x4db", 50));
    against_solo(shell, "--difficulty medium --variant jigsaw", 1_000, ("9jdb", 100));
    against_solo(shell, "--difficulty medium --variant diagonal", 3_000, ("3x3xdb", 1_000));
    against_solo(shell, "--difficulty medium --variant killer", 300, ("3x3kdb", 200));
}

fn threads(shell: &Shell) {
    let command = |threads| {
        format!("sudokubook generate -q --seed 1 --count 40000 --clues minimal --threads {threads}")
    };
    faster(
        "Two threads against one",
        side_by_side(15, |_| shell.run(&command(2)), || shell.run(&command(1))),
    );
    // What the machine itself allows: its two cores may share one core's circuits.
    let both = format!("{0} & {0}; wait", command(1));
    faster(
        "Two separate processes against one",
        side_by_side(15, |_| shell.run(&both) / 2.0, || shell.run(&command(1))),
    );
}

/// Both sides read the text, prove that there is one solution, and write it.
fn solving(shell: &Shell, file: &str) {
    let text = std::fs::read_to_string(file).expect("an argument is a group or a file of puzzles");
    let lines: String = text.lines().filter_map(|line| Some(format!("{}\n", line.get(..81)?))).collect();
    let repeats = (0.5 / seconds_of(|| peer::solve(&lines))).ceil() as usize;
    let (text, count) = (lines.repeat(repeats), (lines.lines().count() * repeats) as f64);
    std::fs::write(shell.folder.join("puzzles.txt"), &text).expect("the scratch folder is writable");
    let ours = |_| shell.on_one_core("sudokubook solve --threads 1 puzzles.txt") / count;
    let name = file.rsplit('/').next().unwrap_or(file);
    faster(&format!("Solving {name}"), side_by_side(5, ours, || seconds_of(|| peer::solve(&text)) / count));
}

fn solving_a_variant(shell: &Shell, file: &str) {
    let ours = |_| shell.on_one_core(&format!("sudokubook solve --threads 1 '{file}'"));
    let name = file.rsplit('/').next().unwrap_or(file);
    costs(&format!("Solving {name}"), side_by_side(5, ours, peer::minimal));
}
