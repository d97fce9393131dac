//! A result as text: content blocks, listings, git output and messages laid out.

use std::borrow::Cow;

use toolfold_rules::{Argument, Class, View, WordList};

use super::card::Body;
use super::encoded::{git_path, with_letters, without_images};
use crate::grammar::{Message, bucket_of, say};
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::summary::result::{Opened, printed};
use crate::text::width::columns;
use crate::{Bucket, Language, Line, Output, Role};

/// A successful call's result, if it has one.
pub(super) fn laid_out<'c>(arguments: &Arguments<'c>, class: Class) -> Option<Body<'c>> {
    let (language, view) = (arguments.language, arguments.view());
    let special = |result: &Json<'_>| match view {
        _ if class == Class::Bucket(Bucket::List as usize) => {
            listing(result, language).map(plain_list)
        }
        _ if class == Class::Bucket(Bucket::Ask as usize) => answers(arguments).map(plain_list),
        _ if matches!(class, Class::Message(_)) => Some(Body::text(message(arguments, class))),
        Some(View::GitStatus) => git_status(result, language).map(plain_list),
        Some(View::Agents) => agents(result).map(plain_list),
        Some(View::GitDiff) => result.get("diff").as_str().map(git_diff),
        _ => None,
    };
    let special = match arguments.call.output.as_ref()? {
        Output::Json(_) => special(arguments.result().value()),
        Output::Text(text) => special(&Json::Str(Cow::Borrowed(text))),
    };
    Some(special.unwrap_or_else(|| match plain(arguments, class) {
        text if view == Some(View::GitDiff) => git_diff(&text),
        text => Body::text(text),
    }))
}

/// Any call's result, without its envelope.
pub(super) fn plain<'c>(arguments: &Arguments<'c>, class: Class) -> Cow<'c, str> {
    without_images(opened(arguments, class), arguments.language)
}

fn opened<'c>(arguments: &Arguments<'c>, class: Class) -> Cow<'c, str> {
    let (language, text) = (arguments.language, arguments.call.output_text());
    let is_text = !matches!(arguments.call.output, Some(Output::Json(_)));
    // Other people's text stays as it is, even if it is JSON.
    if is_text && language.bucket(bucket_of(class)).has_foreign_text {
        return text.into();
    }
    let result = arguments.result().value();
    if let Some(text) = arguments.result().outer_text().filter(|_| !is_text) {
        return text.to_owned().into();
    }
    let printed = if is_text {
        None
    } else {
        printed(result, language.rules())
    };
    match printed {
        Some(printed) => printed.into(),
        None => {
            with_letters(content_text(arguments.result(), language).map_or(text.into(), Cow::Owned))
        }
    }
}

/// Each question with its answer, where the result has them by the questions' ids or texts.
fn answers(arguments: &Arguments<'_>) -> Option<Vec<String>> {
    let (language, given) = (
        arguments.language,
        arguments.result().value().get("answers"),
    );
    let mut rows = Vec::new();
    for entry in arguments.target(Bucket::Ask as usize).items() {
        let question = arguments.of_entry(entry, Argument::Question).str();
        let answer = given.any(&[entry.get("id").str(), question]);
        let chosen: Vec<_> = answer
            .get("answers")
            .or(answer)
            .each()
            .iter()
            .map(Json::as_str)
            .collect::<Option<_>>()?;
        chosen.first()?;
        rows.push(words(
            language,
            say::title_argument(
                question,
                &chosen.join(&words(language, say::title_separator())),
            ),
        ));
    }
    (!rows.is_empty()).then_some(rows)
}

fn plain_list(lines: Vec<String>) -> Body<'static> {
    if lines.is_empty() {
        return Body::text("");
    }
    Body::List {
        lines: lines
            .iter()
            .map(|line| Line::of(Role::Text, line))
            .collect(),
    }
}

fn git_diff(diff: &str) -> Body<'static> {
    if diff.trim().is_empty() {
        return Body::text("");
    }
    let role = |line: &str| match line.as_bytes() {
        [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] | [b'@', ..] => Role::Muted,
        [b'+', ..] => Role::Added,
        [b'-', ..] => Role::Removed,
        _ => Role::Text,
    };
    Body::List {
        lines: diff
            .trim_end()
            .lines()
            .map(|line| Line::of(role(line), line))
            .collect(),
    }
}

fn words(language: &Language, message: Message<'_>) -> String {
    language.words.text(message)
}

/// What an envelope holds, as text. `None` for a result that is no envelope.
fn content_text(result: &Opened<'_>, language: &Language) -> Option<String> {
    let blocks = result.blocks().items().iter();
    let texts = blocks
        .map(|block| content_block(block, language))
        .collect::<Option<Vec<_>>>()?;
    match result.structured_content() {
        _ if !texts.is_empty() => Some(texts.join("\n")),
        Some(content) => Some(
            content
                .as_str()
                .map_or_else(|| content.to_string(), Into::into),
        ),
        None => result.value().get("content").is_list().then(String::new),
    }
}

