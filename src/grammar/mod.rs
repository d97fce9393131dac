//! The compiled grammar, and how the engine speaks through any grammar.

mod language;
mod negotiate;
mod packed;
#[cfg(feature = "runtime-phrases")]
mod runtime;
mod tools;
mod writer;

pub use language::{Compiled, Language};
pub use negotiate::negotiate;
pub use packed::write_packed;
#[cfg(feature = "runtime-phrases")]
pub use runtime::{PhraseError, Phrasebook, built_in_folder, preview};
pub(crate) use writer::{Message, SLOTS};
pub use writer::{Writer, push_count, push_phrase, push_target};

use crate as __toolfold;

toolfold_macros::built_in! {
    /// Compiles an application's own grammar: its folder of phrases, laid over the built-in one.
    ///
    /// ```text
    /// toolfold::grammar! {
    ///     /// The shop's tools.
    ///     pub mod shop {
    ///         phrases: "phrases",
    ///         locales: ["en", "zh"],
    ///     }
    /// }
    /// ```
    ///
    /// - `phrases` is the folder, relative to the crate's `Cargo.toml` or else to the source file. Its
    ///   buckets, tool names, phrases and locales win over the built-in ones.
    /// - `locales` keeps only those listed. Without it, all are kept.
    ///
    /// The module gets its own [`Locale`], [`Bucket`] and [`phrases`], and its `Locale` goes wherever the
    /// built-in one does. A fault in the folder is a compile error that names its place.
    ///
    /// So that cargo notices a new file, the crate needs a `build.rs` that prints
    /// `cargo::rerun-if-changed=phrases`.
    ///
    /// ```
    /// toolfold::grammar! { mod small { locales: ["zh"] } }
    ///
    /// # fn main() {
    /// let summary = toolfold::summarize(&[toolfold::Call::new("bash")], small::Locale::Zh);
    /// assert_eq!(summary.label(), "运行了 1 条命令");
    /// # }
    /// ```
    "phrases"
}

/// Keeps its tokens only in builds with the terminal view.
#[cfg(feature = "terminal")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_terminal {
    ($($tokens:tt)*) => { $($tokens)* };
}

/// Keeps its tokens only in builds with the terminal view.
#[cfg(not(feature = "terminal"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_terminal {
    ($($tokens:tt)*) => {};
}
