//! The call and the target of each of a counter's acts. Copies share them, so that a summary of a long group
//! costs no more than one of a short.

use std::fmt;
use std::sync::Arc;

use super::act::Place;
use super::target::{Details, Target};
use crate::Map;

#[derive(Clone, Default)]
pub(super) struct Mentions(Option<Arc<Chunk>>);

/// It grows in place until a copy holds it too.
struct Chunk {
    /// Each mention's id and then its target's identity, or nothing for one that it lacks.
    text: String,
    mentions: Vec<Mention>,
    earlier: Mentions,
}

struct Mention {
    place: Place,
    id_length: usize,
    identity_length: usize,
    details: Option<Arc<Details>>,
}

/// A mention, read back.
struct Texts<'a> {
    place: Place,
    id: &'a str,
    identity: &'a str,
    spelling: &'a str,
}

impl Chunk {
    fn add(&mut self, place: Place, id: &str, target: Option<&Target>) {
        let identity = target.map_or("", |target| &target.identity);
        self.text.push_str(id);
        self.text.push_str(identity);
        self.mentions.push(Mention {
            place,
            id_length: id.len(),
            identity_length: identity.len(),
            details: target.and_then(|target| target.details.clone()),
        });
    }
}

impl Mentions {
    pub fn add(&mut self, place: Place, id: Option<&str>, target: Option<&Target>) {
        let id = id.unwrap_or_default();
        if let Some(chunk) = self.0.as_mut().and_then(Arc::get_mut) {
            return chunk.add(place, id, target);
        }
        let mut chunk = Chunk {
            text: String::with_capacity(128),
            mentions: Vec::new(),
            earlier: std::mem::take(self),
        };
        chunk.add(place, id, target);
        self.0 = Some(Arc::new(chunk));
    }

    /// The distinct ones, in order.
    pub fn call_ids(&self) -> Vec<&str> {
        distinct(self.in_order().iter().map(|texts| (texts.id, texts.id)))
    }

    /// The distinct ones in order, as first spelt.
    pub fn targets(&self) -> Vec<&str> {
        distinct(
            self.in_order()
                .iter()
                .map(|texts| (texts.identity, texts.spelling)),
        )
    }

    fn in_order(&self) -> Vec<Texts<'_>> {
        let mut all = Vec::new();
        for chunk in std::iter::successors(self.0.as_deref(), |chunk| chunk.earlier.0.as_deref()) {
            let mut rest = chunk.text.as_str();
            for mention in &chunk.mentions {
                let (id, identity);
                (id, rest) = rest.split_at(mention.id_length);
                (identity, rest) = rest.split_at(mention.identity_length);
                let details = mention.details.as_ref();
                all.push(Texts {
                    place: mention.place,
                    id,
                    identity,
                    spelling: details.map_or(identity, |details| &details.spelling),
                });
            }
        }
        all.sort_by_key(|texts| texts.place);
        all
    }
}

/// The first text for each key that isn't empty.
fn distinct<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<&'a str> {
    let mut texts = Map::default();
    for (key, text) in pairs.filter(|(key, _)| !key.is_empty()) {
        texts.entry(key).or_insert(text);
    }
    texts.into_values().collect()
}

impl Drop for Mentions {
    /// A chunk at a time, since a long chain would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut chunk) = self.0.take().and_then(Arc::into_inner) {
            self.0 = chunk.earlier.0.take();
        }
    }
}

impl fmt::Debug for Mentions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mentions")
            .field("call_ids", &self.call_ids())
            .field("targets", &self.targets())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_what_it_had_and_all_come_back_in_order() {
        let path = |path| Target::path(path, Some("/project"));
        let mut mentions = Mentions::default();
        mentions.add((2, 0), Some("é"), Some(&path("/project/a.rs")));
        let copy = mentions.clone();
        mentions.add((1, 1), Some("b"), Some(&path("a.rs")));
        mentions.add((1, 0), Some("b"), Some(&path("b.rs")));
        mentions.add((0, 0), None, None);
        assert_eq!(copy.call_ids(), ["é"]);
        assert_eq!(copy.targets(), ["/project/a.rs"]);
        assert_eq!(mentions.call_ids(), ["b", "é"]);
        assert_eq!(mentions.targets(), ["b.rs", "a.rs"]);
    }

    #[test]
    fn a_long_chain_is_dropped_without_recursion() {
        let mut mentions = Mentions::default();
        for position in 0..100_000 {
            let _copy = mentions.clone();
            mentions.add((position, 0), Some(&position.to_string()), None);
        }
        assert_eq!(mentions.call_ids().len(), 100_000);
    }
}
