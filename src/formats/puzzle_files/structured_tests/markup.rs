//! XML, HTML, CSV and RTF, and large files of each structure.

use super::samples::*;

#[test]
fn opensudoku_is_read_by_its_givens_in_every_version() {
    for version in 1..=5 {
        let data = opensudoku_data(version);
        let game = format!(
            "<game created=\"1700000000000\" state=\"0\" time=\"9\" data=\"{data}\" note=\"\" command_stack=\"1|c|0|\"/>"
        );
        let text = format!(
            "<opensudoku version=\"2\"><folder name=\"none\"/><folder name=\"a\">\n{game}\n{game}</folder><folder name=\"b\">\n{game}</folder></opensudoku>"
        );
        assert_reads(&text, &[(2, A), (3, A), (4, A)]);
        assert_reads(&format!("<opensudoku>\n{}</opensudoku>", game.replace("&#10;", "\n")), &[(2, A)]);
    }
    assert_refuses(
        &format!("<opensudoku><game data=\"{}\"/></opensudoku>", opensudoku_data(6)),
        &["version 6"],
    );
    assert_refuses(
        &format!("<opensudoku><game data=\"{}0|\"/></opensudoku>", opensudoku_data(5)),
        &["a cell of this game is damaged"],
    );
}

#[test]
fn other_xml_has_puzzles_in_attributes_or_text() {
    assert_reads(
        "<Set>\n<P v=\"$A\"><Solution>$S</Solution></P>\n<Q><![CDATA[$B]]></Q></Set>",
        &[(2, A), (3, B)],
    );
    let cell = |_, mark: char| format!("<c>{mark}</c>").replace('.', "");
    let rows = rows(A, cell, |cells| format!("<row n=\"1\">{}</row>", cells.concat())).concat();
    assert_reads(&format!("<sudoku>{rows}</sudoku>"), &[(1, A)]);
}

#[test]
fn html_has_a_table_for_each_grid_and_puzzles_in_its_text() {
    let text = format!("<!DOCTYPE html><h1>Week 12</h1>\n{}\n<pre>\n$B\n</pre>", html_table(A, plain_td));
    assert_reads(&text, &[(3, A), (14, B)]);
    let input = |index: usize, mark: char| match (A.as_bytes()[index], mark) {
        (_, '.') => "<td><input></td>".into(),
        (b'.', _) => format!("<td><input value={mark}></td>"),
        _ => format!("<TD><INPUT value='{mark}' readonly></TD>"),
    };
    assert_reads(&html_table(&filled_in("$P"), input), &[(2, A)]);
    for entry in ["<td class='cell user'>", "<td><span style='display: none'>"] {
        let cell = |index: usize, mark: char| match A.as_bytes()[index] {
            b'.' => format!("{entry}{mark}"),
            _ => format!("<td><img src=digit.gif alt={mark}>"),
        };
        assert_reads(&html_table(&filled_in("$P"), cell), &[(2, A)]);
    }
    let small_table = |first: usize| {
        let row = |row: usize| String::from_iter(A[first + 9 * row..][..3].chars().map(|it| plain_td(0, it)));
        format!("<td><table><tr>{}<tr>{}<tr>{}</table>", row(0), row(1), row(2))
    };
    let band = |first: usize| format!("<tr>{}", [0, 3, 6].map(|it| small_table(first + it)).concat());
    assert_reads(&format!("<table>{}</table>", [0, 27, 54].map(band).concat()), &[(1, A)]);
    assert_reads("<html><script>if (a<b) p = \"$A\";</script>\n<p>$A<br>\n<b>$B</b>", &[(2, A), (3, B)]);
    assert_reads("<table><tr><th>puzzle<th>variant\n<tr><td>$A<td>diagonal</table>", &[(2, "$A diagonal")]);
    let divs: String = B.chars().map(|mark| format!("<div>{mark}</div>").replace('.', "")).collect();
    assert_refuses(&format!("<p>$A</p>\n{divs}"), &["line 2"]);
}

#[test]
fn csv_loses_no_column_and_no_row() {
    assert_reads("id,puzzle\n#1,$A\n# a note, and more\n#2,$B", &[(2, A), (4, B)]);
    assert_reads("puzzle,solution,spare\n$A,$S,$B", &[(2, A), (2, B)]);
    assert_reads("id,puzzle\n1,$A\nid,puzzle\nPuzzle,id\n$B,2", &[(2, A), (5, B)]);
    assert_reads("puzzle,current\n$A,$P\n#$B,", &[(2, A)]);
    assert_reads("grid,elapsed,tip,X-Wing\n$A,12,r1c1=7,yes", &[(2, A)]);
    assert_reads("| id | puzzle |\n|---|:--|\n| 1 | $A |\nThat is all", &[(3, A)]);
    let names = Vec::from_iter((0..81).map(|cell| format!("c{cell}"))).join(",");
    let cells = Vec::from_iter(A.replace('.', "0").chars().map(String::from)).join(",");
    assert_reads(&format!("{names}\n{cells}"), &[(2, A)]);
    assert_refuses("current,q\n4321103001020403,402010300020403", &["line 2", "15 cells"]);
    assert_reads("```csv\nid,q,variant\n1234567890123456,$A,classic\n```", &[(3, A)]);
    assert_refuses("puzzle,level\n$A,32060500021003045114502001200040062", &["35 cells"]);
    assert_refuses("data,solution\n402010300100403,4321123431422413", &["line 2", "15 cells"]);
    assert_reads("puzzle;grid\n1;$A", &[(2, A)]);
}

#[test]
fn rtf_is_named() {
    assert_refuses("{\\rtf1\\ansi\n$A\\\n}", &["RTF", "plain text"]);
}

#[test]
fn a_large_file_is_judged_by_its_start_and_deep_nesting_is_refused() {
    let large =
        |start: &str, item: &str, end: &str| format!("{start}{}{end}", item.repeat(2_200_000 / item.len()));
    let padding = " ".repeat(500);
    for (start, item, end) in [("{\"a\": [", "{\"b\": \"$\"},", "1]}"), ("<html>", "<p>$</p>", "")] {
        assert_refuses(&large(start, &(item.replace('$', "words") + &padding), end), &["first 512 kB"]);
    }
    for (start, item, end) in
        [("{\"a\": [", "{\"b\": \"$A\"},", "\"$B\"]}"), ("<x><y>", "<c d=\"$A\"/>", "<c d=\"$B\"/></y></x>")]
    {
        let item = filled_in(item) + &padding;
        let found = outcome(&large(start, &item, &filled_in(end))).unwrap();
        assert_eq!((found.len(), &*found[found.len() - 1].1), (2_200_000 / item.len() + 1, B));
    }
    assert_refuses(&large("", "[1,2,3,4,5,6,7]\n", ""), &["does not seem to be a file of puzzles"]);
    for (open, close) in [("{\"a\":", "}"), ("<a1>", "</a1>"), ("<table><tr><td>", "")] {
        assert_refuses(&format!("{}1{}", open.repeat(5000), close.repeat(5000)), &["too deeply"]);
    }
}
