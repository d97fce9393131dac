//! Checks one phrase by following counts through its selectors.

use std::collections::BTreeMap;

use crate::diagnostic::Report;
use crate::lower::Site;
use crate::messages::Message;
use crate::phrase::{Case, Part, Phrase, Select, any_part};
use crate::plural::{Category, LARGEST_CHECKED};
use crate::source::Place;

/// `fluent-bundle` stops at 100 placeables, and the run-time form spends up to two on a part.
const MOST_PARTS: usize = 48;

struct Checker<'c, 'a> {
    phrase: &'c Phrase,
    message: &'c Message,
    sites: &'c [Site<'a>],
    report: &'c mut Report,
}

pub(crate) fn check<'a>(
    phrase: &Phrase,
    message: &Message,
    place: Place<'a>,
    sites: &[Site<'a>],
    report: &mut Report,
) {
    let key = &message.key;
    if longest(&phrase.parts) > MOST_PARTS {
        return report.error(place, format!("`{key}` has more than {MOST_PARTS} parts"), "simplify it");
    }
    let errors_before = report.errors_raised;
    let mut checker = Checker { phrase, message, sites, report };
    let counts = counts_to_try(phrase);
    checker.selectors(&phrase.parts, &counts);
    for (index, name) in message.variables.iter().enumerate() {
        if !message.optional_variables.contains(name) && !always_shows(&phrase.parts, index) {
            let help = format!("write `{{ ${name} }}` where it belongs, in every variant");
            checker.report.error(place, format!("`{key}` never shows `${name}`"), help);
        }
    }
    // A variant that stands in for a missing one would be blamed for the wrong counts.
    if message.has_count && checker.report.errors_raised == errors_before {
        checker.hidden_counts(&counts, place);
    }
}

fn counts_to_try(phrase: &Phrase) -> Vec<u64> {
    let mut counts = phrase.plurals.samples.clone();
    counts.extend(phrase.exact_counts().into_iter().flat_map(|exact| [exact, exact.saturating_add(1)]));
    counts.sort_unstable();
    counts.dedup();
    counts
}

fn is_checked(count: &u64) -> bool {
    (1..=LARGEST_CHECKED).contains(count)
}

fn examples(counts: &[u64]) -> String {
    let first: Vec<_> = counts.iter().take(4).map(u64::to_string).collect();
    first.join(", ") + if counts.len() > first.len() { ", …" } else { "" }
}

fn selects_on_count(parts: &[Part]) -> bool {
    any_part(parts, &mut |part| matches!(part, Part::Select(Select { on: None, .. })))
}

impl Checker<'_, '_> {
    /// Checks each selector against the counts that can get to it.
    fn selectors(&mut self, parts: &[Part], counts: &[u64]) {
        for part in parts {
            let Part::Select(select) = part else { continue };
            if select.on.is_none() {
                self.missing_categories(select, counts);
            }
            for (index, (_, inner)) in select.variants.iter().enumerate() {
                let arrives =
                    |&count: &u64| select.on.is_some() || select.chosen(count, &self.phrase.plurals) == index;
                let arriving: Vec<_> = counts.iter().copied().filter(arrives).collect();
                if self.is_reachable(select, index, &arriving) && !arriving.is_empty() {
                    self.selectors(inner, &arriving);
                }
            }
        }
    }

    fn missing_categories(&mut self, select: &Select, counts: &[u64]) {
        let plurals = &self.phrase.plurals;
        if selects_on_count(&select.variants[select.default].1) {
            return;
        }
        let mut missing: BTreeMap<Category, Vec<u64>> = BTreeMap::new();
        for &count in
            counts.iter().filter(|&&count| is_checked(&count) && select.matching(count, plurals).is_none())
        {
            missing.entry(plurals.category(count)).or_default().push(count);
        }
        for (category, counts) in missing {
            self.report.error(
                self.sites[select.site].selector,
                format!("`{}` lacks the plural category `[{category}]`", self.message.key),
                format!("add a variant `[{category}]`, for {}", examples(&counts)),
            );
        }
    }

    fn is_reachable(&mut self, select: &Select, index: usize, arriving: &[u64]) -> bool {
        let plurals = &self.phrase.plurals;
        let case = &select.variants[index].0;
        let is_repeat = select.variants[..index].iter().any(|(earlier, _)| earlier == case);
        let is_for_fractions = matches!(case, Case::Category(category)
            if plurals.samples.iter().all(|&count| plurals.category(count) != *category));
        if !is_repeat && (!arriving.is_empty() || is_for_fractions || index == select.default) {
            return true;
        }
        let help = match case {
            Case::Exact(exact) if !is_repeat => {
                format!("the first match wins: move it above `[{}]`", plurals.category(*exact))
            }
            _ => "earlier variants take all its cases; remove it".to_owned(),
        };
        self.report.error(self.sites[select.site].variants[index], "this variant can't be reached", help);
        false
    }

    /// Finds wordings that leave the number out although several counts share them.
    fn hidden_counts(&mut self, counts: &[u64], place: Place<'_>) {
        let key = &self.message.key;
        let mut hidden: BTreeMap<Vec<(usize, usize)>, Vec<u64>> = BTreeMap::new();
        for &count in counts.iter().filter(|count| is_checked(count)) {
            if !self.phrase.at(count).contains(&&Part::Count) {
                let mut route = Vec::new();
                self.follow(&self.phrase.parts, count, &mut route);
                hidden.entry(route).or_default().push(count);
            }
        }
        for (route, counts) in hidden.iter().filter(|(_, counts)| counts.len() > 1) {
            match route.last() {
                Some(&(site, variant)) => self.report.error(
                    self.sites[site].variants[variant],
                    format!("this variant of `{key}` hides the number, but stands for {}", examples(counts)),
                    format!(
                        "show `{{ $count }}`; a wording for just {0} goes in `[{0}]`, above it",
                        counts[0]
                    ),
                ),
                None if self.message.should_show_count => {
                    let help = "write `{ $count }` in it, unless every count should read the same";
                    self.report.warning(place, format!("`{key}` never shows its count"), help);
                }
                None => {}
            }
        }
    }

    fn follow(&self, parts: &[Part], count: u64, route: &mut Vec<(usize, usize)>) {
        for part in parts {
            if let Part::Select(select) = part {
                let chosen = select.chosen(count, &self.phrase.plurals);
                route.extend(select.on.is_none().then_some((select.site, chosen)));
                self.follow(&select.variants[chosen].1, count, route);
            }
        }
    }
}

fn always_shows(parts: &[Part], variable: usize) -> bool {
    parts.iter().any(|part| match part {
        Part::Variable(shown) => *shown == variable,
        Part::Select(select) => select.variants.iter().enumerate().all(|(index, (_, inner))| {
            // A variant for one particular name speaks of that name in its own words.
            (select.on == Some(variable) && index != select.default) || always_shows(inner, variable)
        }),
        Part::Text(_) | Part::Count => false,
    })
}

fn longest(parts: &[Part]) -> usize {
    let inner = |part: &Part| match part {
        Part::Select(select) => select.variants.iter().map(|(_, inner)| longest(inner)).max().unwrap_or(0),
        _ => 0,
    };
    parts.iter().map(|part| 1 + inner(part)).sum()
}
