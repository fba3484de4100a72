//! What files write in a cell, and which digit that stands for once the whole grid is known.

use crate::sudoku::{Digit, DigitSet, Grid, Kind, Shape, Size, Topology, Variant};

pub(super) type Reading<T> = Result<T, String>;

/// Sixteen, in figures or as the letter P.
pub(super) const HIGHEST: u8 = 16;
/// The value of A where letters follow the figures.
const FIRST_LETTER: u8 = 10;
/// What programs write for an empty cell.
const BLANK_WORDS: [&str; 8] = ["-1", "null", "none", "nil", "na", "nan", "undefined", "n/a"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Glyph {
    /// With the mark that was used, or a space for none.
    Blank(char),
    /// 0 is mostly a blank, but the first digit of a grid that counts from 0.
    Number(u8),
    /// From 0 for A.
    Letter(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Symbol {
    pub glyph: Glyph,
    /// A plus marks a player's entry, unless such pluses only part the boxes.
    pub follows_plus: bool,
}

pub(super) fn is_blank_mark(mark: char) -> bool {
    matches!(
        mark,
        '.' | 'x' | 'X' | '*' | '_' | '-' | '?' | '·' | '•' | '∙' | '・' | '□' | '○' | '–' | '—' | '−'
    )
}

impl Symbol {
    pub const VOID: Self = Self::of(Glyph::Blank(' '));

    pub const fn of(glyph: Glyph) -> Self {
        Self { glyph, follows_plus: false }
    }

    pub fn of_char(mark: char) -> Option<Self> {
        Some(Self::of(match mark {
            '0'..='9' => Glyph::Number(mark as u8 - b'0'),
            'A'..='P' | 'a'..='p' => Glyph::Letter(mark.to_ascii_uppercase() as u8 - b'A'),
            _ if is_blank_mark(mark) => Glyph::Blank(mark),
            _ => return None,
        }))
    }

    /// One cell written out by itself: `7`, `12`, `07`, `7.0`, `+7`, `B`, `.`, `-1`, `null`, or nothing.
    pub fn of_field(text: &str) -> Option<Self> {
        let mut marks = text.chars();
        match (marks.next(), marks.next()) {
            (None, _) => return Some(Self::VOID),
            (Some(mark), None) => return Self::of_char(mark),
            (Some('+'), Some('1'..='9')) => {
                return Some(Self { follows_plus: true, ..Self::of_field(&text[1..])? });
            }
            _ => {}
        }
        let figures = text.strip_suffix(".0").unwrap_or(text);
        if (1..=2).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit()) {
            return figures.parse().ok().filter(|&number| number <= HIGHEST).map(Glyph::Number).map(Self::of);
        }
        let is_doubled_blank = matches!(text, ".." | "--" | "__" | "**" | "??" | "xx" | "XX");
        (is_doubled_blank || BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(figures)))
            .then_some(Self::VOID)
    }

    /// Whether it is a digit, if 0 is not.
    pub fn is_filled(self) -> bool {
        !matches!(self.glyph, Glyph::Blank(_) | Glyph::Number(0))
    }
}

/// A cell for each character.
pub(super) fn packed(text: &str) -> impl Iterator<Item = Option<Symbol>> {
    let mut follows_plus = false;
    text.chars().filter_map(move |mark| {
        if mark == '+' {
            follows_plus = true;
            return None;
        }
        let follows_plus = std::mem::take(&mut follows_plus);
        Some(Symbol::of_char(mark).map(|symbol| Symbol { follows_plus, ..symbol }))
    })
}

/// What the symbols of one grid count from.
struct Alphabet {
    /// The value of the letter A.
    first_letter: u8,
    counts_from_zero: bool,
}

impl Alphabet {
    fn of(symbols: &[Symbol], size: Size) -> Reading<Self> {
        let count = |wanted: fn(Glyph) -> bool| symbols.iter().filter(|symbol| wanted(symbol.glyph)).count();
        let has_figures = count(|glyph| matches!(glyph, Glyph::Number(1..))) > 0;
        let mut alphabet =
            Self { first_letter: if has_figures { FIRST_LETTER } else { 1 }, counts_from_zero: false };
        let side = size.side();
        let zeros = count(|glyph| glyph == Glyph::Number(0));
        // No digit comes more often than the side. The blanks are then something else, or there are none.
        let could_be_a_digit = has_figures
            && (1..=side).contains(&zeros)
            && symbols.iter().all(|&symbol| usize::from(alphabet.value(symbol)) < side);
        if could_be_a_digit {
            alphabet.counts_from_zero = true;
            let is_consistent = !has_clash(&alphabet.grid(symbols));
            if is_consistent && side <= 9 {
                return Err(format!(
                    "it is unclear whether 0 is a blank here, or the digits run from 0 to {}; write them from 1 to {side}",
                    side - 1
                ));
            }
            alphabet.counts_from_zero =
                is_consistent || side > 9 && count(|it| matches!(it, Glyph::Blank(_))) > 0;
        }
        Ok(alphabet)
    }

    /// 0 for a blank.
    fn value(&self, symbol: Symbol) -> u8 {
        let shift = u8::from(self.counts_from_zero);
        match symbol.glyph {
            Glyph::Blank(_) => 0,
            Glyph::Number(number) => number + shift,
            Glyph::Letter(letter) => letter + self.first_letter + shift,
        }
    }

    fn grid(&self, symbols: &[Symbol]) -> Grid {
        let digit = |&symbol: &Symbol| usize::from(self.value(symbol)).checked_sub(1).map(Digit::at);
        symbols.iter().map(digit).collect()
    }
}

fn shown(glyph: Glyph) -> String {
    match glyph {
        Glyph::Blank(mark) => mark.into(),
        Glyph::Number(number) => number.to_string(),
        Glyph::Letter(letter) => char::from(b'A' + letter).into(),
    }
}

/// Whether the pluses stand at every border between boxes, or between rows or bands, and nowhere else.
fn pluses_are_rules(symbols: &[Symbol], size: Size) -> bool {
    let side = size.side();
    let (height, width) = size.box_shape();
    let stand_at = |is_border: &dyn Fn(usize) -> bool| {
        // One at the start of a row may be its frame.
        let mut cells = symbols.iter().enumerate();
        cells.all(|(index, symbol)| {
            symbol.follows_plus == is_border(index) || symbol.follows_plus && index % side == 0
        })
    };
    stand_at(&|index| index % width == 0 && index % side != 0)
        || stand_at(&|index| index % side == 0 && index > 0)
        || stand_at(&|index| index % (side * height) == 0 && index > 0)
}

/// The givens of a whole grid, row by row.
pub(super) fn grid_of_symbols(symbols: &[Symbol]) -> Reading<Grid> {
    let count = symbols.len();
    let Some(size) = Size::with_cells(count) else {
        let sizes = Size::ALL.into_iter().filter(|&size| Kind::new(size, Variant::Classic).is_ok());
        let highest = symbols.iter().map(|&symbol| match symbol.glyph {
            Glyph::Number(number) => usize::from(number),
            _ => 0,
        });
        let highest = highest.max().unwrap_or(0);
        let nearest = sizes.min_by_key(|size| (size.side() < highest, size.cells().abs_diff(count)));
        let size = nearest.unwrap_or(Size::NINE);
        return Err(format!("there are {count} cells, and a {size} grid has {}", size.cells()));
    };
    let alphabet = Alphabet::of(symbols, size)?;
    if let Some(symbol) = symbols.iter().find(|&&symbol| usize::from(alphabet.value(symbol)) > size.side()) {
        return Err(format!("{count} cells make a {size} grid, which has no {}", shown(symbol.glyph)));
    }
    let mut after_pluses = symbols.iter().filter(|symbol| symbol.follows_plus).peekable();
    let grid = alphabet.grid(symbols);
    if after_pluses.peek().is_none() {
        return Ok(grid);
    }
    let could_be_entries = after_pluses.all(|&symbol| alphabet.value(symbol) != 0);
    let could_be_rules = pluses_are_rules(symbols, size);
    if could_be_rules && (!could_be_entries || grid.is_full()) {
        return Ok(grid);
    }
    if could_be_rules || !could_be_entries {
        return Err("it is unclear whether + marks a player's entries here, or parts the cells".into());
    }
    let givens: Vec<Symbol> =
        symbols.iter().map(|&it| if it.follows_plus { Symbol::VOID } else { it }).collect();
    Ok(alphabet.grid(&givens))
}

/// By the classic rules, which hold in every variant but the jigsaw.
pub(super) fn has_clash(grid: &Grid) -> bool {
    let topology = grid.topology();
    let variant = if topology == Topology::Samurai { Variant::Samurai } else { Variant::Classic };
    let kind = Size::new(topology.side()).and_then(|size| Kind::new(size, variant).ok());
    kind.is_some_and(|kind| Shape::plain(kind).clash(grid).is_some())
}

/// Whether the givens could be those of a puzzle. With two digits missing, the two could be swapped.
pub(super) fn is_plausible(grid: &Grid) -> bool {
    let digits: DigitSet = grid.cells().iter().flatten().copied().collect();
    digits.len() + 1 >= grid.topology().side() && !has_clash(grid)
}
