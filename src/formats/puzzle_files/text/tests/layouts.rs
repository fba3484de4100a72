//! The ways to lay one puzzle out.

use super::material::{Known, LABELS, REMARKS, board_of};
use super::writer::Writer;
use crate::puzzle::sudoku::Topology;

impl Writer {
    /// The puzzle with some of a player's entries, each after a plus.
    fn played(&mut self, [givens, solution]: &Known) -> String {
        let first_blank = givens.iter().position(|&given| given == 0);
        let cell = |(index, (&given, digit)): (usize, (&usize, &usize))| match given {
            0 if self.chance(4) || Some(index) == first_blank => format!("+{digit}"),
            given => given.to_string(),
        };
        givens.iter().zip(solution).enumerate().map(cell).collect()
    }

    fn one_line(&mut self, known: &Known) -> String {
        let side = known[0].len().isqrt();
        let between = self.pick(&["", "", "", "", " ", ",", ", ", ";", "\t"]);
        let blanks: &[&str] = match between {
            "" | " " => &[".", ".", "0", "0", "x", "X", "*", "_", "-", "?", "·"],
            _ => &["0", ".", "", "-1", "None"],
        };
        let between_rows =
            if between.is_empty() { self.pick(&["", "", "", " ", "/", "|", "\",\""]) } else { between };
        let write = |writer: &mut Self, numbers: &[usize]| {
            let cells = writer.cells(numbers, !between.is_empty(), blanks);
            Vec::from_iter(cells.chunks(side).map(|row| row.join(between))).join(between_rows)
        };
        let mut line = if side <= 9 && self.chance(12) { self.played(known) } else { write(self, &known[0]) };
        if self.chance(5) {
            line =
                format!("{line}{}{}", self.pick(&[" ", ",", "\n", "\nSolution: "]), write(self, &known[1]));
        }
        if self.chance(3) {
            line = format!("{}{line}", self.pick(&LABELS));
        }
        if self.chance(4) {
            line += self.pick(&REMARKS);
        }
        line
    }

    fn typed(&mut self, numbers: &[usize]) -> Vec<String> {
        let side = numbers.len().isqrt();
        let (height, width) = crate::puzzle::sudoku::Size::new(side).unwrap().box_shape();
        let between = self.pick(&["", "", " ", " ", "  "]);
        let cells =
            self.cells(numbers, !between.is_empty(), &[".", ".", "0", "0", "x", "*", "_", "-", "?", "□"]);
        let bar = self.pick(&[between, between, " ", "|", " | ", "!", " │ ", "   "]);
        let edge = if bar.trim().is_empty() || self.chance(2) { "" } else { bar };
        let labels = self
            .pick(&["", "", "", "", "", "", "1 ", "1. ", "1: ", "A ", "r1 ", "Row 1: ", "- ", "> ", "    "]);
        let rule = self.pick(&[
            None,
            None,
            Some(""),
            Some("---+---+---"),
            Some("-----------"),
            Some("├──────┼──────┤"),
            Some("====="),
        ]);
        let has_remarks = self.chance(4);
        let mut lines = Vec::new();
        if labels.starts_with(['1', 'A']) && self.chance(2) {
            let columns = Vec::from_iter((1..=side).map(|column| column.to_string()));
            lines.push(format!("{} {}", self.pick(&[" ", " ", "0", "."]), columns.join(" ")));
        }
        for (index, row) in cells.chunks(side).enumerate() {
            if index % height == 0 && (index > 0 || !edge.is_empty()) {
                lines.extend(rule.map(String::from));
            }
            let label = labels
                .replace('1', &(index + 1).to_string())
                .replace('A', &"ABCDEFGHIJKLMNOP"[index..=index]);
            let boxes = Vec::from_iter(row.chunks(width).map(|cells| cells.join(between))).join(bar);
            let remark = if has_remarks && self.chance(4) { self.pick(&REMARKS) } else { "" };
            lines.push(format!("{label}{edge}{boxes}{edge}{remark}"));
        }
        lines
    }

    fn array(&mut self, numbers: &[usize]) -> Vec<String> {
        let side = numbers.len().isqrt();
        let (open, close) = self.pick(&[("[", "]"), ("{", "}"), ("(", ")"), ("", "")]);
        let quote = self.pick(&["", "", "'", "\""]);
        let blanks: &[&str] =
            if quote.is_empty() { &["0", "0", "-1", "None", "null"] } else { &[".", "0", "", " "] };
        let cells = Vec::from_iter(
            self.cells(numbers, true, blanks).iter().map(|cell| format!("{quote}{cell}{quote}")),
        );
        let between = self.pick(&[",", ", "]);
        let mut lines =
            Vec::from_iter(cells.chunks(side).map(|row| format!("    {open}{}{close},", row.join(between))));
        let start = format!(
            "{}{open}",
            self.pick(&["board = ", "int grid[9][9] = ", "const a = ", "puzzle = np.array("])
        );
        if self.chance(2) {
            lines[0] = format!("{start}{}", lines[0].trim());
            lines[side - 1] = format!("{}{close};", lines[side - 1].trim_end_matches(','));
        } else {
            lines.insert(0, start);
            lines.push(format!("{close};"));
        }
        lines
    }

