//! From Fluent's syntax tree to a phrase: references resolved, terms inlined, variables typed.

mod select;

use fluent_syntax::ast::{self, Expression, InlineExpression as Inline, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::catalog::{self, Catalog, Entry, Key, find};
use crate::checked::{Kind, Message, Part, Plurals};
use crate::diagnostic::{Report, closest, quoted};
use crate::source::{File, Place};

/// References can multiply a phrase's size at every level; this bounds the work.
const MOST_STEPS: usize = 2_000;
const DEEPEST_REFERENCE: usize = 16;

/// The places of one selector.
pub(crate) struct Site<'a> {
    pub selector: Place<'a>,
    pub variants: Vec<Place<'a>>,
}

pub(crate) struct Lowering<'c, 'a> {
    /// The locale's catalog, then those it inherits from.
    catalogs: &'c [&'c Catalog<'a>],
    plurals: &'c Plurals,
    /// `None` looks over a term apart from any use of it: all variants, and any variable.
    message: Option<&'c Message>,
    report: &'c mut Report,
    path: Vec<Key>,
    steps: usize,
    pub sites: Vec<Site<'a>>,
}

/// Where a pattern stands, and the arguments of the term that it belongs to.
#[derive(Clone, Copy)]
struct Scope<'s, 'a> {
    place: Place<'a>,
    term_arguments: Option<&'s [(&'a str, Value)]>,
}

impl<'a> Scope<'_, 'a> {
    fn file(&self) -> &'a File {
        self.place.file
    }
}

#[derive(Clone)]
enum Value {
    Variable(usize),
    Text(String),
    Number(String),
    /// A term's parameter that the caller left out; a selector then takes its default.
    Absent,
    Faulty,
}

impl<'c, 'a> Lowering<'c, 'a> {
    pub fn new(
        catalogs: &'c [&'c Catalog<'a>],
        plurals: &'c Plurals,
        message: Option<&'c Message>,
        report: &'c mut Report,
    ) -> Self {
        Self {
            catalogs,
            plurals,
            message,
            report,
            path: Vec::new(),
            steps: 0,
            sites: Vec::new(),
        }
    }

    /// The parts of an entry; `None` where a fault was found in it.
    pub fn lower(&mut self, key: &Key, entry: &Entry<'a>) -> Option<Vec<Part>> {
        let errors_before = self.report.errors_raised;
        let mut parts = Vec::new();
        self.path.push(key.clone());
        self.pattern(
            &entry.pattern,
            Scope {
                place: entry.place,
                term_arguments: None,
            },
            &mut parts,
        );
        if self.steps > MOST_STEPS {
            self.report.error(
                entry.place,
                format!("`{key}` grows too large"),
                "use fewer nested references",
            );
        }
        (self.report.errors_raised == errors_before).then_some(parts)
    }

    fn pattern(
        &mut self,
        pattern: &ast::Pattern<&'a str>,
        scope: Scope<'_, 'a>,
        out: &mut Vec<Part>,
    ) {
        for element in &pattern.elements {
            self.steps += 1;
            match element {
                _ if self.steps > MOST_STEPS => return,
                PatternElement::TextElement { value } => {
                    self.text(value, scope.file().find(value).unwrap_or(scope.place), out);
                }
                PatternElement::Placeable { expression } => self.expression(expression, scope, out),
            }
        }
    }

    fn text(&mut self, text: &str, place: Place<'a>, out: &mut Vec<Part>) {
        if text.contains('\n') {
            let help = "join the lines. If the next line is a form, start it with `.`; a variant, with `[`";
            self.report.error(place, "a phrase must be one line", help);
        } else if let Some(control) = text
            .chars()
            .find(|c| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'))
        {
            let message = format!(
                "a phrase can't hold the control character U+{:04X}",
                u32::from(control)
            );
            self.report
                .error(place, message, "remove it, or use a space");
        } else if let Some((at, _)) = text
            .match_indices('$')
            .find(|(at, _)| self.names_variable(&text[at + 1..]))
        {
            let place = place.file.place(place.start + at, 1);
            self.report.error(
                place,
                "this variable would be shown as written",
                "put it in braces: `{ $name }`",
            );
        }
        match out.last_mut() {
            Some(Part::Text(before)) => before.push_str(text),
            _ if text.is_empty() => {}
            _ => out.push(Part::Text(text.to_owned())),
        }
    }

    fn names_variable(&self, text: &str) -> bool {
        self.variable_names()
            .iter()
            .any(|name| text.starts_with(name))
    }

    fn variable_names(&self) -> Vec<&'c str> {
        let variables = self.message.iter().flat_map(|message| &message.variables);
        variables.map(|variable| variable.name.as_str()).collect()
    }

