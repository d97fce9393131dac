//! What a result reports of its own call.

use toolfold_rules::{Class, Condition, List, Rules, Text, WordList};

use super::arguments::Arguments;
use super::result::{Layer, exit_code};
use crate::Bucket;
use crate::grammar::bucket_of;
use crate::json::Json;

const HTTP_ERRORS: std::ops::Range<i64> = 400..600;

/// Where a result says several of these, the later one holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Says {
    #[default]
    Nothing,
    Success,
    /// Something failed, which may be the call or the thing that it looked up.
    Doubt,
    Failure,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Report {
    pub says: Says,
    pub exit_code: Option<i64>,
}

pub(super) fn report(arguments: &Arguments<'_>, class: Class, changes_files: bool) -> Report {
    let bucket = bucket_of(class);
    let rule = arguments.language.bucket(bucket);
    let any_holds = |rules: &[List<Condition>]| {
        let mut rules = rules.iter();
        rules.any(|all| all.iter().all(|condition| arguments.meets(condition)))
    };
    let saying = |says| Report {
        says,
        exit_code: None,
    };
    if any_holds(rule.fails.as_ref().unwrap_or(&rule.also_fails)) {
        return saying(Says::Failure);
    }
    if arguments.call.output.is_none() {
        return saying(Says::Nothing);
    }
    if rule.fails.is_some() {
        return saying(Says::Success);
    }
    let has_exit_code = arguments.call.exit_code.is_some();
    // A patch that a shell applies is judged by its exit code, if it has one.
    let error_says = if changes_files && !has_exit_code {
        Says::Failure
    } else if rule.only_runs || rule.has_foreign_text || bucket == Bucket::Other as usize {
        Says::Nothing
    } else if rule.only_reads {
        Says::Doubt
    } else {
        Says::Failure
    };
    let context = Context {
        rules: arguments.language.rules(),
        has_exit_code,
        changes_files,
        error_says,
        has_foreign_text: rule.has_foreign_text,
    };
    let opened = arguments.result();
    let mut report = context.layer(&opened.outer);
    if opened.outer.is_text && rule.has_foreign_text {
        return report;
    }
    for layer in opened.structured.iter().chain(opened.texts.first()) {
        let inner = context.layer(layer);
        report.says = report.says.max(inner.says);
        report.exit_code = report.exit_code.or(inner.exit_code);
    }
    report
}

pub(super) fn reads_as_error(text: &str, rules: &Rules) -> bool {
    let line = first_line(text, rules);
    let is_start = |words: &Text| {
        let mut parts = words.split('*');
        let start = parts.next().unwrap_or_default();
        let rest = line
            .split_at_checked(start.len())
            .filter(|(given, _)| given.eq_ignore_ascii_case(start));
        rest.and_then(|(_, rest)| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
            .is_some()
    };
    let is_end = |words: &Text| text.trim_ascii_end().ends_with(&**words);
    rules.words(WordList::ErrorWords).iter().any(is_start)
        || rules.words(WordList::ErrorEnds).iter().any(is_end)
}

fn raises_doubt(text: &str, rules: &Rules) -> bool {
    // The space lets a word that needs one before it stand first.
    let line = format!(" {}", first_line(text, rules).to_ascii_lowercase());
    let has = |list| {
        rules
            .words(list)
            .iter()
            .any(|words| line.contains(&**words))
    };
    has(WordList::DoubtWords) && !has(WordList::SuccessWords)
}

fn first_line<'t>(text: &'t str, rules: &Rules) -> &'t str {
    let labels = rules.words(WordList::Labels);
    let unlabelled =
        |line: &'t str| match labels.iter().find_map(|label| line.strip_prefix(&**label)) {
            Some(rest) if rest.ends_with(':') => "",
            Some(rest) => rest.trim_ascii(),
            None => line,
        };
    let mut lines = text.split('\n').map(str::trim_ascii).map(unlabelled);
    lines.find(|line| !line.is_empty()).unwrap_or_default()
}

