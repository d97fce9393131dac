//! The engine's way into a grammar: exhaustive matches from its enums onto the typed functions.

use proc_macro2::TokenStream;
use quote::quote;
use toolfold_rules::{Form, Named};

use super::messages::is_for_cards;
use super::names;
use crate::checked::{Grammar, Kind, Message};

pub(super) fn dispatch(grammar: &Grammar) -> TokenStream {
    let (mut for_lines, mut for_cards) = (TokenStream::new(), TokenStream::new());
    for message in grammar
        .messages
        .iter()
        .filter(|message| message.is_built_in_plain())
    {
        let (variant, fields) = (names::variant(&message.name), names::parameters(message));
        let call = call(message);
        let arms = if is_for_cards(message) {
            &mut for_cards
        } else {
            &mut for_lines
        };
        arms.extend(quote!(Message::#variant { #(#fields),* } => #call,));
    }
    let mut buckets = TokenStream::new();
    for (index, bucket) in grammar.rules.buckets.iter().enumerate() {
        let (variant, arms) = (names::variant(&bucket.name), form_arms(grammar, index));
        buckets.extend(quote!(Bucket::#variant => match wording { #arms },));
    }
    quote! {
        pub fn write_message(out: &mut Writer<'_>, locale: usize, message: Message<'_>) {
            let locale = Locale::ALL[locale];
            __toolfold::__if_cards! {
                { match message { #for_lines #for_cards } } else { match message { #for_lines } }
            }
        }

        pub fn write_wording(out: &mut Writer<'_>, locale: usize, bucket: usize, wording: Wording<'_>, values: Values<'_>) {
            let locale = Locale::ALL[locale];
            match Bucket::ALL[bucket] { #buckets }
        }
    }
}

/// An arm for each form. The engine asks only for those that the locale has, but even another says something true.
fn form_arms(grammar: &Grammar, bucket: usize) -> TokenStream {
    let (mut arms, mut lacking) = (TokenStream::new(), Vec::new());
    for message in grammar.labels(bucket) {
        let (key, call) = (message.labelled(), call(message));
        arms.extend(quote!(Wording::Label { key: #key } => #call,));
    }
    for &form in Form::ALL {
        let pattern = pattern(form);
        match grammar.form(bucket, form).map(call) {
            _ if form == Form::Label => arms.extend(quote!(#pattern => {})),
            Some(call) => arms.extend(quote!(#pattern => #call,)),
            None => lacking.push(form),
        }
    }
    match grammar.form(bucket, Form::PastCount).map(call) {
        _ if lacking.is_empty() => {}
        Some(counted) => arms.extend(quote!(_ => { let count = wording.count(); #counted })),
        None => arms.extend(quote!(_ => {})),
    }
    arms
}

/// It binds the names of the form's variables.
fn pattern(form: Form) -> TokenStream {
    let tense = match form {
        _ if form.is_progressive() || form == Form::TitleProgressive => quote!(Tense::Progressive),
        _ if form.is_attempt() || form == Form::TitleAttempt => quote!(Tense::Attempt),
        _ => quote!(Tense::Past),
    };
    match form {
        Form::PastSingle | Form::ProgressiveSingle | Form::AttemptSingle => {
            quote!(Wording::Single { tense: #tense, name })
        }
        Form::PastCount | Form::ProgressiveCount | Form::AttemptCount => {
            quote!(Wording::Count { tense: #tense, count })
        }
        Form::PastList | Form::ProgressiveList | Form::AttemptList => {
            quote!(Wording::List { tense: #tense, count, name })
        }
        Form::PastUncounted | Form::ProgressiveUncounted | Form::AttemptUncounted => {
            quote!(Wording::Uncounted { tense: #tense })
        }
        Form::PastRepeated => quote!(Wording::Repeated { count, name }),
        Form::PastPair => quote!(Wording::Pair { first, second }),
        Form::Title | Form::TitleProgressive | Form::TitleAttempt => {
            quote!(Wording::Title { tense: #tense, name })
        }
        Form::TitleWaiting => quote!(Wording::Waiting { name }),
        Form::Result => quote!(Wording::Result { name }),
        Form::Label => quote!(Wording::Label { .. }),
    }
}

fn call(message: &Message) -> TokenStream {
    let mut arguments = Vec::new();
    for variable in &message.variables {
        let name = names::parameter(variable);
        arguments.push(match variable.kind {
            Kind::NumberValue(index) => quote!(values.number(#index)),
            Kind::TextValue(index) => quote!(values.text(#index)),
            Kind::Count | Kind::Figure | Kind::Text | Kind::Digits => quote!(#name),
        });
    }
    let function = names::function(message);
    quote!(#function(out, locale, #(#arguments),*))
}
