//! A solver that shares nothing with the crate's, and is simple enough to trust by reading.

pub struct Naive {
    side: usize,
    /// Sets of cells whose digits all differ.
    groups: Vec<Vec<usize>>,
    cages: Vec<(usize, Vec<usize>)>,
}

const SYMBOLS: &str = ".123456789ABCDEFG";

impl Naive {
    /// `regions` is empty where they are the boxes.
    pub fn new(side: usize, variant: &str, regions: &[usize], cages: &[(usize, Vec<usize>)]) -> Self {
        let high = match side {
            4 | 6 | 8 => 2,
            9 | 12 => 3,
            _ => 4,
        };
        let mut groups = Vec::new();
        let mut group_by = |key: &dyn Fn(usize, usize) -> usize, keys: usize| {
            groups.extend((0..keys).map(|wanted| {
                (0..side * side).filter(|cell| key(cell / side, cell % side) == wanted).collect()
            }));
        };
        group_by(&|row, _| row, side);
        group_by(&|_, column| column, side);
        match regions {
            [] => group_by(&|row, column| row / high * high + column / (side / high), side),
            _ => group_by(&|row, column| regions[row * side + column], side),
        }
        if variant == "diagonal" {
            group_by(&|row, column| row.abs_diff(column), 1);
            group_by(&|row, column| (row + column).abs_diff(side - 1), 1);
        }
        if variant == "windoku" {
            group_by(
                &|row, column| if row % 4 == 0 || column % 4 == 0 { 9 } else { row / 4 * 2 + column / 4 },
                4,
            );
        }
        groups.extend(cages.iter().map(|(_, cells)| cells.clone()));
        Self { side, groups, cages: cages.to_vec() }
    }

    /// For a puzzle as `generate --format json` writes it.
    pub fn of_json(puzzle: &serde_json::Value) -> Self {
        let number = |value: &serde_json::Value| value.as_u64().unwrap() as usize;
        let numbers =
            |list: &serde_json::Value| list.as_array().into_iter().flatten().map(number).collect::<Vec<_>>();
        let cages: Vec<_> = puzzle["cages"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|cage| (number(&cage["sum"]), numbers(&cage["cells"])))
            .collect();
        Self::new(
            puzzle["puzzle"].as_str().unwrap().len().isqrt(),
            puzzle["variant"].as_str().unwrap(),
            &numbers(&puzzle["regions"]),
            &cages,
        )
    }

    /// Up to two.
    pub fn solutions(&self, puzzle: &str) -> Vec<String> {
        let mut cells: Vec<usize> = puzzle.chars().map(|symbol| SYMBOLS.find(symbol).unwrap()).collect();
        assert_eq!(cells.len(), self.side * self.side);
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
        for (sum, cage) in &self.cages {
            let (so_far, others) = (
                cage.iter().map(|&cell| cells[cell]).sum::<usize>(),
                cage.iter().filter(|&&cell| cells[cell] == 0).count().saturating_sub(1),
            );
            let (least, most) =
                ((1..=others).sum::<usize>(), (1..=self.side).rev().take(others).sum::<usize>());
            let fitting = (1..=self.side)
                .filter(|digit| (so_far + digit + least..=so_far + digit + most).contains(sum));
            let fitting = fitting.fold(0, |digits, digit| digits | 1 << digit);
            cage.iter().for_each(|&cell| options[cell] &= fitting);
        }
        options
    }

    fn search(&self, cells: &mut [usize], found: &mut Vec<String>) {
        let options = self.options(cells);
        let Some(cell) =
            (0..cells.len()).filter(|&cell| cells[cell] == 0).min_by_key(|&cell| options[cell].count_ones())
        else {
            if self
                .cages
                .iter()
                .all(|(sum, cage)| cage.iter().map(|&cell| cells[cell]).sum::<usize>() == *sum)
            {
                found.push(cells.iter().map(|&digit| &SYMBOLS[digit..=digit]).collect());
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