    fn kind(&self, variable: usize) -> Kind {
        self.message
            .map_or(Kind::Text, |message| message.variables[variable].kind)
    }

    fn expression(
        &mut self,
        expression: &Expression<&'a str>,
        scope: Scope<'_, 'a>,
        out: &mut Vec<Part>,
    ) {
        match expression {
            Expression::Select { selector, variants } => {
                self.select(selector, variants, scope, out)
            }
            Expression::Inline(Inline::Placeable { expression }) => {
                self.expression(expression, scope, out)
            }
            Expression::Inline(inline) if catalog::reference(inline).is_some() => {
                self.inline(inline, scope, out)
            }
            Expression::Inline(inline) => match self.value(inline, scope) {
                Value::Variable(index) => out.push(Part::Variable(index)),
                Value::Text(text) | Value::Number(text) => {
                    self.text(&text, place_of(inline, scope), out)
                }
                Value::Absent if self.message.is_some() => {
                    let help = "a term sees only what its caller passes: `{ -term(case: \"…\") }`";
                    self.report.error(
                        place_of(inline, scope),
                        "the term is not given this variable",
                        help,
                    );
                }
                Value::Absent | Value::Faulty => {}
            },
        }
    }

    /// Inlines the message or term that `inline` refers to.
    fn inline(&mut self, inline: &Inline<&'a str>, scope: Scope<'_, 'a>, out: &mut Vec<Part>) {
        let Some(key) = catalog::reference(inline) else {
            return;
        };
        let place = place_of(inline, scope);
        let Some(entry) = find(self.catalogs, &key) else {
            return self.unknown_reference(&key, place);
        };
        if let Some(first) = self.path.iter().position(|outer| *outer == key) {
            // Told from the cycle's first name, so that it reads the same however it was entered.
            let mut cycle = self.path[first..].to_vec();
            let least = cycle
                .iter()
                .enumerate()
                .min_by_key(|(_, key)| *key)
                .map_or(0, |(index, _)| index);
            cycle.rotate_left(least);
            let place = find(self.catalogs, &cycle[0]).map_or(place, |entry| entry.place);
            let names: Vec<_> = cycle
                .iter()
                .chain(&cycle[..1])
                .map(Key::to_string)
                .collect();
            let message = format!("cyclic reference: {}", names.join(" -> "));
            return self
                .report
                .error(place, message, "write the text out in one of them");
        }
        if self.path.len() > DEEPEST_REFERENCE {
            self.steps += MOST_STEPS;
            return;
        }
        let own_arguments = self.term_arguments(inline, entry, scope);
        let term_arguments = own_arguments.as_deref().or(scope.term_arguments);
        self.path.push(key);
        self.pattern(
            &entry.pattern,
            Scope {
                place: entry.place,
                term_arguments,
            },
            out,
        );
        self.path.pop();
    }

    fn unknown_reference(&mut self, key: &Key, place: Place<'a>) {
        if self
            .catalogs
            .iter()
            .any(|catalog| catalog.has_unreadable_file || catalog.excused.contains(&key.id))
        {
            self.report.errors_raised += 1;
        } else if let Some(name) = closest(&key.id, self.variable_names()) {
            self.report.error(
                place,
                format!("unknown reference `{key}`"),
                format!("did you mean `${name}`?"),
            );
        } else {
            let names: Vec<_> = self
                .catalogs
                .iter()
                .flat_map(|c| c.entries.keys())
                .map(Key::to_string)
                .collect();
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            self.report
                .unknown(place, "reference", &key.to_string(), &names);
        }
    }

    fn term_arguments(
        &mut self,
        inline: &Inline<&'a str>,
        term: &Entry<'a>,
        scope: Scope<'_, 'a>,
    ) -> Option<Vec<(&'a str, Value)>> {
        let Inline::TermReference { arguments, .. } = inline else {
            return None;
        };
        let Some(arguments) = arguments else {
            return Some(Vec::new());
        };
        if let Some(positional) = arguments.positional.first() {
            let help = "name it, and give a literal: `-term(case: \"genitive\")`";
            self.report.error(
                place_of(positional, scope),
                "a term takes no unnamed argument",
                help,
            );
        }
        let parameters: Vec<_> = catalog::variables(&term.pattern).into_iter().collect();
        let mut values = Vec::new();
        for ast::NamedArgument { name, value } in &arguments.named {
            // A term that is the same in every case may be called like the others.
            if !parameters.is_empty() && !parameters.contains(&name.name) {
                self.report.unknown(
                    scope.file().at(name.name),
                    "term argument",
                    name.name,
                    &parameters,
                );
            }
            values.push((name.name, self.value(value, scope)));
        }
        Some(values)
    }

