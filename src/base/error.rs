//! The one error type: a cause, the facts behind it, and the way out.

use std::fmt;
use std::io;

use crate::base::fix::Fix;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// Whose move it is after an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request or an input is wrong or impossible. The command line exits with 2.
    Request,
    /// A sound request failed while it ran, as on a full disk. The command line exits with 1.
    Failure,
    /// The [`Monitor`](crate::Monitor) asked for a stop, or the reader of the output went away.
    Stopped,
}

/// What went wrong and what to do about it. `Display` gives the whole message.
///
/// ```
/// use sudokubook::{Book, Settings};
///
/// let error = Book::new(&Settings::new().set("paper", "a6")?.set("per-page", 12)?, &()).unwrap_err();
/// assert_eq!(error.reason(), "12 puzzles a page do not fit on A6");
/// assert_eq!(error.key(), Some("per-page"));
/// assert_eq!(error.fixes().next().unwrap().to_string(), "use --per-page 2");
/// # Ok::<(), sudokubook::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Error(Box<Parts>);

#[derive(Debug, Clone)]
struct Parts {
    kind: ErrorKind,
    key: Option<&'static str>,
    place: Option<String>,
    reason: String,
    details: Vec<String>,
    /// Each way out, as fixes to try in turn until one works.
    ways_out: Vec<Vec<Fix>>,
    hint: Option<String>,
}

impl Error {
    /// Whose move it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The setting that is most to blame, if one is.
    pub fn key(&self) -> Option<&str> {
        self.0.key
    }

    /// Where the cause lies: a flag, a file and line, a section or a page.
    pub fn place(&self) -> Option<&str> {
        self.0.place.as_deref()
    }

    /// The cause, in one line.
    pub fn reason(&self) -> &str {
        &self.0.reason
    }

    /// The facts behind the cause, a line each.
    pub fn details(&self) -> &[String] {
        &self.0.details
    }

    /// Changes to the settings that lead out, the best first. Each has been tried: it gives what was asked
    /// for, or an error about another key.
    pub fn fixes(&self) -> impl Iterator<Item = &Fix> {
        self.0.ways_out.iter().filter_map(|fixes| fixes.first())
    }

    /// What else can be done, in words.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    fn new(kind: ErrorKind, reason: String) -> Self {
        Self(Box::new(Parts {
            kind,
            key: None,
            place: None,
            reason,
            details: Vec::new(),
            ways_out: Vec::new(),
            hint: None,
        }))
    }

    pub(crate) fn request(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Request, reason.into())
    }

    pub(crate) fn failure(reason: impl Into<String>) -> Self {
        Self::new(ErrorKind::Failure, reason.into())
    }

    pub(crate) fn stopped() -> Self {
        Self::new(ErrorKind::Stopped, "stopped before the work was done".into())
    }

    pub(crate) fn writing(target: impl fmt::Display, cause: &io::Error) -> Self {
        let hint = match cause.kind() {
            io::ErrorKind::BrokenPipe => return Self::stopped(),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                "free some space, or write to another disk"
            }
            _ => "write to a folder that you may change, and close any program that holds the file",
        };
        Self::failure(format!("cannot write {target}: {cause}")).with_hint(hint)
    }

    /// Blames a setting, unless one is blamed already.
    pub(crate) fn about(mut self, key: &'static str) -> Self {
        self.0.key.get_or_insert(key);
        self
    }

    pub(crate) fn with_detail(mut self, detail: impl Into<String>) -> Self {
        self.0.details.push(detail.into());
        self
    }

    /// Advice in words. A value to use belongs in a fix, where it is tried before it is offered.
    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    pub(crate) fn with_fix(self, fix: Fix) -> Self {
        self.with_first_of([fix])
    }

    /// One way out: the first of these fixes that works.
    pub(crate) fn with_first_of(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.0.ways_out.push(fixes.into_iter().collect());
        self
    }

    /// Changes each proposed fix, or drops it.
    pub(crate) fn map_fixes(mut self, change: impl Fn(Fix) -> Option<Fix>) -> Self {
        for fixes in &mut self.0.ways_out {
            *fixes = std::mem::take(fixes).into_iter().filter_map(&change).collect();
        }
        self
    }

    pub(crate) fn blamed(&self) -> Option<&'static str> {
        self.0.key
    }

    pub(crate) fn ways_out(&self) -> &[Vec<Fix>] {
        &self.0.ways_out
    }

    /// With the fixes that were found to work, in place of all that were proposed.
    pub(crate) fn with_only(mut self, fixes: Vec<Fix>) -> Self {
        if fixes.is_empty() && self.hint().is_none() {
            self.0.hint = Some(match self.key() {
                Some(key) => format!("change {key}, or the settings that it does not go with"),
                None => "change the settings".into(),
            });
        }
        self.0.ways_out = fixes.into_iter().map(|fix| vec![fix]).collect();
        self
    }

    /// Names the flag, the file and line, the section or the page that the cause lies in.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.place = Some(match self.place() {
            Some(inner) => format!("{place}: {inner}"),
            None => place.to_string(),
        });
        self
    }

    /// Names the place, if there is one.
    pub(crate) fn within(self, place: Option<&str>) -> Self {
        match place {
            Some(place) => self.at(place),
            None => self,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.reason())?;
        for detail in self.details() {
            write!(f, "\n  {detail}")?;
        }
        let mut ways_out: Vec<String> = Vec::new();
        for fix in self.fixes().map(Fix::to_string) {
            // "use --clues 29 or --clues 32".
            match (ways_out.last_mut(), flags_used(&fix)) {
                (Some(last), Some(flags)) if flags_used(last).is_some() => *last += &format!(" or {flags}"),
                _ => ways_out.push(fix),
            }
        }
        ways_out.extend(self.hint().map(String::from));
        if !ways_out.is_empty() {
            write!(f, "\n  hint: {}", ways_out.join("; or "))?;
        }
        Ok(())
    }
}

/// If a fix does nothing but set flags.
fn flags_used(fix: &str) -> Option<&str> {
    fix.strip_prefix("use ").filter(|flags| !flags.contains(" and "))
}

impl std::error::Error for Error {}

/// Quotes what a user typed, cut short and with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() })
        .collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}
