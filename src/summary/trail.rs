//! A bucket's acts, as a list that summaries share with the tally: taking a summary copies none of it.

use std::fmt;
use std::sync::Arc;

use super::facts::Target;
use super::names::in_order;
use super::tally::Place;
use crate::Map;

/// Ends each text. UTF-8 never has this byte.
const END: u8 = 0xFF;

/// A longer leg would be copied as it grows.
const LEG_STEPS: usize = 1024;

#[derive(Clone, Default)]
pub(super) struct Trail(Option<Arc<Leg>>);

/// It grows in place until a summary holds it too.
struct Leg {
    steps: Vec<Step>,
    texts: Vec<u8>,
    before: Trail,
}

struct Step {
    place: Place,
    /// Which of its [`Texts`] it has.
    has: [bool; 3],
}

/// A call's id, a target's key, and its spelling.
type Texts<'a> = [Option<&'a str>; 3];

impl Trail {
    pub fn push(&mut self, place: Place, id: Option<&str>, target: Option<&Target>) {
        if id.is_none() && target.is_none() {
            return;
        }
        let texts =
            [id, target.map(|target| &*target.key), target.and_then(|target| target.spelling.as_deref())];
        if self.0.as_ref().is_none_or(|leg| Arc::strong_count(leg) > 1 || leg.steps.len() == LEG_STEPS) {
            let leg = Leg { steps: Vec::new(), texts: Vec::with_capacity(256), before: std::mem::take(self) };
            self.0 = Some(Arc::new(leg));
        }
        let Some(leg) = self.0.as_mut().and_then(Arc::get_mut) else { return };
        leg.steps.push(Step { place, has: texts.map(|text| text.is_some()) });
        for text in texts.iter().flatten() {
            leg.texts.extend_from_slice(text.as_bytes());
            leg.texts.push(END);
        }
    }

    pub fn ids(&self) -> Vec<&str> {
        self.distinct(|[id, ..]| id.zip(id))
    }

    /// As first spelt.
    pub fn targets(&self) -> Vec<&str> {
        self.distinct(|[_, key, spelling]| key.zip(spelling.or(key)))
    }

    /// The texts that `pick` gives with a key, in the order of their acts and once for each key.
    fn distinct<'a>(&'a self, pick: fn(Texts<'a>) -> Option<(&'a str, &'a str)>) -> Vec<&'a str> {
        let mut picked = Vec::new();
        for leg in std::iter::successors(self.0.as_deref(), |leg| leg.before.0.as_deref()) {
            let mut texts = leg.texts.split(|&byte| byte == END);
            for step in &leg.steps {
                let own = step.has.map(|has| if has { str::from_utf8(texts.next()?).ok() } else { None });
                picked.extend(pick(own).map(|pair| (step.place, pair)));
            }
        }
        let mut seen: Map<&str, usize> = Map::default();
        in_order(picked)
            .into_iter()
            .filter(|(key, _)| seen.insert(key, 0).is_none())
            .map(|(_, text)| text)
            .collect()
    }
}

impl Drop for Trail {
    /// A leg at a time, since a long list would overflow the stack.
    fn drop(&mut self) {
        while let Some(mut leg) = self.0.take().and_then(Arc::into_inner) {
            self.0 = leg.before.0.take();
        }
    }
}

impl fmt::Debug for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
