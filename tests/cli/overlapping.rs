//! Tests how overlapping grids are written, and how a file's cells tell their board.

use serde_json::Value;

use crate::Desk;

const BOARDS: [(&str, usize); 7] = [
    ("samurai", 5),
    ("twodoku", 2),
    ("gattai-3", 3),
    ("butterfly", 4),
    ("flower", 5),
    ("sohei", 4),
    ("windmill", 5),
];

fn generated(desk: &Desk, variant: &str) -> Value {
    let line = format!("generate --seed 1 --difficulty easy --format json --variant {variant}");
    serde_json::from_str(&desk.ok(&line).out).unwrap()
}

fn rated(desk: &Desk, flags: &str, text: &str) -> Value {
    let run = desk.run_on(&format!("rate --format json {flags}"), text);
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{flags}: {}", run.err))
}

#[test]
fn a_line_of_symbols_tells_its_board_and_separate_grids_need_the_variant() {
    let desk = Desk::new();
    for (name, grids) in BOARDS {
        let puzzle = generated(&desk, name);
        let line = puzzle["puzzle"].as_str().unwrap();
        assert_eq!(line.len(), 81 * grids);
        assert_eq!(rated(&desk, "", line), puzzle);
        assert_eq!(rated(&desk, "", &format!("{line}\n{}", puzzle["solution"].as_str().unwrap())), puzzle);
        let apart = String::from_iter((0..grids).map(|grid| format!("{}\n", &line[81 * grid..][..81])));
        assert_eq!(rated(&desk, &format!("--variant {name}"), &apart), puzzle);
    }
}

#[test]
fn a_cage_names_a_shared_cell_by_its_first_place_and_a_killer_must_name_its_board() {
    let desk = Desk::new();
    let mut puzzle = generated(&desk, "killer+windmill");
    let solution = puzzle["solution"].as_str().unwrap().as_bytes();
    let mut caged = Vec::new();
    for cage in puzzle["cages"].as_array().unwrap() {
        let cells =
            Vec::from_iter(cage["cells"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap() as usize));
        assert_eq!(cage["sum"], cells.iter().map(|&cell| u64::from(solution[cell] - b'0')).sum::<u64>());
        caged.extend(cells);
    }
    // The middle grid's first cell, 162, is the first grid's 57.
    assert!(caged.len() == 333 && caged.contains(&57) && !caged.contains(&162));
    assert_eq!(rated(&desk, "", &puzzle.to_string()), puzzle);

    let fields = puzzle.as_object_mut().unwrap();
    fields.retain(|key, _| key == "puzzle" || key == "cages");
    assert_eq!(rated(&desk, "--variant killer+windmill", &puzzle.to_string())["variant"], "killer+windmill");
    desk.write("unnamed.json", puzzle.to_string());
    desk.refuses("make --from unnamed.json -o book.pdf", &["samurai, flower, windmill"]);
}

#[test]
fn cells_that_fit_no_board_or_another_one_are_refused() {
    let desk = Desk::new();
    let mut puzzle = generated(&desk, "twodoku");
    let mut line = puzzle["puzzle"].as_str().unwrap().to_string();
    // These two places are the same cell.
    line.replace_range(60..61, "1");
    line.replace_range(81..82, "2");
    desk.write("damaged.txt", line);
    desk.refuses("make --from damaged.txt -o book.pdf", &["twodoku", "disagree"]);

    puzzle["variant"] = "flower".into();
    desk.write("misnamed.json", puzzle.to_string());
    desk.refuses("make --from misnamed.json -o book.pdf", &["flower has 405 symbols"]);
}

#[test]
fn a_translation_with_the_samurais_former_keys_keeps_its_phrases() {
    let desk = Desk::new();
    let phrases = "[rules]\nsamurai-diagonal = 'Mind the slants.'\n[hint]\nsamurai = 'Count on.'\n\
        [addition]\nsamurai = 'five'\n";
    desk.write("mine.toml", phrases);
    desk.ok(
        "make --variant samurai+diagonal --difficulty easy --count 1 --hints --lang mine.toml -o book.pdf",
    );
    let text = String::from_iter(
        desk.pdf("book.pdf").pages.iter().flat_map(|page| &page.glyphs).map(|it| it.character),
    );
    let text = text.replace(' ', "");
    assert!(text.contains("Mindtheslants.") && text.contains("Counton."), "{text}");
}

#[test]
fn what_a_board_cannot_have_is_refused() {
    let desk = Desk::new();
    desk.refuses("generate --variant flower+samurai", &["in its own way"]);
    desk.refuses("generate --variant gattai-3 --symmetry rotational", &["its symmetries are: none"]);
    desk.refuses("generate --variant killer+samurai --difficulty extreme", &["easy, medium, hard, expert"]);
    desk.refuses("generate --variant butterfly --format fpuzzles", &["room for one grid"]);
    desk.refuses("generate --size 5", &["--variant jigsaw"]);
    desk.refuses("generate --size 5 --variant jigsaw --symmetry mirror", &["cannot have mirror symmetry"]);
}
