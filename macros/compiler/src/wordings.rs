//! The texts that a Fluent pattern can give, by which two entries are compared.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// Selectors side by side multiply a pattern's wordings; this bounds the work.
const MOST_WORDINGS: usize = 200;

/// Each text that a pattern can give, whatever its selectors, with `$name` for a variable.
pub(crate) fn wordings(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut texts = BTreeSet::from([String::new()]);
    for element in &pattern.elements {
        let endings = match element {
            PatternElement::TextElement { value } => BTreeSet::from([(*value).to_owned()]),
            PatternElement::Placeable { expression } => expression_wordings(expression),
        };
        let joined = texts
            .iter()
            .flat_map(|text| endings.iter().map(move |ending| format!("{text}{ending}")));
        texts = joined.take(MOST_WORDINGS).collect();
    }
    texts
}

fn expression_wordings(expression: &Expression<&str>) -> BTreeSet<String> {
    let text = match expression {
        Expression::Select { variants, .. } => {
            return variants
                .iter()
                .flat_map(|variant| wordings(&variant.value))
                .collect();
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            unescape_unicode_to_string(value).into_owned()
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => format!("${}", id.name),
        Expression::Inline(other) => format!("{other:?}"),
    };
    BTreeSet::from([text])
}
