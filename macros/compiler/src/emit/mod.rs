//! The back ends. Each knows only the [`checked`](crate::checked) grammar.

pub mod fluent;
pub mod javascript;
pub mod rust;
