//! The public module `phrases`: one typed function a message.

use proc_macro2::TokenStream;
use quote::quote;

use super::names;
use crate::checked::{Grammar, Kind, Message, Phrase};
use crate::emit::fluent::{samples, wording};

pub(super) fn functions(grammar: &Grammar) -> TokenStream {
    let mut functions = TokenStream::new();
    for (message, phrase) in grammar.messages.iter().zip(&grammar.reference) {
        functions.extend(function(message, phrase));
    }
    quote! {
            /// One typed function a message. Each writes its spans into a sink, and allocates nothing.
            ///
                    /// A function is named after its message, as `read_past_count` is after `read.past-count`. It takes a
            /// sink, a locale and the message's variables. They are too many to list here.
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

fn function(message: &Message, reference: &Phrase) -> TokenStream {
    let (inner, doc) = (names::function(message), documentation(reference, message));
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for variable in &message.variables {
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
    quote! {
        #[doc = #doc]
        #[doc(hidden)]
        #[inline]
        pub fn #inner<S: Sink + ?Sized>(out: &mut S, locale: Locale, #(#parameters),*) {
            wordings::#inner(&mut ToSink(out), locale, #(#arguments),*);
        }
    }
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
