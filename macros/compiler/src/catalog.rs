//! One locale's Fluent files, parsed and laid over one another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement};
use fluent_syntax::parser;

use crate::check::syntax::{self, Junk};
use crate::diagnostic::Report;
use crate::source::{File, Place};

/// A message or term (with its `-`), and one of its attributes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub id: String,
    pub attribute: Option<String>,
}

impl Key {
    pub fn new(id: &str, attribute: Option<&str>) -> Self {
        Self {
            id: id.to_owned(),
            attribute: attribute.map(str::to_owned),
        }
    }

    /// For a list form, the single form of the same tense.
    pub fn single_of_list(&self) -> Option<Self> {
        let tense = self.attribute.as_ref()?.strip_suffix("-list")?;
        Some(Self::new(&self.id, Some(&format!("{tense}-single"))))
    }

    /// The argument that it labels, as `book.arg-passenger` does.
    pub fn labelled(&self) -> Option<&str> {
        toolfold_rules::Form::labelled(self.attribute.as_deref()?)
    }

    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.id)?;
        self.attribute
            .iter()
            .try_for_each(|attribute| write!(f, ".{attribute}"))
    }
}

pub(crate) struct Entry<'a> {
    pub pattern: ast::Pattern<&'a str>,
    pub place: Place<'a>,
    /// The comment above its message.
    pub comment: Vec<&'a str>,
    pub layer: u8,
}

/// The line that starts a message, and the comment above it.
pub(crate) struct Head<'a> {
    pub place: Place<'a>,
    pub comment: Vec<&'a str>,
    pub layer: u8,
}

#[derive(Default)]
pub(crate) struct Catalog<'a> {
    pub entries: BTreeMap<Key, Entry<'a>>,
    /// The built-in entries that an extension has its own words for.
    pub shadowed: BTreeMap<Key, Entry<'a>>,
    pub junk: Vec<Junk<'a>>,
    pub heads: BTreeMap<String, Head<'a>>,
    pub files: Vec<(&'a File, u8)>,
    /// Messages with a fault that is already reported, which must not be called missing too.
    pub excused: BTreeSet<String>,
    /// Entries that were still in English or untrue, which is already reported too.
    pub withdrawn: BTreeSet<Key>,
    pub has_unreadable_file: bool,
}

/// The entry of the first catalog that has one. An extension's wins over any built-in one.
pub(crate) fn find<'c, 'a>(catalogs: &[&'c Catalog<'a>], key: &Key) -> Option<&'c Entry<'a>> {
    let entries = catalogs
        .iter()
        .filter_map(|catalog| catalog.entries.get(key));
    entries.min_by_key(|entry| Reverse(entry.layer))
}

impl Entry<'_> {
    /// Whether a mark stands in the comment above its message, or in the `###` comment of its file.
    pub fn is_marked(&self, mark: &str) -> bool {
        let text = &self.place.file.text;
        self.comment.iter().any(|line| line.contains(mark))
            || text.contains(mark)
                && text
                    .lines()
                    .any(|line| line.starts_with("###") && line.contains(mark))
    }
}

impl<'a> Catalog<'a> {
    pub fn has_layer(&self, layer: u8) -> bool {
        self.files.iter().any(|(_, own)| *own == layer)
    }

