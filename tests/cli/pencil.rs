//! A grid with pencil marks that shares nothing with the crate's, and knows when a named pattern is really there.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::naive::{Naive, SYMBOLS};

/// A cell and a digit.
pub type Candidate = (usize, usize);

#[derive(Clone)]
pub struct Pencil<'a> {
    rules: &'a Naive,
    peers: &'a [BTreeSet<usize>],
    pub candidates: BTreeSet<Candidate>,
    written: BTreeSet<Candidate>,
}

pub fn peers_of(rules: &Naive, cells: usize) -> Vec<BTreeSet<usize>> {
    let mut peers = vec![BTreeSet::new(); cells];
    for group in &rules.groups {
        for &cell in group {
            peers[cell].extend(group.iter().filter(|&&other| other != cell));
        }
    }
    peers
}

pub fn digits_of(text: &Value) -> Vec<usize> {
    text.as_str().unwrap().chars().map(|symbol| SYMBOLS.find(symbol).unwrap()).collect()
}

fn choices<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let with = |at: usize| {
        choices(&items[at + 1..], count - 1).into_iter().map(move |rest| [vec![items[at]], rest].concat())
    };
    (0..items.len()).flat_map(with).collect()
}

impl<'a> Pencil<'a> {
    pub fn new(rules: &'a Naive, peers: &'a [BTreeSet<usize>], givens: &[usize]) -> Self {
        let cells = || (0..givens.len()).filter(|&cell| !peers[cell].is_empty());
        let candidates = cells().flat_map(|cell| (1..=rules.side).map(move |digit| (cell, digit))).collect();
        let mut pencil = Self { rules, peers, candidates, written: BTreeSet::new() };
        cells().filter(|&cell| givens[cell] != 0).for_each(|cell| pencil.write((cell, givens[cell])));
        pencil
    }

