//! A list whose copies share their items, so that a summary of a long group costs no more than one of a short.

use std::fmt;
use std::sync::Arc;

pub(super) struct SharedList<T>(Option<Arc<(T, SharedList<T>)>>);

impl<T> SharedList<T> {
    pub fn push(&mut self, item: T) {
        self.0 = Some(Arc::new((item, Self(self.0.take()))));
    }

    /// The latest first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.0.as_deref(), |(_, earlier)| earlier.0.as_deref())
            .map(|(item, _)| item)
    }
}

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Clone for SharedList<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Drop for SharedList<T> {
    /// An item at a time, since a long list would overflow the stack.
    fn drop(&mut self) {
        while let Some((_, mut earlier)) = self.0.take().and_then(Arc::into_inner) {
            self.0 = earlier.0.take();
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for SharedList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
