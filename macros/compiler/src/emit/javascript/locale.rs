//! One locale's module: a function for each message, and the plural and number rules that those need.

use toolfold_rules::{Form, Named, Numbers, Show};

use super::syntax::{array, camel_case, object, parameter, string, strings};
use crate::checked::{
    Case, Category, Grammar, Kind, Message, Part, Phrase, Plurals, Relation, Select,
};
use crate::declare::stand_in;

/// The rest are for keys, hints and rows, which a page doesn't have.
pub(super) fn is_plain_for_web(message: &Message) -> bool {
    const TERMINAL_ONLY: &[&str] = &[
        "run-",
        "hint-",
        "footer-",
        "keys-",
        "plain-prompt",
        "plain-reply",
        "plain-call",
        "plain-result",
        "plain-thinking",
        "plain-notice",
        "review-",
        "export-",
        "question-keys",
        "question-ask",
        "question-invalid",
        "question-header",
        "question-number",
        "question-description",
        "clock",
        "date-time",
        "language-name",
        "call-more-",
        "call-cut",
        "call-number",
        "turn-done-",
        "approval-reason",
        "approval-question",
        "call-running-for",
        "duration-tenths",
    ];
    message.form.is_none()
        && !TERMINAL_ONLY
            .iter()
            .any(|start| message.name.starts_with(start))
}

pub(super) fn module(grammar: &Grammar, index: usize) -> String {
    let locale = &grammar.rules.locales[index];
    let mut emitter = Emitter::default();
    let (mut messages, mut labels) = (Vec::new(), Vec::new());
    let mut forms = vec![Vec::<(Form, String)>::new(); grammar.rules.buckets.len()];
    for (message, phrase) in grammar.messages.iter().zip(&grammar.translations[index]) {
        let Some((bucket, form)) = message.form else {
            if is_plain_for_web(message) {
                let parameters: Vec<_> = (0..message.variables.len())
                    .map(|at| variable(message, at))
                    .collect();
                let body = emitter.parts(&phrase.parts, message, phrase);
                messages.push((
                    camel_case(&message.name),
                    format!("({}) => {body}", parameters.join(", ")),
                ));
            }
            continue;
        };
        if let Some(key) = message.labelled() {
            let bucket = &grammar.rules.buckets[bucket].name;
            labels.push((
                format!("{bucket}.{key}"),
                emitter.parts(&phrase.parts, message, phrase),
            ));
            continue;
        }
        let has = |form| locale.forms[bucket].has(form);
        if locale.forms[bucket].is_worded() && (has(form) || !message.is_optional) {
            let function = format!(
                "(count, name, values, second) => {}",
                emitter.parts(&phrase.parts, message, phrase)
            );
            // The runtime takes the single form for a file bucket's list that isn't there.
            let is_file_list = form.name().ends_with("list")
                && grammar.rules.buckets[bucket].show == Show::Basename;
            if !is_file_list
                || !forms[bucket]
                    .iter()
                    .any(|(other, same)| Some(*other) == stand_in(form) && *same == function)
            {
                forms[bucket].push((form, function));
            }
        }
    }
    let buckets = grammar
        .rules
        .buckets
        .iter()
        .zip(forms)
        .filter(|(_, forms)| !forms.is_empty())
        .map(|(bucket, forms)| {
            (
                &bucket.name,
                object(
                    forms
                        .into_iter()
                        .map(|(form, function)| (camel_case(form.name()), function)),
                ),
            )
        });
    let language = object([
        ("tag", string(&locale.tag)),
        (
            "dir",
            string(if locale.right_to_left { "rtl" } else { "ltr" }),
        ),
        ("rules", "rules".to_owned()),
        (
            "capitals",
            array(
                locale
                    .capitals
                    .iter()
                    .map(|(small, capital)| strings([small, capital])),
            ),
        ),
        (
            "namedResults",
            strings(
                locale
                    .named_results
                    .iter()
                    .map(|&bucket| &grammar.rules.buckets[bucket].name),
            ),
        ),
        (
            "english",
            strings(
                locale
                    .english
                    .iter()
                    .map(|&bucket| &grammar.rules.buckets[bucket].name),
            ),
        ),
        ("messages", object(messages)),
        ("forms", object(buckets)),
        ("labels", object(labels)),
    ]);
    let helpers = emitter
        .helpers
        .iter()
        .enumerate()
        .map(|(index, code)| format!("const helper{index} = {code};\n"));
    format!(
        "import rules from \"./rules.js\";\n{}export default {language};",
        helpers.collect::<String>()
    )
}

/// The expression for a variable. All forms take the same parameters.
fn variable(message: &Message, index: usize) -> String {
    let variable = &message.variables[index];
    match variable.kind {
        Kind::NumberValue(index) | Kind::TextValue(index) => format!("values[{index}]"),
        Kind::Text if message.form.is_some() && variable.name == "first" => "name".to_owned(),
        _ => parameter(variable),
    }
}

/// It collects the functions that the phrases turn out to need.
#[derive(Default)]
struct Emitter {
    helpers: Vec<String>,
}

