//! One ACP tool call, which its updates describe a few fields at a time.

use super::terminal::Terminal;
use crate::diff::script::recorded_figures;
use crate::json::Json;
use crate::read::status::status_of;
use crate::read::{anthropic, claude, content, gemini, opencode};
use crate::{Call, Cancellation, Change, Input, Map, Op, Output, Status};

#[derive(Default)]
pub(super) struct ToolCall {
    pub chunks: usize,
    /// The id of the terminal that it shows.
    pub terminal: Option<String>,
    /// The agent then says that it failed.
    pub cancellation: Option<Cancellation>,
    name: String,
    title: String,
    kind: String,
    status: Option<Status>,
    /// It comes from Claude's adapter, which says of every Write that the file is new.
    is_claude: bool,
    is_qwen: bool,
    input: Option<String>,
    location: Option<String>,
    text: String,
    /// The JSON of each content block that is not text.
    attachments: Vec<String>,
    changes: Vec<Change<'static>>,
    /// Claude's own record of the change, which beats the adapter's.
    exact_change: Option<Change<'static>>,
    /// A call that holds only what `rawOutput` says.
    raw: Call<'static>,
}

impl ToolCall {
    pub fn may_be_agent(&self) -> bool {
        matches!(&*self.kind, "" | "other" | "think")
    }

    pub fn update(&mut self, update: &Json<'_>) {
        let meta = update.get("_meta");
        let claude = meta.get("claudeCode");
        let names = [
            claude.get("toolName"),
            meta.get("x.ai/tool").get("name"),
            meta.get("toolName"),
            update.get("name"),
        ];
        let fields = [
            (&mut self.name, names.into_iter().find_map(Json::as_str)),
            (&mut self.title, update.get("title").as_str()),
            (
                &mut self.kind,
                update
                    .get("kind")
                    .as_str()
                    .or(meta.get("x.ai/tool").get("kind").as_str()),
            ),
        ];
        for (field, value) in fields {
            if let Some(value) = value {
                value.clone_into(field);
            }
        }
        self.status = status_of(update.get("status").str()).or(self.status);
        self.is_claude |= claude.is_some();
        self.is_qwen |= meta.has("toolName") && meta.has("provenance");
        self.exact_change =
            claude::recorded_change(claude.get("toolResponse")).or(self.exact_change.take());
        if !update.get("rawInput").fields().is_empty() {
            self.input = Some(update.get("rawInput").to_string());
        }
        if let Some(path) = update.at(&["locations", "0", "path"]).as_str() {
            self.location = Some(path.to_owned());
        }
        if update.get("rawOutput").is_some() {
            content::set_result(&mut self.raw, update.get("rawOutput"));
        }
        self.text += meta.get("terminal_output").get("data").str();
        self.raw.exit_code = content::exit_code(meta.get("terminal_exit")).or(self.raw.exit_code);
        if update.get("content").is_list() {
            // A closing update often has text alone, and the diff that came before it still holds.
            let earlier = std::mem::take(&mut self.changes);
            let streamed = std::mem::take(&mut self.text);
            self.attachments.clear();
            self.add_content(update.get("content"));
            if self.changes.is_empty() {
                self.changes = earlier;
            }
            if self.text.is_empty() && self.terminal.is_some() {
                self.text = streamed;
            }
        }
    }

    /// Returns the text that it adds.
    pub fn add_content(&mut self, entries: &Json<'_>) -> String {
        let before = self.text.len();
        for entry in entries.each() {
            match entry.get("type").str() {
                "diff" if entry.get("changes").is_list() => {
                    self.changes.extend(listed_changes(entry))
                }
                "diff" => self.changes.extend(self.compared_change(entry)),
                "terminal" => self.terminal = entry.get("terminalId").name().map(str::to_owned),
                _ => {
                    let block = entry.get("content");
                    match block.get("resource").or(block).get("text").as_str() {
                        Some(text) => self.text += text,
                        None if block.is_object() => self.attachments.push(block.to_string()),
                        None => {}
                    }
                }
            }
        }
        self.text[before..].to_owned()
    }

