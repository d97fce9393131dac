//! A result as text: MCP envelopes opened, and listings, git output and messages laid out.

use std::borrow::Cow;

use toolfold_rules::{Argument, Class, View};

use super::card::Body;
use crate::grammar::{Message, say};
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::summary::result::printed;
use crate::text::width::columns;
use crate::{Bucket, Language, Line, Output, Role};

/// A successful call's result, if it has one.
pub(super) fn laid_out<'c>(arguments: &Arguments<'c>, class: Class) -> Option<Body<'c>> {
    let (language, view) = (arguments.language, arguments.view());
    let special = |result: &Json<'_>| match view {
        _ if class == Class::Bucket(Bucket::List as usize) => {
            listing(result, language).map(plain_list)
        }
        _ if matches!(class, Class::Message(_)) => Some(Body::text(message(arguments, result))),
        Some(View::GitStatus) => git_status(result, language).map(plain_list),
        Some(View::Agents) => agents(result).map(plain_list),
        Some(View::GitDiff) => result.get("diff").as_str().map(git_diff),
        _ => None,
    };
    let special = match arguments.call.output.as_ref()? {
        Output::Json(_) => special(arguments.structured()),
        Output::Text(text) => special(&Json::Str(Cow::Borrowed(text))),
    };
    Some(special.unwrap_or_else(|| match plain(arguments) {
        text if view == Some(View::GitDiff) => git_diff(&text),
        text => Body::text(text),
    }))
}

/// Any call's result, without its envelope.
pub(super) fn plain<'c>(arguments: &Arguments<'c>) -> Cow<'c, str> {
    let text = arguments.call.output_text();
    let result = arguments.structured();
    let printed = || printed(result, arguments.language.rules());
    let inner = match arguments.call.output {
        Some(Output::Json(_)) => printed().or_else(|| opened(result, arguments.language)),
        _ => None,
    };
    inner.map_or(text.into(), Cow::Owned)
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

fn opened(result: &Json<'_>, language: &Language) -> Option<String> {
    let content = if result.is_list() {
        result
    } else {
        result.get("content")
    };
    let blocks = content
        .items()
        .iter()
        .map(|block| content_block(block, language))
        .collect::<Option<Vec<_>>>()?;
    let structured = result.any(&["structuredContent", "structured_content"]);
    match result.as_str() {
        Some(text) => Some(text.to_owned()),
        None if blocks.is_empty() && structured.is_some() => Some(structured.to_string()),
        None if blocks.is_empty() && !result.get("content").is_list() => None,
        None => Some(blocks.join("\n")),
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
        .get("mimeType")
        .as_str()
        .unwrap_or(block.get("source").get("media_type").str());
    Some(match block.get("type").as_str()? {
        "text" | "input_text" | "output_text" => block.get("text").as_str()?.to_owned(),
        "image" | "input_image" => note(say::result_image(), media_type),
        "audio" => note(say::result_audio(), media_type),
        "document" => note(say::result_binary(), media_type),
        "resource_link" => joined(&[block.any(&["name", "title"]).str(), block.get("uri").str()]),
        "web_search_result" => joined(&[block.get("title").str(), block.get("url").str()]),
        "resource" => resource.get("text").as_str().map_or_else(
            || note(say::result_binary(), resource.get("uri").str()),
            str::to_owned,
        ),
        _ => return None,
    })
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
    let state = |code: &str| {
        let message = match code.trim() {
            "??" | "untracked" => say::git_untracked(),
            "DD" | "AA" | "UU" | "AU" | "UA" | "DU" | "UD" | "conflicted" => say::git_conflicted(),
            "A" | "AM" | "C" | "added" => say::git_added(),
            "D" | "MD" | "AD" | "deleted" => say::git_deleted(),
            "R" | "RM" | "renamed" => say::git_renamed(),
            "M" | "MM" | "T" | "modified" => say::git_modified(),
            other => return other.to_owned(),
        };
        words(language, message)
    };
    let rows: Vec<_> = files
        .into_iter()
        .map(|(code, path)| vec![state(code), path.to_owned()])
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

fn message(arguments: &Arguments<'_>, result: &Json<'_>) -> String {
    let language = arguments.language;
    let delivery = match result.any(&["delivered", "success"]) {
        Json::Bool(true) => words(language, say::message_delivered()),
        Json::Bool(false) => words(language, say::message_undelivered()),
        _ => result
            .get("status")
            .as_str()
            .map_or_else(|| plain(arguments).into_owned(), str::to_owned),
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
