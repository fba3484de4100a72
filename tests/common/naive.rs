//! A solver that shares nothing with the crate's, and is simple enough to trust by reading.

use serde_json::Value;

/// Whether the digits of some cells, 0 where there is none yet, may still come to keep a rule.
type Check = Box<dyn Fn(&[usize]) -> bool>;

pub struct Naive {
    pub side: usize,
    /// For each symbol of a puzzle's text, its cell. Overlapping grids list some cells more than once.
    listed: Vec<usize>,
    /// Sets of cells whose digits all differ.
    pub groups: Vec<Vec<usize>>,
    /// How many of the first groups are houses, which hold every digit.
    pub houses: usize,
    checks: Vec<(Vec<usize>, Check)>,
}

pub const SYMBOLS: &str = ".123456789ABCDEFGHIJKLMNOP";

fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().into_iter().flatten().map(|number| number.as_u64().unwrap() as usize).collect()
}

/// The row and column of each grid's top left cell, for a variant whose grids overlap.
fn corners_of(name: &str) -> Option<&'static [(usize, usize)]> {
    Some(match name {
        "samurai" => &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        "twodoku" => &[(0, 0), (6, 6)],
        "gattai-3" => &[(0, 3), (3, 6), (6, 0)],
        "butterfly" => &[(0, 0), (0, 3), (3, 0), (3, 3)],
        "flower" => &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)],
        "sohei" => &[(0, 6), (6, 0), (6, 12), (12, 6)],
        "windmill" => &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
        _ => return None,
    })
}

/// The rule of a mark between two cells.
fn fits(kind: &str, a: usize, b: usize) -> bool {
    match kind {
        "white-dot" => a.abs_diff(b) == 1,
        "black-dot" => a == 2 * b || b == 2 * a,
        "x" => a + b == 10,
        "v" => a + b == 5,
        "less" => a < b,
        "whisper" => a.abs_diff(b) >= 5,
        _ => panic!("the naive solver knows no {kind}"),
    }
}

fn blanks(digits: &[usize]) -> usize {
    digits.iter().filter(|&&digit| digit == 0).count()
}

/// Whether different digits from `least` to `most` in the blanks could bring the digits to this sum.
fn may_add_up(digits: &[usize], sum: usize, least: usize, most: usize) -> bool {
    let so_far: usize = digits.iter().sum();
    let low: usize = (least..=most).take(blanks(digits)).sum();
    let high: usize = (least..=most).rev().take(blanks(digits)).sum();
    (so_far + low..=so_far + high).contains(&sum)
}

/// The sums that the digits can come to if the blanks may repeat.
fn may_total(digits: &[usize], side: usize) -> std::ops::RangeInclusive<usize> {
    let so_far: usize = digits.iter().sum();
    so_far + blanks(digits)..=so_far + side * blanks(digits)
}

