//! Checks one number of a phrase, by following counts through its selectors.

use std::collections::BTreeMap;

use crate::checked::{
    Case, Category, Kind, LARGEST_CHECKED, Part, Phrase, Sample, Select, any_part,
};
use crate::declare::Declaration;
use crate::diagnostic::Report;
use crate::lower::Site;
use crate::source::Place;

pub(super) struct PluralCheck<'c, 'a> {
    pub phrase: &'c Phrase,
    pub declared: &'c Declaration,
    pub variable: usize,
    pub sites: &'c [Site<'a>],
}

/// Each selector's site on the way to a wording, and the variant taken there.
type Route = Vec<(usize, usize)>;

impl PluralCheck<'_, '_> {
    /// Finds categories that are missing, and variants that no count reaches.
    pub fn categories(&self, report: &mut Report) {
        self.selectors(&self.phrase.parts, &self.counts_to_try(), report);
    }

    fn kind(&self, variable: usize) -> Kind {
        self.declared.message.variables[variable].kind
    }

    fn is_value(&self) -> bool {
        self.kind(self.variable).may_be_unknown()
    }

    fn is_in_list(&self) -> bool {
        let form = self.declared.message.form;
        !self.is_value() && form.is_some_and(|(_, form)| form.is_list())
    }

    fn least_checked(&self) -> u64 {
        match (self.is_value(), self.is_in_list()) {
            (true, _) => 0,
            (false, true) => 2,
            (false, false) => 1,
        }
    }

    fn is_checked(&self, count: u64) -> bool {
        (self.least_checked()..=LARGEST_CHECKED).contains(&count)
    }

    fn is_time(&self) -> bool {
        self.kind(self.variable) == Kind::Digits
    }

    /// A phrase may ask only whether a value is known, or what the hour is.
    fn is_only_asked_about(&self) -> bool {
        (self.is_value() || self.is_time()) && !self.is_ever_shown(&self.phrase.parts)
    }

