//! Checks that one phrase shows what it must, and nothing that may be unknown.

use super::plural::PluralCheck;
use super::text;
use crate::catalog::Entry;
use crate::checked::{Case, Part, Phrase, any_part};
use crate::declare::{Declaration, INVARIANT};
use crate::diagnostic::Report;
use crate::lower::Site;
use crate::source::Place;

/// `fluent-bundle` stops at 100 placeables, and the run-time form spends up to two on a part.
const MOST_PARTS: usize = 48;

pub(crate) fn check<'a>(
    phrase: &Phrase,
    declared: &Declaration,
    entry: &Entry<'a>,
    sites: &[Site<'a>],
    report: &mut Report,
) {
    let (key, variables, place) = (&declared.key, &declared.message.variables, entry.place);
    if longest(&phrase.parts) > MOST_PARTS {
        return report.error(
            place,
            format!("`{key}` has more than {MOST_PARTS} parts"),
            "simplify it",
        );
    }
    let errors_before = report.errors_raised;
    repeated_variants(phrase, sites, report);
    let plural_check = |variable| PluralCheck {
        phrase,
        declared,
        variable,
        sites,
    };
    for (index, variable) in variables.iter().enumerate() {
        let name = &variable.name;
        let must_show = variable.kind.is_text() && !declared.optional_variables.contains(name);
        if must_show && !always_shows(&phrase.parts, index) {
            let help = format!("write `{{ ${name} }}` where it belongs, in every variant");
            report.error(place, format!("`{key}` never shows `${name}`"), help);
        }
        if variable.may_be_unknown()
            && let Some(place) = unguarded_use(&phrase.parts, index, place, sites)
        {
            let help = format!(
                "select on it, and leave it out of the variant `[unknown]`: `{{ ${name} -> [unknown] … *[other] … }}`"
            );
            report.error(
                place,
                format!("`{key}` uses `${name}` where it may be unknown"),
                help,
            );
        }
        if variable.kind.is_number() {
            plural_check(index).categories(report);
        }
    }
    // A variant that stands in for a missing one would be blamed for the wrong counts.
    if report.errors_raised == errors_before {
        for index in (0..variables.len()).filter(|&index| variables[index].kind.is_number()) {
            let check = plural_check(index);
            check.hidden_numbers(place, report);
            check.hidden_zero(report);
            if check.lacks_selector() && !entry.is_marked(INVARIANT) {
                let name = &variables[index].name;
                let message = format!(
                    "`{key}` has one wording for every `${name}`, but this language has several plural forms"
                );
                let help = format!(
                    "write `{{ ${name} -> … }}` with a variant for each; if the words really don't vary, put `# {INVARIANT}` above the message"
                );
                report.warning(place, message, help);
            }
        }
        text::blank(phrase, declared, place, report);
    }
}

fn repeated_variants(phrase: &Phrase, sites: &[Site<'_>], report: &mut Report) {
    any_part(&phrase.parts, &mut |part| {
        let Part::Select(select) = part else {
            return false;
        };
        for (index, (case, _)) in select.variants.iter().enumerate() {
            if select.variants[..index]
                .iter()
                .any(|(earlier, _)| earlier == case)
            {
                let help = "earlier variants take all its cases; remove it";
                report.error(
                    sites[select.site].variants[index],
                    "this variant can't be reached",
                    help,
                );
            }
        }
        false
    });
}

/// The first place that shows a value, or selects on it, and doesn't say what to do without it.
fn unguarded_use<'a>(
    parts: &[Part],
    value: usize,
    place: Place<'a>,
    sites: &[Site<'a>],
) -> Option<Place<'a>> {
    for part in parts {
        let select = match part {
            Part::Variable(shown) if *shown == value => return Some(place),
            Part::Select(select) => select,
            _ => continue,
        };
        let site = &sites[select.site];
        if select.on == value
            && select
                .variants
                .iter()
                .all(|(case, _)| *case != Case::Unknown)
        {
            return Some(site.selector);
        }
        for ((case, inner), &place) in select.variants.iter().zip(&site.variants) {
            let may_be_unknown = select.on != value || *case == Case::Unknown;
            if may_be_unknown && let Some(found) = unguarded_use(inner, value, place, sites) {
                return Some(found);
            }
        }
    }
    None
}

fn always_shows(parts: &[Part], variable: usize) -> bool {
    parts.iter().any(|part| match part {
        Part::Variable(shown) => *shown == variable,
        Part::Select(select) => select
            .variants
            .iter()
            .enumerate()
            .all(|(index, (case, inner))| {
                // A variant for one particular name speaks of that name in its own words.
                let is_particular = select.on == variable
                    && index != select.default
                    && !matches!(case, Case::Starts { .. });
                is_particular || always_shows(inner, variable)
            }),
        Part::Text(_) => false,
    })
}

fn longest(parts: &[Part]) -> usize {
    let inner = |part: &Part| match part {
        Part::Select(select) => select
            .variants
            .iter()
            .map(|(_, inner)| longest(inner))
            .max()
            .unwrap_or(0),
        _ => 0,
    };
    parts.iter().map(|part| 1 + inner(part)).sum()
}
