//! The shell classifier: which commands only read, what the others do, and which carry a patch.

mod command;
mod flags;
mod lex;
mod members;
mod patch;
mod read_only;

pub(crate) use command::Command;
#[cfg(feature = "cards")]
pub(crate) use command::after_cd;
pub(crate) use members::{Work, work};
pub(crate) use patch::embedded_patch;
pub use read_only::ReadOnly;
pub(crate) use read_only::{ExitOne, exit_one, read_only};
