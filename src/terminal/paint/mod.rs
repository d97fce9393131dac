//! Lays one item's cards out as rows. What they say is the cards' business.

mod body;
mod call;
mod canvas;
mod diff;
mod ending;
mod folding;
mod item;
mod painter;
mod passage;
#[cfg(feature = "ratatui")]
mod review;

pub use canvas::Canvas;
#[cfg(feature = "ratatui")]
pub(crate) use canvas::lead;
pub use painter::{Keep, Painter, Standard};
