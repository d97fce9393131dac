//! One typed function a message, and the dispatch by index that the runtime calls.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::enums::variant;
use crate::grammar::Grammar;
use crate::messages::Message;
use crate::phrase::{Case, Part, Phrase, Select};
use crate::plural::{Plurals, Relation};
use crate::print::wording;

/// Only the `terminal` feature dispatches to this file's messages, so other builds don't link them.
const TERMINAL_FILE: &str = "terminal.ftl";

fn identifier(name: &str) -> Ident {
    format_ident!("{}", name.replace(['-', '.'], "_"))
}

fn texts(message: &Message) -> Vec<Ident> {
    message.variables.iter().map(|name| identifier(name)).collect()
}

fn parameters(message: &Message) -> TokenStream {
    let count = message.has_count.then(|| quote!(count: u64,));
    let texts = texts(message);
    quote!(#count #(#texts: &str),*)
}

pub(super) fn phrases(grammar: &Grammar) -> TokenStream {
    let mut rules = Rules::default();
    let functions: Vec<_> = grammar
        .messages
        .iter()
        .enumerate()
        .map(|(index, message)| {
            // Locales that read the same share one arm.
            let mut arms: Vec<(&Phrase, Vec<Ident>)> = Vec::new();
            for (translation, locale) in grammar.translations.iter().zip(grammar.rules.locales.iter()) {
                let phrase = &*translation.phrases[index];
                let is_plain = !phrase.parts.iter().any(|part| matches!(part, Part::Select(_)));
                match arms
                    .iter_mut()
                    .find(|arm| arm.0.parts == phrase.parts && (is_plain || arm.0.plurals == phrase.plurals))
                {
                    Some(arm) => arm.1.push(variant(&locale.tag)),
                    None => arms.push((phrase, vec![variant(&locale.tag)])),
                }
            }
            let arms: Vec<_> = arms
                .iter()
                .map(|(phrase, locales)| {
                    let body = rules.statements(&phrase.parts, message, &phrase.plurals);
                    quote!(#(Locale::#locales)|* => { #body })
                })
                .collect();
            let (name, parameters) = (identifier(&message.name()), parameters(message));
            let doc =
                grammar.reference.get(index).map(|phrase| documentation(phrase, message)).unwrap_or_default();
            quote! {
                #[doc = #doc]
                #[inline]
                pub fn #name<S: Sink + ?Sized>(out: &mut S, locale: Locale, #parameters) {
                    match locale { #(#arms)* }
                }
            }
        })
        .collect();
    let rules = rules.functions();
    quote! {
        /// One typed function a message. Each writes its spans into a sink, and allocates nothing.
        ///
        /// Text arguments are written as they are given; sanitise what comes from outside.
        #[allow(unused_variables, clippy::all)]
        pub mod phrases {
            use super::__toolfold::__private::{push_count, push_phrase, push_target};
            use super::{__toolfold::Sink, Locale};
            #rules
            #(#functions)*
        }
    }
}

fn documentation(phrase: &Phrase, message: &Message) -> String {
    let mut wordings = vec![wording(phrase, message, 1), wording(phrase, message, 2)];
    wordings.dedup();
    wordings.iter().map(|wording| format!("`` {wording} ``")).collect::<Vec<_>>().join(" / ")
}

/// The plural rules that the phrases turned out to need.
#[derive(Default)]
struct Rules<'g>(Vec<&'g Plurals>);

impl<'g> Rules<'g> {
    fn statements(&mut self, parts: &[Part], message: &Message, plurals: &'g Plurals) -> TokenStream {
        let statement = |part: &Part| match part {
            Part::Text(text) => quote!(push_phrase(out, #text);),
            Part::Count => quote!(push_count(out, count);),
            Part::Variable(index) => {
                let name = identifier(&message.variables[*index]);
                quote!(push_target(out, #name);)
            }
            Part::Select(select) => self.select(select, message, plurals),
        };
        parts.iter().map(statement).collect()
    }

    fn select(&mut self, select: &Select, message: &Message, plurals: &'g Plurals) -> TokenStream {
        let mut chain = TokenStream::new();
        for (index, (case, parts)) in select.variants.iter().enumerate() {
            if index == select.default && index + 1 == select.variants.len() {
                break;
            }
            let condition = match case {
                Case::Exact(exact) => quote!(count == #exact),
                Case::Category(category) => {
                    let (rule, category) = (self.name(plurals), *category as u8);
                    quote!(#rule(count) == #category)
                }
                Case::Word(word) => {
                    let name = select.on.map(|index| identifier(&message.variables[index]));
                    quote!(#name == #word)
                }
            };
            let body = self.statements(parts, message, plurals);
            chain.extend(quote!(if #condition { #body } else));
        }
        let default = self.statements(&select.variants[select.default].1, message, plurals);
        quote!(#chain { #default })
    }

    fn name(&mut self, plurals: &'g Plurals) -> Ident {
        let index = self.0.iter().position(|known| known.rules == plurals.rules).unwrap_or_else(|| {
            self.0.push(plurals);
            self.0.len() - 1
        });
        format_ident!("category_{index}")
    }

    fn functions(&self) -> TokenStream {
        let function = |(index, plurals): (usize, &&Plurals)| {
            let name = format_ident!("category_{index}");
            let tests = plurals.rules.iter().filter(|(_, any)| !any.is_empty()).map(|(category, any)| {
                let alternatives = any.iter().map(|all| {
                    let relations = all.iter().map(relation);
                    quote!(true #(&& #relations)*)
                });
                let category = *category as u8;
                quote!(if #(#alternatives)||* { return #category; })
            });
            let other = crate::plural::Category::Other as u8;
            quote!(#[inline] fn #name(n: u64) -> u8 { #(#tests)* #other })
        };
        self.0.iter().enumerate().map(function).collect()
    }
}

fn relation(relation: &Relation) -> TokenStream {
    let modulus = relation.modulus.map(|modulus| quote!(% #modulus));
    let negation = (!relation.within).then(|| quote!(!));
    let ranges = relation.ranges.iter().map(|(low, high)| quote!(#low..=#high));
    quote!(#negation ::core::matches!(n #modulus, #(#ranges)|*))
}

pub(super) fn dispatch(grammar: &Grammar) -> TokenStream {
    let arms = |terminal: bool| {
        let messages = grammar.messages.iter().enumerate();
        let messages = messages
            .filter(move |(_, message)| (!message.is_form() && message.file == TERMINAL_FILE) == terminal);
        messages.map(|(index, message)| {
            let (index, name) = (Literal::usize_unsuffixed(index), identifier(&message.name()));
            let count = message.has_count.then(|| quote!(count,));
            let texts = 0..message.variables.len();
            quote!(#index => phrases::#name(out, locale, #count #(text(#texts)),*),)
        })
    };
    let (summary, terminal) = (arms(false), arms(true));
    quote! {
        fn write(out: &mut __toolfold::__private::Writer<'_>, locale: usize, message: usize, count: u64, texts: &[&str]) {
            let locale = Locale::ALL.get(locale).copied().unwrap_or_default();
            let text = |index: usize| texts.get(index).copied().unwrap_or_default();
            match message {
                #(#summary)*
                _ => { __toolfold::__if_terminal! { match message { #(#terminal)* _ => {} } } }
            }
        }
    }
}

/// Typed constructors of the built-in plain messages, with which the runtime asks any grammar for them.
pub fn engine_wrappers(grammar: &Grammar) -> TokenStream {
    let plain = grammar.messages.iter().enumerate().filter(|(_, message)| !message.is_form());
    let wrappers = plain.map(|(index, message)| {
        let (name, texts) = (identifier(&message.name()), texts(message));
        let (parameter, count) =
            if message.has_count { (quote!(count: u64,), quote!(count)) } else { (quote!(), quote!(0)) };
        let gate = (message.file == TERMINAL_FILE).then(|| quote!(#[cfg(feature = "terminal")]));
        quote! {
            #gate
            pub fn #name<'a>(#parameter #(#texts: &'a str),*) -> Message<'a> {
                Message::new(#index, #count, [#(#texts),*])
            }
        }
    });
    wrappers.collect()
}
