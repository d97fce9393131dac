//! Rust's names for the things in a grammar.

use proc_macro2::Ident;
use quote::format_ident;

use crate::checked::{Message, Variable};

/// `zh-Hant` as `ZhHant`, `en-GB` as `EnGb`, `web-search` as `WebSearch`.
pub(super) fn variant(name: &str) -> Ident {
    let capitalise = |word: &str| word[..1].to_uppercase() + &word[1..].to_lowercase();
    format_ident!(
        "{}",
        name.split(['-', '_']).map(capitalise).collect::<String>()
    )
}

pub(super) fn function(message: &Message) -> Ident {
    format_ident!("{}", message.name.replace(['-', '.'], "_").to_lowercase())
}

pub(super) fn parameter(variable: &Variable) -> Ident {
    let suffix = if variable.is_own { "_value" } else { "" };
    format_ident!("{}{suffix}", variable.name.replace('-', "_"))
}

pub(super) fn parameters(message: &Message) -> Vec<Ident> {
    message.variables.iter().map(parameter).collect()
}
