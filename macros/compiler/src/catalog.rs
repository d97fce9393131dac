//! One locale's Fluent files, parsed and laid over one another.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement};
use fluent_syntax::parser::{self, ErrorKind, ParserError};

use crate::diagnostic::Report;
use crate::source::{File, Place};

/// The parser recurses, so deeper nesting is refused before it can exhaust the stack.
const DEEPEST_NESTING: usize = 32;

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
    pub heads: BTreeMap<String, Head<'a>>,
    pub files: Vec<(&'a File, u8)>,
    /// Messages with a fault that is already reported, which must not be called missing too.
    pub excused: BTreeSet<String>,
    pub has_unreadable_file: bool,
}

/// The entry of the first catalog that has one.
pub(crate) fn find<'c, 'a>(catalogs: &[&'c Catalog<'a>], key: &Key) -> Option<&'c Entry<'a>> {
    catalogs.iter().find_map(|catalog| catalog.entries.get(key))
}

impl<'a> Catalog<'a> {
    pub fn has_layer(&self, layer: u8) -> bool {
        self.files.iter().any(|(_, own)| *own == layer)
    }

    pub fn add(&mut self, file: &'a File, layer: u8, report: &mut Report) {
        self.files.push((file, layer));
        if !is_readable(file, report) {
            self.has_unreadable_file = true;
            return;
        }
        let (resource, errors) = match parser::parse(file.text.as_str()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partial) => partial,
        };
        let mut errors = errors.iter();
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
                    if !content.starts_with(is_name) {
                        self.excused.insert(previous.clone());
                    }
                    let names = content
                        .lines()
                        .filter_map(|line| line.trim_start().split(|c| !is_name(c)).next());
                    self.excused.extend(names.map(str::to_owned));
                    if let Some(error) = errors.next() {
                        syntax_error(file, content, error, report);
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
                    self.entries.insert(
                        key,
                        Entry {
                            pattern,
                            place,
                            layer,
                        },
                    );
                }
            }
        }
    }
}

fn lines(comment: Option<ast::Comment<&str>>) -> Vec<&str> {
    comment.map(|comment| comment.content).unwrap_or_default()
}

/// Whether a file is fit to hand to a parser.
pub(crate) fn is_readable(file: &File, report: &mut Report) -> bool {
    if let Some(at) = file.invalid_at {
        report.error(
            file.place(at, 0),
            "the file is not UTF-8",
            "save it again with the encoding UTF-8",
        );
        return false;
    }
    // fluent-syntax panics when it quotes such an escape in its own error.
    let is_cut_by_letter = |&(at, _): &(usize, &str)| {
        let digits = match file.text.as_bytes().get(at + 1) {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => return false,
        };
        file.text[at + 2..]
            .chars()
            .take(digits)
            .find(|c| !c.is_ascii_hexdigit())
            .is_some_and(|c| !c.is_ascii())
    };
    if let Some((at, _)) = file.text.match_indices('\\').find(is_cut_by_letter) {
        report.error(
            file.place(at, 2),
            "this escape is too short",
            "write four hexadecimal digits after `\\u`, or six after `\\U`",
        );
        return false;
    }
    let mut depth = 0usize;
    let too_deep = file.text.bytes().position(|byte| {
        depth = match byte {
            b'{' | b'(' | b'[' => depth + 1,
            b'}' | b')' | b']' => depth.saturating_sub(1),
            _ => depth,
        };
        depth > DEEPEST_NESTING
    });
    if let Some(at) = too_deep {
        let message = format!("brackets nest more than {DEEPEST_NESTING} deep");
        report.error(
            file.place(at, 1),
            message,
            "close the brackets that are left open",
        );
    }
    too_deep.is_none()
}

fn syntax_error(file: &File, junk: &str, error: &ParserError, report: &mut Report) {
    let junk_start = file.at(junk).start;
    let tab = junk
        .match_indices('\t')
        .map(|(at, _)| junk_start + at)
        .find(|&at| {
            let place = file.place(at, 1);
            file.text[place.line_start()..at]
                .trim_start_matches(' ')
                .is_empty()
        });
    if let Some(at) = tab {
        return report.error(
            file.place(at, 1),
            "a tab can't indent Fluent",
            "indent with spaces",
        );
    }
    // The parser backs out of a faulty attribute, and then only knows that the message ends too soon.
    let is_vague = junk.trim_start().starts_with('.')
        || matches!(error.kind, ErrorKind::ExpectedMessageField { .. });
    let dot = junk
        .lines()
        .map(str::trim_start)
        .find(|line| line.starts_with('.'))
        .filter(|_| is_vague);
    if let Some(dot) = dot {
        const HEAD: &str = "a = a\n";
        let attribute = &junk[file.at(dot).start - junk_start + 1..];
        let as_message = format!("{HEAD}{attribute}");
        if let Err((_, errors)) = parser::parse(as_message.as_str())
            && let Some(inner) = errors.first()
        {
            let at = file.at(attribute).start + inner.pos.start.saturating_sub(HEAD.len());
            return explain(file, at, &inner.kind, report);
        }
    }
    explain(file, error.pos.start, &error.kind, report);
}

fn explain(file: &File, at: usize, kind: &ErrorKind, report: &mut Report) {
    // A fault at the very end belongs to the last line that has text.
    let place = file.place(at.min(file.text.trim_end().len()), 1);
    let help = match kind {
        ErrorKind::MissingDefaultVariant => "mark the last variant with `*`, as in `*[other]`",
        ErrorKind::MultipleDefaultVariants => "keep the `*` on one variant only",
        ErrorKind::ExpectedToken('}') => "close every `{` with `}`, on this line or the one above",
        ErrorKind::UnbalancedClosingBrace => "remove this `}`, or write `{ \"}\" }` to show one",
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::MissingValue => {
            "write the phrase after the `=`"
        }
        _ => {
            "write `name = text` from the first column, forms below it as `    .form = text`, and `{ $name }`"
        }
    };
    report.error(place, format!("invalid Fluent: {kind}"), help);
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
