//! Text: spans with roles, widths in terminal cells, and the cleaning of what comes from outside.

#[cfg(feature = "cards")]
mod clean_spans;
pub(crate) mod escape;
mod line;
#[cfg(any(feature = "markdown", feature = "export"))]
pub(crate) mod markdown;
pub(crate) mod marks;
pub(crate) mod path;
mod sanitize;
pub(crate) mod secrets;
pub(crate) mod url;
pub(crate) mod width;

pub use escape::Markup;
#[cfg(feature = "terminal")]
pub use line::Colour;
pub use line::{Line, Role, Sink, Span};
pub(crate) use sanitize::as_printed;
#[cfg(feature = "cards")]
pub(crate) use sanitize::clean_output;
#[cfg(feature = "cards")]
pub(crate) use sanitize::last_frame;
#[cfg(any(feature = "terminal", feature = "read", feature = "export"))]
pub(crate) use sanitize::one_line;
pub use sanitize::sanitize;

/// At most the first `bytes` of a text.
#[cfg(feature = "cards")]
pub(crate) fn start(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end))
        .unwrap_or_default()
}
