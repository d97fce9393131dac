//! Puts the pieces of one streaming text in order.

use std::borrow::Cow;

#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    next: u64,
    /// Those that overtook another, the latest first.
    early: Vec<(u64, String)>,
    /// The whole text has been given, and pieces add nothing.
    pub is_whole: bool,
}

impl Pieces {
    pub fn add(&mut self, text: &mut Cow<'static, str>, piece: String, seq: Option<u64>) {
        let seq = seq.unwrap_or(self.next);
        if self.is_whole || seq < self.next {
            return;
        }
        if let Err(at) = self.early.binary_search_by(|(waiting, _)| seq.cmp(waiting)) {
            self.early.insert(at, (seq, piece));
        }
        while let Some((_, piece)) = self.early.pop_if(|(waiting, _)| *waiting == self.next) {
            text.to_mut().push_str(&piece);
            self.next += 1;
        }
    }
}
