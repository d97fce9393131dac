//! A message in one locale, with every reference and term inlined.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::plural::{Category, Plurals};

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub(crate) parts: Vec<Part>,
    /// The rules of the language that it is written in, which a fallback brings along.
    pub plurals: Arc<Plurals>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Text(String),
    Count,
    /// An index into the message's variables.
    Variable(usize),
    Select(Select),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Select {
    /// The text variable that decides; `None` for the count.
    pub on: Option<usize>,
    /// The first that matches wins.
    pub variants: Vec<(Case, Vec<Part>)>,
    pub default: usize,
    /// Where the lowering recorded this selector's places.
    pub site: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Case {
    Exact(u64),
    Category(Category),
    Word(String),
}

impl Select {
    /// The variant that names this count or its category.
    pub fn matching(&self, count: u64, plurals: &Plurals) -> Option<usize> {
        let category = plurals.category(count);
        self.variants.iter().position(|(case, _)| match case {
            Case::Exact(exact) => *exact == count,
            Case::Category(wanted) => *wanted == category,
            Case::Word(_) => false,
        })
    }

    /// The variant taken for this count, where no text variable has a special case.
    pub fn chosen(&self, count: u64, plurals: &Plurals) -> usize {
        self.matching(count, plurals).unwrap_or(self.default)
    }
}

impl Phrase {
    /// The parts that are written for `count`, without selectors.
    pub(crate) fn at(&self, count: u64) -> Vec<&Part> {
        fn flatten<'p>(parts: &'p [Part], count: u64, plurals: &Plurals, flat: &mut Vec<&'p Part>) {
            for part in parts {
                match part {
                    Part::Select(select) => {
                        flatten(&select.variants[select.chosen(count, plurals)].1, count, plurals, flat)
                    }
                    _ => flat.push(part),
                }
            }
        }
        let mut flat = Vec::new();
        flatten(&self.parts, count, &self.plurals, &mut flat);
        flat
    }

    /// The counts that have a variant of their own.
    pub(crate) fn exact_counts(&self) -> BTreeSet<u64> {
        let mut counts = BTreeSet::new();
        any_part(&self.parts, &mut |part| {
            let Part::Select(select) = part else { return false };
            counts.extend(
                select
                    .variants
                    .iter()
                    .filter_map(|(case, _)| if let Case::Exact(count) = case { Some(*count) } else { None }),
            );
            false
        });
        counts
    }

    /// The counts that a preview shows: 1, and the first other count of each plural category.
    pub fn telling_counts(&self) -> Vec<u64> {
        let others = self
            .plurals
            .reached()
            .into_iter()
            .filter_map(|(_, counts)| counts.into_iter().find(|&count| count > 1));
        [1].into_iter().chain(others).collect()
    }

    /// Calls `visit` on each text that the phrase can start with.
    pub(crate) fn openings(&self, visit: &mut dyn FnMut(&str)) {
        fn open(parts: &[Part], visit: &mut dyn FnMut(&str)) {
            match parts {
                [Part::Text(text), ..] => visit(text),
                [Part::Select(select), rest @ ..] => {
                    select.variants.iter().for_each(|(_, variant)| open(variant, visit));
                    // A variant may be empty.
                    open(rest, visit);
                }
                _ => {}
            }
        }
        open(&self.parts, visit);
    }

    /// The phrase with `change` applied to each piece of its text.
    pub fn map_text(&self, change: &dyn Fn(&str) -> String) -> Self {
        fn map(parts: &mut [Part], change: &dyn Fn(&str) -> String) {
            for part in parts {
                match part {
                    Part::Text(text) => *text = change(text),
                    Part::Select(select) => {
                        select.variants.iter_mut().for_each(|(_, variant)| map(variant, change))
                    }
                    Part::Count | Part::Variable(_) => {}
                }
            }
        }
        let mut changed = self.clone();
        map(&mut changed.parts, change);
        changed
    }
}

/// Whether `test` holds for any part, at any depth.
pub(crate) fn any_part(parts: &[Part], test: &mut dyn FnMut(&Part) -> bool) -> bool {
    parts.iter().any(|part| {
        test(part) || matches!(part, Part::Select(select) if select.variants.iter().any(|(_, inner)| any_part(inner, test)))
    })
}
