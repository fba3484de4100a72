//! `--rating`, and the proofs behind the highest ratings.

use serde_json::Value;

use crate::Desk;

fn ratings(json: &str) -> Vec<f64> {
    json.lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["rating"].as_f64().unwrap())
        .collect()
}

#[test]
fn a_range_of_ratings_is_met_by_flag_and_by_template_and_survives_a_record() {
    let desk = Desk::new();
    let found = ratings(&desk.ok("generate --seed 1 --count 4 --rating 8.0..8.5 --format json").out);
    assert!(found.len() == 4 && found.iter().all(|rating| (8.0..=8.5).contains(rating)), "{found:?}");
    desk.write(
        "mine.toml",
        "[[section]]\nrating = 2.6\ncount = 2\n[[section]]\nrating = \"4.2..4.4\"\ncount = 1\n",
    );
    desk.ok("make --template mine.toml --seed 1 --record book.json -o first.pdf");
    let found = ratings(&desk.ok("rate --format json book.json").out);
    assert!(found[..2] == [2.6, 2.6] && (4.2..=4.4).contains(&found[2]), "{found:?}");
    desk.ok("make --from book.json -o again.pdf");
    for name in ["first.pdf", "again.pdf"] {
        assert!(
            desk.pdf(name).pages.iter().flat_map(|page| &page.texts).any(|text| text == "Rated 4.2–4.4"),
            "{name}"
        );
    }
}

#[test]
fn a_rating_that_cannot_be_had_is_refused_at_once() {
    let desk = Desk::new();
    desk.refuses("generate --rating 3.1", &["no step", "3.1"]);
    desk.refuses("generate --rating 11..", &["no step"]);
    desk.refuses("generate --rating 8..9 --difficulty easy", &["8.0..9.0", "outside"]);
    desk.refuses("generate --rating 8..9 --size 4", &["never rated"]);
    desk.refuses("generate --rating tough", &["8.0..8.5"]);
}
