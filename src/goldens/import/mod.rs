//! `phrases import`: drafts a bucket, English phrases and a golden for each tool of a list.

mod append;
mod english;
mod meaning;
mod text;
mod tools;
mod verbs;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use toolfold_compiler::Folder;
use toolfold_rules::{Bucket, tool_key};

use self::append::{appended, with_entries};
use self::meaning::Server;
use self::text::Drafted;
use self::tools::Tool;
use crate::grammar::{bucket_of, built_in_folder};
use crate::text::sanitize;
use crate::{Language, Phrasebook};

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
    let tools = tools::tools(list).map_err(|cause| format!("{list_name}: {cause}"))?;
    let server = Server {
        tools: &tools,
        language: &before,
    };
    let (mut seen, mut taken) = (BTreeSet::new(), taken_names(folder));
    // What only the precise style has words for still needs some.
    let needs_words =
        |tool: &&Tool| claim(tool, &before).is_none_or(|bucket| bucket.is_precise_only);
    let drafts: Vec<_> = tools
        .iter()
        .filter(needs_words)
        .filter(|tool| seen.insert(tool_key(&tool.name)))
        .map(|tool| Drafted {
            bucket: bucket_name(tool, &mut taken),
            tool,
            action: server.action(tool),
        })
        .collect();
    let mut draft = Draft {
        report: report(&tools, &drafts, &before),
        ..Draft::default()
    };
    if drafts.is_empty() {
        return Ok(draft);
    }

    let text = |path: &str| {
        String::from_utf8_lossy(files.get(path).map_or(&[], Vec::as_slice)).into_owned()
    };
    let entries: String = drafts.iter().map(Drafted::entry).collect();
    let messages: String = drafts.iter().map(Drafted::message).collect();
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
    for one in &drafts {
        draft
            .goldens
            .insert(format!("{}.yaml", one.bucket), one.golden(&after));
    }
    Ok(draft)
}

fn report(tools: &[Tool], drafts: &[Drafted<'_>], before: &Language) -> String {
    let mut text = match drafts.len() {
        0 => format!(
            "none of the {} tools is new; nothing was written",
            tools.len()
        ),
        new => format!(
            "{new} of {} tools are new. Edit their phrases, then run: toolfold phrases test GOLDENS --phrases DIR",
            tools.len()
        ),
    };
    let mut section = |heading: &str, rows: Vec<(&Tool, &str)>| {
        if !rows.is_empty() {
            let _ = write!(text, "\n\n{heading}");
        }
        for (tool, remark) in rows {
            let _ = write!(text, "\n  {}: {}", sanitize(&tool.name), sanitize(remark));
        }
    };
    let unsettled = drafts
        .iter()
        .filter_map(|one| Some((one.tool, one.action.as_ref().err()?.as_str())));
    section(
        "These only say `used …`, and are marked (review):",
        unsettled.collect(),
    );
    let built_in = |is_precise_only| {
        let claims = tools
            .iter()
            .filter_map(|tool| Some((tool, claim(tool, before)?)));
        claims
            .filter(|(_, bucket)| !bucket.is_own && bucket.is_precise_only == is_precise_only)
            .map(|(tool, bucket)| (tool, &*bucket.name))
            .collect()
    };
    section(
        "These keep the built-in words of a bucket, and have no draft:",
        built_in(false),
    );
    section(
        "These have built-in words in the precise style, in every locale. Their drafts replace those, unless you delete them:",
        built_in(true),
    );
    text
}

fn english_of(files: &BTreeMap<String, Vec<u8>>) -> Result<Language, String> {
    let book = Phrasebook::extended("phrases", files).map_err(|faults| faults.to_string())?;
    book.find("en")
        .ok_or_else(|| "there is no English".to_owned())
}

/// The bucket that has words for the tool already.
fn claim<'l>(tool: &Tool, language: &'l Language) -> Option<&'l Bucket> {
    let spellings = [tool.name.clone(), format!("mcp__server__{}", tool.name)];
    // An entry without conditions says best what the tool does.
    let class = |name| {
        language
            .class(name, &|_| false)
            .or_else(|| language.class(name, &|_| true))
    };
    let classes = spellings.iter().filter_map(|name| class(name));
    classes
        .map(bucket_of)
        .filter(|&bucket| bucket != crate::Bucket::Other as usize)
        .map(|bucket| language.bucket(bucket))
        .min_by_key(|bucket| bucket.is_precise_only)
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

fn bucket_name(tool: &Tool, taken: &mut BTreeSet<String>) -> String {
    let mut name = english::words(tool.own_name()).join("-");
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
