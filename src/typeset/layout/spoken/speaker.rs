//! Builds the description of one grid, line by line.

use super::cells::CellNames;
use crate::puzzle::sudoku::{
    Candidate, Cell, CellSet, Digit, Grid, HouseKind, Kind, Mark, MarkKind, Rules, Shape,
};
use crate::render::canvas::Description;
use crate::typeset::lang::{Lang, Slots};
use crate::typeset::spec::Symbols;

/// The description of a classic puzzle fits in this many bytes.
const USUAL_LENGTH: usize = 768;

pub(super) struct Speaker<'a> {
    pub lang: &'a Lang,
    pub cells: CellNames<'a>,
    kind: Kind,
    /// The word for each digit.
    names: Vec<String>,
    description: Description,
}

/// Returns the word for one of the symbols' alphabet.
pub(super) fn name_of(lang: &Lang, symbols: &Symbols, symbol: char) -> String {
    let listed = |set: &str, characters: &str| {
        let place = characters.chars().position(|other| other == symbol)?;
        Some(lang.word(&format!("spoken-symbols.{set}")).split(',').nth(place)?.trim().into())
    };
    let name = match symbols {
        Symbols::Shapes => listed("shapes", "123456"),
        Symbols::Pictures(set) => listed(set.name, set.pictures),
        Symbols::OwnPictures(_) => Some(lang.say("spoken.own-picture", &[("n", &symbols.text_of(symbol))])),
        _ => None,
    };
    name.unwrap_or_else(|| symbols.text_of(symbol))
}

impl<'a> Speaker<'a> {
    /// Creates a speaker for a grid whose digits are shown as these `characters` of the symbols.
    pub fn new(lang: &'a Lang, kind: Kind, symbols: &Symbols, characters: &[char]) -> Self {
        let (lang, language) = lang.spoken();
        Self {
            lang,
            cells: CellNames { lang, extent: kind.extent() },
            kind,
            names: characters.iter().map(|&symbol| name_of(lang, symbols, symbol)).collect(),
            description: Description { text: String::with_capacity(USUAL_LENGTH), language },
        }
    }

    pub fn finish(mut self) -> Description {
        self.description.text.shrink_to_fit();
        self.description
    }

    fn name(&self, digit: Digit) -> &str {
        &self.names[digit.index()]
    }

    /// Adds a phrase on a line of its own.
    pub fn line(&mut self, key: &str, slots: Slots) {
        self.add('\n', key, slots);
    }

    /// Adds a phrase to the latest line.
    pub fn sentence(&mut self, key: &str, slots: Slots) {
        self.add(' ', key, slots);
    }

    fn add(&mut self, separator: char, key: &str, slots: Slots) {
        let text = &mut self.description.text;
        if !text.is_empty() {
            text.push(separator);
        }
        self.lang.say_into(text, key, slots);
    }

    /// Says the kind, and the shape of its boxes if it has any.
    pub fn kind(&mut self) {
        self.sentence(
            "spoken.kind",
            &[("kind", &self.lang.variant_name(self.kind)), ("n", &self.kind.side())],
        );
        if let Some((rows, columns)) = self.box_shape() {
            self.sentence("spoken.boxes", &[("rows", &rows), ("columns", &columns)]);
        }
    }

    fn box_shape(&self) -> Option<(usize, usize)> {
        Some(self.kind.size().box_shape()).filter(|&(rows, _)| rows > 1 && !self.kind.variant().has_regions())
    }

    /// Says the cells that are shown, grid by grid and row by row. Cells that grids share are said in each.
    pub fn rows(&mut self, digits: &Grid, shown: CellSet) {
        let topology = self.kind.topology();
        let part_at = |&corner| shown & topology.grid_at(corner).collect();
        let parts: Vec<CellSet> = topology.corners().iter().map(part_at).collect();
        for (number, &part) in (1..).zip(&parts) {
            let (Some(first), Some(last)) = (part.first(), part.iter().last()) else { continue };
            if parts.iter().any(|&other| other != part && part.is_within(other)) {
                continue;
            }
            if parts.len() > 1 || part != topology.cells() {
                let key = if parts.len() > 1 { "spoken.grid" } else { "spoken.part" };
                self.line(
                    key,
                    &[("n", &number), ("first", &self.cells.one(first)), ("last", &self.cells.one(last))],
                );
            }
            self.rectangle(digits, first, last);
        }
    }