fn keeps_mark(kind: &str, digits: &[usize], sum: usize, side: usize) -> bool {
    let written = || digits.iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
    match kind {
        "odd" => written().all(|(_, digit)| digit % 2 == 1),
        "even" => written().all(|(_, digit)| digit % 2 == 0),
        "thermo" => written().all(|(at, digit)| {
            let has_room = digit > at && digit + digits.len() - 1 - at <= side;
            has_room && written().all(|(later, other)| later <= at || other >= digit + later - at)
        }),
        "arrow" => {
            let shaft: usize = digits[1..].iter().sum();
            let circle = if digits[0] == 0 { side } else { digits[0] };
            if blanks(digits) == 0 { shaft == circle } else { shaft + blanks(&digits[1..]) <= circle }
        }
        "renban" => written().all(|(_, a)| written().all(|(_, b)| a < b + digits.len())),
        "sandwich" => {
            let may_hold =
                |at: usize, crust| digits[at] == crust || digits[at] == 0 && !digits.contains(&crust);
            let mut places = (0..side).flat_map(|one| (0..side).map(move |top| (one, top)));
            places.any(|(one, top)| {
                let is_placed = one != top && may_hold(one, 1) && may_hold(top, side);
                is_placed && may_add_up(&digits[one.min(top) + 1..one.max(top)], sum, 2, side - 1)
            })
        }
        "extra-region" => true,
        "frame" => may_add_up(digits, sum, 1, side),
        "little-killer" => may_total(digits, side).contains(&sum),
        "x-sum" => (1..=side).any(|x| [0, x].contains(&digits[0]) && may_add_up(&digits[..x], sum, 1, side)),
        "skyscrapers" => {
            // This follows the highest digit so far and the count, through every digit that a blank could take.
            let mut states = std::collections::BTreeSet::from([(0, 0)]);
            for &digit in digits {
                let choices =
                    || (1..=side).filter(move |it| *it == digit || digit == 0 && !digits.contains(it));
                let next = |(top, seen): (usize, usize)| {
                    choices().map(move |it| (top.max(it), seen + usize::from(it > top)))
                };
                states = states.into_iter().flat_map(next).collect();
            }
            states.contains(&(side, sum))
        }
        "palindrome" => digits.iter().zip(digits.iter().rev()).all(|(&a, &b)| a == b || a * b == 0),
        "between" => {
            let [first, middle @ .., last] = digits else { panic!("a between line has two ends") };
            let is_between = |low: usize, high: usize| {
                let (low, high) = (low.max(1), if high == 0 { side } else { high });
                middle.iter().all(|&it| if it == 0 { low + 1 < high } else { low < it && it < high })
            };
            is_between(*first, *last) || is_between(*last, *first)
        }
        "two-digit-arrow" => {
            digits[..2].contains(&0) || may_total(&digits[2..], side).contains(&(10 * digits[0] + digits[1]))
        }
        _ => digits.windows(2).all(|pair| pair.contains(&0) || fits(kind, pair[0], pair[1])),
    }
}

impl Naive {
    /// `regions` is empty where they are the boxes.
    pub fn new(side: usize, variant: &str, regions: &[usize], cages: &[(usize, Vec<usize>)]) -> Self {
        let cages: Value =
            cages.iter().map(|(sum, cells)| serde_json::json!({"sum": sum, "cells": cells})).collect();
        Self::of_json(
            &serde_json::json!({"size": side, "variant": variant, "regions": regions, "cages": cages}),
        )
    }

    /// For a puzzle as `generate --format json` writes it.
    pub fn of_json(puzzle: &Value) -> Self {
        let names: Vec<&str> = puzzle["variant"].as_str().unwrap().split('+').collect();
        let board = names.iter().find_map(|name| corners_of(name));
        let side = match puzzle["size"].as_u64() {
            Some(side) => side as usize,
            None if board.is_some() => 9,
            None => puzzle["puzzle"].as_str().unwrap().len().isqrt(),
        };
        let corners = board.unwrap_or(&[(0, 0)]);
        let places: Vec<(usize, usize)> = corners
            .iter()
            .flat_map(|(top, left)| (0..side * side).map(move |n| (top + n / side, left + n % side)))
            .collect();
        let listed =
            places.iter().map(|place| places.iter().position(|other| other == place).unwrap()).collect();
        let mut naive = Self { side, listed, groups: Vec::new(), houses: 0, checks: Vec::new() };
        for grid in 0..corners.len() {
            naive.add_houses(grid, &names, &numbers(&puzzle["regions"]));
        }
        naive.houses = naive.groups.len();
        for cage in puzzle["cages"].as_array().into_iter().flatten() {
            naive.groups.push(numbers(&cage["cells"]));
            if let Some(sum) = cage["sum"].as_u64() {
                naive.checks.push((
                    numbers(&cage["cells"]),
                    Box::new(move |it| may_add_up(it, sum as usize, 1, side)),
                ));
            }
        }
        let marks = puzzle["marks"].as_array().map_or(&[][..], |marks| marks);
        for mark in marks {
            naive.add_mark(mark);
        }
        for a in 0..side * side {
            for b in a + 1..side * side {
                naive.add_pair(a, b, &names, marks);
            }
        }
        naive
    }

