//! A transcript that grows by events.

mod event;
pub(crate) mod log;
mod stream;
mod transcript;

pub use event::Event;
#[cfg(feature = "read")]
pub(crate) use event::{Kind, Stream};
#[cfg(feature = "terminal")]
pub(crate) use transcript::Seen;
pub use transcript::{GroupKey, Transcript};
