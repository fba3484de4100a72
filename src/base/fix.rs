//! A way out of an error, as changes to the settings.

use std::fmt;

use super::setting::Setting;

/// Changes to the settings that lead out of an [`Error`](crate::Error). `Display` gives them as flags.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fix {
    changes: Vec<(Setting, Option<String>)>,
}

impl Fix {
    /// Returns each key with its new value, or with `None` if it is to be left out.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.settings().map(|(setting, value)| (setting.name(), value))
    }

    /// Like [`Self::changes`], but names each key by its [`Setting`].
    pub(crate) fn settings(&self) -> impl Iterator<Item = (Setting, Option<&str>)> {
        self.changes.iter().map(|(setting, value)| (*setting, value.as_deref()))
    }

    pub(crate) fn set(key: Setting, value: impl ToString) -> Self {
        Self { changes: vec![(key, Some(value.to_string()))] }
    }

    pub(crate) fn unset(key: Setting) -> Self {
        Self { changes: vec![(key, None)] }
    }

    /// Returns the value that the fix gives this key, if it sets it.
    pub(crate) fn value_of(&self, key: Setting) -> Option<&str> {
        self.settings().find(|&(changed, _)| changed == key)?.1
    }

    /// Returns the fix with only the changes that `keeps` accepts.
    pub(crate) fn only(&self, keeps: impl Fn(Setting, Option<&str>) -> bool) -> Self {
        let kept = self.changes.iter().filter(|(key, value)| keeps(*key, value.as_deref()));
        Self { changes: kept.cloned().collect() }
    }

    /// Returns a fix that makes the changes of both.
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.changes.extend(other.changes);
        self
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut used = Vec::new();
        let mut left_out = Vec::new();
        for (key, value) in self.changes() {
            match value {
                Some("true") => used.push(format!("--{key}")),
                Some("false") => used.push(format!("--{key}=false")),
                Some(value) => used.push(format!("--{key} {value}")),
                None => left_out.push(format!("--{key}")),
            }
        }
        let mut clauses = Vec::new();
        if !used.is_empty() {
            clauses.push(format!("use {}", used.join(" ")));
        }
        if !left_out.is_empty() {
            clauses.push(format!("leave {} out", left_out.join(" and ")));
        }
        f.write_str(&clauses.join(" and "))
    }
}
