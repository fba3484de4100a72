//! The manual says only what is so.

use std::path::{Path, PathBuf};

use crate::Desk;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain([root.join("README.md")])
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Runs a pipeline of our own commands, perhaps into a file.
fn run(desk: &Desk, line: &str) {
    let (pipeline, file) =
        line.split_once(" > ").map_or((line, None), |(pipeline, file)| (pipeline, Some(file)));
    let output = pipeline.split(" | ").fold(String::new(), |input, command| {
        let run = desk.run_on(command.strip_prefix("sudokubook ").unwrap(), &input);
        assert_eq!(run.code, Some(0), "{line}: {}", run.err);
        run.out
    });
    file.into_iter().for_each(|file| desk.write(file, &output));
}

/// Each page runs in a folder of its own, from the top down. A block that begins `# name.toml` is that file.
#[test]
fn every_command_that_the_manual_shows_works() {
    let mut count = 0;
    for (_, text) in pages() {
        let desk = Desk::new();
        desk.write("MyFont-Regular.ttf", include_bytes!("../../fonts/Lato-Regular.ttf"));
        desk.write("MyFont-Bold.ttf", include_bytes!("../../fonts/Lato-Bold.ttf"));
        desk.write("mine.txt", desk.ok("generate --count 6 --seed 1").out);
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(template) = block.strip_prefix("toml\n# ") {
                desk.write(template.lines().next().unwrap(), format!("# {template}"));
            }
            let lines = block
                .strip_prefix("sh\n")
                .unwrap_or_default()
                .replace("\\\n", "")
                .replace("cargo run --release --", "sudokubook");
            for line in lines.lines().filter(|line| line.starts_with("sudokubook ")) {
                run(&desk, line.split(" # ").next().unwrap().trim());
                count += 1;
            }
        }
    }
    assert!(count > 40, "only {count} commands were found");
}

#[test]
fn the_examples_in_the_help_work() {
    let desk = Desk::new();
    ["mine.txt", "puzzles.txt"]
        .into_iter()
        .for_each(|name| desk.write(name, desk.ok("generate --count 3").out));
    for command in ["make", "generate", "solve", "rate", "export"] {
        let help = desk.ok(&format!("{command} --help")).out;
        assert!(
            help.lines()
                .filter_map(|line| line.strip_prefix("  "))
                .filter(|line| line.starts_with("sudokubook "))
                .map(|line| run(&desk, line))
                .count()
                > 0
        );
    }
}

#[test]
fn every_link_leads_somewhere_and_every_flag_is_listed() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                target.is_empty() || path.with_file_name(target).exists(),
                "{} links to {target}",
                path.display()
            );
        }
    }
    let (help, settings) = (Desk::new().ok("make --help").out, include_str!("../../docs/settings.md"));
    let flags = help.lines().filter_map(|line| line.strip_prefix("      --")?.split([' ', '[']).next());
    assert!(flags.inspect(|flag| assert!(settings.contains(&format!("`{flag}`")), "{flag}")).count() > 40);
}
