//! The readers, the terminal's rows, the exports and the phrase compiler as wasm. They take and give JSON text; `ts/` gives that types.

#[cfg(feature = "compile")]
mod compile;
#[cfg(feature = "terminal")]
pub mod grammar;
#[cfg(feature = "compile")]
mod print;
#[cfg(feature = "read")]
mod read;

use wasm_bindgen::JsError;

/// A third of the size of the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn error(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
