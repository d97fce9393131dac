//! `phrases import`: drafts a bucket, English phrases and a golden for each tool of a list.

mod english;
mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use toolfold_compiler::Folder;
use toolfold_rules::tool_key;

use self::tools::Tool;
use crate::grammar::built_in_folder;
use crate::{Call, Language, Phrasebook, Status, summarize};

const BUCKETS: &str = "buckets.yaml";
const ENGLISH: &str = "en/summary.ftl";

/// The new text of each file, by its path in the phrase folder or among the goldens.
#[derive(Debug, Default)]
pub struct Draft {
    /// The old text of each is in it, unchanged.
    pub phrases: BTreeMap<String, String>,
    /// One for each new bucket.
    pub goldens: BTreeMap<String, String>,
    /// What to tell the user.
    pub report: String,
}

/// `list` is the content of the file named `list_name`, and `folder` the application's phrases, which may be none.
pub fn draft(list: &[u8], list_name: &str, folder: &Folder) -> Result<Draft, String> {
    let mut files: BTreeMap<_, _> = folder
        .files
        .iter()
        .map(|file| (file.path.clone(), file.bytes.to_vec()))
        .collect();
    let before =
        english_of(&files).map_err(|faults| format!("mend these errors first\n\n{faults}"))?;
    let mut tools = tools::tools(list, &before).map_err(|cause| format!("{list_name}: {cause}"))?;
    let (total, mut seen) = (tools.len(), BTreeSet::new());
    tools.retain(|tool| !is_claimed(&tool.name, &before) && seen.insert(tool_key(&tool.name)));
    let mut draft = Draft {
        report: format!(
            "{} of {total} tools are new. Edit their phrases, then run: toolfold phrases test",
            tools.len()
        ),
        ..Draft::default()
    };
    if tools.is_empty() {
        draft.report = format!("none of the {total} tools is new; nothing was written");
        return Ok(draft);
    }

    let mut taken = taken_names(folder);
    let named: Vec<_> = tools
        .iter()
        .map(|tool| (bucket_name(&tool.name, &mut taken), tool))
        .collect();
    let text = |path: &str| {
        String::from_utf8_lossy(files.get(path).map_or(&[], Vec::as_slice)).into_owned()
    };
    let entries: String = named.iter().map(|(name, tool)| entry(name, tool)).collect();
    let messages: String = named
        .iter()
        .map(|(name, tool)| message(name, tool))
        .collect();
    draft
        .phrases
        .insert(BUCKETS.to_owned(), with_entries(&text(BUCKETS), &entries));
    draft
        .phrases
        .insert(ENGLISH.to_owned(), appended(&text(ENGLISH), &messages));
    for (path, text) in &draft.phrases {
        files.insert(path.clone(), text.clone().into_bytes());
    }
    let after = english_of(&files)
        .map_err(|faults| format!("the new buckets don't fit into the folder as it is laid out; nothing was written\n\n{faults}"))?;
    for (name, tool) in &named {
        draft
            .goldens
            .insert(format!("{name}.yaml"), golden(tool, &after));
    }
    Ok(draft)
}

fn english_of(files: &BTreeMap<String, Vec<u8>>) -> Result<Language, String> {
    let book = Phrasebook::extended("phrases", files).map_err(|faults| faults.to_string())?;
    book.find("en")
        .ok_or_else(|| "there is no English".to_owned())
}

/// What only the precise style has words for still needs some.
fn is_claimed(tool: &str, language: &Language) -> bool {
    let spellings = [tool.to_owned(), format!("mcp__server__{tool}")];
    let mut classes = spellings
        .iter()
        .filter_map(|name| language.class(name, &|_| true));
    classes.any(|class| {
        !language
            .bucket(crate::grammar::bucket_of(class))
            .is_precise_only
    })
}

/// The keys of all that starts a line of a phrase file, which covers every bucket and message.
fn taken_names(folder: &Folder) -> BTreeSet<String> {
    let built_in = built_in_folder();
    let files = built_in.locale_files("en").chain(folder.locale_files("en"));
    let lines = files.flat_map(|file| file.text.lines());
    lines
        .filter_map(|line| line.split_once('='))
        .map(|(id, _)| tool_key(id.trim()))
        .chain(["self".to_owned()])
        .collect()
}