    fn add_houses(&mut self, grid: usize, names: &[&str], regions: &[usize]) {
        let side = self.side;
        let high = match side {
            4 | 6 | 8 | 10 => 2,
            9 | 12 => 3,
            _ => side.isqrt(),
        };
        let mut group_by = |key: &dyn Fn(usize, usize) -> usize, keys: usize| {
            for wanted in 0..keys {
                let cells = (0..side * side).filter(|cell| key(cell / side, cell % side) == wanted);
                self.groups.push(cells.map(|cell| self.listed[grid * side * side + cell]).collect());
            }
        };
        group_by(&|row, _| row, side);
        group_by(&|_, column| column, side);
        match regions {
            _ if !names.contains(&"jigsaw") => {
                group_by(&|row, column| row / high * high + column / (side / high), side)
            }
            _ => group_by(&|row, column| regions[row * side + column], side),
        }
        if names.contains(&"diagonal") || names.contains(&"falling-diagonal") {
            group_by(&|row, column| row.abs_diff(column), 1);
        }
        if names.contains(&"diagonal") || names.contains(&"rising-diagonal") {
            group_by(&|row, column| (row + column).abs_diff(side - 1), 1);
        }
        if names.contains(&"disjoint") {
            group_by(&|row, column| row % high * (side / high) + column % (side / high), side);
        }
        for (name, offsets) in [
            ("asterisk", [(0, 0), (0, 3), (3, 0), (2, 2)]),
            ("centre-dot", [(0, 0), (0, 3), (3, 0), (3, 3)]),
            ("girandola", [(0, 0), (0, 3), (3, 0), (4, 4)]),
        ] {
            if names.contains(&name) {
                group_by(
                    &|row, column| usize::from(!offsets.contains(&(row.abs_diff(4), column.abs_diff(4)))),
                    1,
                );
            }
        }
        if names.contains(&"windoku") {
            group_by(
                &|row, column| if row % 4 == 0 || column % 4 == 0 { 9 } else { row / 4 * 2 + column / 4 },
                4,
            );
        }
    }

    fn add_mark(&mut self, mark: &Value) {
        let kind = mark["kind"].as_str().unwrap().to_string();
        let mut cells = numbers(&mark["cells"]);
        if kind == "renban" || kind == "extra-region" {
            cells.sort_unstable();
            cells.dedup();
            self.groups.push(cells.clone());
        }
        let sum = mark["sum"].as_u64().or(mark["count"].as_u64()).unwrap_or(0) as usize;
        let side = self.side;
        let listed = numbers(&mark["digits"]);
        // The third group of houses are the boxes or regions.
        let block = |cell: &usize| self.groups[2 * side..3 * side].iter().position(|it| it.contains(cell));
        let pieces = Vec::from_iter(cells.chunk_by(|a, b| block(a) == block(b)).map(<[usize]>::len));
        let check: Check = match &*kind {
            "quadruple" | "outside" => Box::new(move |digits| {
                let count = |among: &[usize], digit| among.iter().filter(|&&it| it == digit).count();
                let lacking =
                    (1..=side).map(|digit| count(&listed, digit).saturating_sub(count(digits, digit)));
                lacking.sum::<usize>() <= blanks(digits)
            }),
            "region-sum" => Box::new(move |digits| {
                (1..=45).any(|sum| {
                    let mut rest = digits;
                    pieces.iter().all(|&length| may_add_up(rest.split_off(..length).unwrap(), sum, 1, side))
                })
            }),
            _ => Box::new(move |digits| keeps_mark(&kind, digits, sum, side)),
        };
        self.checks.push((cells, check));
    }

