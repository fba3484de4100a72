//! Clue counts, page by page.

use super::values;
use super::{MOST_IN_A_STREAM, apportion};
use crate::error::{Error, Result, quoted};
use crate::fix::Fix;
use crate::generate::Clues;

const RAMP_MARKS: [&str; 8] = ["..=", "...", "..", "…", "-", "–", "—", " to "];
const TIMES_MARKS: [char; 3] = ['x', '×', '*'];

/// Pages in a row with the same clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ClueRun {
    pub clues: Clues,
    pub pages: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CluePlan {
    /// From the first page to the last.
    Ramp(usize, usize),
    /// Unless the user counted the pages, the runs' pages are equal shares.
    Runs { runs: Vec<ClueRun>, are_counted: bool },
}

impl CluePlan {
    pub fn parse(text: &str) -> Result<Self> {
        Self::from_plain(&text.trim().to_lowercase()).ok_or_else(|| {
            Error::request(format!("{} is not a clue count or a plan of them", quoted(text)))
                .with_hint("write 30, 40,34,28 (page by page), 44..26 (a ramp), 40x3,30x5 (so many pages of each) or minimal")
        })
    }

    fn from_plain(text: &str) -> Option<Self> {
        if let Some((first, last)) = RAMP_MARKS.iter().find_map(|mark| text.split_once(mark)) {
            return Some(Self::Ramp(clue_count(first)?, clue_count(last)?));
        }
        let mut runs = Vec::new();
        for item in text.strip_suffix(',').unwrap_or(text).split([',', ';']) {
            let (clues, pages) = item.split_once(TIMES_MARKS).unwrap_or((item, "1"));
            runs.push(ClueRun {
                clues: if clues.trim() == "minimal" {
                    Clues::Minimal
                } else {
                    Clues::Exactly(clue_count(clues)?)
                },
                pages: values::number(pages, 1..=MOST_IN_A_STREAM).ok()?,
            });
        }
        Some(Self::Runs { runs, are_counted: text.contains(TIMES_MARKS) })
    }

    /// Those that it names: of a ramp, its ends.
    pub fn values(&self) -> Vec<Clues> {
        match self {
            Self::Ramp(first, last) => vec![Clues::Exactly(*first), Clues::Exactly(*last)],
            Self::Runs { runs, .. } => runs.iter().map(|run| run.clues).collect(),
        }
    }

    /// The pages that the plan itself asks for.
    pub fn pages(&self) -> Option<usize> {
        match self {
            Self::Runs { runs, are_counted: true } => {
                Some(runs.iter().map(|run| run.pages).fold(0, usize::saturating_add))
            }
            _ => None,
        }
    }

    /// The fewest pages that show every value.
    pub fn least_pages(&self) -> usize {
        match self {
            Self::Ramp(..) => 1,
            Self::Runs { runs, .. } => runs.len(),
        }
    }

    /// The clues of so many pages.
    pub fn spread(&self, pages: usize) -> Result<Vec<ClueRun>> {
        let runs = match self {
            Self::Ramp(first, last) => return Ok(ramp(*first, *last, pages)),
            Self::Runs { runs, .. } => runs,
        };
        let weights: Vec<usize> = runs.iter().map(|run| run.pages).collect();
        let Some(shares) = apportion(pages, &weights) else {
            return Err(Error::request(format!(
                "--clues has {} values, one a page, and the pages of puzzles number only {pages}",
                runs.len()
            ))
            .about("clues")
            .with_fix(Fix::set("pages", runs.len()).and(Fix::unset("count")))
            .with_hint("give fewer values"));
        };
        Ok(runs.iter().zip(shares).map(|(run, pages)| ClueRun { pages, ..*run }).collect())
    }
}

fn clue_count(text: &str) -> Option<usize> {
    let digits = text.trim();
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse::<u16>().ok().map(usize::from)
}

fn ramp(first: usize, last: usize, pages: usize) -> Vec<ClueRun> {
    let steps = pages.saturating_sub(1).max(1) as u64;
    let mut runs: Vec<ClueRun> = Vec::new();
    for page in 0..pages as u64 {
        // In whole numbers, rounding halves up, so that every machine agrees.
        let weighted = first as u64 * (steps - page) + last as u64 * page;
        let clues = Clues::Exactly(((2 * weighted + steps) / (2 * steps)) as usize);
        match runs.last_mut() {
            Some(run) if run.clues == clues => run.pages += 1,
            _ => runs.push(ClueRun { clues, pages: 1 }),
        }
    }
    runs
}
