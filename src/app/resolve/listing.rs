//! Joins several things into one argument of a message, with words that are translated.

use crate::base::{Argument, Message, message};

/// Puts the words of `join` between each item and the next.
pub(crate) fn joined(items: &[Argument], join: fn(Argument, Argument) -> Message) -> Argument {
    match items {
        [] => "".into(),
        [only] => only.clone(),
        _ => {
            // Halving keeps the messages of a long list from nesting deeply.
            let (first, second) = items.split_at(items.len() / 2);
            join(joined(first, join), joined(second, join)).into()
        }
    }
}

/// Returns "a or b or c".
pub(super) fn any_of(items: impl IntoIterator<Item = impl Into<Argument>>) -> Argument {
    let items = Vec::from_iter(items.into_iter().map(Into::into));
    joined(&items, |first, second| message!("resolve.or", first, second))
}
