//! The tables that toolfold's phrase compiler writes and its runtime reads.
//!
//! An implementation detail of the `toolfold` crate, with no stable API. Every field is a [`Cow`], so one
//! type serves both the statics that the macro emits and a folder loaded at run time.

mod beginnings;
mod keywords;
mod shape;
mod sorted;
mod tables;
mod tool_name;

pub use std::borrow::Cow;

pub use beginnings::starts;
pub use keywords::*;
pub use shape::{Alphabet, Shape};
pub use sorted::equal_range;
pub use tables::*;
pub use tool_name::{key_bytes, starts_with_words, tool_key};
