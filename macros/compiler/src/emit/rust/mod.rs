//! A grammar as Rust. The code expects the `toolfold` crate to be in scope as `__toolfold`.

mod dispatch;
mod enums;
mod functions;
mod messages;
mod names;
mod tables;
mod wordings;

use proc_macro2::TokenStream;
use quote::quote;

pub use self::messages::message_enum;
use self::tables::Constant;
use crate::checked::Grammar;

/// `Locale`, `Bucket`, the module `phrases`, and what ties them to the runtime.
pub fn grammar(grammar: &Grammar) -> TokenStream {
    let locale = enums::locale(grammar);
    let bucket = enums::bucket(grammar);
    let functions = functions::functions(grammar);
    let wordings = wordings::wordings(grammar);
    let dispatch = dispatch::dispatch(grammar);
    let rules = grammar.rules.constant();
    quote! {
        #locale
        #bucket
        #functions

        #[allow(unused, unreachable_patterns, clippy::all)]
        mod wordings {
            use super::__toolfold::__private::rules::{self as r, Cow::Borrowed as B};
            use super::__toolfold::__private::{Insert, Message, Out, Tense, Values, Wording, Writer};
            use super::{__toolfold, Bucket, Locale};
            #wordings
            #dispatch
        }

        static GRAMMAR: __toolfold::__private::Compiled = __toolfold::__private::Compiled {
            rules: { use __toolfold::__private::rules::{self as r, Cow::Borrowed as B}; #rules },
            write_message: wordings::write_message,
            write_wording: wordings::write_wording,
        };
    }
}