/// `None` for what is no content block, so that the result is shown as it is.
fn content_block(block: &Json<'_>, language: &Language) -> Option<String> {
    let resource = block.get("resource");
    let joined = |parts: &[&str]| {
        parts
            .iter()
            .copied()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let note = |message, about: &str| joined(&[&words(language, message), about]);
    let media_type = block
        .any(&["mimeType", "mediaType"])
        .as_str()
        .unwrap_or(block.get("source").get("media_type").str());
    let is = |list| {
        language
            .rules()
            .words(list)
            .iter()
            .any(|kind| kind == block.get("type").str())
    };
    if is(WordList::TextBlocks) {
        block.get("text").as_str().map(str::to_owned)
    } else if is(WordList::ImageBlocks)
        || is(WordList::BinaryBlocks) && media_type.starts_with("image/")
    {
        Some(note(say::result_image(), media_type))
    } else if is(WordList::AudioBlocks) {
        Some(note(say::result_audio(), media_type))
    } else if is(WordList::BinaryBlocks) {
        Some(note(say::result_binary(), media_type))
    } else if is(WordList::LinkBlocks) {
        Some(joined(&[
            block.any(&["name", "title"]).str(),
            block.any(&["uri", "url"]).str(),
        ]))
    } else if is(WordList::ResourceBlocks) {
        let text = resource.get("text").as_str().map(str::to_owned);
        Some(text.unwrap_or_else(|| note(say::result_binary(), resource.get("uri").str())))
    } else {
        None
    }
}

/// The list under `key`, or the result itself if it is one.
fn list<'j, 'a>(result: &'j Json<'a>, key: &str) -> Option<&'j [Json<'a>]> {
    [result, result.get(key)]
        .into_iter()
        .find(|value| value.is_list())
        .map(Json::items)
}

fn listing(result: &Json<'_>, language: &Language) -> Option<Vec<String>> {
    let entry = |entry: &Json<'_>| {
        let name = entry.as_str().or(entry.get("name").as_str())?;
        let is_folder =
            entry.get("is_dir").is_true() || matches!(entry.get("type").str(), "dir" | "directory");
        Some(if is_folder {
            format!("{}/", name.trim_end_matches('/'))
        } else {
            name.to_owned()
        })
    };
    let entries: Vec<_> = match result.as_str() {
        Some(text) => text.trim().is_empty().then(Vec::new)?,
        None => list(result, "entries")?
            .iter()
            .map(entry)
            .collect::<Option<_>>()?,
    };
    Some(if entries.is_empty() {
        vec![words(language, say::result_empty_directory())]
    } else {
        entries
    })
}

fn git_status(result: &Json<'_>, language: &Language) -> Option<Vec<String>> {
    fn porcelain(line: &str) -> Option<(&str, &str)> {
        let (code, path) = line
            .split_at_checked(2)
            .filter(|(code, _)| code.bytes().all(|letter| b" ?MTADRCU".contains(&letter)))?;
        Some((code, path.strip_prefix(' ')?))
    }
    let files: Vec<_> = match result.as_str() {
        Some(text) => text
            .lines()
            .filter(|line| !line.starts_with("## "))
            .map(porcelain)
            .collect::<Option<_>>()?,
        None => list(result, "files")?
            .iter()
            .map(|file| file.get("status").as_str().zip(file.get("path").as_str()))
            .collect::<Option<_>>()?,
    };
    let states = [
        (WordList::Untracked, say::git_untracked()),
        (WordList::Conflicted, say::git_conflicted()),
        (WordList::Added, say::git_added()),
        (WordList::Deleted, say::git_deleted()),
        (WordList::Renamed, say::git_renamed()),
        (WordList::Modified, say::git_modified()),
    ];
    let state = |code: &str| {
        let has_code = |list| {
            language
                .rules()
                .words(list)
                .iter()
                .any(|known| known == code.trim())
        };
        let found = states.iter().find(|(list, _)| has_code(*list));
        found.map_or(code.trim().to_owned(), |(_, message)| {
            words(language, *message)
        })
    };
    let rows: Vec<_> = files
        .into_iter()
        .map(|(code, path)| {
            let paths: Vec<_> = path.split(" -> ").map(git_path).collect();
            vec![state(code), paths.join(" -> ")]
        })
        .collect();
    Some(if rows.is_empty() {
        vec![words(language, say::git_clean())]
    } else {
        table(&rows)
    })
}

fn agents(result: &Json<'_>) -> Option<Vec<String>> {
    let row = |agent: &Json<'_>| {
        let cells = [
            agent.get("name").as_str()?,
            agent.get("type").str(),
            agent.any(&["state", "status"]).str(),
        ];
        Some(cells.map(str::to_owned).to_vec())
    };
    Some(table(
        &list(result, "agents")?
            .iter()
            .map(row)
            .collect::<Option<Vec<_>>>()?,
    ))
}

/// Whom a message was for, how its delivery went, and its text.
pub(super) fn message(arguments: &Arguments<'_>, class: Class) -> String {
    let (language, result) = (arguments.language, arguments.result().value());
    let delivery = match result.any(&["delivered", "success"]) {
        Json::Bool(false) => words(language, say::message_undelivered()),
        Json::Bool(true) => words(language, say::message_delivered()),
        _ => result
            .get("status")
            .as_str()
            .map_or_else(|| plain(arguments, class).into_owned(), str::to_owned),
    };
    let recipient = arguments
        .get(Argument::Recipient)
        .name()
        .map(|name| words(language, say::message_to(name)));
    let head: Vec<_> = recipient
        .into_iter()
        .chain([delivery])
        .filter(|part| !part.is_empty())
        .collect();
    format!(
        "{}\n{}",
        head.join(&words(language, say::line_note_separator())),
        arguments.get(Argument::Body).str()
    )
}

fn table(rows: &[Vec<String>]) -> Vec<String> {
    const WIDEST_COLUMN: usize = 40;
    columns(rows, WIDEST_COLUMN)
}