    /// The entries that label a bucket's arguments.
    pub fn labels<'c>(&'c self, bucket: &'c str) -> impl Iterator<Item = (&'c Key, &'c Entry<'a>)> {
        let from_bucket = self.entries.range(Key::new(bucket, None)..);
        from_bucket
            .take_while(move |(key, _)| key.id == bucket)
            .filter(|(key, _)| key.labelled().is_some())
    }

    /// Whether all its files could be parsed.
    pub fn is_readable(&self) -> bool {
        self.junk.is_empty() && !self.has_unreadable_file
    }

    /// Takes out an extension's entry, so that what is below it serves.
    pub fn withdraw(&mut self, key: &Key) {
        self.entries.remove(key);
        self.withdrawn.insert(key.clone());
        self.entries.extend(self.shadowed.remove_entry(key));
    }

    pub fn add(&mut self, file: &'a File, layer: u8, report: &mut Report) {
        self.files.push((file, layer));
        if !syntax::is_readable(file, report) || syntax::hides_structure(file, report) {
            self.has_unreadable_file = true;
            return;
        }
        let (resource, errors) = match parser::parse(file.text.as_str()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        let mut errors = errors.into_iter();
        let mut previous = String::new();
        for entry in resource.body {
            match entry {
                ast::Entry::Message(ast::Message {
                    id,
                    value,
                    attributes,
                    comment,
                }) => {
                    previous = id.name.to_owned();
                    let head = Head {
                        place: file.at(id.name),
                        comment: lines(comment),
                        layer,
                    };
                    self.define(&previous, head, value, attributes, report);
                }
                ast::Entry::Term(ast::Term {
                    id,
                    value,
                    attributes,
                    comment,
                }) => {
                    previous = format!("-{}", id.name);
                    let head = Head {
                        place: file.at(id.name),
                        comment: lines(comment),
                        layer,
                    };
                    self.define(&previous, head, Some(value), attributes, report);
                }
                ast::Entry::Junk { content } => {
                    let is_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
                    // A fault in an attribute leaves the first part of its message standing.
                    let id = match content.split(|c| !is_name(c)).next() {
                        None | Some("") => previous.clone(),
                        Some(own) => own.to_owned(),
                    };
                    self.excused.insert(id.clone());
                    let names = content
                        .lines()
                        .filter_map(|line| line.trim_start().split(|c| !is_name(c)).next());
                    self.excused.extend(names.map(str::to_owned));
                    if let Some(error) = errors.next() {
                        self.junk.push(Junk {
                            file,
                            text: content,
                            error,
                            id,
                        });
                    }
                }
                _ => {}
            }
        }
    }

    fn define(
        &mut self,
        id: &str,
        head: Head<'a>,
        value: Option<ast::Pattern<&'a str>>,
        attributes: Vec<ast::Attribute<&'a str>>,
        report: &mut Report,
    ) {
        let Head { place, layer, .. } = head;
        if let Some(first) = self.heads.get(id).filter(|first| first.layer == layer) {
            let help = format!("it is also at {}; merge the two", first.place);
            report.error(place, format!("`{id}` is defined twice"), help);
            self.excused.insert(id.to_owned());
            return;
        }
        let comment = head.comment.clone();
        self.heads.insert(id.to_owned(), head);
        let attributes = attributes
            .into_iter()
            .map(|a| (Some(a.id.name), a.value, place.file.at(a.id.name)));
        for (attribute, pattern, place) in value
            .map(|value| (None, value, place))
            .into_iter()
            .chain(attributes)
        {
            let key = Key::new(id, attribute);
            match self.entries.get(&key).filter(|first| first.layer == layer) {
                Some(first) => {
                    let help = format!("it is also at {}; remove one", first.place);
                    report.error(place, format!("`{key}` is defined twice"), help);
                    self.excused.insert(id.to_owned());
                }
                None => {
                    let entry = Entry {
                        pattern,
                        place,
                        comment: comment.clone(),
                        layer,
                    };
                    if let Some(below) = self.entries.insert(key.clone(), entry) {
                        self.shadowed.insert(key, below);
                    }
                }
            }
        }
    }
}

fn lines(comment: Option<ast::Comment<&str>>) -> Vec<&str> {
    comment.map(|comment| comment.content).unwrap_or_default()
}

/// Calls `visit` on every expression in a pattern, at any depth.
pub(crate) fn walk<'p, 'a>(
    pattern: &'p ast::Pattern<&'a str>,
    visit: &mut dyn FnMut(&'p InlineExpression<&'a str>),
) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            walk_expression(expression, visit);
        }
    }
}

fn walk_expression<'p, 'a>(
    expression: &'p Expression<&'a str>,
    visit: &mut dyn FnMut(&'p InlineExpression<&'a str>),
) {
    let (Expression::Inline(inline)
    | Expression::Select {
        selector: inline, ..
    }) = expression;
    visit(inline);
    match inline {
        InlineExpression::Placeable { expression } => walk_expression(expression, visit),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().for_each(&mut *visit)
        }
        _ => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants
            .iter()
            .for_each(|variant| walk(&variant.value, visit));
    }
}

/// The message or term that an expression refers to.
pub(crate) fn reference(expression: &InlineExpression<&str>) -> Option<Key> {
    match expression {
        InlineExpression::MessageReference { id, attribute } => Some(Key::new(
            id.name,
            attribute.as_ref().map(|attribute| attribute.name),
        )),
        InlineExpression::TermReference { id, attribute, .. } => Some(Key::new(
            &format!("-{}", id.name),
            attribute.as_ref().map(|attribute| attribute.name),
        )),
        _ => None,
    }
}

/// The names of the variables that a pattern uses.
pub(crate) fn variables<'a>(pattern: &ast::Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    walk(pattern, &mut |expression| {
        if let InlineExpression::VariableReference { id } = expression {
            names.insert(id.name);
        }
    });
    names
}
