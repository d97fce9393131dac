//! The proc-macros behind `toolfold::grammar!`. Use the `toolfold` crate; this one has no stable API.

mod input;

use std::path::{Path, PathBuf};

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::{Error, LitStr, parse_macro_input};
use toolfold_compiler::emit::rust;
use toolfold_compiler::{Folder, Grammar, RECORD_FILE, compile, compile_for};

use input::{BuiltIn, Extension};

/// Lists the built-in locales that a build wants beside English, where it doesn't want all.
const LOCALES_VARIABLE: &str = "TOOLFOLD_LOCALES";

/// Compiles toolfold's own folder, and defines `grammar!`.
///
/// That macro carries the folder's text with it, so an extension finds the built-in phrases wherever the
/// crate came from: a registry, a git URL or a path.
#[proc_macro]
pub fn built_in(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let BuiltIn { macro_docs, folder } = parse_macro_input!(input);
    let (mut source, tracking) = match read(&folder) {
        Ok(read) => read,
        Err(error) => return error.into_compile_error().into(),
    };
    // A test checks the record, so that the command which updates it can be built while it is out of date.
    source.files.retain(|file| file.path != RECORD_FILE);
    let listed = std::env::var(LOCALES_VARIABLE).unwrap_or_default();
    let mut chosen: Vec<_> = listed
        .split([',', ' '])
        .filter(|tag| !tag.is_empty())
        .collect();
    if !chosen.is_empty() {
        chosen.push("en");
    }
    let (mut grammar, mut faults) = compile_chosen(&source, None, &chosen, |_, message| {
        Error::new(folder.span(), format!("{LOCALES_VARIABLE}: {message}"))
    });
    grammar.make_strict();
    faults.extend(errors(&grammar, folder.span()));
    let (items, messages) = (rust::grammar(&grammar), rust::message_enum(&grammar));
    let (paths, texts): (Vec<_>, Vec<_>) = source
        .files
        .iter()
        .map(|file| (&file.path, &file.text))
        .unzip();
    quote! {
        #faults #tracking #items #messages
        // It makes cargo rebuild when the variable changes.
        const _: Option<&str> = option_env!(#LOCALES_VARIABLE);

        #[cfg(feature = "runtime-phrases")]
        pub(crate) static SOURCES: &[(&str, &str)] = &[#((#paths, #texts)),*];

        #(#macro_docs)*
        #[macro_export]
        macro_rules! grammar {
            ($($input:tt)*) => { $crate::__private::extend! { $crate [#(#paths #texts)*] $($input)* } };
        }
    }
    .into()
}

/// Compiles an application's folder over the built-in one.
#[proc_macro]
pub fn extend(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let Extension {
        toolfold,
        built_in,
        attributes,
        visibility,
        name,
        folder,
        locales,
        is_strict,
    } = parse_macro_input!(input);
    let (source, tracking) = match folder.as_ref().map(read) {
        Some(Ok((source, tracking))) => (Some(source), tracking),
        Some(Err(error)) => (None, error.into_compile_error()),
        None => (None, TokenStream::new()),
    };
    let built_in = Folder::new("toolfold/phrases", built_in);
    let chosen: Vec<_> = locales.iter().map(LitStr::value).collect();
    let (mut grammar, mut faults) =
        compile_chosen(&built_in, source.as_ref(), &chosen, |index, message| {
            Error::new(locales[index].span(), message)
        });
    if is_strict {
        grammar.make_strict();
    }
    faults.extend(errors(
        &grammar,
        folder.map_or(name.span(), |folder| folder.span()),
    ));
    let items = rust::grammar(&grammar);
    quote! {
        #faults
        #(#attributes)*
        #[allow(dead_code)]
        #visibility mod #name {
            use #toolfold as __toolfold;
            #tracking #items
        }
    }
    .into()
}

/// After an unknown locale it gives every locale, so that the caller's code raises no further errors.
fn compile_chosen(
    built_in: &Folder,
    extension: Option<&Folder>,
    chosen: &[impl AsRef<str>],
    blame: impl Fn(usize, String) -> Error,
) -> (Grammar, TokenStream) {
    match compile_for(built_in, extension, chosen) {
        Ok(grammar) => (grammar, TokenStream::new()),
        Err(unknown) => (
            compile(built_in, extension),
            blame(unknown.index, unknown.message).into_compile_error(),
        ),
    }
}

/// The folder, and items that make cargo rebuild when one of its files changes.
fn read(folder: &LitStr) -> syn::Result<(Folder, TokenStream)> {
    let name = folder.value();
    let in_crate =
        PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(&name);
    let beside_source = folder
        .span()
        .unwrap()
        .local_file()
        .and_then(|file| Some(file.parent()?.join(&name)));
    let root = beside_source
        .filter(|path| !in_crate.is_dir() && path.is_dir())
        .unwrap_or(in_crate);
    let root = std::path::absolute(&root).unwrap_or(root);
    let source = Folder::read(&root, &name).map_err(|error| {
        Error::new(
            folder.span(),
            format!("can't read the phrase folder: {error}"),
        )
    })?;
    let paths = source
        .files
        .iter()
        .map(|file| root.join(Path::new(&file.path)).display().to_string());
    let tracking = quote!(#(const _: &[u8] = include_bytes!(#paths);)*);
    Ok((source, tracking))
}

fn errors(grammar: &Grammar, span: Span) -> TokenStream {
    let error =
        |text: String| Error::new(span, text.trim_start_matches("error: ")).into_compile_error();
    grammar
        .errors()
        .map(ToString::to_string)
        .map(error)
        .collect()
}
