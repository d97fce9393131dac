//! The enum of the built-in plain messages, through which the engine speaks in any grammar.

use proc_macro2::TokenStream;
use quote::quote;

use super::names;
use super::wordings::inner_type;
use crate::checked::{Grammar, Kind, Message};

/// Builds without cards don't link these messages.
pub(super) fn is_for_cards(message: &Message) -> bool {
    message.file == "terminal.ftl"
}

/// `Message`, and the module `say` of its constructors. `Insert` and `Argument` must be in scope.
pub fn message_enum(grammar: &Grammar) -> TokenStream {
    let [
        mut variants,
        mut constructors,
        mut descriptions,
        mut samples,
    ] = [(); 4].map(|()| TokenStream::new());
    for message in grammar
        .messages
        .iter()
        .filter(|message| message.form.is_none())
    {
        let gate = is_for_cards(message).then(|| quote!(#[cfg(feature = "cards")]));
        let (name, variant, function) = (
            &message.name,
            names::variant(&message.name),
            names::function(message),
        );
        let fields = names::parameters(message);
        let types = message
            .variables
            .iter()
            .map(|variable| inner_type(variable.kind, &quote!('a)));
        variants.extend(quote!(#gate #variant { #(#fields: #types),* },));

        let (mut parameters, mut sample) = (Vec::new(), Vec::new());
        for (variable, field) in message.variables.iter().zip(&fields) {
            if variable.kind.is_text() {
                let text = format!("‹{}›", variable.name);
                parameters.push(quote!(#field: impl Into<Insert<'a>>));
                sample.push(match variable.kind {
                    Kind::Digits => quote!(digits.unwrap_or(#text)),
                    _ => quote!(#text),
                });
            } else {
                parameters.push(quote!(#field: u64));
                sample.push(quote!(count));
            }
        }
        constructors.extend(quote! {
            #gate
            pub fn #function<'a>(#(#parameters),*) -> Message<'a> {
                Message::#variant { #(#fields: #fields.into()),* }
            }
        });
        descriptions.extend(
            quote!(#gate Self::#variant { #(#fields),* } => (#name, vec![#(#fields.into()),*]),),
        );
        samples.extend(quote!(#gate #name => Some(say::#function(#(#sample),*)),));
    }
    quote! {
        /// A message that belongs to no bucket, with its arguments.
        #[derive(Clone, Copy, Debug)]
        #[allow(missing_docs)]
        #[doc(hidden)]
        pub enum Message<'a> { #variants }

        #[cfg(feature = "runtime-phrases")]
        impl<'a> Message<'a> {
            /// Its name in the phrase files, and its arguments in the order of its variables.
            pub(crate) fn describe(self) -> (&'static str, Vec<Argument<'a>>) {
                match self { #descriptions }
            }

            /// The message of this name, with each text's own name as its text, and `digits` for each part of a time.
            pub(crate) fn sample(name: &str, count: u64, digits: Option<&'a str>) -> Option<Self> {
                match name { #samples _ => None }
            }
        }

        #[allow(dead_code, clippy::useless_conversion)]
        pub(crate) mod say {
            use super::{Insert, Message};
            #constructors
        }
    }
}