    /// Says the rows between two corners. A semicolon makes a reader pause between boxes.
    fn rectangle(&mut self, digits: &Grid, first: Cell, last: Cell) {
        let (extent, blank) = (self.cells.extent, self.lang.word("spoken.blank"));
        let box_width = self.box_shape().map_or(extent, |(_, columns)| columns);
        let columns = first.column(extent)..=last.column(extent);
        let mut cells = String::with_capacity(USUAL_LENGTH);
        for row in first.row(extent)..=last.row(extent) {
            cells.clear();
            for column in columns.clone() {
                if column > *columns.start() {
                    cells.push(if column % box_width == 0 { ';' } else { ',' });
                    cells.push(' ');
                }
                cells += digits[Cell::new(row, column, extent)].map_or(blank, |digit| self.name(digit));
            }
            self.line("spoken.row", &[("n", &(row + 1)), ("cells", &cells)]);
        }
    }

    /// Says the regions, extra houses, cages and marks that have a cell among those shown.
    pub fn rules(&mut self, rules: &Rules, shown: CellSet) {
        let names = self.cells;
        if self.kind.variant().has_regions() {
            for (number, cells) in
                (1..).zip(rules.region_cells()).filter(|(_, cells)| cells.intersects(shown))
            {
                self.line("spoken.region", &[("n", &number), ("cells", &names.all(cells.iter()))]);
            }
        }
        let shape = Shape::plain(self.kind);
        for house in shape.houses().iter().filter(|it| it.kind.is_extra() && it.set.intersects(shown)) {
            match (house.kind, &house.cells[..]) {
                (HouseKind::Diagonal, &[first, .., last]) => {
                    self.line("spoken.diagonal", &[("first", &names.one(first)), ("last", &names.one(last))])
                }
                _ => self.mark(&Mark::new(MarkKind::ExtraRegion, house.set.iter())),
            }
        }
        let mut cages = Vec::from_iter(rules.cages.iter().filter(|cage| cage.cells.intersects(shown)));
        cages.sort_by_key(|cage| cage.cells.first());
        for cage in cages {
            let key = if cage.stated_sum().is_some() { "spoken.cage" } else { "spoken.cage-without-sum" };
            self.line(key, &[("sum", &cage.sum), ("cells", &names.all(cage.cells.iter()))]);
        }
        rules.marks.iter().filter(|mark| mark.set().intersects(shown)).for_each(|mark| self.mark(mark));
    }

    /// Says a mark with the phrase that has its kind's name. The English file lists the slots.
    fn mark(&mut self, mark: &Mark) {
        let (names, cells) = (self.cells, &mark.cells[..]);
        let (Some((&first, rest)), Some(&last)) = (cells.split_first(), cells.last()) else { return };
        self.line(
            &format!("spoken-mark.{}", mark.kind.name()),
            &[
                ("cells", &names.all(cells.iter().copied())),
                ("first", &names.one(first)),
                ("rest", &names.all(rest.iter().copied())),
                ("last", &names.one(last)),
                ("line", &names.line(cells)),
                ("number", &mark.number.unwrap_or_default()),
                ("digits", &self.lang.all_of(mark.digits.iter().map(|&digit| self.name(digit)))),
            ],
        );
    }

    /// Says the pencil marks, which must be in order, with a line for each row that has any.
    pub fn pencil_marks(&mut self, marks: &[Candidate]) {
        let names = self.cells;
        for row in marks.chunk_by(|a, b| names.row(a.cell) == names.row(b.cell)) {
            let in_cell = |marks: &[Candidate]| {
                // The digits' own order would give a word away.
                let mut digits = Vec::from_iter(marks.iter().map(|mark| self.name(mark.digit)));
                digits.sort_by_key(|name| (name.len(), *name));
                let (column, digits) = (names.column(marks[0].cell), self.lang.all_of(digits));
                self.lang.say("spoken.in-column", &[("column", &column), ("digits", &digits)])
            };
            let cells = Vec::from_iter(row.chunk_by(|a, b| a.cell == b.cell).map(in_cell)).join("; ");
            self.line("spoken.pencil-marks", &[("n", &names.row(row[0].cell)), ("cells", &cells)]);
        }
    }

    /// Says which cells a phrase is about, if there are any.
    pub fn about(&mut self, key: &str, cells: CellSet) {
        if !cells.is_empty() {
            self.line(key, &[("cells", &self.cells.all(cells.iter()))]);
        }
    }
}
