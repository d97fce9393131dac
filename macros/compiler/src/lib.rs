//! The compiler of toolfold's phrase language: load, check, emit.
//!
//! An implementation detail of the `toolfold` crate and its command line, with no stable API.

mod catalog;
mod check;
mod diagnostic;
pub mod emit;
mod grammar;
mod lower;
mod messages;
mod phrase;
mod plural;
pub mod print;
mod schema;
mod source;
mod tag;
pub mod template;
mod yaml;

pub use diagnostic::{Diagnostic, Severity};
pub use grammar::{Grammar, Translation, compile};
pub use messages::Message;
pub use phrase::Phrase;
pub use plural::{Category, Plurals};
pub use source::{File, Folder};
