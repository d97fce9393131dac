//! The `Locale` and `Bucket` enums.

use proc_macro2::TokenStream;
use quote::quote;

use super::names::variant;
use crate::checked::Grammar;

pub(super) fn locale(grammar: &Grammar) -> TokenStream {
    let tags: Vec<_> = grammar
        .rules
        .locales
        .iter()
        .map(|locale| locale.tag.as_ref())
        .collect();
    let variants: Vec<_> = tags.iter().map(|tag| variant(tag)).collect();
    let docs = tags.iter().map(|tag| format!("`{tag}`"));
    quote! {
        /// A locale of the grammar: one for each folder of phrases.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Locale {
            #[default]
            #(#[doc = #docs] #variants,)*
        }

        impl Locale {
            /// Every locale, the default first.
            pub const ALL: &'static [Self] = &[#(Self::#variants),*];

            /// The language tag, such as `zh-Hant`.
            pub fn tag(self) -> &'static str {
                &GRAMMAR.rules.locales[self as usize].tag
            }

            /// The best locale for what a person or a system asks for, if any suits.
            ///
            /// It takes language tags (`zh-TW`), POSIX names (`pt_BR.UTF-8`, `de_AT@euro`, `C`), and lists
            /// of them in order of preference, separated by `,` or `:`, as in `Accept-Language`.
            pub fn find(preferences: &str) -> ::core::option::Option<Self> {
                Self::ALL.get(__toolfold::__private::negotiate(&GRAMMAR.rules.locales, preferences)?).copied()
            }
        }

        impl ::core::fmt::Display for Locale {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.tag())
            }
        }

        impl ::core::convert::From<Locale> for __toolfold::Language {
            fn from(locale: Locale) -> Self {
                GRAMMAR.language(locale as usize)
            }
        }
    }
}

pub(super) fn bucket(grammar: &Grammar) -> TokenStream {
    let names: Vec<_> = grammar
        .rules
        .buckets
        .iter()
        .map(|bucket| bucket.name.as_ref())
        .collect();
    let variants: Vec<_> = names.iter().map(|name| variant(name)).collect();
    let docs = names.iter().map(|name| format!("`{name}`"));
    quote! {
        /// A kind of work that gets one phrase in a label: one for each bucket of `buckets.yaml`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Bucket {
            #(#[doc = #docs] #variants,)*
        }

        impl Bucket {
            /// Every bucket.
            pub const ALL: &'static [Self] = &[#(Self::#variants),*];

            /// The name in `buckets.yaml`, which is also what a summary's phrases report.
            pub fn name(self) -> &'static str {
                &GRAMMAR.rules.buckets[self as usize].name
            }

            /// The bucket with this [`name`](Self::name).
            pub fn from_name(name: &str) -> ::core::option::Option<Self> {
                Self::ALL.iter().copied().find(|bucket| bucket.name() == name)
            }

            /// The bucket of a tool, by its name alone.
            ///
            /// Tools that write files come out as `Edit`; in a summary, what they did decides.
            pub fn of_tool(tool: &str) -> Self {
                Self::ALL[GRAMMAR.bucket_of(tool)]
            }
        }
    }
}
