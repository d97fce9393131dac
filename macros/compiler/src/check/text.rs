//! Checks for text that doesn't come out as it was meant to.

use fluent_syntax::ast::{Expression, Pattern, PatternElement};
use toolfold_rules::Form;

use crate::catalog::Entry;
use crate::checked::{Part, Phrase};
use crate::declare::Declaration;
use crate::diagnostic::Report;
use crate::source::{File, Place};

pub(crate) fn dropped_spaces(entry: &Entry<'_>, report: &mut Report) {
    dropped_in(&entry.pattern, entry.place.file, report);
}

fn dropped_in(pattern: &Pattern<&str>, file: &File, report: &mut Report) {
    if let Some(PatternElement::TextElement { value }) = pattern.elements.last()
        && let Some(text) = file.find(value)
        && file.text[text.end..].starts_with(' ')
    {
        report.warning(
            file.place(text.end, 1),
            "Fluent drops the space at the end of this line",
            "remove it, or write `{ \" \" }` to keep it",
        );
    }
    for element in &pattern.elements {
        if let PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } = element
        {
            for variant in variants {
                dropped_in(&variant.value, file, report);
            }
        }
    }
}

pub(super) fn blank(
    phrase: &Phrase,
    declared: &Declaration,
    place: Place<'_>,
    report: &mut Report,
) {
    let is_result = matches!(declared.message.form, Some((_, Form::Result)));
    if !declared.is_sign() && !is_result && can_be_blank(&phrase.parts) {
        let message = format!(
            "`{}` can be empty, which hides what it stands for",
            declared.key
        );
        report.warning(place, message, "write its words, in every variant");
    }
}

fn can_be_blank(parts: &[Part]) -> bool {
    parts.iter().all(|part| match part {
        Part::Text(text) => text.trim().is_empty(),
        Part::Variable(_) => false,
        Part::Select(select) => select.variants.iter().any(|(_, inner)| can_be_blank(inner)),
    })
}
