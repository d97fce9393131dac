//! The wasm binding. JSON text goes in and out; `ts/` gives it types.

#[cfg(feature = "fold")]
mod fold;
#[cfg(feature = "read")]
mod read;

use wasm_bindgen::JsError;

fn error(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}

/// A JSON array of values that are JSON already.
fn array(items: impl IntoIterator<Item = String>) -> String {
    let mut array = String::from("[");
    for item in items {
        array.extend([if array.len() > 1 { "," } else { "" }, &item]);
    }
    array + "]"
}
