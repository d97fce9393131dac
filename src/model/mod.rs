//! The transcript model: what every format is read into, and all that the engine looks at.

mod call;
mod change;
mod evidence;
pub(crate) mod native;
pub(crate) mod native_out;
mod owned;
mod passage;
pub(crate) mod time;
mod turn;

pub use call::{Block, Call, Cancellation, Input, Output, Status};
pub(crate) use call::{any_waiting, each_call_mut};
pub use change::{Change, Figures, Op};
pub(crate) use evidence::Evidence;
pub use native::ParseError;
pub use passage::{Level, Notice, Passage, Topic};
pub use turn::{Ending, Outcome, Turn};