struct Context<'a> {
    rules: &'a Rules,
    has_exit_code: bool,
    changes_files: bool,
    /// What it means that a result looks like an error.
    error_says: Says,
    has_foreign_text: bool,
}

impl Context<'_> {
    fn claims_effect(&self) -> bool {
        self.error_says == Says::Failure
    }

    fn layer(&self, Layer { value, is_text }: &Layer<'_>) -> Report {
        if !value.is_object() {
            let says = match value.as_str() {
                Some(_) if self.error_says == Says::Nothing => Says::Nothing,
                Some(text) if reads_as_error(text, self.rules) => self.error_says,
                Some(text) if self.claims_effect() && raises_doubt(text, self.rules) => Says::Doubt,
                None if value.is_list() => Says::Success,
                _ => Says::Nothing,
            };
            return Report {
                says,
                exit_code: None,
            };
        }
        if *is_text && self.has_foreign_text {
            return self.foreign_object(value);
        }
        Report {
            says: self.object(value),
            exit_code: exit_code(value, self.rules),
        }
    }

    /// Other people's text may be any JSON, so only an envelope or a command's record counts.
    fn foreign_object(&self, object: &Json<'_>) -> Report {
        // With the format's own exit code, the text is all output.
        if self.has_exit_code {
            return Report::default();
        }
        let field = |keys| object.any(self.rules.words(keys));
        let has_failed = object.get("content").is_list() && field(WordList::ErrorFlag).is_true();
        let has_output = field(WordList::Streams).is_some() || field(WordList::Output).is_some();
        Report {
            says: if has_failed {
                Says::Failure
            } else {
                Says::Nothing
            },
            exit_code: exit_code(object, self.rules).filter(|_| has_output),
        }
    }

    fn object(&self, object: &Json<'_>) -> Says {
        let field = |keys| object.any(self.rules.words(keys));
        let lists = |list, word: &str| self.rules.words(list).iter().any(|listed| listed == word);
        let is_error_kind = |key: &str, value: &Json<'_>| {
            lists(WordList::Kind, key) && value.str().eq_ignore_ascii_case("error")
        };
        let is_only_an_error = || {
            object.fields().iter().all(|(key, value)| {
                !value.is_some()
                    || lists(WordList::Error, key)
                    || lists(WordList::BesideError, key)
                    || is_error_kind(key, value)
            })
        };
        let mut fields = object.fields().iter();
        let is_judged = self.error_says != Says::Nothing;
        let has_error = has_content(field(WordList::Error));
        let status = object.get("status");
        let has_failed_status = self
            .rules
            .words(WordList::FailedStatus)
            .iter()
            .any(|word| word.eq_ignore_ascii_case(status.str()));
        let mentions_error = has_error
            || has_content(field(WordList::ErrorLists))
            || status
                .integer()
                .is_some_and(|code| HTTP_ERRORS.contains(&code));
        if field(WordList::ErrorFlag).is_true()
            || matches!(field(WordList::SuccessFlag), Json::Bool(false))
            || has_error && is_only_an_error()
            || self.changes_files && has_failed_status
        {
            Says::Failure
        } else if is_judged && fields.any(|(key, value)| is_error_kind(key, value)) {
            self.error_says
        } else if is_judged && has_failed_status || self.claims_effect() && mentions_error {
            Says::Doubt
        } else if object.get("content").is_list()
            || field(WordList::SuccessFlag).is_true()
            || field(WordList::Record).is_some() && !has_error
        {
            Says::Success
        } else {
            Says::Nothing
        }
    }
}

fn has_content(value: &Json<'_>) -> bool {
    match value {
        Json::Bool(is_set) => *is_set,
        Json::Number(_) => value.integer() != Some(0),
        _ => !value.str().is_empty() || !value.fields().is_empty() || !value.items().is_empty(),
    }
}
