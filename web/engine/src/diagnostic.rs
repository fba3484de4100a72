//! An error with its parts apart, thrown to JavaScript as JSON.

use serde_json::{Value, json};
use sudokubook::Error;
use wasm_bindgen::JsValue;

pub struct Refusal(Value);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let fixes: Vec<Vec<_>> = error.fixes().map(|fix| fix.changes().collect()).collect();
        Self(json!({
            "key": error.key(),
            "place": error.place(),
            "reason": error.reason(),
            "details": Vec::from_iter(error.details().iter().map(ToString::to_string)),
            "fixes": fixes,
            "hint": error.hint().map(ToString::to_string),
        }))
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        let reason = format!("the page's request cannot be read: {error}");
        Self(
            json!({ "key": null, "place": null, "reason": reason, "details": [], "fixes": [], "hint": null }),
        )
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.to_string().into()
    }
}
