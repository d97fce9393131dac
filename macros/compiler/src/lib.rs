//! The compiler of toolfold's phrase language: load, check, emit.
//!
//! An implementation detail of the `toolfold` crate and its command line, with no stable API.

mod catalog;
mod check;
pub mod checked;
mod compile;
mod declare;
mod diagnostic;
pub mod emit;
mod lower;
mod schema;
mod source;
mod tag;
pub mod template;
mod translate;
mod yaml;

pub use checked::{Category, Grammar, Plurals};
pub use compile::compile;
pub use diagnostic::{Diagnostic, Severity};
pub use source::{File, Folder};
pub use yaml::deserialize;
