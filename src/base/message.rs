//! A message as data: a code in the catalogue, and the arguments that fill its slots.

use std::path::{Path, PathBuf};

use super::setting::Setting;

/// Builds a [`Message`] from its code and its arguments, which are written like those of `format!`:
/// `message!("paper.too-small", paper = name, count)`.
macro_rules! message {
    ($code:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::message::Message::new(
            $code,
            vec![$((stringify!($name), $crate::base::message::message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::base::message::Argument::from(&$name) };
    (@value $name:ident $value:expr) => { $crate::base::message::Argument::from($value) };
}
pub(crate) use message;

/// Something to tell the user, not yet put into words. `Display` words it in English, for a command line.
#[derive(Debug, Clone, PartialEq)]
pub struct Message {
    code: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

/// What fills one slot of a [`Message`].
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Argument {
    /// Text that is the same in every language, such as a file's name or what the user typed.
    Text(String),
    /// A number in figures, whose decimal point each language may write in its own way.
    Number(String),
    /// A setting, which a command line shows as its flag and a form by its label.
    Setting(Setting),
    /// One of a setting's values, such as a level, which a form shows by its label.
    Value(Setting, String),
    Message(Message),
    /// Several arguments, with commas between them.
    List(Vec<Argument>),
}

impl Message {
    pub(crate) fn new(code: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { code, arguments }
    }

    /// Returns a message that consists of text with no translation, such as a file's name.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        message!("common.verbatim", text = text.to_string())
    }

    /// Returns the message's key in the catalogue, such as `place.line`.
    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(super) fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(own, _)| *own == name).map(|(_, argument)| argument)
    }
}

impl Argument {
    /// Returns a number that is shown with so many decimal places.
    pub fn decimal(number: impl Into<f64>, places: usize) -> Self {
        Self::Number(format!("{:.places$}", number.into()))
    }

    pub fn value(setting: Setting, value: impl ToString) -> Self {
        Self::Value(setting, value.to_string())
    }

    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! arguments_from {
    ($variant:ident: $($type:ty),+) => {
        $(impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::$variant(value.to_string())
            }
        })+
    };
}

arguments_from!(Number: u8, u16, u32, u64, usize, i32, i64, f32, f64);
arguments_from!(Text: char, &str, String, std::borrow::Cow<'_, str>, time::Date);

impl From<&Path> for Argument {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<PathBuf> for Argument {
    fn from(path: PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<Setting> for Argument {
    fn from(setting: Setting) -> Self {
        Self::Setting(setting)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Clone + Into<Self>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

/// Quotes what a user typed, cut short and with control characters made visible.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let shown: String = text.chars().take(MAX_CHARACTERS).map(visible).collect();
    let more = if text.chars().nth(MAX_CHARACTERS).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}
