//! Lays one item's cards out as rows. What they say is the cards' business.

mod body;
mod call;
mod canvas;
mod diff;
mod ending;
mod folding;
mod item;
mod passage;
#[cfg(feature = "ratatui")]
mod review;

pub(crate) use canvas::Painter;
#[cfg(feature = "ratatui")]
pub(crate) use canvas::lead;