    /// Chess moves, and neighbours that have no mark.
    fn add_pair(&mut self, a: usize, b: usize, names: &[&str], marks: &[Value]) {
        let apart = ((a / self.side).abs_diff(b / self.side), (a % self.side).abs_diff(b % self.side));
        if names.contains(&"anti-knight") && apart.0 * apart.1 == 2
            || names.contains(&"anti-king") && apart == (1, 1)
        {
            self.groups.push(vec![a, b]);
        }
        if apart.0 + apart.1 != 1 {
            return;
        }
        let dots = ["white-dot", "black-dot"];
        for (kind, family, denied_in) in [
            ("white-dot", dots, &["kropki", "consecutive", "non-consecutive"][..]),
            ("black-dot", dots, &["kropki", "non-double"]),
            ("x", ["x", "v"], &["xv"]),
            ("v", ["x", "v"], &["xv"]),
        ] {
            let is_here = |mark: &Value| {
                family.iter().any(|&it| mark["kind"] == it)
                    && [[a, b], [b, a]].iter().any(|it| numbers(&mark["cells"]) == it)
            };
            if denied_in.iter().any(|name| names.contains(name)) && !marks.iter().any(is_here) {
                self.checks
                    .push((vec![a, b], Box::new(move |it| it.contains(&0) || !fits(kind, it[0], it[1]))));
            }
        }
    }

    /// Up to two.
    pub fn solutions(&self, puzzle: &str) -> Vec<String> {
        assert_eq!(puzzle.len(), self.listed.len());
        // The second listing of a cell is no cell, so it counts as filled.
        let mut cells: Vec<usize> =
            (0..puzzle.len()).map(|cell| usize::from(self.listed[cell] != cell)).collect();
        for (&cell, symbol) in self.listed.iter().zip(puzzle.chars()) {
            cells[cell] = cells[cell].max(SYMBOLS.find(symbol).unwrap());
        }
        let clash = |group: &Vec<usize>| {
            group.iter().any(|&a| group.iter().any(|&b| a != b && cells[a] != 0 && cells[a] == cells[b]))
        };
        let mut found = Vec::new();
        if !self.groups.iter().any(clash) {
            self.search(&mut cells, &mut found);
        }
        found
    }

    /// For each cell, a bit for each digit that it may take.
    fn options(&self, cells: &[usize]) -> Vec<u32> {
        let mut options: Vec<u32> =
            cells.iter().map(|&digit| if digit == 0 { (2 << self.side) - 2 } else { 0 }).collect();
        for group in &self.groups {
            let taken = group.iter().fold(0, |taken, &cell| taken | 1 << cells[cell]);
            group.iter().for_each(|&cell| options[cell] &= !taken);
        }
        let mut digits = Vec::new();
        for (own, check) in &self.checks {
            digits.clear();
            digits.extend(own.iter().map(|&cell| cells[cell]));
            for (at, &cell) in own.iter().enumerate().filter(|&(_, &cell)| cells[cell] == 0) {
                for digit in 1..=self.side {
                    digits[at] = digit;
                    if options[cell] >> digit & 1 == 1 && !check(&digits) {
                        options[cell] &= !(1 << digit);
                    }
                }
                digits[at] = 0;
            }
        }
        options
    }

    fn search(&self, cells: &mut [usize], found: &mut Vec<String>) {
        let options = self.options(cells);
        let Some(cell) =
            (0..cells.len()).filter(|&cell| cells[cell] == 0).min_by_key(|&cell| options[cell].count_ones())
        else {
            if self
                .checks
                .iter()
                .all(|(own, check)| check(&Vec::from_iter(own.iter().map(|&cell| cells[cell]))))
            {
                found.push(self.listed.iter().map(|&cell| &SYMBOLS[cells[cell]..=cells[cell]]).collect());
            }
            return;
        };
        // Try each digit of the tightest cell, or else each place of a digit that has fewer.
        let mut moves: Vec<(usize, usize)> = (1..=self.side)
            .filter(|digit| options[cell] >> digit & 1 == 1)
            .map(|digit| (cell, digit))
            .collect();
        for house in self.groups.iter().filter(|group| group.len() == self.side) {
            for digit in (1..=self.side).filter(|&digit| house.iter().all(|&cell| cells[cell] != digit)) {
                let places = house.iter().filter(|&&cell| options[cell] >> digit & 1 == 1);
                if moves.len() > 1 && places.clone().count() < moves.len() {
                    moves = places.map(|&cell| (cell, digit)).collect();
                }
            }
        }
        for (cell, digit) in moves {
            if found.len() < 2 {
                cells[cell] = digit;
                self.search(cells, found);
                cells[cell] = 0;
            }
        }
    }
}
