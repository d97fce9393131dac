//! What a call's title says: a name, and the arguments that tell the call from others.

use toolfold_rules::{Argument, Class};

use crate::grammar::say;
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::summary::facts::{Deed, Facts};
use crate::summary::names;
use crate::text::{one_line, path};
use crate::{Bucket, Role};

pub(super) struct Title {
    /// Safe to show.
    pub name: String,
    /// As given, with any line breaks and escapes.
    pub subject: String,
}

pub(super) fn title(arguments: &Arguments<'_>, facts: &Facts, cwd: Option<&str>) -> Title {
    let language = arguments.language;
    let text = |message| language.line(Role::Phrase, message).to_string();
    let targets = |show: &dyn Fn(&str) -> String| {
        let shown: Vec<_> = facts
            .acts
            .iter()
            .filter_map(|act| act.target.as_ref())
            .map(|target| show(target.spelling()))
            .collect();
        shown.join(&text(say::names_separator()))
    };
    let about = || arguments.get(Argument::Title).name().unwrap_or_default().to_owned();
    let mut name = one_line(&names::tool(&arguments.call.tool)).into_owned();
    let bucket = match facts.acts.first().map(|act| &act.deed) {
        Some(Deed::Plain { bucket, .. }) => Bucket::ALL.get(*bucket),
        _ => Some(&Bucket::Edit),
    };
    let subject = match bucket {
        _ if arguments.call.tool.starts_with("mcp__") => pairs(arguments),
        Some(Bucket::Command) => arguments
            .command()
            .map(|command| command.typed())
            .or(Some(about()).filter(|about| !about.is_empty()))
            .unwrap_or_else(|| pairs(arguments)),
        Some(Bucket::Read | Bucket::List | Bucket::Edit) => targets(&|spelling| path::shown(spelling, cwd)),
        Some(Bucket::Search) => targets(&str::to_owned),
        Some(Bucket::Fetch) => {
            name = text(say::title_fetch());
            let pages: Vec<_> =
                facts.acts.iter().filter_map(|act| Some(&*act.target.as_ref()?.key)).collect();
            pages.join(&text(say::names_separator()))
        }
        Some(Bucket::WebSearch) => {
            name = text(say::title_web_search());
            let query: String = arguments.all().get("query").name().map_or_else(about, Into::into);
            if query.is_empty() {
                query
            } else {
                language.line(Role::Phrase, say::title_quoted(&query)).to_string()
            }
        }
        Some(Bucket::Agent | Bucket::Skill | Bucket::Program) => match (targets(&str::to_owned), about()) {
            (target, _) if matches!(arguments.class(), Class::Message(_)) => target,
            (target, about) if target.is_empty() && about.is_empty() => pairs(arguments),
            (target, about) if target.is_empty() || about.is_empty() => target + &about,
            (target, about) => language.line(Role::Phrase, say::title_argument(&target, &about)).to_string(),
        },
        Some(Bucket::Todo) => arguments.all().get("subject").name().map_or_else(about, Into::into),
        Some(Bucket::Ask) => arguments
            .target(Bucket::Ask as usize)
            .items()
            .first()
            .map(|first| first.get("question").str())
            .unwrap_or_default()
            .to_owned(),
        _ => pairs(arguments),
    };
    Title { name, subject }
}

/// Each argument as `key: value`.
pub(super) fn each_argument(arguments: &Arguments<'_>, show: fn(&Json<'_>) -> String) -> Vec<String> {
    let pair = |(key, value): &(_, Json<'_>)| {
        let key: &std::borrow::Cow<'_, str> = key;
        arguments.language.line(Role::Phrase, say::title_argument(key, &show(value))).to_string()
    };
    arguments.all().fields().iter().map(pair).collect()
}

fn pairs(arguments: &Arguments<'_>) -> String {
    match arguments.bare().filter(|text| !text.trim_start().starts_with('{')) {
        Some(free_form) => free_form.to_owned(),
        None => each_argument(arguments, |value| value.to_string())
            .join(arguments.language.line(Role::Phrase, say::names_separator()).as_str()),
    }
}
