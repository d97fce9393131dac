//! One typed function a message.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::enums::variant;
use crate::grammar::Grammar;
use crate::messages::Message;
use crate::phrase::{Case, Part, Phrase, Select};
use crate::plural::{Plurals, Relation};
use crate::print::wording;

pub(super) fn identifier(name: &str) -> Ident {
    format_ident!("{}", name.replace(['-', '.'], "_"))
}

pub(super) fn texts(message: &Message) -> Vec<Ident> {
    message.variables.iter().map(|name| identifier(name)).collect()
}

fn parameters(message: &Message) -> TokenStream {
    let count = message.has_count.then(|| quote!(count: u64,));
    let texts = texts(message);
    quote!(#count #(#texts: &str),*)
}

pub(super) fn functions(grammar: &Grammar) -> TokenStream {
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
    let dispatch = super::dispatch::dispatch(grammar, &mut rules);
    let rules = rules.functions();
    quote! {
        /// One typed function a message. Each writes its spans into a sink, and allocates nothing.
        ///
        /// Text arguments are written as they are given; sanitise what comes from outside.
        #[allow(unused_variables, unreachable_patterns, clippy::all)]
        pub mod phrases {
            use super::__toolfold::__private::{push_count, push_phrase, push_target};
            use super::{__toolfold, __toolfold::Sink, Locale};
            #rules
            #(#functions)*
            #dispatch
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
pub(super) struct Rules<'g>(pub Vec<&'g Plurals>);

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
                    let (rule, category) = (rule_name(self.index(plurals)), *category as u8);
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

    pub fn index(&mut self, plurals: &'g Plurals) -> usize {
        self.0.iter().position(|known| known.rules == plurals.rules).unwrap_or_else(|| {
            self.0.push(plurals);
            self.0.len() - 1
        })
    }

    fn functions(&self) -> TokenStream {
        let function = |(index, plurals): (usize, &&Plurals)| {
            let name = rule_name(index);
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

pub(super) fn rule_name(index: usize) -> Ident {
    format_ident!("category_{index}")
}

fn relation(relation: &Relation) -> TokenStream {
    let modulus = relation.modulus.map(|modulus| quote!(% #modulus));
    let negation = (!relation.within).then(|| quote!(!));
    let ranges = relation.ranges.iter().map(|(low, high)| quote!(#low..=#high));
    quote!(#negation ::core::matches!(n #modulus, #(#ranges)|*))
}
