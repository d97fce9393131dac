//! The transcript model: what every format is read into, and all that the engine looks at.

mod call;
mod change;
pub(crate) mod native;
pub(crate) mod native_out;
pub(crate) mod time;
mod turn;

pub use call::{Call, Input, Output, Status};
pub use change::{Change, Figures, Op};
pub use native::ParseError;
pub use turn::{Block, Ending, Outcome, Passage, Turn};
