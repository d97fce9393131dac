//! Shell commands: which only read, what the others are shown to have done, and which carry a patch.
//!
//! `parse` makes a script into `syntax`, and `flow` makes that into steps with the ways from one to the next. `part`
//! says what each step is for, and `signs` what the output says of it. `run` keeps the `paths` that agree with the
//! exit code and the signs, and `evidence` claims only what holds on all of them.

mod command;
mod evidence;
mod flags;
mod flow;
mod known;
mod operands;
mod output;
mod parse;
mod part;
mod patch;
mod paths;
mod pattern;
mod powershell;
mod read_only;
mod run;
#[cfg(feature = "cards")]
pub(crate) mod secrets;
mod signs;
mod state;
mod step;
mod syntax;
#[cfg(feature = "cards")]
pub(crate) mod typed;

pub(crate) use command::Command;
pub(crate) use operands::{Operand, Operands};
pub(crate) use part::Work;
pub(crate) use patch::embedded_patch;
pub(crate) use paths::Exit;
pub use read_only::ReadOnly;
pub(crate) use read_only::{may_read_files, read_only};
pub(crate) use run::{Judgement, Member, Run};
