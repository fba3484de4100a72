//! What a seed gives, to the byte, so that no change of it goes unseen.
//!
//! To accept a change, look at the new pages, and run these tests once with `REPIN=1`. If the puzzles
//! changed, raise `generate::VERSION` too.

use std::path::Path;

use crate::{Desk, KINDS};

fn assert_pinned(name: &str, actual: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pins").join(name);
    if std::env::var_os("REPIN").is_some() {
        std::fs::write(&path, actual).unwrap();
    }
    let pinned = std::fs::read_to_string(&path).unwrap();
    for (pinned_line, actual_line) in pinned.lines().zip(actual.lines()) {
        assert_eq!(actual_line, pinned_line, "{name}");
    }
    assert_eq!(actual.lines().count(), pinned.lines().count(), "{name}");
}

#[test]
fn a_seed_gives_the_pinned_puzzles_of_every_kind() {
    let desk = Desk::new();
    let mut requests = Vec::new();
    for (variant, sizes) in KINDS {
        requests.extend(sizes.iter().map(|size| format!("--variant {variant} --size {size}")));
    }
    // One for each way that the search can take.
    requests.extend(
        [
            "--clues 30",
            "--clues minimal",
            "--clues 18",
            "--clues 21 --symmetry rotational",
            "--clues 20 --difficulty expert",
            "--clues 29 --symmetry quarter",
            "--clues 50 --difficulty hard",
            "--difficulty easy,medium,hard,expert,diabolical,extreme",
            "--technique x-wing",
            "--variant jigsaw --clues 18",
            "--variant killer --size 6 --clues 4 --difficulty hard",
        ]
        .map(String::from),
    );
    let puzzles_of = |flags: &String| desk.ok(&format!("generate --seed 1 --format json {flags}")).out;
    assert_pinned("puzzles.jsonl", &requests.iter().map(puzzles_of).collect::<String>());
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn pixels_of(png: Vec<u8>) -> Vec<u8> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

/// The command, and a line for each file that it writes.
fn digests_of(command: &str) -> String {
    let desk = Desk::new();
    desk.ok(&format!("{command} --seed 1"));
    let mut lines = format!("{command}\n");
    for name in desk.files() {
        let contents = if name.ends_with(".png") { pixels_of(desk.read(&name)) } else { desk.read(&name) };
        lines += &format!("  {name} {} {:016x}\n", contents.len(), digest(&contents));
    }
    lines
}

#[test]
fn every_template_gives_the_pinned_book() {
    let book_of =
        |(name, _)| digests_of(&format!("make --template {name} --copyright-year 2027 --record record.json"));
    assert_pinned("templates.txt", &sudokubook::templates().map(book_of).collect::<String>());
}

#[test]
fn every_other_kind_of_page_and_file_is_as_pinned() {
    let commands = [
        "make --count 100 --clues 44..26 --per-page 4 --preview preview.png",
        "make --template paperback --count 120 --author Ann --copyright-year 2027 --cover cover.pdf --cover-color yellow",
        "make --printer lulu --count 40 --hints --copyright Mine --how-to-play Think --cover cover.pdf",
        "make --count 10 --fold --flip long --signature 2 --manual-duplex --answers separate --lang de",
        "make --count 5 --symbols workplace --candidates --hints --landscape --lang es",
        "make --count 3 --size 6 --symbols shapes --candidates --lessons --name-line --lang fr",
        "make --count 2 --variant killer --size 6 --candidates --hints --paper a6 --lang it",
        "make --count 3 --difficulty hard --lessons --paper a5 --lang pt",
        "export --variant jigsaw --format svg -o .",
        "export --variant windoku --format png -o .",
        "export --size 12 --format pdf -o .",
    ];
    assert_pinned("files.txt", &commands.map(digests_of).concat());
}