fn bucket_name(tool: &str, taken: &mut BTreeSet<String>) -> String {
    let mut name = english::words(without_server(tool)).join("-");
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        name = format!("tool-{name}").trim_end_matches('-').to_owned();
    }
    let mut candidates = (1..).map(|number| {
        if number == 1 {
            name.clone()
        } else {
            format!("{name}-{number}")
        }
    });
    candidates
        .find(|name| taken.insert(tool_key(name)))
        .unwrap_or_default()
}

fn without_server(tool: &str) -> &str {
    tool.strip_prefix("mcp__")
        .and_then(|rest| rest.split_once("__"))
        .map_or(tool, |(_, own)| own)
}

/// As YAML, which takes JSON's strings.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn entry(name: &str, tool: &Tool) -> String {
    let server = if tool.name.starts_with("mcp__") {
        ""
    } else {
        "mcp__*__"
    };
    let about = match &tool.target {
        Some(target) => format!(
            "target: {{ from: [{}], show: {} }}",
            quoted(&target.key),
            target.show
        ),
        None => "count: none".to_owned(),
    };
    format!(
        "{name}:\n  tools: [{}]\n  {about}\n  fallback: other\n",
        quoted(&format!("{server}{}", tool.name))
    )
}

fn message(name: &str, tool: &Tool) -> String {
    let phrases = english::phrases(&english::words(without_server(&tool.name)));
    let (form, target) = if tool.target.is_some() {
        ("single", " { $name }")
    } else {
        ("count", "")
    };
    let mut text = format!("\n{name} =\n");
    for (tense, phrase) in [
        ("past", phrases.past),
        ("progressive", phrases.progressive),
        ("attempt", phrases.attempt),
    ] {
        let _ = writeln!(text, "    .{tense}-{form} = {phrase}{target}");
    }
    text
}

/// The entries go at the end of `buckets`, indented as those that are there.
fn with_entries(yaml: &str, entries: &str) -> String {
    let indented = |indent: &str| {
        entries
            .lines()
            .map(|line| format!("{indent}{line}\n"))
            .collect::<String>()
    };
    let mut lines = yaml.split_inclusive('\n');
    let mut end = 0;
    let is_found = lines.any(|line| {
        end += line.len();
        line.trim_start_matches('\u{feff}').starts_with("buckets:")
    });
    if !is_found {
        let version = if yaml.trim().is_empty() {
            "version: 1\n"
        } else {
            ""
        };
        return appended(yaml, &format!("{version}\nbuckets:\n{}", indented("  ")));
    }
    let (mut at, mut indent) = (end, None);
    for line in lines {
        at += line.len();
        let content = line.trim_start();
        if content.is_empty() || content.starts_with('#') {
            continue;
        }
        if content.len() == line.len() {
            break;
        }
        indent.get_or_insert(&line[..line.len() - content.len()]);
        end = at;
    }
    appended(&yaml[..end], &indented(indent.unwrap_or("  "))) + &yaml[end..]
}

/// The addition starts a line, and takes the text's own line endings.
fn appended(text: &str, addition: &str) -> String {
    if text.is_empty() {
        return addition.trim_start_matches('\n').to_owned();
    }
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = if text.ends_with('\n') { "" } else { newline };
    [text, gap, &addition.replace('\n', newline)].concat()
}

/// One call that succeeds, one that runs, and one that is refused.
fn golden(tool: &Tool, language: &Language) -> String {
    let input = tool
        .target
        .as_ref()
        .map(|target| format!("{}: {}", quoted(&target.key), quoted(target.sample)));
    let input = format!("{{{}}}", input.unwrap_or_default());
    let block = format!("{{type: tool, tool: {}, input: {input}", quoted(&tool.name));
    let mut text = format!(
        "turns:\n  - blocks: [{block}}}]\n  - blocks: [{block}, outcome: cancelled}}]\n  - active: true\n    runningIds: [a]\n    blocks: [{block}, tool_call_id: a}}]\ntext:\n  en: |2\n"
    );
    for status in [Status::Succeeded, Status::Cancelled, Status::Running] {
        let call = Call::new(tool.name.as_str())
            .with_input(input.as_str())
            .with_status(status);
        let _ = writeln!(text, "    {}", summarize(&[call], language));
    }
    text
}
