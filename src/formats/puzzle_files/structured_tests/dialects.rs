//! Known puzzles in random dialects of JSON, XML, HTML and CSV: they come back exactly, or the file is refused.

use std::cell::Cell;
use std::sync::LazyLock;

use proptest::prelude::any;
use proptest::test_runner::TestRunner;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::samples::{outcome, played};
use crate::testing::{puzzles, seeded};

/// Givens and solutions.
static POOL: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let kinds = [
        "count=12",
        "count=2 size=4",
        "count=2 size=6",
        "count=2 size=10",
        "count=1 size=15",
        "count=1 size=16",
    ];
    kinds.into_iter().flat_map(puzzles).map(|puzzle| (puzzle.givens(), puzzle.solution())).collect()
});

const GRID_KEYS: [&str; 10] =
    ["puzzle", "grid", "board", "givens", "quiz", "data", "raetsel", "q", "startGrid", "level"];
const METADATA: [(&str, &str); 14] = [
    ("id", "1234567890123456"),
    ("title", "Sudoku #12 for 3 May"),
    ("date", "2026-10-02"),
    ("created", "2026-10-02T10:00:00.000Z"),
    ("difficulty", "hard"),
    ("source", "https://example.org/daily/2026"),
    ("rating", "4.2"),
    ("clues", "30"),
    ("ref", "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"),
    ("key", "123e4567-e89b-12d3-a456-426614174000"),
    ("variant", "classic"),
    ("antiknight", "false"),
    ("isbn", "978-3-16-148410-0"),
    ("remark", ""),
];
const RULES: [(&str, &str); 5] = [
    ("antiqueen", "true"),
    ("variant", "sandwich"),
    ("thermo", "R1C1 R1C2"),
    ("type", "kropki"),
    ("wobble", "R1C1-R2C2"),
];

