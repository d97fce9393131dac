//! A message in one locale, with every reference and term inlined.

use std::collections::BTreeSet;
use std::sync::Arc;

use toolfold_rules::{List, Numbers, Text};

use super::plural::{Category, Plurals};

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub parts: Vec<Part>,
    /// The rules of the language that it is written in, which a fallback brings along.
    pub plurals: Arc<Plurals>,
    pub numbers: Arc<Numbers>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    /// An index into the message's variables.
    Variable(usize),
    Select(Select),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Select {
    /// The variable that decides.
    pub on: usize,
    /// The first that matches wins.
    pub variants: Vec<(Case, Vec<Part>)>,
    pub default: usize,
    /// Where the lowering recorded this selector's places.
    pub(crate) site: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Case {
    Exact(u64),
    Category(Category),
    Word(String),
    /// A text with one of the beginnings `with` and none of `except`. Spaces separate them.
    Starts {
        with: String,
        except: String,
    },
    Unknown,
}

/// What a variable is taken to be, to follow a phrase through its selectors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sample {
    Number(u64),
    /// A text that has no variant of its own.
    Text,
    Unknown,
}

impl Select {
    /// The variant that names this sample or its category.
    pub fn matching(&self, sample: Sample, plurals: &Plurals) -> Option<usize> {
        self.variants
            .iter()
            .position(|(case, _)| match (case, sample) {
                (Case::Exact(exact), Sample::Number(number)) => *exact == number,
                (Case::Category(category), Sample::Number(number)) => {
                    *category == plurals.category(number)
                }
                (Case::Unknown, Sample::Unknown) => true,
                _ => false,
            })
    }

    pub fn chosen(&self, sample: Sample, plurals: &Plurals) -> usize {
        self.matching(sample, plurals).unwrap_or(self.default)
    }
}

impl Phrase {
    /// The parts that are written, without selectors, given a sample for each variable.
    pub fn at(&self, samples: &[Sample]) -> Vec<&Part> {
        let mut flat = Vec::new();
        self.flatten(&self.parts, samples, &mut flat);
        flat
    }

    fn flatten<'p>(&self, parts: &'p [Part], samples: &[Sample], flat: &mut Vec<&'p Part>) {
        for part in parts {
            match part {
                Part::Select(select) => {
                    let chosen = select.chosen(samples[select.on], &self.plurals);
                    self.flatten(&select.variants[chosen].1, samples, flat);
                }
                _ => flat.push(part),
            }
        }
    }

    /// Whether it ever shows a variable, or selects on it.
    pub fn uses(&self, variable: usize) -> bool {
        any_part(&self.parts, &mut |part| match part {
            Part::Variable(shown) => *shown == variable,
            Part::Select(select) => select.on == variable,
            Part::Text(_) => false,
        })
    }

    pub fn selects_on(&self, variable: usize) -> bool {
        any_part(
            &self.parts,
            &mut |part| matches!(part, Part::Select(select) if select.on == variable),
        )
    }

    /// The numbers that have a variant of their own.
    pub(crate) fn exact_counts(&self) -> BTreeSet<u64> {
        let mut counts = BTreeSet::new();
        any_part(&self.parts, &mut |part| {
            if let Part::Select(select) = part {
                for (case, _) in &select.variants {
                    if let Case::Exact(count) = case {
                        counts.insert(*count);
                    }
                }
            }
            false
        });
        counts
    }

    /// The counts that a preview shows: 1, and the first other count of each plural category.
    pub fn telling_counts(&self) -> Vec<u64> {
        let mut telling = vec![1];
        for (_, counts) in self.plurals.reached_from(2) {
            telling.extend(counts.first());
        }
        telling
    }

    /// The phrase with `change` applied to each piece of its text.
    pub fn map_text(&self, change: &dyn Fn(&str) -> String) -> Self {
        let mut changed = self.clone();
        map_text(&mut changed.parts, change);
        changed
    }
}

fn map_text(parts: &mut [Part], change: &dyn Fn(&str) -> String) {
    for part in parts {
        match part {
            Part::Text(text) => *text = change(text),
            Part::Select(select) => {
                for (_, variant) in &mut select.variants {
                    map_text(variant, change);
                }
            }
            Part::Variable(_) => {}
        }
    }
}

/// Whether `test` holds for any part, at any depth.
pub fn any_part(parts: &[Part], test: &mut dyn FnMut(&Part) -> bool) -> bool {
    for part in parts {
        if test(part) {
            return true;
        }
        if let Part::Select(select) = part
            && select
                .variants
                .iter()
                .any(|(_, inner)| any_part(inner, test))
        {
            return true;
        }
    }
    false
}

/// The letters that these phrases can start with and their capitals, where ASCII's rule would not give that.
pub(crate) fn capitals(language: &str, phrases: &[Arc<Phrase>]) -> List<(Text, Text)> {
    let mut texts = Vec::new();
    for phrase in phrases {
        openings(&phrase.parts, &mut texts);
    }
    let pairs: BTreeSet<_> = texts
        .into_iter()
        .filter_map(|text| capital(language, text))
        .collect();
    // In reverse, Dutch `ij` comes before `i`.
    pairs
        .into_iter()
        .rev()
        .map(|(small, capital)| (small.into(), capital.into()))
        .collect()
}

fn openings<'p>(parts: &'p [Part], texts: &mut Vec<&'p str>) {
    match parts {
        [Part::Text(text), ..] => texts.push(text),
        [Part::Select(select), rest @ ..] => {
            for (_, variant) in &select.variants {
                openings(variant, texts);
            }
            // A variant may be empty.
            openings(rest, texts);
        }
        _ => {}
    }
}

fn capital(language: &str, text: &str) -> Option<(String, String)> {
    let first = text.chars().next()?;
    let (small, capital) = match (language, first) {
        ("tr" | "az", 'i') => ("i".to_owned(), "İ".to_owned()),
        ("nl", 'i') if text.starts_with("ij") => ("ij".to_owned(), "IJ".to_owned()),
        // Georgian has capitals for whole words only.
        (_, '\u{10d0}'..='\u{10ff}') => return None,
        _ => (first.to_string(), first.to_uppercase().collect()),
    };
    let follows_ascii =
        small.to_ascii_uppercase() == capital && (small.len() == 1 || small == capital);
    (!follows_ascii).then_some((small, capital))
}
