//! Errors and warnings. Both are a [`Diagnostic`]: a cause, where it lies, and the ways out.

use std::ops::Deref;
use std::{fmt, io};

use super::fix::Fix;
use super::message::{Argument, Message, message};
use super::setting::Setting;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// What sort of trouble an [`Error`] reports.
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

/// What went wrong and what to do about it. It dereferences to its [`Diagnostic`], and `Display` gives the whole
/// of that in English.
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
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    diagnostic: Box<Diagnostic>,
}

/// An error's or a warning's content, as data. `Display` gives the whole of it in English.
#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    message: Message,
    setting: Option<Setting>,
    /// The outermost place is the first.
    places: Vec<Message>,
    details: Vec<Message>,
    /// Each way out is a list of fixes, to be tried in turn until one works.
    ways_out: Vec<Vec<Fix>>,
    hint: Option<Message>,
}

impl Diagnostic {
    /// Returns the cause, in one line.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// Returns the cause in English.
    pub fn reason(&self) -> String {
        self.message.to_string()
    }

    /// Returns the key of the setting that is most to blame, if one is.
    pub fn key(&self) -> Option<&'static str> {
        self.setting.map(Setting::name)
    }

    /// Returns where the cause lies, from the outside in: a flag, a file and line, a section or a page.
    pub fn places(&self) -> &[Message] {
        &self.places
    }

    /// Returns those places in English, if there are any.
    pub fn place(&self) -> Option<String> {
        self.places.iter().map(Message::to_string).reduce(|outer, inner| format!("{outer}: {inner}"))
    }

    /// Returns the facts behind the cause, a line each.
    pub fn details(&self) -> &[Message] {
        &self.details
    }

    /// Returns changes to the settings that lead out, the best first. An error's fixes have been tried: each gives
    /// what was asked for, or an error about another key.
    pub fn fixes(&self) -> impl Iterator<Item = &Fix> {
        self.ways_out.iter().filter_map(|fixes| fixes.first())
    }

    /// Returns what else can be done.
    pub fn hint(&self) -> Option<&Message> {
        self.hint.as_ref()
    }

    pub(crate) fn new(message: impl Into<Message>) -> Self {
        let message = message.into();
        Self {
            message,
            setting: None,
            places: Vec::new(),
            details: Vec::new(),
            ways_out: Vec::new(),
            hint: None,
        }
    }

    /// Returns the setting that is most to blame, if one is.
    pub(crate) fn setting(&self) -> Option<Setting> {
        self.setting
    }

    pub(crate) fn ways_out(&self) -> &[Vec<Fix>] {
        &self.ways_out
    }
}

impl Error {
    /// Returns what sort of trouble it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self { kind, diagnostic: Box::new(Diagnostic::new(message)) }
    }

    pub(crate) fn request(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Request, message)
    }

    pub(crate) fn failure(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Failure, message)
    }

    pub(crate) fn stopped() -> Self {
        Self::new(ErrorKind::Stopped, message!("common.stopped"))
    }

    /// Reports a failed write to `target`, which is a file's name or a message that describes it.
    pub(crate) fn writing(target: impl Into<Argument>, cause: &io::Error) -> Self {
        let hint = match cause.kind() {
            io::ErrorKind::BrokenPipe => return Self::stopped(),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                message!("common.free-space")
            }
            _ => message!("common.write-elsewhere"),
        };
        Self::failure(message!("common.cannot-write", target = target.into(), cause = cause.to_string()))
            .with_hint(hint)
    }

    /// Changes each proposed fix, or drops it.
    pub(crate) fn map_fixes(mut self, change: impl Fn(Fix) -> Option<Fix>) -> Self {
        for fixes in &mut self.diagnostic.ways_out {
            *fixes = std::mem::take(fixes).into_iter().filter_map(&change).collect();
        }
        self
    }

    /// Replaces the proposed fixes with those that were found to work.
    pub(crate) fn with_tested_fixes(mut self, fixes: Vec<Fix>) -> Self {
        if fixes.is_empty() && self.hint.is_none() {
            self.diagnostic.hint = Some(match self.setting {
                Some(setting) => message!("common.change-setting", setting),
                None => message!("common.change-settings"),
            });
        }
        self.diagnostic.ways_out = fixes.into_iter().map(|fix| vec![fix]).collect();
        self
    }
}

impl Deref for Error {
    type Target = Diagnostic;

    fn deref(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<Message> for Diagnostic {
    fn from(message: Message) -> Self {
        Self::new(message)
    }
}

/// Gives a [`Diagnostic`] and an [`Error`] the same methods for building one up.
macro_rules! builders {
    ($type:ty, $self:ident => $diagnostic:expr) => {
        #[allow(dead_code, reason = "errors and warnings each use some of these")]
        impl $type {
            /// Blames a setting, unless one is blamed already.
            pub(crate) fn about(mut $self, setting: Setting) -> Self {
                $diagnostic.setting.get_or_insert(setting);
                $self
            }

            /// Names a place that the cause lies in, around any that is named already.
            pub(crate) fn at(mut $self, place: impl Into<Message>) -> Self {
                $diagnostic.places.insert(0, place.into());
                $self
            }

            /// Names the place, if there is one.
            pub(crate) fn within($self, place: Option<impl Into<Message>>) -> Self {
                place.into_iter().fold($self, Self::at)
            }

            pub(crate) fn with_detail(mut $self, detail: impl Into<Message>) -> Self {
                $diagnostic.details.push(detail.into());
                $self
            }

            /// Adds advice in words. A value to use belongs in a fix, where it is tried before it is offered.
            pub(crate) fn with_hint(mut $self, hint: impl Into<Message>) -> Self {
                $diagnostic.hint = Some(hint.into());
                $self
            }

            pub(crate) fn with_fix($self, fix: Fix) -> Self {
                $self.with_first_of([fix])
            }

            /// Adds one way out, which is the first of these fixes that works.
            pub(crate) fn with_first_of(mut $self, fixes: impl IntoIterator<Item = Fix>) -> Self {
                $diagnostic.ways_out.push(fixes.into_iter().collect());
                $self
            }
        }
    };
}

builders!(Diagnostic, self => self);
builders!(Error, self => self.diagnostic);

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in &self.places {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}", self.message)?;
        for detail in &self.details {
            write!(f, "\n  {detail}")?;
        }
        let mut ways_out: Vec<String> = Vec::new();
        for fix in self.fixes().map(Fix::to_string) {
            // Fixes that only set flags are joined, as in "use --clues 29 or --clues 32".
            match (ways_out.last_mut(), flags_used(&fix)) {
                (Some(last), Some(flags)) if flags_used(last).is_some() => *last += &format!(" or {flags}"),
                _ => ways_out.push(fix),
            }
        }
        ways_out.extend(self.hint.as_ref().map(Message::to_string));
        if !ways_out.is_empty() {
            write!(f, "\n  hint: {}", ways_out.join("; or "))?;
        }
        Ok(())
    }
}

/// Returns the flags of a worded fix that does nothing but set them.
fn flags_used(fix: &str) -> Option<&str> {
    fix.strip_prefix("use ").filter(|flags| !flags.contains(" and "))
}
