//! The rules as a constant expression, with their module in scope as `r` and `Cow::Borrowed` as `B`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use toolfold_rules::{
    Bucket, Class, Count, Importance, List, Locale, Program, Reads, Rules, Show, Text, Tool, View,
};

pub(super) fn rules(rules: &Rules) -> TokenStream {
    rules.constant()
}

trait Constant {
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

literals!(bool, u8, u16, usize);
enums!(Class, Count, Show, Importance, View, Reads);
structs! {
    Rules { tools, prefixes, buckets, arguments, views, programs, locales }
    Tool { key, layer, class }
    Bucket { name, count, show, from, default, importance, forms }
    Program { name, reads, deny, allow, needs, values, max_operands, script }
    Locale { tag, right_to_left, languages, script, regions, likely_scripts, capitals }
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

impl<T: Constant, const N: usize> Constant for [T; N] {
    fn constant(&self) -> TokenStream {
        let items = self.iter().map(T::constant);
        quote!([#(#items),*])
    }
}

impl<T: Constant> Constant for Option<T> {
    fn constant(&self) -> TokenStream {
        self.as_ref().map(T::constant).map_or(quote!(None), |value| quote!(Some(#value)))
    }
}

impl<A: Constant, B: Constant> Constant for (A, B) {
    fn constant(&self) -> TokenStream {
        let (first, second) = (self.0.constant(), self.1.constant());
        quote!((#first, #second))
    }
}
