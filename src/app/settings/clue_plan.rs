//! Parses the value of `clues`, and spreads its clue counts over a book's pages.

use std::fmt;

use super::values;
use super::{MAX_STREAM_PUZZLES, apportion};
use crate::base::{Error, Fix, Result, Setting, message, quoted};
use crate::puzzle::generate::Clues;

const RAMP_SEPARATORS: [&str; 8] = ["..=", "...", "..", "…", "-", "–", "—", " to "];
const TIMES_SIGNS: [char; 3] = ['x', '×', '*'];

/// A run of consecutive pages whose puzzles have the same number of clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ClueRun {
    pub clues: Clues,
    pub pages: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CluePlan {
    /// `44..26` goes evenly from the first page to the last.
    Ramp(usize, usize),
    /// `40,34,28` gives each value an equal share of the pages.
    List(Vec<Clues>),
    /// `40x3,30x5` says how many pages there are of each.
    Counted(Vec<ClueRun>),
    /// `40x3,28` counts the first pages, and its last value holds for all that remain.
    OpenEnded(Vec<ClueRun>, Clues),
}

impl CluePlan {
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_normalized(&text.trim().to_lowercase()).ok_or_else(|| {
            Error::request(message!("value.not-a-clue-plan", text = quoted(text)))
                .with_hint(message!("value.write-clue-plan"))
        })
    }

    fn parse_normalized(text: &str) -> Option<Self> {
        if let Some((first, last)) = RAMP_SEPARATORS.iter().find_map(|mark| text.split_once(mark)) {
            return Some(Self::Ramp(clue_count(first)?, clue_count(last)?));
        }
        let items = Vec::from_iter(text.strip_suffix(',').unwrap_or(text).split([',', ';']));
        let mut runs: Vec<ClueRun> = items.iter().copied().map(parse_run).collect::<Option<_>>()?;
        Some(if !text.contains(TIMES_SIGNS) {
            Self::List(runs.iter().map(|run| run.clues).collect())
        } else if items.last()?.contains(TIMES_SIGNS) {
            Self::Counted(runs)
        } else {
            let rest = runs.pop()?.clues;
            Self::OpenEnded(runs, rest)
        })
    }

    /// Returns the values that the plan names, which for a ramp are its ends.
    pub fn values(&self) -> Vec<Clues> {
        match self {
            Self::Ramp(first, last) => vec![Clues::Exactly(*first), Clues::Exactly(*last)],
            Self::List(values) => values.clone(),
            Self::Counted(runs) => runs.iter().map(|run| run.clues).collect(),
            Self::OpenEnded(runs, rest) => runs.iter().map(|run| run.clues).chain([*rest]).collect(),
        }
    }

    /// Returns the same plan with each clue count that it names changed.
    pub fn map_counts(&self, change: impl Fn(usize) -> usize) -> Self {
        let value = |clues: &Clues| match *clues {
            Clues::Exactly(count) => Clues::Exactly(change(count)),
            other => other,
        };
        let all =
            |runs: &[ClueRun]| runs.iter().map(|run| ClueRun { clues: value(&run.clues), ..*run }).collect();
        match self {
            Self::Ramp(first, last) => Self::Ramp(change(*first), change(*last)),
            Self::List(values) => Self::List(values.iter().map(value).collect()),
            Self::Counted(runs) => Self::Counted(all(runs)),
            Self::OpenEnded(runs, rest) => Self::OpenEnded(all(runs), value(rest)),
        }
    }

    /// Returns the number of pages, if the plan itself sets it.
    pub fn pages(&self) -> Option<usize> {
        if let Self::Counted(runs) = self { Some(total_pages(runs)) } else { None }
    }

    /// Returns the fewest pages that show every value.
    pub fn min_pages(&self) -> usize {
        match self {
            Self::Ramp(..) => 1,
            Self::List(values) => values.len(),
            Self::Counted(runs) => runs.len(),
            Self::OpenEnded(runs, _) => total_pages(runs).saturating_add(1),
        }
    }

    /// Assigns a clue count to each of `pages` pages.
    pub fn spread(&self, pages: usize) -> Result<Vec<ClueRun>> {
        let least = self.min_pages();
        let too_few = || {
            let reason = match self {
                Self::OpenEnded(..) => {
                    message!("value.plan-needs-pages", needed = least, pages)
                }
                _ => message!("value.plan-has-too-many-values", count = least, pages),
            };
            Error::request(reason)
                .about(Setting::Clues)
                .with_fix(Fix::set(Setting::Pages, least).and(Fix::unset(Setting::Count)))
                .with_hint(message!("value.give-fewer"))
        };
        let weights = match self {
            Self::Ramp(first, last) => return Ok(ramp(*first, *last, pages)),
            Self::OpenEnded(..) if pages < least => return Err(too_few()),
            Self::OpenEnded(runs, rest) => {
                let rest = ClueRun { clues: *rest, pages: pages - total_pages(runs) };
                return Ok(runs.iter().copied().chain([rest]).collect());
            }
            Self::List(values) => vec![1; values.len()],
            Self::Counted(runs) => runs.iter().map(|run| run.pages).collect(),
        };
        let shares = apportion(pages, &weights).ok_or_else(too_few)?;
        Ok(self.values().into_iter().zip(shares).map(|(clues, pages)| ClueRun { clues, pages }).collect())
    }
}

/// Writes the plan as [`CluePlan::parse`] reads it.
impl fmt::Display for CluePlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = |clues: &Clues| match clues {
            Clues::Exactly(count) => count.to_string(),
            Clues::At(places) => places.len().to_string(),
            Clues::Minimal | Clues::Usual => "minimal".into(),
        };
        let counted = |run: &ClueRun| format!("{}x{}", value(&run.clues), run.pages);
        let items: Vec<String> = match self {
            Self::Ramp(first, last) => return write!(f, "{first}..{last}"),
            Self::List(values) => values.iter().map(value).collect(),
            Self::Counted(runs) => runs.iter().map(counted).collect(),
            Self::OpenEnded(runs, rest) => runs.iter().map(counted).chain([value(rest)]).collect(),
        };
        f.write_str(&items.join(","))
    }
}

fn total_pages(runs: &[ClueRun]) -> usize {
    runs.iter().map(|run| run.pages).fold(0, usize::saturating_add)
}

/// Reads `40x3`, or `40` as one page.
fn parse_run(text: &str) -> Option<ClueRun> {
    let (clues, pages) = text.split_once(TIMES_SIGNS).unwrap_or((text, "1"));
    let clues = if clues.trim() == "minimal" { Clues::Minimal } else { Clues::Exactly(clue_count(clues)?) };
    Some(ClueRun { clues, pages: values::number(pages, 1..=MAX_STREAM_PUZZLES).ok()? })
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
        // This uses whole numbers and rounds halves up, so that every machine agrees.
        let weighted = first as u64 * (steps - page) + last as u64 * page;
        let clues = Clues::Exactly(((2 * weighted + steps) / (2 * steps)) as usize);
        match runs.last_mut() {
            Some(run) if run.clues == clues => run.pages += 1,
            _ => runs.push(ClueRun { clues, pages: 1 }),
        }
    }
    runs
}
