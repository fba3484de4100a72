//! Converts the library's errors and warnings for the page.

use wasm_bindgen::{JsError, JsValue};

use crate::protocol::{Diagnostic, Message, Piece};
use crate::to_json;

impl From<&sudokubook::Diagnostic> for Diagnostic {
    fn from(diagnostic: &sudokubook::Diagnostic) -> Self {
        let changes = |fix: &sudokubook::Fix| {
            fix.changes().map(|(key, value)| (key.into(), value.map(String::from))).collect()
        };
        Self {
            key: diagnostic.key(),
            places: diagnostic.places().iter().map(Message::from).collect(),
            message: diagnostic.message().into(),
            details: diagnostic.details().iter().map(Message::from).collect(),
            fixes: diagnostic.fixes().map(changes).collect(),
            hint: diagnostic.hint().map(Message::from),
        }
    }
}

impl From<&sudokubook::Message> for Message {
    fn from(message: &sudokubook::Message) -> Self {
        let wording = |language| message.in_language(language).into_iter().map(Piece::from).collect();
        Self {
            code: message.code(),
            arguments: message.arguments().collect(),
            wordings: sudokubook::message_languages().map(|language| (language, wording(language))).collect(),
        }
    }
}

impl From<sudokubook::Piece> for Piece {
    fn from(piece: sudokubook::Piece) -> Self {
        match piece {
            sudokubook::Piece::Text(text) => Self::Text { text },
            sudokubook::Piece::Setting { key, value } => Self::Setting { key, value },
            sudokubook::Piece::Value { key, value } => Self::Value { key, value },
        }
    }
}

/// What a failed call throws to JavaScript.
pub enum Thrown {
    /// The library refused the request. This is thrown as a string that holds a [`Diagnostic`] in JSON.
    Refusal(sudokubook::Error),
    /// The page sent malformed JSON. This is a bug, so it is thrown as an `Error`, which the page reports as a crash.
    BadRequest(serde_json::Error),
}

impl From<sudokubook::Error> for Thrown {
    fn from(error: sudokubook::Error) -> Self {
        Self::Refusal(error)
    }
}

impl From<serde_json::Error> for Thrown {
    fn from(error: serde_json::Error) -> Self {
        Self::BadRequest(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        match thrown {
            Thrown::Refusal(error) => to_json(&Diagnostic::from(&*error)).into(),
            Thrown::BadRequest(error) => JsError::from(error).into(),
        }
    }
}
