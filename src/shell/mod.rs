//! The shell classifier: which commands only read, what the others do and how far they got, and which carry a patch.

mod command;
mod exit_one;
mod flags;
mod flow;
mod known;
mod lex;
mod members;
mod output;
mod patch;
mod powershell;
mod read_only;

pub(crate) use command::Command;
#[cfg(feature = "cards")]
pub(crate) use command::after_cd;
pub(crate) use exit_one::is_exit_one_an_answer;
pub(crate) use flow::Exit;
pub(crate) use members::{Member, Progress, Work, may_read_files, members};
pub(crate) use patch::embedded_patch;
pub use read_only::ReadOnly;
pub(crate) use read_only::read_only;
