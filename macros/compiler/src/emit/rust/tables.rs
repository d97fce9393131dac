//! The rules as a constant expression, with their module in scope as `r` and `Cow::Borrowed` as `B`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use toolfold_rules::{
    Bucket, Class, Command, Commands, Condition, Count, Forms, Importance, List, Locale, Numbers,
    Place, Program, Reads, Rules, Show, Signs, Text, Tool, Value, ValueType, View,
};

pub(super) trait Constant {
    fn constant(&self) -> TokenStream;
}

macro_rules! literals {
    ($($type:ty),+) => {$(
        impl Constant for $type {
            fn constant(&self) -> TokenStream {
                quote!(#self)
            }
        }
    )+};
}

macro_rules! enums {
    ($($type:ident),+) => {$(
        impl Constant for $type {
            fn constant(&self) -> TokenStream {
                // For these enums, the debug form is the expression.
                let variant: TokenStream = format!("{self:?}").parse().unwrap_or_default();
                quote!(r::$type::#variant)
            }
        }
    )+};
}

macro_rules! structs {
    ($($type:ident { $($field:ident),+ })+) => {$(
        impl Constant for $type {
            fn constant(&self) -> TokenStream {
                let Self { $($field),+ } = self;
                let names = [$(format_ident!("{}", stringify!($field))),+];
                let values = [$($field.constant()),+];
                quote!(r::$type { #(#names: #values),* })
            }
        }
    )+};
}

literals!(bool, char, u8, u64, usize);
enums!(Class, Count, Show, Importance, ValueType, View, Reads);
structs! {
    Rules { tools, wildcards, buckets, arguments, views, programs, commands, words, locales }
    Tool { key, is_prefix, has_any_server, names_server, when, layer, class }
    Condition { places, values, is_loose }
    Place { is_in_result, path }
    Bucket {
        name, count, show, from, scope, max, default, values, importance, fallback, own_forms, fails,
        also_fails, is_own, only_runs, only_reads, has_foreign_text, signs, is_short,
        is_past_only, is_precise_only, is_left_out
    }
    Signs { done, failed, unchanged, ignore }
    Value { name, from, kind, show, max, is_required }
    Program {
        name, reads, bucket, deny, allow, needs, values, max_operands, script, pattern, expressions,
        no_pattern, answers
    }
    Commands { known, silent, wrappers, idle, values }
    Command { words, flags, is_whole, is_companion, layer, bucket }
    Locale {
        tag, right_to_left, languages, script, regions, likely_scripts, capitals, numbers, forms,
        english, named_results, is_own
    }
    Numbers { zero, separator, groups, least_grouped }
}

impl Constant for Forms {
    fn constant(&self) -> TokenStream {
        let bits = self.0;
        quote!(r::Forms(#bits))
    }
}

impl Constant for Text {
    fn constant(&self) -> TokenStream {
        quote!(B(#self))
    }
}

impl<T: Constant + Clone> Constant for List<T> {
    fn constant(&self) -> TokenStream {
        let items = self.iter().map(T::constant);
        quote!(B(&[#(#items),*]))
    }
}

impl<T: Constant> Constant for Option<T> {
    fn constant(&self) -> TokenStream {
        self.as_ref()
            .map(T::constant)
            .map_or(quote!(None), |value| quote!(Some(#value)))
    }
}

impl<A: Constant, B: Constant> Constant for (A, B) {
    fn constant(&self) -> TokenStream {
        let (first, second) = (self.0.constant(), self.1.constant());
        quote!((#first, #second))
    }
}
