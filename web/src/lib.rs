//! The readers, the phrase compiler and the terminal's rows as wasm. They take and give JSON text; `ts/` gives that types.

#[cfg(feature = "compile")]
mod compile;
#[cfg(feature = "read")]
mod read;
#[cfg(feature = "compile")]
mod terminal;

use wasm_bindgen::JsError;

/// A third of the size of the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn error(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
