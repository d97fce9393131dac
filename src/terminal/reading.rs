//! Keeps a view level with a reader.

use super::view::View;
use crate::read::Reader;

impl Reader {
    /// Makes a view hold the turns that have not been taken, as they stand. Needs the feature `terminal`.
    ///
    /// It passes on only what has changed since the last call, so give it the same view each time.
    pub fn update(&mut self, view: &mut View) {
        match self.take_news() {
            Ok(events) => events.into_iter().for_each(|event| view.apply(event)),
            Err(log) => {
                view.truncate(0);
                view.transcript.log.clone_from(log);
                view.take_in(None);
            }
        }
    }
}