    fn value(&mut self, inline: &Inline<&'a str>, scope: Scope<'_, 'a>) -> Value {
        let place = place_of(inline, scope);
        match inline {
            Inline::StringLiteral { value } => {
                Value::Text(unescape_unicode_to_string(value).into_owned())
            }
            Inline::NumberLiteral { value } => Value::Number((*value).to_owned()),
            Inline::VariableReference { id } => self.variable(id.name, place, scope),
            Inline::FunctionReference { id, arguments } => {
                self.function(id.name, arguments, place, scope)
            }
            Inline::Placeable { .. }
            | Inline::MessageReference { .. }
            | Inline::TermReference { .. } => {
                let mut parts = Vec::new();
                match inline {
                    Inline::Placeable { expression } => {
                        self.expression(expression, scope, &mut parts)
                    }
                    _ => self.inline(inline, scope, &mut parts),
                }
                match parts.as_slice() {
                    [] => Value::Text(String::new()),
                    [Part::Text(text)] => Value::Text(text.clone()),
                    _ => {
                        self.report.error(
                            place,
                            "this must be plain text",
                            "select on the variable itself",
                        );
                        Value::Faulty
                    }
                }
            }
        }
    }

    fn function(
        &mut self,
        name: &str,
        arguments: &ast::CallArguments<&'a str>,
        place: Place<'a>,
        scope: Scope<'_, 'a>,
    ) -> Value {
        let (place, fault) = match (
            name,
            arguments.positional.as_slice(),
            arguments.named.first(),
        ) {
            ("NUMBER", _, Some(option)) => {
                let name = option.name.name;
                (
                    scope.file().at(name),
                    format!("the `NUMBER()` option `{name}` is not supported"),
                )
            }
            ("NUMBER", [argument], None) => match self.value(argument, scope) {
                Value::Variable(index) if self.kind(index).is_number() => {
                    return Value::Variable(index);
                }
                Value::Variable(_) | Value::Text(_) => {
                    (place, "`NUMBER()` is given text".to_owned())
                }
                number => return number,
            },
            ("NUMBER", ..) => (place, "`NUMBER()` takes one argument".to_owned()),
            ("STARTS", ..) => (place, "`STARTS()` only chooses between variants".to_owned()),
            _ => (place, format!("the function `{name}()` is not supported")),
        };
        self.report
            .error(place, fault, "write the variable alone, as in `{ $count }`");
        Value::Faulty
    }

    fn variable(&mut self, name: &str, place: Place<'a>, scope: Scope<'_, 'a>) -> Value {
        if let Some(arguments) = scope.term_arguments {
            return arguments
                .iter()
                .find(|argument| argument.0 == name)
                .map_or(Value::Absent, |found| found.1.clone());
        }
        let Some(message) = self.message else {
            return Value::Absent;
        };
        if let Some(index) = message
            .variables
            .iter()
            .position(|variable| variable.name == name)
        {
            return Value::Variable(index);
        }
        let names = self.variable_names();
        let help = match closest(name, names.iter().copied()) {
            Some(meant) => format!("did you mean `${meant}`?"),
            None if names.is_empty() => "it has no variables; remove this one".to_owned(),
            None => format!(
                "it has {}",
                quoted(names.iter().map(|name| format!("${name}")))
            ),
        };
        self.report.error(
            place,
            format!("`{}` has no variable `${name}`", message.name),
            help,
        );
        Value::Faulty
    }
}

fn place_of<'a>(inline: &Inline<&'a str>, scope: Scope<'_, 'a>) -> Place<'a> {
    match inline {
        Inline::StringLiteral { value } | Inline::NumberLiteral { value } => scope.file().at(value),
        Inline::FunctionReference { id, .. } | Inline::MessageReference { id, .. } => {
            scope.file().at(id.name)
        }
        Inline::TermReference { id, .. } | Inline::VariableReference { id } => {
            let name = scope.file().at(id.name);
            scope
                .file()
                .place(name.start.saturating_sub(1), id.name.len() + 1)
        }
        Inline::Placeable { .. } => scope.place,
    }
}
