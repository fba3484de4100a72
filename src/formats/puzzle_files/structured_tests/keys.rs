//! Grids and rules under their names, mostly in JSON.

use super::samples::*;

#[test]
fn json_has_its_grid_under_any_key_and_in_any_shape() {
    for blank in ["null", "0", "\"\"", "-1", "\".\"", "\" \""] {
        assert_reads(&nested(A, blank), &[(1, A)]);
        assert_reads(&nested(A, blank).replace(", ", ",\n  "), &[(1, A)]);
        assert_reads(&format!("{{\"a\":\n{{\"whatever\": {}}}}}", nested(A, blank)), &[(2, A)]);
    }
    assert_reads("{\"format\": \"mine\", \"easy\": [\n\"$A\"], \"hard\":\n\"$B\"}", &[(2, A), (3, B)]);
    let spaced = A.replace('.', " ");
    assert_reads(&format!(r#"{{"a": "$B", "grid": "{spaced}"}}"#), &[(1, B), (1, A)]);
    assert_refuses(&format!(r#"{{"a": "$B", "grid": "{}"}}"#, spaced.trim()), &["line 1"]);
    assert_reads("{\"puzzle\": 7, \"grid\": \"$A\", \"result\": \"$S\"}", &[(1, A)]);
    assert_reads("[[\"Monday\", \"$A\", \"$S\"],\n[\"Friday\", \"$B\", 3]]", &[(1, A), (2, B)]);
}

#[test]
fn a_save_is_read_by_its_givens_or_refused() {
    let mask =
        |given: &str, other: &str| nested(&A.replace(char::is_numeric, "g"), other).replace('g', given);
    assert_reads(r#"{"board": "$P", "initial": "$A", "elapsed": 5}"#, &[(1, A)]);
    assert_reads(r#"{"current": {"grid": "$P"}, "grid": "$A", "moves": [[0, 0, 2]]}"#, &[(1, A)]);
    assert_reads(&format!(r#"{{"board": "$P", "fixed": {}}}"#, mask("true", "false")), &[(1, A)]);
    assert_reads(&format!(r#"{{"board": "$P", "editable": {}}}"#, mask("0", "1")), &[(1, A)]);
    let cell = |index: usize, mark: char| {
        let (digit, is_given) = (mark.to_digit(10).unwrap_or(0), A.as_bytes()[index] != b'.');
        format!(r#"{{"position": [{}, {}], "value": {digit}, "fixed": {is_given}}}"#, index / 9, index % 9)
    };
    let cells = rows(&filled_in("$P"), cell, |cells| cells.join(",")).join(",");
    assert_reads(&format!(r#"{{"time_elapsed": 1.5, "cells": [{cells}]}}"#), &[(1, A)]);
    assert_reads(&format!("[{}]", cells.replacen('{', r#"{"isSelected": true, "#, 1)), &[(1, A)]);
    assert_refuses(&format!("[{}]", cells.replace("fixed", "bold")), &["\"bold\""]);
    assert_refuses(r#"{"board": "$P", "moves": ["r1c1=2"]}"#, &["player's entries"]);
    assert_refuses(r#"{"current": "$P"}"#, &["player's entries"]);
    assert_refuses(r#"{"a": "$A", "b": "$P"}"#, &["unclear"]);
    assert_refuses(&format!(r#"{{"board": "$P", "bold": {}}}"#, mask("true", "false")), &["\"bold\""]);
}

#[test]
fn a_rule_that_we_lack_is_refused_by_name() {
    for (field, name) in [
        (r#""palindrome": [{"lines": [["R1C1", "R1C2"]]}]"#, "palindrome"),
        (r#""palindrome": [{"lines": [["R1C1", "R1C2", "R2C3", "R3C3"]]}]"#, "palindrome"),
        (r#""wobble": "R1C1 R1C2 R2C3 R3C3 R3C4 R4C4 R4C3""#, "wobble"),
        (r#""wobble": [[0, 1, 2, 3], [9, 10, 11, 12], [18, 19, 20, 21], [4, 13, 22, 23]]"#, "wobble"),
        (r#""antiQueen": true"#, "antiQueen"),
        (r#""variant": "thermo""#, "thermo"),
        (r#""type": "Arrow Sudoku""#, "arrow"),
        (r#""constraints": ["wobble"]"#, "wobble"),
        (r#""rules": {"wobble": true}"#, "wobble"),
        (r#""meta": {"antiBishop": 1}"#, "antiBishop"),
        (r#""wobble": [{"cells": [1, 2]}]"#, "wobble"),
        (r#""wobble": [[0, 1, 2], [9, 10]]"#, "wobble"),
        (r#""wobble": [{"from": 0, "to": 12}]"#, "wobble"),
        (r#""odd": [{"cell": "R1C1"}]"#, "odd"),
    ] {
        assert_refuses(&format!(r#"{{"puzzle": "$A", {field}}}"#), &[name, "line 1"]);
        assert_refuses(&format!("{{{field}, \"list\": [\n\"$A\"]}}"), &[name, "line 2"]);
    }
    assert_refuses(r#"{"thermo": ["$A"]}"#, &["thermo"]);
    assert_refuses(r#"[["thermo", "$A"]]"#, &["thermo"]);
    assert_refuses("{'puzzle': '$A', 'antiknight': True}", &["antiknight", "line 1"]);
    assert_refuses("const p = {\n  grid: '$A',\n  antiKnight: true,\n};", &["antiKnight", "line 3"]);
    assert_refuses("p = {'variant': 'thermo', 'grid': '$A'}", &["thermo"]);
    assert_refuses("<sudoku type=\"thermo\">$A</sudoku>", &["thermo"]);
    assert_refuses("<sudoku><grid>$A</grid><antiqueen/></sudoku>", &["antiqueen"]);
    assert_refuses("puzzle,antiqueen\n$A,no\n$B,yes", &["antiqueen", "line 3"]);
    assert_refuses("Name,Rätsel,rules\nMontag,$A,kropki", &["kropki", "line 2"]);
}

#[test]
fn rules_that_we_have_are_read_and_metadata_is_no_rule() {
    for field in
        [r#""variant": "Sudoku X""#, r#""diagonal": true"#, r#""diagonal+": true, "diagonal-": true"#]
    {
        assert_reads(&format!(r#"{{{field}, "puzzles": ["$A"]}}"#), &[(1, "$A diagonal")]);
    }
    assert_reads(
        r#"{"antiKnight": true, "all": [{"q": "$A", "variant": "X"}]}"#,
        &[(1, "$A diagonal+anti-knight")],
    );
    let mixed =
        outcome(&filled_in(r#"{"variant": "centre-dot+anti-knight+non-consecutive", "puzzle": "$A"}"#));
    assert_eq!(mixed.map(|found| found.len()), Ok(1));
    assert_reads(r#"{"puzzle": "$A", "diagonal+": true}"#, &[(1, "$A rising-diagonal")]);
    assert_reads("puzzle,nonconsecutive\n$A,no\n$B,yes", &[(2, A), (3, "$B non-consecutive")]);
    let harmless = r#""id": "1234567890123456", "title": "Killer week", "date": "2026-01-02T00:00:00.000000+00:00",
        "difficulty": "hard", "source": "https://example.org/12", "symmetry": "diagonal", "tags": ["x-wing", "flower", "frame"],
        "antiknight": false, "thermometer": [], "rules": "Normal sudoku rules apply.", "type": "9x9", "line": 4,
        "uuid": "00000000-0000-4000-8000-000000000123", "stats": {"times": [[1, 2], [3, 4]]}"#;
    assert_reads(&format!(r#"{{"puzzle": "$A", {harmless}}}"#), &[(1, A)]);
}

#[test]
fn a_key_is_known_by_its_whole_name() {
    for field in
        [r#""maxsum": 45"#, r#""history": ["made in May"]"#, r#""history": ["$P"]"#, r#""thermos_owned": 2"#]
    {
        assert_reads(&format!(r#"{{"grid": "$A", {field}}}"#), &[(1, A)]);
    }
    assert_reads(r#"{"history": [{"grid": "$A"}, {"grid": "$B"}]}"#, &[(1, A), (1, B)]);
    assert_reads(r#"{"diagonal": ["$A"], "classic": ["$B"]}"#, &[(1, "$A diagonal"), (1, B)]);
}

#[test]
fn a_damaged_puzzle_among_sound_ones_is_named_by_its_line() {
    assert_refuses(&format!("{{\"x\": \"$A\",\n\"y\": \"{}\"}}", &B[1..]), &["line 2", "80 cells"]);
    assert_refuses("[{\"puzzle\": \"$A\"},\n{\"id\": 2}]", &["line 2", "no data"]);
    let short_row = nested(B, "0").replacen("0, ", "", 1);
    assert_refuses(&format!("{{\"x\": \"$A\",\n\"y\": {short_row}}}"), &["line 2", "row 1 has 8 cells"]);
    assert_refuses(&format!("{{\"columns\": {}}}", nested(A, "0")), &["row by row"]);
    assert_refuses("{\"all\": [\"$A\",\n\"$B\"", &["JSON is damaged"]);
    assert_refuses(&format!("[\"$A\",\n\"{}", &B[..50]), &["line 2", "50 cells"]);
    assert_refuses(&format!("{{\"id\": \"$A\",\n\"name\": \"{}\"}}", &B[1..]), &["line 2", "80 cells"]);
    assert_refuses(&format!("id,puzzle\n#1,$A\n#2,{}\n#3,$B", &B[1..]), &["line 3", "80 cells"]);
    assert_refuses("id,puzzle\n#1,$A\n#2,", &["line 3", "empty"]);
    assert_refuses(&format!("puzzle,other\n$A,{}", &B[1..]), &["line 2", "80 cells"]);
    let table = html_table(B, plain_td).replacen("<td>4", "", 1);
    assert_refuses(&format!("<p>$A</p>\n{table}"), &["line 3"]);
}

#[test]
fn literals_that_only_begin_as_json_are_read_as_text() {
    let zeros = nested(A, "0");
    for text in [
        nested(A, "None"),
        format!("{zeros};"),
        zeros.replace("]]", "],]"),
        zeros.replace('[', "{").replace(']', "}"),
    ] {
        assert_reads(&text, &[(1, A)]);
    }
    assert_reads("[\"$A\",\n \"$B\",\n]", &[(1, A), (2, B)]);
    assert_reads("{'puzzle': '$A', 'id': None}", &[(1, A)]);
    assert_reads(r#"{"puzzle": "$A", "id": None}"#, &[(1, A)]);
    assert_reads(&format!(r#"{{"board": {zeros},}}"#), &[(1, A)]);
    assert_refuses(r#"{"puzzle": "$A", "current": "$P", "id": None}"#, &["current"]);
    assert_reads("```json\n{\"grid\": \"$A\"}\n```", &[(2, A)]);
    assert_reads("p = {grid: '$A', variant: 'classic', thermo: [], antiknight: false}", &[(1, A)]);
    assert_reads("[1] $A\n[2] $B", &[(1, A), (2, B)]);
}

#[test]
fn a_damaged_4x4_is_known_whatever_marks_its_blanks() {
    for blank in [".", "0", "_", "-", "*"] {
        let cells = "..34..214..32..".replace('.', blank);
        assert_refuses(&format!(r#"{{"a": "$A", "b": "{cells}"}}"#), &["15 cells"]);
    }
    assert_reads(r#"{"a": "$A", "date": "2024-01-02-1200"}"#, &[(1, A)]);
}

#[test]
fn a_damaged_4x4_under_an_unknown_name_is_no_number() {
    let days = |key: &str, cells: &str| {
        format!("{{\"mon\": {{\"{key}\": \"1.3.3..22..3.3.1\"}},\n\"tue\": {{\"{key}\": \"{cells}\"}}}}")
    };
    for key in ["level", "q", "puzzle"] {
        for cells in ["003001214003200", "123434122143430", "2001010212000"] {
            assert_refuses(&days(key, cells), &["line 2"]);
        }
    }
    assert_refuses(r#"{"a": ["4-2-", "1-3-", "--2-", "4-3"], "b": "$A"}"#, &["row 4 has 3 cells"]);
    assert_refuses("<set><b puzzle='$A'/>\n<c level='003001214003200'/></set>", &["line 2", "15 cells"]);
    assert_reads(r#"{"id": "003001214003200", "meta": {"name": "20240102120000"}, "q": "$A"}"#, &[(1, A)]);
}

#[test]
fn another_puzzle_is_no_game_in_progress() {
    assert_reads("puzzle,notes\n$A,$B\n$A,$P", &[(2, A), (2, B), (3, A)]);
    assert_refuses(r#"{"puzzle": "$A", "current": "$B"}"#, &["\"current\" does not fit"]);
}
