//! Writes a grid for a terminal, with its walls drawn, and its cages and marks listed below.

use crate::puzzle::sudoku::{Cell, CellSet, Grid, Rules};

pub(super) const CAGE_LABEL: &str = "# cage of";
pub(super) const MARK_LABEL: &str = "# marked with";

/// Tells where the walls between regions lie. A row or a column may equal `side`, which is just outside the grid.
struct Walls {
    side: usize,
    regions: Vec<CellSet>,
}

impl Walls {
    fn region(&self, row: usize, column: usize) -> Option<usize> {
        if row >= self.side || column >= self.side {
            return None;
        }
        self.regions.iter().position(|cells| cells.contains(Cell::new(row, column, self.side)))
    }

    fn is_wall_above(&self, row: usize, column: usize) -> bool {
        self.region(row.wrapping_sub(1), column) != self.region(row, column)
    }

    fn is_wall_left_of(&self, row: usize, column: usize) -> bool {
        self.region(row, column.wrapping_sub(1)) != self.region(row, column)
    }

    /// Returns whether there is any wall above the row. Only then is a line of text spent on it.
    fn has_walls_above(&self, row: usize) -> bool {
        (0..self.side).any(|column| self.is_wall_above(row, column))
    }

    fn has_walls_left_of(&self, column: usize) -> bool {
        (0..self.side).any(|row| self.is_wall_left_of(row, column))
    }

    /// Returns the two characters at a cell's top left corner.
    fn corner(&self, row: usize, column: usize) -> &'static str {
        let is_upright =
            self.is_wall_left_of(row, column) || self.is_wall_left_of(row.wrapping_sub(1), column);
        let goes_right = self.is_wall_above(row, column);
        let goes_left = self.is_wall_above(row, column.wrapping_sub(1));
        match (is_upright, goes_left, goes_right) {
            (false, false, false) => "  ",
            (false, ..) => "--",
            (true, false, false) => "| ",
            (true, true, false) => "+ ",
            (true, _, true) => "+-",
        }
    }

    fn rule_above(&self, row: usize) -> String {
        let mut line = String::new();
        for column in 0..=self.side {
            if self.has_walls_left_of(column) {
                line += self.corner(row, column);
            }
            line += if self.is_wall_above(row, column) { "--" } else { "  " };
        }
        line
    }

    fn row_of(&self, grid: &Grid, row: usize) -> String {
        let mut line = String::new();
        for column in 0..=self.side {
            if self.has_walls_left_of(column) {
                line += if self.is_wall_left_of(row, column) { "| " } else { "  " };
            }
            if column < self.side {
                let empty = if self.region(row, column).is_some() { '.' } else { ' ' };
                line.push(grid[Cell::new(row, column, self.side)].map_or(empty, |digit| digit.symbol()));
                line.push(' ');
            }
        }
        line
    }
}

pub(crate) fn grid_text(rules: &Rules, grid: &Grid) -> String {
    let side = rules.kind.extent();
    let walls = Walls { side, regions: rules.region_cells() };
    let mut lines = Vec::new();
    for row in 0..=side {
        if walls.has_walls_above(row) {
            lines.push(walls.rule_above(row));
        }
        if row < side {
            lines.push(walls.row_of(grid, row));
        }
    }
    let name = |cell: Cell| format!(" r{}c{}", cell.row(side) + 1, cell.column(side) + 1);
    for cage in &rules.cages {
        let sum = cage.stated_sum().map_or("any sum".into(), |sum| sum.to_string());
        lines.push(format!("{CAGE_LABEL} {sum}:{}", String::from_iter(cage.cells.iter().map(name))));
    }
    for mark in &rules.marks {
        let written = mark.number.into_iter().chain(mark.digits.iter().map(|digit| digit.value()));
        let sum = String::from_iter(written.map(|number| format!(" {number}")));
        let names = String::from_iter(mark.cells.iter().copied().map(name));
        lines.push(format!("{MARK_LABEL} {}{sum}:{names}", mark.kind.name()));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
