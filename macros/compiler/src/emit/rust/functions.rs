//! The public module `phrases`: one typed function a message.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use toolfold_rules::{Form, Show};

use super::names;
use crate::checked::{Grammar, Kind, Message, Phrase};
use crate::emit::fluent::{samples, wording};

pub(super) fn functions(grammar: &Grammar) -> TokenStream {
    let mut functions = TokenStream::new();
    for (message, phrase) in grammar.messages.iter().zip(&grammar.reference) {
        functions.extend(function(message, phrase, grammar));
    }
    quote! {
        /// One typed function a message. Each writes its spans into a sink, and allocates nothing.
        ///
        /// Text arguments are written as they are given; sanitise what comes from outside.
        #[allow(clippy::all)]
        pub mod phrases {
            use super::__toolfold::__private::{Insert, ToSink};
            use super::{__toolfold::Sink, Locale, wordings};
            #functions
        }
    }
}

fn function(message: &Message, reference: &Phrase, grammar: &Grammar) -> TokenStream {
    let (inner, doc) = (names::function(message), documentation(reference, message));
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for variable in &message.variables {
        // The released `clock` has no such parameter.
        if variable.kind == Kind::Digits && variable.name == "hour" {
            arguments.push(quote!(Insert::Text(
                hour24.strip_prefix('0').unwrap_or(hour24)
            )));
            continue;
        }
        let name = names::parameter(variable);
        parameters.push(match variable.kind {
            Kind::Count | Kind::Figure => quote!(#name: u64),
            Kind::Text | Kind::Digits => quote!(#name: &str),
            Kind::NumberValue(_) => quote!(#name: ::core::option::Option<u64>),
            Kind::TextValue(_) => quote!(#name: ::core::option::Option<&str>),
        });
        arguments.push(if variable.kind.is_text() {
            quote!(Insert::Text(#name))
        } else {
            quote!(#name)
        });
    }
    let declare = |name, parameters: &[TokenStream], arguments: &[TokenStream]| {
        quote! {
            #[doc = #doc]
            #[inline]
            pub fn #name<S: Sink + ?Sized>(out: &mut S, locale: Locale, #(#parameters),*) {
                wordings::#inner(&mut ToSink(out), locale, #(#arguments),*);
            }
        }
    };
    let Some((bucket, form)) = message.form.filter(|(_, form)| form.is_list()) else {
        return declare(inner.clone(), &parameters, &arguments);
    };
    let mut code = declare(format_ident!("{inner}_counted"), &parameters, &arguments);
    // A file bucket's lists also have a function that takes no count, and words two files.
    if form != Form::AttemptList && grammar.rules.buckets[bucket].show == Show::Basename {
        arguments[0] = quote!(2);
        code.extend(declare(inner.clone(), &parameters[1..], &arguments));
    }
    code
}

fn documentation(phrase: &Phrase, message: &Message) -> String {
    let mut wordings = [1, 2]
        .map(|count| {
            format!(
                "`` {} ``",
                wording(phrase, message, &samples(message, count))
            )
        })
        .to_vec();
    wordings.dedup();
    wordings.join(" / ")
}
