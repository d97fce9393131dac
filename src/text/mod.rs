//! Text: spans with roles, widths in terminal cells, and the cleaning of what comes from outside.

mod line;
pub(crate) mod path;
mod sanitize;
pub(crate) mod unicode;
pub(crate) mod url;
pub(crate) mod width;

pub use line::{Line, Role, Sink, Span};
#[cfg(feature = "terminal")]
pub(crate) use sanitize::clean_line;
pub(crate) use sanitize::one_line;
pub use sanitize::sanitize;
