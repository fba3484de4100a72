//! Reads the game IDs of Solo, from Simon Tatham's puzzle collection. An ID is `3x3:GRID`, followed by any
//! regions, cages and sums.

use super::link::{Link, cells_in};
use crate::base::message;
use crate::formats::puzzle_files::{Reading, Unsolved};
use crate::puzzle::sudoku::{Cage, Cell, CellSet, Digit, Grid, Kind, Size, Variant, Variants};

/// Solo makes no grid with a longer side, so `6x6` and `9x9` are labels.
const MAX_SIDE: usize = 31;
const MAX_PARAMETERS_LENGTH: usize = 16;
/// These suffixes give a seed's symmetry and difficulty, which do not affect the rules.
const OPTIONS: [&str; 14] =
    ["md2", "md4", "m2", "m4", "m8", "r2", "r4", "dt", "db", "di", "da", "de", "du", "a"];

/// The part of an ID before the colon.
struct Parameters {
    /// A box's height and width. A jigsaw's side is their product too.
    boxes: (usize, usize),
    /// The variants that the suffixes name.
    variants: Variants,
}

/// Parses the number at the start of the text, and returns it with the rest.
fn number_at(text: &str) -> Option<(usize, &str)> {
    let (figures, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((figures.parse::<u16>().ok()?.into(), rest))
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let (height, rest) = number_at(text)?;
        let (width, mut rest) = match rest.strip_prefix('x').and_then(number_at) {
            Some(width_and_rest) => width_and_rest,
            None => rest.contains('j').then_some((1, rest))?,
        };
        let mut variants = Variants::CLASSIC;
        while !rest.is_empty() {
            let suffixes = [("x", Variant::Diagonal), ("j", Variant::Jigsaw), ("k", Variant::Killer)];
            let suffix = suffixes.into_iter().find(|(letter, _)| rest.starts_with(letter));
            variants = suffix.map_or(variants, |(_, variant)| variants.with(variant));
            let mut known = suffix.map(|(letter, _)| letter).into_iter().chain(OPTIONS);
            rest = known.find_map(|word| rest.strip_prefix(word))?;
        }
        (2..=MAX_SIDE).contains(&(height * width)).then_some(Self { boxes: (height, width), variants })
    }

    fn kind(&self) -> Reading<Kind> {
        let (height, width) = self.boxes;
        let size = Size::new(height * width).ok_or_else(|| message!("cells.unknown-size"))?;
        let kind = Kind::new(size, self.variants).map_err(|error| error.message().clone())?;
        let (rows, columns) = size.box_shape();
        if !self.variants.has_regions() && self.boxes != (rows, columns) {
            return Err(message!("solo.turned-boxes", height, width, rows, columns));
        }
        Ok(kind)
    }
}

/// Reads the ID at the start of the text. Returns its length and the link.
pub(super) fn link_at(text: &str) -> Option<(usize, Link)> {
    let length = text.bytes().take(MAX_PARAMETERS_LENGTH).take_while(u8::is_ascii_alphanumeric).count();
    let (head, rest) = text.split_at(length);
    if !rest.starts_with([':', '#']) {
        return None;
    }
    let parameters = Parameters::parse(head)?;
    let has = |variant| usize::from(parameters.variants.has(variant));
    let is_part_byte = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let body = &rest[1..];
    let part_at = |start: usize| &body[start..start + body[start..].bytes().take_while(is_part_byte).count()];
    let mut parts = vec![part_at(0)];
    let mut end = parts[0].len();
    if rest.starts_with('#') {
        // `4x4#12` is more likely a label for the twelfth small puzzle.
        let is_label = end == 0 || head == "4x4" && (end <= 4 || cells_in(parts[0]).is_some());
        return (!is_label).then(|| (length + 1 + end, Link::Elsewhere(message!("solo.seed"))));
    }
    // Any further comma separates the columns of a table.
    while parts.len() < 1 + has(Variant::Jigsaw) + 2 * has(Variant::Killer) && body[end..].starts_with(',') {
        parts.push(part_at(end + 1));
        end += 1 + part_at(end + 1).len();
    }
    let puzzle = parse_puzzle(&parameters, &parts);
    let is_label = puzzle.is_err() && parts.len() == 1 && !is_like_a_grid(body, parts[0]);
    (!is_label).then_some((length + 1 + end, Link::Puzzle(puzzle)))
}

