//! A grammar as Rust. The code expects the `toolfold` crate to be in scope as `__toolfold`.

mod dispatch;
mod enums;
mod functions;
mod packed;
mod tables;

use proc_macro2::TokenStream;
use quote::quote;

use crate::grammar::Grammar;

pub use dispatch::engine_wrappers;

/// `Locale`, `Bucket`, the module `phrases`, and what ties them to the runtime.
pub fn grammar(grammar: &Grammar) -> TokenStream {
    let locale = enums::locale(grammar);
    let bucket = enums::bucket(grammar);
    let functions = functions::functions(grammar);
    let rules = tables::rules(&grammar.rules);
    quote! {
        #locale
        #bucket
        #functions

        static GRAMMAR: __toolfold::__private::Compiled = __toolfold::__private::Compiled {
            rules: { use __toolfold::__private::rules::{self as r, Cow::Borrowed as B}; #rules },
            write: if cfg!(target_family = "wasm") { phrases::__write_packed } else { phrases::__write },
        };
    }
}