    fn sheet(&mut self, numbers: &[usize]) -> Vec<String> {
        let side = numbers.len().isqrt();
        let delimiter = self.pick(&[",", ";", "\t"]);
        let cells = self.cells(numbers, true, &["", "", "", "0", " "]);
        let [left, right] = [self.pick(&[0, 0, 1, 3]), self.pick(&[0, 0, 1, 2])];
        let [has_labels, has_notes] = [self.chance(4), self.chance(4)];
        let line = |label: String, cells: &[String], note: &str| {
            let before = vec![String::new(); left].into_iter().chain(has_labels.then_some(label));
            let after = vec![String::new(); right].into_iter().chain(has_notes.then(|| note.into()));
            Vec::from_iter(before.chain(cells.to_vec()).chain(after)).join(delimiter)
        };
        let empty = line(String::new(), &vec![String::new(); side], "");
        let mut lines = vec![empty.clone(); self.pick(&[0, 0, 1, 2])];
        if has_labels && self.chance(2) {
            lines.push(line(String::new(), &Vec::from_iter((1..=side).map(|column| column.to_string())), ""));
        }
        for (index, row) in cells.chunks(side).enumerate() {
            lines.push(line((index + 1).to_string(), row, self.pick(&["", "Monday", "by Ann"])));
        }
        lines.extend(vec![empty; self.pick(&[0, 0, 1])]);
        lines
    }

    /// With spaces for blanks.
    fn framed(&mut self, numbers: &[usize]) -> Vec<String> {
        let side = numbers.len().isqrt();
        let (_, width) = crate::puzzle::sudoku::Size::new(side).unwrap().box_shape();
        let (start, between, bar, end, rule) = self.pick(&[
            ("| ", " | ", " | ", " |", "+---+---+---+"),
            ("┃ ", " │ ", " ┃ ", " ┃", "┠───┼───╂───┨"),
            ("|| ", " | ", " || ", " ||", "++===+===++"),
            ("| ", " : ", " | ", " |", ""),
            ("| ", " ", " | ", " |", "+-------+-------+"),
            ("|", "", "|", "|", ""),
            ("", " ", " | ", "", "------+-------+------"),
            ("|", "|", "|", "|.", ""),
            ("", " & ", " & ", " \\\\ \\hline", ""),
            ("| ", " | ", " | ", " |", "|---|---|---|---|"),
        ]);
        let cells = self.cells(numbers, between.trim() != "", &[" "]);
        let mut lines = Vec::new();
        for row in cells.chunks(side) {
            lines.push(format!(
                "{start}{}{end}",
                Vec::from_iter(row.chunks(width).map(|it| it.join(between))).join(bar)
            ));
            if !rule.is_empty() && self.chance(2) {
                lines.push(rule.into());
            }
        }
        lines
    }

    /// Overlapping grids on one line or in rows, with their gaps or without.
    fn board(&mut self, numbers: &[usize]) -> Vec<String> {
        let board: Topology = board_of(numbers).unwrap();
        let cells = self.cells(numbers, false, &[".", "0", "-", "_"]);
        let gap = self.pick(&["", " ", " ", "."]);
        let row = |row: &[String], between| {
            Vec::from_iter(row.iter().map(|it| if it.is_empty() { gap } else { it })).join(between)
        };
        let (label, between) = (self.pick(&LABELS), self.pick(&["", " "]));
        match self.below(6) {
            0 => vec![format!("{label}{}", String::from_iter(board.listed().map(|it| &*cells[it.index()])))],
            1 => vec![row(&cells, "").replace(' ', "")],
            _ => cells.chunks(board.extent()).map(|cells| row(cells, between)).collect(),
        }
    }

    pub fn puzzle(&mut self, known: &Known) -> String {
        let write: fn(&mut Self, &[usize]) -> Vec<String> = match self.below(8) {
            6 => Self::sheet,
            _ if board_of(&known[0]).is_some() => Self::board,
            0..=2 => return self.one_line(known),
            3 | 4 => Self::typed,
            5 => Self::array,
            _ => Self::framed,
        };
        let mut lines = write(self, &known[0]);
        if self.chance(8) {
            lines.push(self.pick(&["", "Solution"]).into());
            lines.extend(write(self, &known[1]));
        }
        lines.join("\n")
    }
}
