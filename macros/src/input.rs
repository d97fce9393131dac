//! The syntax of the two macros.

use proc_macro2::TokenTree;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Ident, LitBool, LitStr, Token, Visibility, braced, bracketed};

/// `/// docs of grammar! "phrases"`
pub struct BuiltIn {
    pub macro_docs: Vec<Attribute>,
    pub folder: LitStr,
}

impl Parse for BuiltIn {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        Ok(Self {
            macro_docs: input.call(Attribute::parse_outer)?,
            folder: input.parse()?,
        })
    }
}

/// `$crate ["path" "text" …] pub mod name { phrases: "folder", locales: ["en"], strict: true }`
pub struct Extension {
    pub toolfold: TokenTree,
    pub built_in: Vec<(String, String)>,
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub folder: Option<LitStr>,
    pub locales: Vec<LitStr>,
    pub is_strict: bool,
}

impl Parse for Extension {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let toolfold = input.parse()?;
        let files;
        bracketed!(files in input);
        let mut built_in = Vec::new();
        while !files.is_empty() {
            built_in.push((
                files.parse::<LitStr>()?.value(),
                files.parse::<LitStr>()?.value(),
            ));
        }
        let attributes = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        input.parse::<Token![mod]>()?;
        let name = input.parse()?;
        let (mut folder, mut locales, mut strict) = (None, Vec::new(), None);
        let settings;
        braced!(settings in input);
        while !settings.is_empty() {
            let key: Ident = settings.parse()?;
            settings.parse::<Token![:]>()?;
            if key == "phrases" && folder.is_none() {
                folder = Some(settings.parse()?);
            } else if key == "locales" && locales.is_empty() {
                let tags;
                bracketed!(tags in settings);
                locales.extend(Punctuated::<LitStr, Token![,]>::parse_terminated(&tags)?);
            } else if key == "strict" && strict.is_none() {
                strict = Some(settings.parse::<LitBool>()?.value);
            } else {
                let message = "expected `phrases: \"folder\"`, `locales: [\"en\", …]` or `strict: true`, each at most once";
                return Err(Error::new(key.span(), message));
            }
            if !settings.is_empty() {
                settings.parse::<Token![,]>()?;
            }
        }
        Ok(Self {
            toolfold,
            built_in,
            attributes,
            visibility,
            name,
            folder,
            locales,
            is_strict: strict.unwrap_or(false),
        })
    }
}
