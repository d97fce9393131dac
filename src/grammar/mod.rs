//! The compiled grammar, and how the engine speaks through any grammar.

mod compiled;
mod language;
#[cfg(feature = "runtime-phrases")]
mod loaded;
mod negotiate;
#[cfg(feature = "runtime-phrases")]
mod phrasebook;
#[cfg(feature = "runtime-phrases")]
mod preview;
mod tools;
mod wording;
mod words;
mod writer;

pub use compiled::Compiled;
pub use language::Language;
#[cfg(feature = "runtime-phrases")]
use loaded::Argument;
pub use negotiate::negotiate;
#[cfg(feature = "runtime-phrases")]
pub use phrasebook::{PhraseDiagnostic, PhraseError, Phrasebook, built_in_folder, grammar_of};
#[cfg(feature = "runtime-phrases")]
pub use preview::{preview, preview_table, sample};
pub(crate) use tools::{bucket_of, server};
pub(crate) use wording::Value;
pub use wording::{Insert, Tense, Values, Wording};
pub(crate) use words::Words;
pub use writer::{Out, ToSink, Writer};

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
    ///         strict: true,
    ///     }
    /// }
    /// ```
    ///
    /// - `phrases` is the folder, relative to the crate's `Cargo.toml` or else to the source file. Its
    ///   buckets, tool names, phrases and locales win over the built-in ones.
    /// - `locales` keeps only those listed. Without it, all are kept.
    /// - `strict` makes errors of the warnings that `toolfold phrases check` gives.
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

/// Picks the code for a build with cards, whose messages other builds don't link.
#[cfg(feature = "cards")]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_cards {
    ($with:block else $without:block) => {
        $with
    };
}

/// Picks the code for a build without cards.
#[cfg(not(feature = "cards"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __if_cards {
    ($with:block else $without:block) => {
        $without
    };
}