    fn houses(&self) -> &'a [Vec<usize>] {
        &self.rules.groups[..self.rules.houses]
    }

    fn digits(&self, cell: usize) -> Vec<usize> {
        self.candidates.range((cell, 0)..(cell + 1, 0)).map(|it| it.1).collect()
    }

    fn places(&self, house: &[usize], digit: usize) -> Vec<usize> {
        house.iter().copied().filter(|&cell| self.candidates.contains(&(cell, digit))).collect()
    }

    fn sees_all(&self, cell: usize, others: &[usize]) -> bool {
        others.iter().all(|other| self.peers[cell].contains(other))
    }

    fn write(&mut self, (cell, digit): Candidate) {
        self.candidates
            .retain(|&(other, its)| other != cell && (its != digit || !self.peers[cell].contains(&other)));
        self.written.insert((cell, digit));
    }

    pub fn singles(&self) -> Vec<Candidate> {
        let mut singles =
            Vec::from_iter(self.candidates.iter().copied().filter(|&(cell, _)| self.digits(cell).len() == 1));
        singles.extend(self.hidden_singles());
        singles
    }

    pub fn hidden_singles(&self) -> Vec<Candidate> {
        let mut singles = Vec::new();
        for house in self.houses() {
            for digit in 1..=self.rules.side {
                if let [cell] = self.places(house, digit)[..] {
                    singles.push((cell, digit));
                }
            }
        }
        singles
    }

    pub fn fill_singles(&mut self) {
        loop {
            let singles = self.singles();
            if singles.is_empty() {
                return;
            }
            for single in singles {
                if self.candidates.contains(&single) {
                    self.write(single);
                }
            }
        }
    }

    /// Whether singles alone show that the candidate is false.
    fn leads_nowhere(&self, candidate: Candidate) -> bool {
        let mut trial = self.clone();
        trial.write(candidate);
        trial.fill_singles();
        let is_open = |it: Candidate| trial.candidates.contains(&it) || trial.written.contains(&it);
        let digits = || 1..=self.rules.side;
        self.houses().iter().any(|house| {
            digits().any(|digit| !house.iter().any(|&cell| is_open((cell, digit))))
                || house.iter().any(|&cell| !digits().any(|digit| is_open((cell, digit))))
        })
    }

    /// Whether the technique gives these eliminations here. `None` for one that this does not know.
    pub fn shows(&self, technique: &str, struck: &[Candidate]) -> Option<bool> {
        let size =
            ["pair", "triple", "quad"].iter().position(|end| technique.ends_with(end)).unwrap_or(0) + 2;
        Some(match technique {
            "pointing" | "claiming" | "chess-pointing" => self.shows_lock(struck),
            "naked-pair" | "naked-triple" | "naked-quad" => self.shows_naked_set(size, struck),
            "hidden-pair" | "hidden-triple" | "hidden-quad" => self.shows_hidden_set(size, struck),
            "x-wing" => self.shows_fish(2, struck),
            "swordfish" => self.shows_fish(3, struck),
            "skyscraper" | "kite" => self.shows_two_links(struck),
            "xy-wing" => self.shows_wing(2, struck),
            "xyz-wing" => self.shows_wing(3, struck),
            "x-chain" | "y-cycle" | "chain" | "nishio" => struck.iter().all(|&it| self.leads_nowhere(it)),
            _ => return None,
        })
    }

    fn shows_lock(&self, struck: &[Candidate]) -> bool {
        self.houses().iter().map(|house| self.places(house, struck[0].1)).any(|places| {
            !places.is_empty()
                && struck.iter().all(|&(cell, digit)| digit == struck[0].1 && self.sees_all(cell, &places))
        })
    }

    fn shows_naked_set(&self, size: usize, struck: &[Candidate]) -> bool {
        self.houses().iter().filter(|house| struck.iter().all(|it| house.contains(&it.0))).any(|house| {
            let open = Vec::from_iter(house.iter().copied().filter(|&cell| !self.digits(cell).is_empty()));
            choices(&open, size).iter().any(|cells| {
                let digits: BTreeSet<usize> = cells.iter().flat_map(|&cell| self.digits(cell)).collect();
                digits.len() == size
                    && struck.iter().all(|(cell, digit)| digits.contains(digit) && !cells.contains(cell))
            })
        })
    }

    fn shows_hidden_set(&self, size: usize, struck: &[Candidate]) -> bool {
        self.houses().iter().filter(|house| struck.iter().all(|it| house.contains(&it.0))).any(|house| {
            let open =
                Vec::from_iter((1..=self.rules.side).filter(|&digit| !self.places(house, digit).is_empty()));
            choices(&open, size).iter().any(|digits| {
                let cells: BTreeSet<usize> =
                    digits.iter().flat_map(|&digit| self.places(house, digit)).collect();
                cells.len() == size
                    && struck.iter().all(|(cell, digit)| cells.contains(cell) && !digits.contains(digit))
            })
        })
    }

    /// Each way to give the digit to so many houses that share no place for it puts it in sight of each struck cell.
    fn shows_fish(&self, size: usize, struck: &[Candidate]) -> bool {
        let lists = self.houses().iter().map(|house| self.places(house, struck[0].1));
        let lists = Vec::from_iter(lists.filter(|places| (2..=size).contains(&places.len())));
        choices(&Vec::from_iter(&lists), size).iter().any(|base| {
            let cells: BTreeSet<usize> = base.iter().copied().flatten().copied().collect();
            let covers = self.houses().iter().filter(|house| house.iter().any(|cell| cells.contains(cell)));
            cells.len() == base.iter().map(|places| places.len()).sum::<usize>()
                && struck.iter().all(|it| !cells.contains(&it.0))
                && choices(&Vec::from_iter(covers), size).iter().any(|cover| {
                    cells
                        .iter()
                        .chain(struck.iter().map(|it| &it.0))
                        .all(|cell| cover.iter().any(|house| house.contains(cell)))
                })
        })
    }

    fn shows_two_links(&self, struck: &[Candidate]) -> bool {
        let pairs = self
            .houses()
            .iter()
            .map(|house| self.places(house, struck[0].1))
            .filter(|places| places.len() == 2);
        let links = Vec::from_iter(pairs.flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]));
        links.iter().any(|&(a, b)| {
            links
                .iter()
                .any(|&(c, d)| self.sees_all(b, &[c]) && struck.iter().all(|it| self.sees_all(it.0, &[a, d])))
        })
    }

    fn shows_wing(&self, pivot_size: usize, struck: &[Candidate]) -> bool {
        let goes = struck[0].1;
        (0..self.peers.len()).filter(|&pivot| self.digits(pivot).len() == pivot_size).any(|pivot| {
            let is_tip = |&cell: &usize| self.digits(cell).len() == 2 && self.digits(cell).contains(&goes);
            choices(&Vec::from_iter(self.peers[pivot].iter().copied().filter(is_tip)), 2).iter().any(|tips| {
                let holders = self.places(&[pivot, tips[0], tips[1]], goes);
                self.digits(pivot)
                    .iter()
                    .all(|digit| tips.iter().any(|&tip| self.digits(tip).contains(digit)))
                    && struck.iter().all(|it| self.sees_all(it.0, &holders))
            })
        })
    }
}
