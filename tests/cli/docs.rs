//! The manual says only what is so.

use std::path::{Path, PathBuf};

use sudokubook::{Command, Key, ValueKind, keys};

use crate::Desk;

const EXAMPLE: &str = "examples/lighthouse/book.toml";

/// Lists the Markdown files in a folder and its subfolders.
fn markdown_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(markdown_files(&path));
        } else if path.extension().is_some_and(|it| it == "md") {
            files.push(path);
        }
    }
    files
}

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    markdown_files(&root.join("docs"))
        .into_iter()
        .chain([root.join("README.md"), root.join("CHANGELOG.md")])
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

/// Runs a pipeline of our own commands, perhaps into a file.
fn run(desk: &Desk, line: &str) {
    let (pipeline, file) =
        line.split_once(" > ").map_or((line, None), |(pipeline, file)| (pipeline, Some(file)));
    let output =
        pipeline["sudokubook ".len()..].split(" | sudokubook ").fold(String::new(), |input, command| {
            let run = desk.run_on(command, &input);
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
        desk.write("NotoSansJP.otf", include_bytes!("../fixtures/fonts/japanese.otf"));
        desk.write("MyFont-Bold.ttf", include_bytes!("../../fonts/Lato-Bold.ttf"));
        desk.write("mine.txt", desk.ok("generate --count 6 --seed 1").out);
        desk.write("class.csv", "name,group\nAna,A\nBen,C\n");
        desk.write("spelling.txt", "cart\nplanet\n");
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(template) = block.strip_prefix("toml\n# ") {
                desk.write(template.lines().next().unwrap(), format!("# {template}"));
            }
            let lines = block
                .strip_prefix("sh\n")
                .unwrap_or_default()
                .replace(EXAMPLE, &format!("'{}/{EXAMPLE}'", env!("CARGO_MANIFEST_DIR")))
                .replace("cargo run --release --", "sudokubook");
            for line in lines.lines().filter(|line| line.starts_with("sudokubook ")) {
                run(&desk, line.split(" # ").next().unwrap().trim());
                count += 1;
            }
        }
    }
    assert!(count > 40, "only {count} commands were found");
}

/// Whether bash and PowerShell both pass the line on as it is written, but for its quotes.
fn suits_every_shell(line: &str) -> bool {
    let mut quote = None;
    let is_plain = |mark: char| {
        match (quote, mark) {
            (None, '"' | '\'') => quote = Some(mark),
            (None, _) => return mark.is_alphanumeric() || " -./=+|>".contains(mark),
            (Some(open), _) if open == mark => quote = None,
            // PowerShell ends a quotation at a curly quote, and its older versions drop a straight one.
            (Some('\''), _) => return !"\"‘’".contains(mark),
            (Some(_), _) => return !"$`\\!“”„".contains(mark),
        }
        true
    };
    let command = line.split("# ").next().unwrap();
    let sets_a_variable = command.split(' ').next().unwrap().contains('=');
    command.chars().all(is_plain) && !sets_a_variable && !command.contains("||")
}

#[test]
fn every_command_that_the_manual_shows_pastes_into_powershell() {
    for wrong in ["a \\", "a *.txt", "a < b", "A=1 b", "a 1,2", "a @b", "a {b}", "a \"$b\"", "a && b"] {
        assert!(!suits_every_shell(wrong), "{wrong}");
    }
    for (path, text) in pages() {
        for line in text.split("```").filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines) {
            assert!(suits_every_shell(line), "{}: {line}", path.display());
        }
    }
}

#[test]
fn the_examples_in_the_help_work() {
    let desk = Desk::new();
    ["mine.txt", "puzzles.txt"]
        .into_iter()
        .for_each(|name| desk.write(name, desk.ok("generate --count 3").out));
    desk.write("dedication.md", "For Ana");
    desk.ok("make --style random --isbn 978-0-00-000000-2 --record winter.json");
    for command in ["make", "edit", "next", "generate", "solve", "rate", "export"] {
        let help = desk.ok(&format!("{command} --help")).out;
        assert!(
            help.lines()
                .filter_map(|line| line.strip_prefix("  "))
                .filter(|line| line.starts_with("sudokubook "))
                .inspect(|line| assert!(suits_every_shell(line), "{line}"))
                .map(|line| run(&desk, line))
                .count()
                > 0
        );
    }
}

/// Returns the name by which a link refers to a heading, as GitHub forms it.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(' ', "-").chars().filter(|&mark| mark.is_alphanumeric() || mark == '-').collect()
}

#[test]
fn every_link_leads_somewhere() {
    for (path, text) in pages() {
        // Between backticks, a link is only shown.
        let prose: String = text.split('`').step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", path.display());
            if !anchor.is_empty() {
                let page = std::fs::read_to_string(&target).unwrap();
                let has_heading = page.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor);
                assert!(has_heading, "{} links to {link}, which is no heading", path.display());
            }
        }
    }
}

pub const COMMANDS: [(&str, Command); 5] = [
    ("make", Command::Make),
    ("generate", Command::Generate),
    ("export", Command::Export),
    ("solve", Command::Solve),
    ("rate", Command::Rate),
];

fn row_of(key: &Key, commands: &[&str]) -> String {
    let choices: Vec<String> = key.choices().iter().map(|choice| format!("`{choice}`")).collect();
    let value = match key.kind() {
        ValueKind::Switch => "switch".into(),
        _ if (1..=12).contains(&choices.len()) => choices.join(", "),
        _ => key.placeholder().to_lowercase().replace('|', " or "),
    };
    let mark = if key.is_for_sections() { " §" } else { "" };
    let commands =
        if commands.contains(&"make") { String::new() } else { format!(" (`{}`)", commands.join("`, `")) };
    let default = key.default().unwrap_or("");
    format!("| `{}`{mark} | {value} | {}{commands} | {default} |\n", key.name(), key.help())
}

fn table_of_keys() -> String {
    let mut rows: Vec<(Key, Vec<&str>)> = Vec::new();
    for (name, command) in COMMANDS {
        for key in keys(command) {
            match rows
                .iter_mut()
                .find(|(known, _)| known.name() == key.name() && known.choices() == key.choices())
            {
                Some((_, commands)) => commands.push(name),
                None => rows.push((key, vec![name])),
            }
        }
    }
    let mut table = String::new();
    for group in rows.chunk_by(|a, b| a.0.group() == b.0.group()) {
        table +=
            &format!("\n| {} | Value | Does | Default |\n| --- | --- | --- | --- |\n", group[0].0.group());
        table.extend(group.iter().map(|(key, commands)| row_of(key, commands)));
    }
    table
}

/// After a change to the table of keys, run this once with `REPIN=1`.
#[test]
fn the_manuals_table_is_the_table_of_keys() {
    const START: &str =
        "<!-- Made from src/app/settings/table.rs by `REPIN=1 cargo test the_manuals_table`. -->\n";
    const END: &str = "\n<!-- End of what is made. -->";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference/settings.md");
    let manual = std::fs::read_to_string(&path).unwrap();
    let (before, rest) = manual.split_once(START).unwrap();
    let (table, after) = rest.split_once(END).unwrap();
    if std::env::var_os("REPIN").is_some() {
        std::fs::write(path, [before, START, &table_of_keys(), END, after].concat()).unwrap();
    } else {
        assert_eq!(table, table_of_keys());
    }
    assert!(table_of_keys().lines().count() > 60);
}
