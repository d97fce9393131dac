//! Selectors: chosen now where their value is known, and else kept for the run time.

use fluent_syntax::ast::{self, InlineExpression as Inline, VariantKey};

use super::{Lowering, Scope, Site, Value, place_of};
use crate::checked::{Case, Category, Kind, Part, Select};
use crate::diagnostic::{closest, quoted};
use crate::source::{File, Place};

impl<'a> Lowering<'_, 'a> {
    pub(super) fn select(
        &mut self,
        selector: &Inline<&'a str>,
        variants: &[ast::Variant<&'a str>],
        scope: Scope<'_, 'a>,
        out: &mut Vec<Part>,
    ) {
        if let Inline::FunctionReference { id, arguments } = selector
            && id.name == "STARTS"
        {
            return self.starts(arguments, place_of(selector, scope), variants, scope, out);
        }
        let default = variants
            .iter()
            .position(|variant| variant.default)
            .unwrap_or(0);
        let position = |wanted: &dyn Fn(&str) -> bool| {
            variants
                .iter()
                .position(|variant| wanted(key_text(variant)))
        };
        let chosen = match self.value(selector, scope) {
            Value::Variable(index) => {
                return self.runtime_select(index, selector, variants, scope, out);
            }
            Value::Faulty => return,
            _ if self.message.is_none() => {
                for variant in variants {
                    self.pattern(&variant.value, scope, &mut Vec::new());
                }
                return;
            }
            Value::Text(text) => position(&|key| key == text),
            Value::Number(number) => {
                let category = number
                    .parse()
                    .map_or(Category::Other, |count| self.plurals.category(count));
                position(&|key| key == number || key == category.name())
            }
            Value::Absent => None,
        };
        if let Some(variant) = variants.get(chosen.unwrap_or(default)) {
            self.pattern(&variant.value, scope, out);
        }
    }

    /// `STARTS($name, with: "i hi", except: "hie")`, with the variants `[yes]` and `*[no]`.
    fn starts(
        &mut self,
        arguments: &ast::CallArguments<&'a str>,
        place: Place<'a>,
        variants: &[ast::Variant<&'a str>],
        scope: Scope<'_, 'a>,
        out: &mut Vec<Part>,
    ) {
        const HELP: &str =
            "write `STARTS($name, with: \"a e\")`, then the variants `[yes]` and `*[no]`";
        let (mut with, mut except) = (String::new(), String::new());
        for ast::NamedArgument { name, value } in &arguments.named {
            match (name.name, self.value(value, scope)) {
                ("with", Value::Text(text)) => with = text.to_lowercase(),
                ("except", Value::Text(text)) => except = text.to_lowercase(),
                _ => {
                    let message = "`STARTS()` takes the texts `with` and `except`";
                    return self.report.error(scope.file().at(name.name), message, HELP);
                }
            }
        }
        let subject = match arguments.positional.as_slice() {
            [subject] if !with.trim().is_empty() => self.value(subject, scope),
            _ => Value::Absent,
        };
        let on = match subject {
            Value::Variable(index) if !self.kind(index).is_number() => index,
            Value::Faulty => return,
            _ => {
                return self.report.error(
                    place,
                    "`STARTS()` needs a text variable and its beginnings",
                    HELP,
                );
            }
        };
        let (yes, no) = match variants {
            [yes, no] if (key_text(yes), key_text(no), no.default) == ("yes", "no", true) => {
                (yes, no)
            }
            _ => {
                return self
                    .report
                    .error(place, "`STARTS()` has two variants", HELP);
            }
        };
        let site = self.add_site(place, variants, scope);
        let cases = [
            (Case::Starts { with, except }, yes),
            (Case::Word("no".to_owned()), no),
        ];
        let variants = cases
            .map(|(case, variant)| (case, self.variant(variant, scope)))
            .into();
        out.push(Part::Select(Select {
            on,
            variants,
            default: 1,
            site,
        }));
    }

    fn add_site(
        &mut self,
        selector: Place<'a>,
        variants: &[ast::Variant<&'a str>],
        scope: Scope<'_, 'a>,
    ) -> usize {
        let variants = variants
            .iter()
            .map(|variant| scope.file().at(key_text(variant)))
            .collect();
        self.sites.push(Site { selector, variants });
        self.sites.len() - 1
    }

    fn variant(&mut self, variant: &ast::Variant<&'a str>, scope: Scope<'_, 'a>) -> Vec<Part> {
        let mut parts = Vec::new();
        self.pattern(&variant.value, scope, &mut parts);
        parts
    }

    fn runtime_select(
        &mut self,
        on: usize,
        selector: &Inline<&'a str>,
        variants: &[ast::Variant<&'a str>],
        scope: Scope<'_, 'a>,
        out: &mut Vec<Part>,
    ) {
        let site = self.add_site(place_of(selector, scope), variants, scope);
        let default = variants
            .iter()
            .position(|variant| variant.default)
            .unwrap_or(0);
        let lower_variant = |variant: &ast::Variant<&'a str>| {
            let case = self.case(self.kind(on), variant, scope.file());
            (case, self.variant(variant, scope))
        };
        let variants = variants.iter().map(lower_variant).collect();
        out.push(Part::Select(Select {
            on,
            variants,
            default,
            site,
        }));
    }

    fn case(&mut self, kind: Kind, variant: &ast::Variant<&'a str>, file: &'a File) -> Case {
        let key = key_text(variant);
        let place = file.at(key);
        let is_number = matches!(variant.key, VariantKey::NumberLiteral { .. });
        let categories = self.plurals.categories();
        let category = Category::parse(key);
        if kind.may_be_unknown() && key == "unknown" {
            return Case::Unknown;
        }
        if !kind.is_number() {
            if is_number || category.is_some_and(|category| category != Category::Other) {
                self.report.error(
                    place,
                    format!("`[{key}]` needs a count, but the selector is text"),
                    "select on `$count`",
                );
            }
        } else if let Ok(exact) = key.parse() {
            return Case::Exact(exact);
        } else if let Some(category) = category.filter(|category| categories.contains(category)) {
            return Case::Category(category);
        } else {
            let unknown = kind.may_be_unknown().then_some("unknown");
            let names = categories
                .iter()
                .map(|category| category.name())
                .chain(unknown);
            let help = match closest(key, names.clone()) {
                _ if is_number => "counts are whole numbers from 0; remove this variant".to_owned(),
                Some(meant) => format!("did you mean `[{meant}]`?"),
                None if key == "one" => "write `[1]` for exactly one".to_owned(),
                None => format!("it has {}, and exact numbers such as `[1]`", quoted(names)),
            };
            self.report.error(
                place,
                format!("this language has no plural category `{key}`"),
                help,
            );
        }
        Case::Word(key.to_owned())
    }
}

fn key_text<'a>(variant: &ast::Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: text } | VariantKey::NumberLiteral { value: text }) =
        variant.key;
    text
}