enum Entry {
    Grid(String),
    Text(&'static str),
}

struct Writer {
    random: StdRng,
    /// A puzzle was damaged or has a rule that we lack, so the file must be refused.
    is_spoiled: bool,
}

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.random).unwrap()
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.random.random_ratio(1, count)
    }

    fn perhaps_damaged(&mut self, puzzle: &str) -> String {
        let mut cells = String::from(puzzle);
        if self.one_in(20) {
            cells.remove(self.random.random_range(0..puzzle.len()));
            self.is_spoiled = true;
        }
        cells
    }

    /// The same keys for each puzzle.
    fn entries(&mut self, games: &[&(String, String)]) -> Vec<Vec<(&'static str, Entry)>> {
        let grid_key = self.pick(&GRID_KEYS);
        let solution_key = self.one_in(2).then(|| self.pick(&["solution", "answer", "full"]));
        let progress_key = self.one_in(6).then(|| self.pick(&["current", "userGrid"]));
        let mut texts: Vec<_> = METADATA.into_iter().filter(|_| self.one_in(4)).collect();
        if self.one_in(15) {
            texts.push(self.pick(&RULES));
            self.is_spoiled = true;
        }
        texts.push(("name", "Mine"));
        let order: u64 = self.random.random();
        let entries_of = |(puzzle, solution): &&(String, String)| {
            let mut entries = vec![(grid_key, Entry::Grid(self.perhaps_damaged(puzzle)))];
            entries.extend(solution_key.map(|key| (key, Entry::Grid(solution.clone()))));
            entries.extend(progress_key.map(|key| (key, Entry::Grid(played(puzzle, solution)))));
            entries.extend(texts.iter().map(|&(key, text)| (key, Entry::Text(text))));
            entries.shuffle(&mut StdRng::seed_from_u64(order));
            entries
        };
        games.iter().map(entries_of).collect()
    }

    fn json(&mut self, games: &[&(String, String)]) -> String {
        let (shape, comma) = (self.pick(&[0, 1, 2, 3]), self.pick(&[",", ", ", ",\n    "]));
        let (blank, mark) =
            (self.pick(&["null", "0", "\"\"", "-1", "\".\""]), self.pick(&[".", "0", "-", "_"]));
        let list = |items: Vec<String>| format!("[{}]", items.join(comma));
        let grid = |cells: &str| match shape {
            0 => format!("\"{}\"", cells.replace('.', mark)),
            1 => list(rows_of(cells).map(|row| format!("\"{}\"", row.replace('.', mark))).collect()),
            2 => list(figures_of(cells, blank)),
            _ => list(rows_of(cells).map(|row| list(figures_of(row, blank))).collect()),
        };
        let field = |(key, entry): (&str, Entry)| match entry {
            Entry::Grid(cells) => format!("\"{key}\": {}", grid(&cells)),
            Entry::Text(text) if ["true", "false", "30", "4.2"].contains(&text) => {
                format!("\"{key}\": {text}")
            }
            Entry::Text(text) => format!("\"{key}\": \"{text}\""),
        };
        let items: Vec<String> = if self.one_in(5) {
            games.iter().map(|(puzzle, _)| grid(&self.perhaps_damaged(puzzle))).collect()
        } else {
            let object = |entries: Vec<_>| {
                format!("{{{}}}", Vec::from_iter(entries.into_iter().map(field)).join(comma))
            };
            self.entries(games).into_iter().map(object).collect()
        };
        match self.pick(&[0, 1, 2, 3]) {
            0 if items[0].starts_with('{') => items.join("\n"),
            0 | 1 => list(items),
            2 => {
                format!("{{\"count\": 3, \"{}\": {}}}", self.pick(&["puzzles", "items", "easy"]), list(items))
            }
            _ => {
                let days = items.iter().enumerate().map(|(day, item)| format!("\"day{day}\": {item}"));
                format!("{{\"book\": {{\"title\": \"May\", {}}}}}", Vec::from_iter(days).join(comma))
            }
        }
    }

    fn xml(&mut self, games: &[&(String, String)]) -> String {
        let (shape, mark, gap) = (self.pick(&[0, 1, 2, 3]), self.pick(&[".", "0"]), self.pick(&["", "\n  "]));
        let name = self.pick(&["game", "Sudoku", "item"]);
        let mut text = format!("{}<collection>{gap}", self.pick(&["", "<?xml version=\"1.0\"?>\n"]));
        for entries in self.entries(games) {
            let (mut attributes, mut children) = (String::new(), String::new());
            for (key, entry) in entries {
                let value = match entry {
                    Entry::Text(text) => text.into(),
                    Entry::Grid(cells) if shape < 2 => cells.replace('.', mark),
                    Entry::Grid(cells) if shape == 2 => {
                        rows_of(&cells).map(|row| format!("<row>{row}</row>{gap}")).collect()
                    }
                    Entry::Grid(cells) => {
                        figures_of(&cells, "").iter().map(|it| format!("<cell>{it}</cell>")).collect()
                    }
                };
                match shape {
                    0 => attributes += &format!(" {key}=\"{value}\""),
                    _ => children += &format!("<{key}>{value}</{key}>{gap}"),
                }
            }
            text += &format!("<{name}{attributes}>{children}</{name}>{gap}");
        }
        text + "</collection>"
    }

    fn html(&mut self, games: &[&(String, String)]) -> String {
        let mut text = String::from(self.pick(&[
            "<!DOCTYPE html>\n<title>Week 3</title>",
            "<html><style>td { width: 20px }</style>",
            "<div>",
        ]));
        let (blank, close) = (
            self.pick(&["", "&nbsp;", " ", "<input size=1>", "&#160;", "."]),
            self.pick(&["", "</td>", "</td>\n"]),
        );
        let open = self.pick(&["<td>", "<TD class=\"c\">", "<td><b>"]);
        for (puzzle, solution) in games {
            text += self.pick(&["", "<h2>Puzzle 12</h2>", "<p>Made on 2026-10-02, 30 clues</p>\n", "<hr>"]);
            let grids = [Some(self.perhaps_damaged(puzzle)), self.one_in(4).then(|| solution.clone())];
            let row = |row| {
                format!(
                    "<tr>{}\n",
                    String::from_iter(figures_of(row, blank).iter().map(|it| format!("{open}{it}{close}")))
                )
            };
            let shape = self.pick(&[0, 0, 0, 1, 2]);
            for cells in grids.iter().flatten() {
                text += &match shape {
                    0 => format!(
                        "<table><caption>Easy</caption>{}</table>",
                        String::from_iter(rows_of(cells).map(row))
                    ),
                    1 => format!("<h3>Grid</h3><pre>\n{}\n</pre>", Vec::from_iter(rows_of(cells)).join("\n")),
                    _ => format!("<p><code>{cells}</code></p>\n"),
                };
            }
        }
        text
    }

    fn csv(&mut self, games: &[&(String, String)]) -> String {
        let (comma, quote, mark) =
            (self.pick(&[",", ";", "\t"]), self.pick(&["", "\""]), self.pick(&[".", "0"]));
        let (has_labels, repeats_header) = (self.one_in(3), self.one_in(6));
        let mut text = String::from(self.pick(&["", "", "My puzzles\n\n"]));
        for (index, entries) in self.entries(games).into_iter().enumerate() {
            let mut line = |label: String, fields: Vec<String>| {
                let fields = has_labels.then_some(label).into_iter().chain(fields);
                text += &(Vec::from_iter(fields.map(|it| format!("{quote}{it}{quote}"))).join(comma) + "\n");
            };
            if index == 0 || repeats_header {
                line("no".into(), entries.iter().map(|&(key, _)| key.into()).collect());
            }
            let field = |(_, entry)| match entry {
                Entry::Grid(cells) => cells.replace('.', mark),
                Entry::Text(text) => text.into(),
            };
            line(format!("#{index}"), entries.into_iter().map(field).collect());
        }
        text
    }
}

fn rows_of(cells: &str) -> impl Iterator<Item = &str> {
    cells.as_bytes().chunks((cells.len() + 1).isqrt()).map(|row| str::from_utf8(row).unwrap())
}

fn figures_of(cells: &str, blank: &str) -> Vec<String> {
    cells.chars().map(|mark| mark.to_digit(17).map_or(blank.into(), |digit| digit.to_string())).collect()
}

#[test]
fn fuzz_structured_dialects() {
    let (sound, read, spoiled) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let checked = TestRunner::new(seeded(1500)).run(&any::<u64>(), |seed| {
        let mut writer = Writer { random: StdRng::seed_from_u64(seed), is_spoiled: false };
        let count = writer.pick(&[1, 1, 2, 3]);
        let games: Vec<_> = POOL.sample(&mut writer.random, count).collect();
        let text = writer.pick(&[Writer::json, Writer::json, Writer::xml, Writer::html, Writer::csv])(
            &mut writer,
            &games,
        );
        let counter = if writer.is_spoiled { &spoiled } else { &sound };
        counter.set(counter.get() + 1);
        if let Ok(found) = outcome(&text) {
            let are_the_same =
                found.iter().map(|(_, puzzle)| puzzle).eq(games.iter().map(|(puzzle, _)| puzzle));
            proptest::prop_assert!(are_the_same && !writer.is_spoiled, "{found:?} from\n{text}");
            read.set(read.get() + 1);
        }
        Ok(())
    });
    checked.unwrap_or_else(|failure| panic!("{failure}"));
    let summary =
        format!("{} of {} sound files read, {} spoiled ones refused", read.get(), sound.get(), spoiled.get());
    println!("{summary}");
    assert!(read.get() * 100 >= sound.get() * 95, "{summary}");
}
