//! The code of each message: a match on the locale, and then the phrase's parts as statements.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use toolfold_rules::Numbers;

use super::names;
use super::tables::Constant;
use crate::checked::{
    Case, Category, Grammar, Kind, Message, Part, Phrase, Plurals, Relation, Select,
};

pub(super) fn wordings(grammar: &Grammar) -> TokenStream {
    let mut emitter = Emitter::default();
    let mut code = TokenStream::new();
    for index in 0..grammar.messages.len() {
        code.extend(emitter.function(grammar, index));
    }
    for (index, plurals) in emitter.plurals.iter().enumerate() {
        code.extend(plural_function(index, plurals));
    }
    for (index, numbers) in emitter.numbers.iter().enumerate() {
        let (name, numbers) = (format_ident!("NUMBERS_{index}"), numbers.constant());
        code.extend(quote!(static #name: r::Numbers = #numbers;));
    }
    code
}

/// The type of a variable inside the generated code.
pub(super) fn inner_type(kind: Kind, lifetime: &TokenStream) -> TokenStream {
    match kind {
        Kind::Count | Kind::Figure => quote!(u64),
        Kind::Text | Kind::Digits => quote!(Insert<#lifetime>),
        Kind::NumberValue(_) => quote!(::core::option::Option<u64>),
        Kind::TextValue(_) => quote!(::core::option::Option<&#lifetime str>),
    }
}

/// It collects the plural and number rules that the phrases turn out to need.
#[derive(Default)]
struct Emitter<'g> {
    plurals: Vec<&'g Plurals>,
    numbers: Vec<&'g Numbers>,
}

impl<'g> Emitter<'g> {
    fn function(&mut self, grammar: &'g Grammar, index: usize) -> TokenStream {
        let message = &grammar.messages[index];
        // Locales that read the same share one arm.
        let mut arms: Vec<(&Phrase, Vec<Ident>)> = Vec::new();
        for (phrases, locale) in grammar
            .translations
            .iter()
            .zip(grammar.rules.locales.iter())
        {
            let (phrase, locale) = (&*phrases[index], names::variant(&locale.tag));
            match arms
                .iter_mut()
                .find(|(other, _)| read_the_same(phrase, other, message))
            {
                Some((_, locales)) => locales.push(locale),
                None => arms.push((phrase, vec![locale])),
            }
        }
        let (name, parameters) = (names::function(message), names::parameters(message));
        let variables = message.variables.iter();
        let types = variables.map(|variable| inner_type(variable.kind, &quote!('_)));
        let declared = quote!(#(#parameters: #types),*);
        let mut body = TokenStream::new();
        for (phrase, locales) in arms {
            let mut statements = self.statements(&phrase.parts, message, phrase);
            // Among thirty locales, rustc takes each variant for too rare to optimise, unless it stands apart.
            if has_selector(phrase) {
                statements = quote! {
                    #[inline(never)]
                    fn write(out: &mut impl Out, #declared) { #statements }
                    write(out, #(#parameters),*);
                };
            }
            body.extend(quote!(#(Locale::#locales)|* => { #statements }));
        }
        quote! {
            #[inline]
            pub fn #name(out: &mut impl Out, locale: Locale, #declared) {
                match locale { #body }
            }
        }
    }

    fn statements(&mut self, parts: &[Part], message: &Message, phrase: &'g Phrase) -> TokenStream {
        if let Some((before, index, after)) = around_variable(parts)
            && message.variables[index].kind == Kind::Count
        {
            let name = names::parameter(&message.variables[index]);
            let numbers = self.numbers_name(phrase);
            return quote!(out.counted(#before, #name, &#numbers, #after););
        }
        let mut code = TokenStream::new();
        for part in parts {
            code.extend(match part {
                Part::Text(text) => quote!(out.words(#text);),
                Part::Variable(index) => self.show(*index, message, phrase),
                Part::Select(select) => self.select(select, message, phrase),
            });
        }
        code
    }

    fn numbers_name(&mut self, phrase: &'g Phrase) -> Ident {
        format_ident!("NUMBERS_{}", intern(&mut self.numbers, &phrase.numbers))
    }

    fn show(&mut self, index: usize, message: &Message, phrase: &'g Phrase) -> TokenStream {
        let variable = &message.variables[index];
        let name = names::parameter(variable);
        let mut numbers = || self.numbers_name(phrase);
        match variable.kind {
            Kind::Figure => quote!(out.figure(#name);),
            Kind::Text => quote!(out.insert(#name);),
            Kind::TextValue(_) => {
                quote!(if let Some(text) = #name { out.insert(Insert::Text(text)); })
            }
            Kind::Digits => {
                let numbers = numbers();
                quote!(out.digits(#name, &#numbers);)
            }
            Kind::Count => {
                let numbers = numbers();
                quote!(out.number(#name, &#numbers);)
            }
            Kind::NumberValue(_) => {
                let numbers = numbers();
                quote!(if let Some(number) = #name { out.number(number, &#numbers); })
            }
        }
    }

    fn select(&mut self, select: &Select, message: &Message, phrase: &'g Phrase) -> TokenStream {
        let variable = &message.variables[select.on];
        let name = names::parameter(variable);
        let subject = match variable.kind {
            Kind::Count | Kind::Figure => quote!(Some(#name)),
            Kind::Text => quote!(Some(#name.as_str())),
            Kind::Digits => quote!(#name.as_str().parse::<u64>().ok()),
            Kind::NumberValue(_) | Kind::TextValue(_) => quote!(#name),
        };
        let mut arms = TokenStream::new();
        for (index, (case, parts)) in select.variants.iter().enumerate() {
            if index == select.default && index + 1 == select.variants.len() {
                break;
            }
            let pattern = match case {
                Case::Exact(exact) => quote!(Some(#exact)),
                Case::Category(category) => {
                    let rule = plural_name(intern(&mut self.plurals, &phrase.plurals));
                    let category = *category as u8;
                    quote!(Some(number) if #rule(number) == #category)
                }
                Case::Word(word) => quote!(Some(#word)),
                Case::Starts { with, except } => {
                    quote!(Some(text) if r::starts(text, #with, #except))
                }
                Case::Unknown => quote!(None),
            };
            let body = self.statements(parts, message, phrase);
            arms.extend(quote!(#pattern => { #body }));
        }
        let default = self.statements(&select.variants[select.default].1, message, phrase);
        quote!(match #subject { #arms _ => { #default } })
    }
}

/// The one variable of some parts, and the texts before and after it.
fn around_variable(parts: &[Part]) -> Option<(&str, usize, &str)> {
    match parts {
        [Part::Text(before), Part::Variable(index), Part::Text(after)] => {
            Some((before, *index, after))
        }
        [Part::Text(before), Part::Variable(index)] => Some((before, *index, "")),
        [Part::Variable(index), Part::Text(after)] => Some(("", *index, after)),
        _ => None,
    }
}

fn has_selector(phrase: &Phrase) -> bool {
    phrase
        .parts
        .iter()
        .any(|part| matches!(part, Part::Select(_)))
}

fn read_the_same(first: &Phrase, second: &Phrase, message: &Message) -> bool {
    let has_own_digits = message.variables.iter().any(|variable| {
        matches!(
            variable.kind,
            Kind::Count | Kind::Digits | Kind::NumberValue(_)
        )
    });
    first.parts == second.parts
        && (!has_selector(first) || first.plurals == second.plurals)
        && (!has_own_digits || first.numbers == second.numbers)
}

fn intern<'g, T: PartialEq>(known: &mut Vec<&'g T>, item: &'g T) -> usize {
    if let Some(index) = known.iter().position(|other| *other == item) {
        return index;
    }
    known.push(item);
    known.len() - 1
}

fn plural_name(index: usize) -> Ident {
    format_ident!("category_{index}")
}

fn plural_function(index: usize, plurals: &Plurals) -> TokenStream {
    let mut tests = TokenStream::new();
    for (category, alternatives) in &plurals.rules {
        for relations in alternatives {
            let (category, relations) = (*category as u8, relations.iter().map(relation));
            tests.extend(quote!(if true #(&& #relations)* { return #category; }));
        }
    }
    let (name, other) = (plural_name(index), Category::Other as u8);
    quote!(#[inline] fn #name(n: u64) -> u8 { #tests #other })
}

fn relation(relation: &Relation) -> TokenStream {
    let modulus = relation.modulus.map(|modulus| quote!(% #modulus));
    let negation = (!relation.within).then(|| quote!(!));
    let ranges = relation
        .ranges
        .iter()
        .map(|(low, high)| quote!(#low..=#high));
    quote!(#negation ::core::matches!(n #modulus, #(#ranges)|*))
}
