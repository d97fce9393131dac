//! The checks that go beyond syntax.

pub(crate) mod coverage;
pub(crate) mod phrase;
mod plural;
pub(crate) mod schema;
pub(crate) mod slips;
pub(crate) mod syntax;
pub(crate) mod text;
