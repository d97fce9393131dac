//! A forgiving, borrowed view of JSON. A missing or mistyped field reads as absent, never as an error.

mod find;
mod nesting;
mod scalar;
mod scan;
mod value;

pub(crate) use nesting::Nesting;
pub(crate) use scalar::parse_count;
#[cfg(feature = "read")]
pub(crate) use scan::{Fault, first_value};
pub(crate) use value::Json;
