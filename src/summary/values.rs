//! A bucket's `values`: the other variables of its forms.

use toolfold_rules::{Bucket, ValueType};

use super::arguments::{Arguments, word};
use super::names::shown;
use super::target::Target;
use crate::grammar::Value;
use crate::json::Json;

/// What one call gives them.
pub(crate) fn values(arguments: &Arguments<'_>, bucket: usize) -> Vec<Value> {
    let mut values = Vec::new();
    for rule in arguments.language.bucket(bucket).values.iter() {
        let given = arguments.first(&rule.from);
        let value = match rule.kind {
            ValueType::Number => whole_number(given).map(Value::Number),
            ValueType::Text => word(given)
                .and_then(|text| {
                    shown(
                        &[Target::of(text, rule.show)],
                        rule.show,
                        rule.max,
                        arguments.language,
                    )
                    .pop()
                })
                .map(|name| Value::Text(name.shown.into())),
        };
        values.push(value.unwrap_or(Value::Unknown));
    }
    values
}

pub(crate) fn has_required(bucket: &Bucket, values: &[Value]) -> bool {
    let mut pairs = bucket.values.iter().zip(values);
    pairs.all(|(rule, value)| !rule.is_required || *value != Value::Unknown)
}

fn whole_number(given: &Json<'_>) -> Option<u64> {
    let is_whole = given
        .name()?
        .trim()
        .parse::<f64>()
        .is_ok_and(|number| number.fract() == 0.0);
    given.count().filter(|_| is_whole)
}