    fn counts_to_try(&self) -> Vec<u64> {
        let mut counts = self.phrase.plurals.samples.clone();
        for exact in self.phrase.exact_counts() {
            counts.extend([exact, exact.saturating_add(1)]);
        }
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    fn chosen(&self, select: &Select, count: u64) -> usize {
        select.chosen(Sample::Number(count), &self.phrase.plurals)
    }

    fn is_ever_shown(&self, parts: &[Part]) -> bool {
        any_part(parts, &mut |part| *part == Part::Variable(self.variable))
    }

    /// Checks each selector against the counts that can get to it.
    fn selectors(&self, parts: &[Part], counts: &[u64], report: &mut Report) {
        for part in parts {
            let Part::Select(select) = part else { continue };
            let is_own = select.on == self.variable;
            if is_own {
                self.missing_categories(select, counts, report);
            }
            for (index, (_, inner)) in select.variants.iter().enumerate() {
                let mut arriving = counts.to_vec();
                arriving.retain(|&count| !is_own || self.chosen(select, count) == index);
                if arriving.is_empty() {
                    self.unreached(select, index, report);
                } else {
                    self.selectors(inner, &arriving, report);
                }
            }
        }
    }

    fn missing_categories(&self, select: &Select, counts: &[u64], report: &mut Report) {
        let plurals = &self.phrase.plurals;
        let default = &select.variants[select.default].1;
        let selects_again = any_part(
            default,
            &mut |part| matches!(part, Part::Select(inner) if inner.on == select.on),
        );
        let names_category = select.variants.iter().any(
            |(case, _)| matches!(case, Case::Category(category) if *category != Category::Other),
        );
        // A time's units are often abbreviations, which don't vary.
        if selects_again || self.is_only_asked_about() || self.is_time() && !names_category {
            return;
        }
        let mut missing: BTreeMap<Category, Vec<u64>> = BTreeMap::new();
        for &count in counts {
            if self.is_checked(count) && select.matching(Sample::Number(count), plurals).is_none() {
                missing
                    .entry(plurals.category(count))
                    .or_default()
                    .push(count);
            }
        }
        for (category, counts) in missing {
            report.error(
                self.sites[select.site].selector,
                format!(
                    "`{}` lacks the plural category `[{category}]`",
                    self.declared.key
                ),
                format!("add a variant `[{category}]`, for {}", examples(&counts)),
            );
        }
    }

    fn unreached(&self, select: &Select, index: usize, report: &mut Report) {
        let plurals = &self.phrase.plurals;
        let case = &select.variants[index].0;
        if index == select.default
            || select.variants[..index]
                .iter()
                .any(|(earlier, _)| earlier == case)
        {
            return;
        }
        let help = match case {
            Case::Exact(exact) => format!(
                "the first match wins: move it above `[{}]`",
                plurals.category(*exact)
            ),
            Case::Category(category)
                if plurals
                    .samples
                    .iter()
                    .any(|&count| plurals.category(count) == *category) =>
            {
                "earlier variants take all its cases; remove it".to_owned()
            }
            // It is for fractions, or for no number at all.
            _ => return,
        };
        report.error(
            self.sites[select.site].variants[index],
            "this variant can't be reached",
            help,
        );
    }

    /// Finds wordings that leave the number out although several counts share them.
    pub fn hidden_numbers(&self, place: Place<'_>, report: &mut Report) {
        // A list shows its length by its names.
        if self.is_in_list() || self.is_only_asked_about() {
            return;
        }
        let key = &self.declared.key;
        let name = &self.declared.message.variables[self.variable].name;
        let mut hidden: BTreeMap<Route, Vec<u64>> = BTreeMap::new();
        for count in self
            .counts_to_try()
            .into_iter()
            .filter(|&count| self.is_checked(count))
        {
            let mut route = Route::new();
            if !self.shows(&self.phrase.parts, count, &mut route) {
                hidden.entry(route).or_default().push(count);
            }
        }
        for (route, counts) in hidden.iter().filter(|(_, counts)| counts.len() > 1) {
            if let Some(&(site, variant)) = route.last() {
                let (first, all) = (counts[0], examples(counts));
                report.error(
                    self.sites[site].variants[variant],
                    format!("this variant of `{key}` hides the number, but stands for {all}"),
                    format!("show `{{ ${name} }}`; a wording for just {first} goes in `[{first}]`, above it"),
                );
            } else if self.declared.should_show_count && !self.is_value() {
                let help = "write `{ $count }` in it, unless every count should read the same";
                report.warning(place, format!("`{key}` never shows its count"), help);
            }
        }
    }

    /// Finds a wording for one that 0 takes too, as in French.
    pub fn hidden_zero(&self, report: &mut Report) {
        let (mut of_zero, mut of_one) = (Route::new(), Route::new());
        let is_shown = self.shows(&self.phrase.parts, 0, &mut of_zero);
        self.shows(&self.phrase.parts, 1, &mut of_one);
        if self.declared.can_count_zero
            && !is_shown
            && of_zero == of_one
            && let Some(&(site, variant)) = of_zero.last()
        {
            report.warning(
                self.sites[site].variants[variant],
                format!(
                    "this variant of `{}` hides the number, but stands for 0 too",
                    self.declared.key
                ),
                "show `{ $count }`, or add a variant `[0]` above it",
            );
        }
    }

    /// Whether the same words stand beside every count, in a language where they would usually vary.
    pub fn lacks_selector(&self) -> bool {
        let parts = &self.phrase.parts;
        let has_words = any_part(
            parts,
            &mut |part| matches!(part, Part::Text(text) if text.contains(char::is_alphabetic)),
        );
        matches!(self.kind(self.variable), Kind::Count | Kind::NumberValue(_))
            && has_words
            && self.is_ever_shown(parts)
            && !self.phrase.selects_on(self.variable)
            && self.phrase.plurals.reached_from(self.least_checked()).len() > 1
    }

    /// Whether the number is shown at this count, whatever the bucket's other values are. If not, `route` leads
    /// to a wording that hides it.
    fn shows(&self, parts: &[Part], count: u64, route: &mut Route) -> bool {
        parts.iter().any(|part| match part {
            Part::Text(_) => false,
            Part::Variable(shown) => *shown == self.variable,
            Part::Select(select) if select.on == self.variable => {
                let chosen = self.chosen(select, count);
                route.push((select.site, chosen));
                self.shows(&select.variants[chosen].1, count, route)
            }
            Part::Select(select) if self.kind(select.on) == Kind::Text => {
                self.shows(&select.variants[select.default].1, count, route)
            }
            Part::Select(select) => select.variants.iter().all(|(_, inner)| {
                let mut branch = Route::new();
                let is_shown = self.shows(inner, count, &mut branch);
                if !is_shown {
                    route.append(&mut branch);
                }
                is_shown
            }),
        })
    }
}

fn examples(counts: &[u64]) -> String {
    let first: Vec<_> = counts.iter().take(4).map(u64::to_string).collect();
    first.join(", ")
        + if counts.len() > first.len() {
            ", …"
        } else {
            ""
        }
}
