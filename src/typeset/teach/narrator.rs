//! Defines [`Narrator`], which names cells, houses and digits. Other files add its methods that explain steps.

use crate::puzzle::sudoku::{
    Cell, CellSet, Digit, DigitSet, House, HouseId, HouseKind, HouseSet, Puzzle, Shape,
};
use crate::typeset::lang::Lang;
use crate::typeset::spec::Symbols;

pub(super) struct Narrator<'a> {
    pub lang: &'a Lang,
    pub shape: &'a Shape,
    /// The name of each digit, as the reader sees it in the grid.
    names: Vec<String>,
}

impl<'a> Narrator<'a> {
    pub fn new(lang: &'a Lang, shape: &'a Shape) -> Self {
        Self { lang, shape, names: shape.digits().iter().map(|digit| digit.to_string()).collect() }
    }

    /// Names each digit as the object of a sentence, such as "the circle".
    pub fn with_symbols(self, symbols: &Symbols, puzzle: &Puzzle) -> Self {
        let name = |symbol: char| match symbols {
            Symbols::Shapes => self.lang.word(&format!("shape.{symbol}")).into(),
            Symbols::Pictures(_) => symbol.into(),
            Symbols::OwnPictures(_) => {
                self.lang.say("symbol.picture", &[("symbol", &symbols.text_of(symbol))])
            }
            Symbols::Figures(_) => self.lang.say("symbol.digit", &[("symbol", &symbols.text_of(symbol))]),
            _ if symbol.is_ascii_digit() => self.lang.say("symbol.digit", &[("symbol", &symbol)]),
            _ => self.lang.say("symbol.letter", &[("symbol", &symbol)]),
        };
        Self { names: symbols.characters(puzzle).into_iter().map(name).collect(), ..self }
    }

    /// Names each digit by its symbol alone, such as "A". Returns `None` for shapes and pictures.
    pub fn with_bare_symbols(self, symbols: &Symbols, puzzle: &Puzzle) -> Option<Self> {
        if matches!(symbols, Symbols::Shapes | Symbols::Pictures(_) | Symbols::OwnPictures(_)) {
            return None;
        }
        Some(Self {
            names: symbols.characters(puzzle).into_iter().map(|symbol| symbols.text_of(symbol)).collect(),
            ..self
        })
    }

    pub fn digit(&self, digit: Digit) -> &str {
        &self.names[digit.index()]
    }

    pub fn digits(&self, digits: DigitSet) -> String {
        self.lang.all_of(digits.iter().map(|digit| self.digit(digit)))
    }

    fn coordinates(&self, key: &str, cell: Cell) -> String {
        let side = self.shape.extent();
        self.lang.say(key, &[("row", &(cell.row(side) + 1)), ("column", &(cell.column(side) + 1))])
    }

    /// Returns a cell's short name, such as "r2c5".
    pub fn cell(&self, cell: Cell) -> String {
        self.coordinates("place.cell", cell)
    }

    /// Returns a cell's long name, such as "row 2, column 5".
    pub fn cell_in_full(&self, cell: Cell) -> String {
        self.coordinates("place.cell-in-full", cell)
    }

    pub fn cells(&self, cells: CellSet) -> String {
        self.lang.all_of(cells.iter().map(|cell| self.cell(cell)))
    }

    /// Names houses, such as "in rows 2 and 5" or "in box 1 and in column 7". The preposition is part of the
    /// phrase, since in most languages it depends on the noun.
    pub fn houses(&self, houses: HouseSet) -> String {
        self.houses_in_order(houses.iter())
    }

    pub fn houses_in_order(&self, houses: impl Iterator<Item = HouseId>) -> String {
        let houses: Vec<&House> = houses.map(|id| &self.shape.houses()[id]).collect();
        let together = |a: &&House, b: &&House| {
            !self.has_several_grids()
                && a.kind == b.kind
                && matches!(a.kind, HouseKind::Row | HouseKind::Column)
        };
        self.lang.all_of(houses.chunk_by(together).map(|group| self.houses_of_one_kind(group)))
    }

    fn has_several_grids(&self) -> bool {
        self.shape.topology().is_overlapping()
    }

    /// Names one house, or several rows or columns together.
    fn houses_of_one_kind(&self, group: &[&House]) -> String {
        let key = match (group[0].kind, group.len()) {
            // A number would not tell which of the grids is meant.
            (HouseKind::Row, _) if self.has_several_grids() => "place.row-from",
            (HouseKind::Column, _) if self.has_several_grids() => "place.column-from",
            (HouseKind::Box, _) if self.has_several_grids() => "place.box-of",
            (HouseKind::Row, 1) => "place.row",
            (HouseKind::Row, _) => "place.rows",
            (HouseKind::Column, 1) => "place.column",
            (HouseKind::Column, _) => "place.columns",
            (HouseKind::Box, _) => "place.box",
            (HouseKind::Region, _) => "place.region",
            (HouseKind::Diagonal, _) => "place.diagonal",
            (HouseKind::Window, _) => "place.window",
            (HouseKind::Scattered, _) => "place.shaded",
            (HouseKind::SamePlace, _) => "place.group",
        };
        let numbers = self.lang.all_of(group.iter().map(|house| house.number + 1));
        self.lang.say(key, &[("n", &numbers), ("cell", &self.cell(group[0].cells[0]))])
    }
}