/// Returns whether the text after the colon looks like Solo's cells, since `4x4:` may also label a title, or
/// cells in the usual form. `part` is the start of `body`.
fn is_like_a_grid(body: &str, part: &str) -> bool {
    let word = body.split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let has_runs = part.contains(|it: char| it.is_ascii_lowercase() || it == '_');
    let numbers = part.split(|it: char| !it.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let is_killers_grid = part.starts_with('z') && numbers == 0;
    cells_in(word).is_none() && (has_runs && numbers > 1 || is_killers_grid)
}

fn parse_puzzle(parameters: &Parameters, parts: &[&str]) -> Reading<Unsolved> {
    let kind = parameters.kind()?;
    let (givens, regions, cages) = parse_parts(kind, parts).ok_or_else(|| message!("solo.damaged"))?;
    Unsolved::new(givens, kind.variant(), regions, cages, Vec::new())
}

/// Parses the givens, and any regions or cages.
fn parse_parts(kind: Kind, parts: &[&str]) -> Option<(Grid, Vec<u8>, Vec<Cage>)> {
    let side = kind.side();
    let numbers = parse_numbers(parts[0], side)?;
    numbers.iter().flatten().all(|number| (1..=side).contains(number)).then_some(())?;
    let givens = numbers.into_iter().map(|number| Some(Digit::at(number? - 1))).collect();
    let (mut regions, mut cages) = (Vec::new(), Vec::new());
    if kind.variant().has_regions() {
        let areas = parse_areas(parts.get(1)?, side)?;
        let region_of = |cell| areas.iter().take_while(|area| !area.contains(cell)).count() as u8;
        regions = Cell::all(side).map(region_of).collect();
    }
    if kind.variant().has_cages() {
        let [areas, sums] = parts[1 + usize::from(!regions.is_empty())..] else { return None };
        let sums = parse_numbers(sums, side)?;
        cages = parse_areas(areas, side)?.into_iter().map(|area| cage(area, &sums)).collect::<Option<_>>()?;
    }
    Some((givens, regions, cages))
}

/// Returns the length of the run that a letter stands for, from 1 for `a` to 26 for `z`. `_` stands for none.
fn run_length(letter: u8) -> Option<usize> {
    b"_abcdefghijklmnopqrstuvwxyz".iter().position(|&it| it == letter)
}

/// Parses a number or `None` for each cell. A letter is a run of empty cells, and `_` separates two numbers.
fn parse_numbers(mut text: &str, side: usize) -> Option<Vec<Option<usize>>> {
    let mut cells = Vec::new();
    while let Some(byte) = text.bytes().next() {
        if let Some((number, rest)) = number_at(text) {
            cells.push(Some(number));
            text = rest;
        } else {
            cells.extend(std::iter::repeat_n(None, run_length(byte)?));
            text = &text[1..];
        }
    }
    (cells.len() == side * side).then_some(cells)
}

/// Parses the regions or cages, in the order of their first cells. The text lists the borders within each row,
/// and then those within each column. Each character is a wall, and a letter also counts the open borders before
/// it.
fn parse_areas(text: &str, side: usize) -> Option<Vec<CellSet>> {
    let in_rows = (0..side).flat_map(|row| (1..side).map(move |at| [(row, at - 1), (row, at)]));
    let in_columns = (0..side).flat_map(|column| (1..side).map(move |at| [(at - 1, column), (at, column)]));
    let borders: Vec<_> = in_rows.chain(in_columns).collect();
    let mut is_open = Vec::new();
    for byte in text.bytes() {
        is_open.extend(std::iter::repeat_n(true, run_length(byte)?));
        is_open.push(false);
    }
    // One more wall closes the list.
    (is_open.len() == borders.len() + 1).then_some(())?;
    let mut first_cells: Vec<usize> = (0..side * side).collect();
    for (border, _) in borders.into_iter().zip(is_open).filter(|&(_, is_open)| is_open) {
        let [one, other] = border.map(|(row, column)| first_cells[row * side + column]);
        first_cells.iter_mut().filter(|first| **first == one.max(other)).for_each(|it| *it = one.min(other));
    }
    let area = |first| Cell::all(side).filter(|cell| first_cells[cell.index()] == first).collect();
    Some((0..side * side).filter(|&cell| first_cells[cell] == cell).map(area).collect())
}

fn cage(cells: CellSet, sums: &[Option<usize>]) -> Option<Cage> {
    match Vec::from_iter(cells.iter().filter_map(|cell| sums[cell.index()]))[..] {
        [sum] => Some(Cage::new(sum, cells)),
        _ => None,
    }
}
