//! A list of names as the table that the page shows.

use serde_json::{Value, json};
use sudokubook::{Input, ListGroup, ListRow, NameList};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = isList)]
pub fn is_list(bytes: Vec<u8>) -> bool {
    Input::bytes("", bytes).is_ok_and(|input| input.is_list())
}

pub fn describe(list: &NameList) -> Value {
    let column = |(number, heading): &(usize, String)| json!({ "number": number, "heading": heading });
    let row = |ListRow { id, cells, is_note, name, is_skipped, .. }: &ListRow| json!({ "id": id, "cells": cells, "isNote": is_note, "name": name, "isSkipped": is_skipped });
    let group = |ListGroup { name, people, section, .. }: &ListGroup| json!({ "name": name, "people": people, "section": section });
    json!({
        "columns": list.columns.iter().map(column).collect::<Value>(),
        "nameColumns": list.name_columns,
        "groupColumn": list.group_column,
        "rows": list.rows.iter().map(row).collect::<Value>(),
        "groups": list.groups.iter().map(group).collect::<Value>(),
        "hiddenRows": list.hidden_rows.len(),
        "otherSheets": list.other_sheets,
    })
}
