//! CLDR's cardinal plural rules, reduced to whole numbers.

use std::collections::BTreeMap;
use std::fmt;

const DATA: &str = include_str!("../../cldr/plurals.tsv");

/// The largest count that the checks look at.
pub(crate) const LARGEST_CHECKED: u64 = 999_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

impl Category {
    pub(crate) const ALL: [Self; 6] = [
        Self::Zero,
        Self::One,
        Self::Two,
        Self::Few,
        Self::Many,
        Self::Other,
    ];

    pub fn name(self) -> &'static str {
        ["zero", "one", "two", "few", "many", "other"][self as usize]
    }

    pub(crate) fn parse(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|category| category.name() == name)
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// `n % modulus` is, or is not, in one of the ranges.
#[derive(Clone, Debug, PartialEq)]
pub struct Relation {
    pub modulus: Option<u64>,
    pub within: bool,
    pub ranges: Vec<(u64, u64)>,
}

impl Relation {
    fn holds(&self, n: u64) -> bool {
        let n = self.modulus.map_or(n, |modulus| n % modulus);
        self.ranges
            .iter()
            .any(|&(low, high)| (low..=high).contains(&n))
            == self.within
    }
}

/// One locale's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Plurals {
    /// Each category but `other`, with alternatives whose relations must all hold.
    pub rules: Vec<(Category, Vec<Vec<Relation>>)>,
    /// Counts that stand for all others in the checks, in order.
    pub(crate) samples: Vec<u64>,
}

/// The rows whose locale starts with `prefix`.
fn rows(prefix: &str) -> impl Iterator<Item = [&'static str; 4]> {
    DATA.lines()
        .filter(move |line| line.starts_with(prefix) && !line.starts_with('#'))
        .map(|line| {
            let mut cells = line.split('\t');
            std::array::from_fn(|_| cells.next().unwrap_or_default())
        })
}

impl Plurals {
    /// The rules of a tag, or of its language. Without any, every count is `other`.
    pub fn of(tag: &str) -> Self {
        let language = tag.split('-').next().unwrap_or(tag);
        let mut own: Vec<_> = rows(language)
            .filter(|row| row[0] == tag || row[0] == language)
            .collect();
        if own.iter().any(|row| row[0] == tag) {
            own.retain(|row| row[0] == tag);
        }
        let mut rules: Vec<_> = own
            .iter()
            .filter_map(|[_, category, condition, _]| {
                Some((Category::parse(category)?, *condition))
            })
            .filter(|&(category, _)| category != Category::Other)
            .map(|(category, condition)| {
                (
                    category,
                    condition.split(" or ").filter_map(conjunction).collect(),
                )
            })
            .collect();
        rules.sort_by_key(|&(category, _)| category);
        let mut plurals = Self {
            rules,
            samples: Vec::new(),
        };
        plurals.samples = plurals.pick_samples();
        plurals
    }

    /// CLDR's own sample numbers: each locale, category and count.
    pub fn cldr_samples() -> impl Iterator<Item = (&'static str, &'static str, u64)> {
        rows("").flat_map(|[tag, category, _, samples]| {
            // Samples in compact notation (`1c6`) describe how a number is written, not a count.
            let ranges = samples.split(", ").filter_map(|sample| range(sample, "~"));
            ranges
                .flat_map(|(low, high)| low..=high)
                .map(move |count| (tag, category, count))
        })
    }

    pub fn category(&self, count: u64) -> Category {
        let holds = |all: &Vec<Relation>| all.iter().all(|relation| relation.holds(count));
        self.rules
            .iter()
            .find(|(_, any)| any.iter().any(holds))
            .map_or(Category::Other, |rule| rule.0)
    }

    /// Every category of the locale, even those that only fractions reach.
    pub fn categories(&self) -> Vec<Category> {
        self.rules
            .iter()
            .map(|rule| rule.0)
            .chain([Category::Other])
            .collect()
    }

    /// The categories that the checked counts reach from `least` on, each with its first counts.
    pub fn reached_from(&self, least: u64) -> Vec<(Category, Vec<u64>)> {
        let mut reached: BTreeMap<Category, Vec<u64>> = BTreeMap::new();
        for &count in self
            .samples
            .iter()
            .filter(|count| (least..=LARGEST_CHECKED).contains(count))
        {
            reached.entry(self.category(count)).or_default().push(count);
        }
        reached.into_iter().collect()
    }

    /// The rules look at the last two digits and at round numbers, so these find every category.
    fn pick_samples(&self) -> Vec<u64> {
        const PER_CATEGORY: usize = 32;
        let mut taken = [0; Category::ALL.len()];
        let candidates = (0..=230).chain([1_000, 2_000, 21_000, 100_000, 1_000_000, 2_000_000]);
        let is_wanted = |&count: &u64| {
            let taken = &mut taken[self.category(count) as usize];
            *taken += 1;
            *taken <= PER_CATEGORY
        };
        candidates.filter(is_wanted).collect()
    }
}

/// The relations on the number itself; `None` where one on its fraction or exponent fails for integers.
fn conjunction(text: &str) -> Option<Vec<Relation>> {
    let mut relations = Vec::new();
    for relation in text.split(" and ") {
        let (left, right) = relation.split_once("= ")?;
        let within = !left.ends_with('!');
        let modulus = left.split(' ').find_map(|word| word.parse().ok());
        let ranges = right
            .split(',')
            .filter_map(|item| range(item, ".."))
            .collect();
        let relation = Relation {
            modulus,
            within,
            ranges,
        };
        if left.starts_with(['n', 'i']) {
            relations.push(relation);
        } else if !relation.holds(0) {
            return None;
        }
    }
    Some(relations)
}

fn range(text: &str, dash: &str) -> Option<(u64, u64)> {
    let (low, high) = text.split_once(dash).unwrap_or((text, text));
    Some((low.trim().parse().ok()?, high.trim().parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_give_cldr_samples_and_the_checks_see_every_category() {
        let mut locales = BTreeMap::new();
        for (tag, category, count) in Plurals::cldr_samples() {
            let plurals = locales.entry(tag).or_insert_with(|| Plurals::of(tag));
            assert_eq!(plurals.category(count).name(), category, "{tag} {count}");
            let is_checked = plurals
                .samples
                .iter()
                .any(|&sample| plurals.category(sample).name() == category);
            assert!(is_checked, "no sample of {tag} is {category}");
        }
        assert!(locales.len() > 200);
    }

    #[test]
    fn ranges_keep_their_modulus() {
        for (tag, count, category) in [
            ("ar", 103, "few"),
            ("lt", 22, "few"),
            ("be", 15, "many"),
            ("lv", 111, "zero"),
        ] {
            assert_eq!(Plurals::of(tag).category(count).name(), category, "{tag}");
        }
    }
}
