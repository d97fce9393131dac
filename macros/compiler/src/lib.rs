//! The compiler of toolfold's phrase language: load, check, emit.
//!
//! An implementation detail of the `toolfold` crate and its command line, with no stable API.

mod area;
mod catalog;
mod check;
pub mod checked;
mod compile;
mod declare;
mod diagnostic;
pub mod emit;
mod load;
mod lower;
mod progress;
mod record;
mod schema;
mod source;
mod tag;
mod translate;
pub mod upkeep;
mod wordings;
mod yaml;

pub use checked::{Category, Grammar, Plurals};
pub use compile::{UnknownLocale, compile, compile_for};
pub use diagnostic::{Diagnostic, Severity};
pub use record::RECORD_FILE;
pub use source::{File, Folder};
pub use yaml::deserialize;
