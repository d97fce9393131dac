//! How messages get from the engine to a grammar, and their text back into a line.

use crate::text::{Line, Role, Sink};

/// Arguments that stand for whole lines of spans. No phrase or sanitised text holds these characters.
pub(crate) const SLOTS: [&str; 2] = ["\u{1}", "\u{2}"];

const MOST_TEXTS: usize = 4;

/// A message's index, and its arguments.
#[derive(Clone, Copy)]
pub(crate) struct Message<'a> {
    pub(super) index: usize,
    pub(super) count: u64,
    pub(super) texts: [&'a str; MOST_TEXTS],
}

impl<'a> Message<'a> {
    pub fn new<const N: usize>(index: usize, count: u64, given: [&'a str; N]) -> Self {
        const { assert!(N <= MOST_TEXTS) };
        Self { index, count, texts: std::array::from_fn(|at| given.get(at).copied().unwrap_or_default()) }
    }
}

/// The one sink that the engine hands to generated code, so that each message is compiled once.
#[derive(Debug)]
pub struct Writer<'a> {
    pub(super) line: &'a mut Line,
    pub(super) role: Role,
    pub(super) slots: &'a [&'a Line],
}

impl<'a> Writer<'a> {
    /// A writer that appends to a line, with each span's own role.
    pub fn new(line: &'a mut Line) -> Self {
        Self { line, role: Role::Phrase, slots: &[] }
    }
}

impl Sink for Writer<'_> {
    #[inline(never)]
    fn push_span(&mut self, role: Role, text: &str) {
        match SLOTS.iter().zip(self.slots).find(|(slot, _)| **slot == text) {
            Some((_, line)) => self.line.append(line),
            None => self.line.push_span(if self.role == Role::Phrase { role } else { self.role }, text),
        }
    }
}

/// Writes a phrase's own words.
#[inline]
pub fn push_phrase<S: Sink + ?Sized>(out: &mut S, text: &str) {
    out.push_span(Role::Phrase, text);
}

/// Writes a text argument.
#[inline]
pub fn push_target<S: Sink + ?Sized>(out: &mut S, text: &str) {
    out.push_span(Role::Target, text);
}

/// Writes a count.
#[inline]
pub fn push_count<S: Sink + ?Sized>(out: &mut S, count: u64) {
    out.push_span(Role::Phrase, itoa::Buffer::new().format(count));
}