impl Emitter {
    fn call(&mut self, helper: String, argument: &str) -> String {
        let index = self
            .helpers
            .iter()
            .position(|known| *known == helper)
            .unwrap_or(self.helpers.len());
        if index == self.helpers.len() {
            self.helpers.push(helper);
        }
        format!("helper{index}({argument})")
    }

    fn parts(&mut self, parts: &[Part], message: &Message, phrase: &Phrase) -> String {
        let mut pieces = Vec::new();
        for part in parts {
            pieces.push(match part {
                Part::Text(text) => string(text),
                Part::Select(select) => self.select(select, message, phrase),
                Part::Variable(index) => {
                    match (message.variables[*index].kind, variable(message, *index)) {
                        (Kind::Count | Kind::NumberValue(_), name) => {
                            self.call(number_function(&phrase.numbers), &name)
                        }
                        (Kind::Figure, name) => format!("String({name})"),
                        (Kind::Digits, name) => name + &to_own_digits(phrase.numbers.zero),
                        (Kind::Text | Kind::TextValue(_), name) => name,
                    }
                }
            });
        }
        if pieces.len() == 1 {
            pieces.remove(0)
        } else {
            array(pieces)
        }
    }

    fn select(&mut self, select: &Select, message: &Message, phrase: &Phrase) -> String {
        const TEXT: &str =
            "(piece) => [piece].flat(Infinity).map((part) => part?.text ?? part).join(\"\")";
        const STARTS: &str =
            "(text, starts) => starts.some((start) => text.toLowerCase().startsWith(start))";
        let mut name = variable(message, select.on);
        if message.variables[select.on].kind == Kind::Digits {
            name = format!("Number({name})");
        }
        let mut code = String::new();
        for (index, (case, parts)) in select.variants.iter().enumerate() {
            if index == select.default && index + 1 == select.variants.len() {
                break;
            }
            let test = match case {
                Case::Exact(exact) => format!("{name} === {exact}"),
                Case::Category(category) => format!(
                    "{} === {}",
                    self.call(plural_function(&phrase.plurals), &name),
                    *category as u8
                ),
                Case::Word(word) => {
                    format!("{} === {}", self.call(TEXT.to_owned(), &name), string(word))
                }
                Case::Starts { with, except } => {
                    let text = self.call(TEXT.to_owned(), &name);
                    let [with, except] = [with, except].map(|starts| {
                        let starts = strings(starts.split_whitespace());
                        self.call(STARTS.to_owned(), &format!("{text}, {starts}"))
                    });
                    format!("{with} && !{except}")
                }
                Case::Unknown => format!("{name} === undefined"),
            };
            let is_category = matches!(case, Case::Category(_));
            let may_be_unknown = is_category && message.variables[select.on].kind.may_be_unknown();
            let guard = if may_be_unknown {
                format!("{name} !== undefined && ")
            } else {
                String::new()
            };
            code += &format!("{guard}{test} ? {} : ", self.parts(parts, message, phrase));
        }
        format!(
            "({code}{})",
            self.parts(&select.variants[select.default].1, message, phrase)
        )
    }
}

fn plural_function(plurals: &Plurals) -> String {
    let mut code = String::from("(n) => ");
    for (category, alternatives) in plurals
        .rules
        .iter()
        .filter(|(_, alternatives)| !alternatives.is_empty())
    {
        let all = |relations: &Vec<Relation>| {
            relations.iter().fold("true".to_owned(), |code, one| {
                format!("{code} && {}", relation(one))
            })
        };
        code += &format!(
            "{} ? {} : ",
            alternatives
                .iter()
                .map(all)
                .collect::<Vec<_>>()
                .join(" || "),
            *category as u8
        );
    }
    format!("{code}{}", Category::Other as u8)
}

fn relation(relation: &Relation) -> String {
    let n = relation
        .modulus
        .map_or("n".to_owned(), |modulus| format!("n % {modulus}"));
    let range = |&(low, high): &(u64, u64)| {
        if low == high {
            format!("{n} === {low}")
        } else {
            format!("{n} >= {low} && {n} <= {high}")
        }
    };
    let ranges: Vec<_> = relation.ranges.iter().map(range).collect();
    format!(
        "{}({})",
        if relation.within { "" } else { "!" },
        ranges.join(" || ")
    )
}

fn number_function(
    Numbers {
        zero,
        separator,
        groups: (last, others),
        least_grouped,
    }: &Numbers,
) -> String {
    let grouped = format!(
        "String(n).replace(/\\B(?=(\\d{{{others}}})*\\d{{{last}}}$)/g, {})",
        string(separator)
    );
    let digits = to_own_digits(*zero);
    format!("(n) => (n < {least_grouped} ? String(n) : {grouped}){digits}")
}

/// What follows a string to turn its digits into the locale's.
fn to_own_digits(zero: char) -> String {
    match u32::from(zero) {
        0x30 => String::new(),
        zero => {
            format!(".replace(/\\d/g, (digit) => String.fromCodePoint({zero} + Number(digit)))")
        }
    }
}
