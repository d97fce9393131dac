//! The texts that a Fluent pattern can give, by which two entries are compared.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::catalog::{self, Catalog, Key};

/// Selectors side by side multiply a pattern's wordings, and references may form a cycle. These bound the work.
const MOST_WORDINGS: usize = 200;
const MOST_REFERENCES: usize = 64;

pub(crate) type Wordings = BTreeSet<String>;

/// Each text that a pattern can give, whatever its selectors, with `{ $name }` for a variable. References are
/// followed in `catalog`.
pub(crate) fn wordings(pattern: &Pattern<&str>, catalog: &Catalog<'_>) -> Wordings {
    Expansion {
        catalog,
        references: 0,
    }
    .pattern(pattern)
}

/// Those of a catalog's entry. A list that only repeats its single form is not kept, so that serves for it.
pub(crate) fn wordings_of(key: &Key, catalog: &Catalog<'_>) -> Option<Wordings> {
    let entries = &catalog.entries;
    let entry = entries
        .get(key)
        .or_else(|| entries.get(&key.single_of_list()?))?;
    Some(wordings(&entry.pattern, catalog))
}

/// Whether any has a letter outside its variables.
pub(crate) fn has_letters(wordings: &Wordings) -> bool {
    let words = wordings.iter().flat_map(|wording| wording.split(' '));
    words
        .filter(|word| !word.starts_with('$'))
        .any(|word| word.contains(char::is_alphabetic))
}

struct Expansion<'c, 'a> {
    catalog: &'c Catalog<'a>,
    references: usize,
}

impl Expansion<'_, '_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) -> Wordings {
        let mut texts = Wordings::from([String::new()]);
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => Wordings::from([(*value).to_owned()]),
                PatternElement::Placeable { expression } => self.expression(expression),
            };
            let joined = texts
                .iter()
                .flat_map(|text| endings.iter().map(move |ending| format!("{text}{ending}")));
            texts = joined.take(MOST_WORDINGS).collect();
        }
        texts
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Wordings {
        match expression {
            Expression::Select { variants, .. } => variants
                .iter()
                .flat_map(|variant| self.pattern(&variant.value))
                .collect(),
            Expression::Inline(inline) => self.inline(inline),
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Wordings {
        let text = match inline {
            InlineExpression::StringLiteral { value } => {
                unescape_unicode_to_string(value).into_owned()
            }
            InlineExpression::NumberLiteral { value } => (*value).to_owned(),
            InlineExpression::VariableReference { id } => format!("{{ ${} }}", id.name),
            InlineExpression::Placeable { expression } => return self.expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                match arguments.positional.first() {
                    Some(subject) => return self.inline(subject),
                    None => id.name.to_owned(),
                }
            }
            _ => return self.reference(inline),
        };
        Wordings::from([text])
    }

    fn reference(&mut self, inline: &InlineExpression<&str>) -> Wordings {
        self.references += 1;
        let key = catalog::reference(inline);
        match key.as_ref().and_then(|key| self.catalog.entries.get(key)) {
            Some(entry) if self.references <= MOST_REFERENCES => self.pattern(&entry.pattern),
            _ => key.iter().map(|key| format!("{{ {key} }}")).collect(),
        }
    }
}
