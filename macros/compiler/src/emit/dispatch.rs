//! How the runtime asks any grammar for a message: by its index.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::functions::{Rules, identifier, rule_name, texts};
use super::packed;
use crate::grammar::Grammar;
use crate::messages::Message;

/// Only the `terminal` feature dispatches to these messages, so other builds don't link them.
fn is_for_terminal(message: &Message) -> bool {
    !message.is_form() && message.file == "terminal.ftl"
}

/// `__write`, which calls the typed functions, and `__write_packed`, which does so only where it must.
pub(super) fn dispatch<'g>(grammar: &'g Grammar, rules: &mut Rules<'g>) -> TokenStream {
    let is_packed = |index: usize| {
        !is_for_terminal(&grammar.messages[index])
            && grammar.translations.iter().all(|all| packed::is_packable(&all.phrases[index]))
    };
    let arms = |wanted: &dyn Fn(usize, &Message) -> bool| -> TokenStream {
        let arm = |(index, message): (usize, &Message)| {
            let (index, name) = (Literal::usize_unsuffixed(index), identifier(&message.name()));
            let count = message.has_count.then(|| quote!(count,));
            let texts = 0..message.variables.len();
            quote!(#index => return #name(out, locale, #count #(text(#texts)),*),)
        };
        grammar
            .messages
            .iter()
            .enumerate()
            .filter(|(index, message)| wanted(*index, message))
            .map(arm)
            .collect()
    };
    let terminal = arms(&|_, message| is_for_terminal(message));
    let unpacked = arms(&|index, message| !is_for_terminal(message) && !is_packed(index));
    let others = arms(&|index, _| is_packed(index));
    let mut tables = Vec::new();
    for translation in &grammar.translations {
        let phrases = translation.phrases.iter().enumerate();
        let lines = phrases.map(|(index, phrase)| {
            if is_packed(index) {
                packed::line(phrase, || rules.index(&phrase.plurals))
            } else {
                String::new()
            }
        });
        tables.push(lines.collect::<Vec<_>>().join("\n"));
    }
    let (indices, names) = (0..rules.0.len() as u32, (0..rules.0.len()).map(rule_name));
    let signature = quote!((out: &mut __toolfold::__private::Writer<'_>, index: usize, message: usize, count: u64, texts: &[&str]));
    let opening = quote! {
        let locale = Locale::ALL.get(index).copied().unwrap_or_default();
        let text = |index: usize| texts.get(index).copied().unwrap_or_default();
        __toolfold::__if_terminal! { match message { #terminal _ => {} } }
    };
    quote! {
        #[doc(hidden)]
        pub fn __write #signature {
            #opening
            match message { #unpacked #others _ => {} }
        }

        #[doc(hidden)]
        #[inline]
        pub fn __write_packed #signature {
            #opening
            match message { #unpacked _ => {} }
            static TABLES: &[&str] = &[#(#tables),*];
            let category = |rule: u32, count: u64| -> u8 { match rule { #(#indices => #names(count),)* _ => 0 } };
            let line = TABLES.get(index).and_then(|table| table.split('\n').nth(message));
            __toolfold::__private::write_packed(out, line.unwrap_or_default(), category, count, texts);
        }
    }
}

/// Typed constructors of the built-in plain messages.
pub fn engine_wrappers(grammar: &Grammar) -> TokenStream {
    let plain = grammar.messages.iter().enumerate().filter(|(_, message)| !message.is_form());
    let wrappers = plain.map(|(index, message)| {
        let (name, texts) = (identifier(&message.name()), texts(message));
        let (parameter, count) =
            if message.has_count { (quote!(count: u64,), quote!(count)) } else { (quote!(), quote!(0)) };
        let gate = is_for_terminal(message).then(|| quote!(#[cfg(feature = "terminal")]));
        quote! {
            #gate
            pub fn #name<'a>(#parameter #(#texts: &'a str),*) -> Message<'a> {
                Message::new(#index, #count, [#(#texts),*])
            }
        }
    });
    wrappers.collect()
}