    fn compared_change(&self, diff: &Json<'_>) -> Option<Change<'static>> {
        let (path, old, new) = (
            diff.get("path").as_str()?,
            diff.get("oldText").as_str(),
            diff.get("newText").str(),
        );
        match (Op::parse(diff.get("_meta").get("kind").str()), old) {
            (Some(Op::Delete), None) => Some(Change::new(path.to_owned(), Op::Delete)),
            (Some(Op::Delete), Some(old)) => Some(content::whole_file(path, Op::Delete, old)),
            (None, None) if self.is_claude => None,
            (Some(Op::Create), _) | (_, None) => Some(content::whole_file(path, Op::Create, new)),
            (_, Some(old)) => {
                let change =
                    Change::new(path.to_owned(), Op::Modify).with_diff(content::compared(old, new));
                Some(Change {
                    figures: Some(recorded_figures(old, new)),
                    ..change
                })
            }
        }
    }

    pub fn call(&self, terminal: Option<&Terminal>) -> Call<'static> {
        let (like, key) = match self.kind.as_str() {
            "execute" => ("Bash", "command"),
            "read" => ("Read", "path"),
            "edit" | "move" => ("Edit", "path"),
            "delete" => ("DeleteFile", "path"),
            "search" => ("Grep", ""),
            "fetch" => ("WebFetch", ""),
            _ => ("", ""),
        };
        let tool = [&self.name, like, &self.title]
            .into_iter()
            .find(|name| !name.is_empty())
            .unwrap_or_default();
        let refusal = self.cancellation.map(|_| Status::Cancelled);
        let status = refusal.or(self.status).unwrap_or(Status::Running);
        let mut call = Call::new(tool.to_owned()).with_status(status);
        call.cancellation = self.cancellation;
        call.like =
            Some(like.into()).filter(|_| !like.is_empty() && !self.name.starts_with("mcp__"));
        if !self.name.is_empty() && !self.title.is_empty() && self.title != self.name {
            call.title = Some(self.title.clone().into());
        }
        let given = Json::parse(self.input.as_deref().unwrap_or("null")).unwrap_or(Json::Null);
        if given.has("receiverThreadIds") {
            call.like = Some("wait_agent".into());
        }
        call.input = self.input(&given, key, terminal);
        call.changes = self
            .exact_change
            .clone()
            .map_or_else(|| self.changes.clone(), |exact| vec![exact]);
        if !call.status.is_finished() {
            return call;
        }
        // Content or a terminal may take the place of the raw output.
        let raw = Json::parse(self.raw.output_text())
            .ok()
            .filter(|_| matches!(self.raw.output, Some(Output::Json(_))))
            .unwrap_or(Json::Null);
        call.exit_code = self.raw.exit_code.or(content::exit_code(&raw));
        let has_verdict = raw.any(&["isError", "stdout", "stderr"]).is_some();
        let is_raw_text = matches!(self.raw.output, Some(Output::Text(_)));
        match &self.raw.output {
            _ if !self.attachments.is_empty() => call.output = Some(self.content_blocks()),
            // Content is often the raw text again, in a Markdown fence.
            Some(raw) if is_raw_text || has_verdict || self.text.is_empty() => {
                call.output = Some(raw.clone())
            }
            _ => content::set_text(&mut call, self.text.clone()),
        }
        if let Some(terminal) = terminal {
            terminal.complete(&mut call);
        }
        if self.is_qwen && !self.text.is_empty() {
            gemini::conclude(&mut call, &self.text);
        } else if call.status == Status::Succeeded
            && raw.has("output")
            && raw.get("metadata").has("truncated")
        {
            opencode::complete(&mut call, &raw, &given);
        } else if self.is_claude {
            anthropic::unwrap_result(&mut call);
        }
        if self.is_claude && call.status == Status::Failed {
            anthropic::explain_failure(&mut call);
        }
        call
    }

    fn content_blocks(&self) -> Output<'static> {
        let mut blocks = self.attachments.clone();
        if !self.text.is_empty() {
            blocks.insert(
                0,
                serde_json::json!({"type": "text", "text": self.text}).to_string(),
            );
        }
        Output::Json(format!("[{}]", blocks.join(",")).into())
    }

    /// The arguments, with the protocol's own location or title under `key` where they lack that.
    fn input(&self, given: &Json<'_>, key: &str, terminal: Option<&Terminal>) -> Input<'static> {
        let command = terminal.and_then(|terminal| terminal.command.as_ref());
        let stand_in = match key {
            "path" => self.location.as_ref(),
            "command" if command.is_some() => command,
            "command" if self.input.is_none() && self.name.is_empty() => Some(&self.title),
            _ => None,
        };
        let Some(stand_in) = stand_in.filter(|_| !given.get(key).is_some()) else {
            return content::input(given);
        };
        let mut fields = vec![(key.into(), Json::Str(stand_in.into()))];
        fields.extend(
            given
                .fields()
                .iter()
                .filter(|(name, _)| name != key)
                .cloned(),
        );
        content::input(&Json::object(fields))
    }
}

/// Version 2 lists the files, and gives one git patch for all of them.
fn listed_changes(diff: &Json<'_>) -> Vec<Change<'static>> {
    let patch = diff.get("patch").get("text").as_str();
    let mut sections = Map::default();
    for section in patch.iter().flat_map(|patch| {
        patch
            .trim_start_matches("diff --git ")
            .split("\ndiff --git ")
    }) {
        let header = section.lines().next().unwrap_or_default();
        let named = header
            .rsplit_once(" b/")
            .or(header.rsplit_once(' '))
            .map_or("", |(_, named)| named);
        sections
            .entry(named.trim_start_matches('/'))
            .or_insert(section);
    }
    let listed = diff.get("changes").items();
    let change = |entry: &Json<'_>| {
        let (path, operation) = (entry.get("path").as_str()?, entry.get("operation").str());
        // The patch's paths are relative, so the longest tail that it has is this file's.
        let mut tails = [path]
            .into_iter()
            .chain(path.match_indices('/').map(|(at, _)| &path[at + 1..]));
        let only = sections.values().next().filter(|_| listed.len() == 1);
        let section = tails
            .find_map(|tail| sections.get(tail))
            .or(only)
            .map(|section| format!("diff --git {section}"));
        let op = Op::parse(operation).unwrap_or(Op::Modify);
        let from = entry.get("oldPath").name().filter(|_| operation == "move");
        let to = from.map(|_| path);
        Some(content::moved(
            from.unwrap_or(path),
            to,
            op,
            section.as_deref(),
        ))
    };
    listed.iter().filter_map(change).collect()
}
