//! One ACP tool call, which its updates describe a few fields at a time.

use crate::diff::script::{Texts, hunks, recorded_figures};
use crate::diff::unified;
use crate::json::Json;
use crate::read::{anthropic, claude, content};
use crate::{Call, Change, Input, Op, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Permission {
    #[default]
    NotAsked,
    Asked,
    Given,
    Refused,
}

#[derive(Debug, Default)]
pub(super) struct ToolCall {
    pub turn: Option<String>,
    /// The call whose sub-agent made it.
    pub parent: Option<String>,
    pub permission: Permission,
    name: String,
    title: String,
    kind: String,
    status: String,
    /// It comes from Claude's adapter, which says of every Write that the file is new.
    is_claude: bool,
    input: Option<String>,
    location: Option<String>,
    text: String,
    changes: Vec<Change<'static>>,
    /// Claude's own record of the change, which beats the adapter's.
    exact_change: Option<Change<'static>>,
    /// A call that holds only what `rawOutput` says.
    raw: Call<'static>,
}

impl ToolCall {
    pub fn in_turn(turn: Option<String>) -> Self {
        Self {
            turn,
            ..Self::default()
        }
    }

    pub fn update(&mut self, update: &Json<'_>) {
        let meta = update.get("_meta");
        let claude = meta.get("claudeCode");
        let names = [claude.get("toolName"), meta.get("x.ai/tool").get("name")];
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
            (&mut self.status, update.get("status").as_str()),
        ];
        for (field, value) in fields {
            if let Some(value) = value {
                value.clone_into(field);
            }
        }
        // A recording of one direction has no answer.
        if self.permission == Permission::Asked && update.get("status").str() == "in_progress" {
            self.permission = Permission::Given;
        }
        self.parent = claude
            .get("parentToolUseId")
            .name()
            .map(str::to_owned)
            .or(self.parent.take());
        self.is_claude |= claude.is_some();
        self.exact_change =
            claude::recorded_change(claude.get("toolResponse")).or(self.exact_change.take());
        if !update.get("rawInput").fields().is_empty() {
            self.input = Some(update.get("rawInput").to_string());
        }
        if let Some(path) = update
            .get("locations")
            .items()
            .first()
            .and_then(|location| location.get("path").as_str())
        {
            self.location = Some(path.to_owned());
        }
        if update.get("rawOutput").is_some() {
            content::set_result(&mut self.raw, update.get("rawOutput"));
        }
        if update.get("content").is_list() {
            // A closing update often has text alone, and the diff that came before it still holds.
            let earlier = std::mem::take(&mut self.changes);
            self.text.clear();
            self.add_content(update.get("content"));
            if self.changes.is_empty() {
                self.changes = earlier;
            }
        }
    }

    pub fn add_content(&mut self, entries: &Json<'_>) {
        for entry in entries.each() {
            match entry.get("type").str() {
                "diff" if entry.get("changes").is_list() => {
                    self.changes.extend(listed_changes(entry))
                }
                "diff" => self.changes.extend(self.compared_change(entry)),
                _ => {
                    let block = entry.get("content");
                    self.text += block
                        .get("text")
                        .as_str()
                        .or(block.get("resource").get("text").as_str())
                        .unwrap_or_default();
                }
            }
        }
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
                let change = Change::new(path.to_owned(), Op::Modify)
                    .with_diff(unified::write(&hunks(old, new, Texts::Recorded)));
                Some(Change {
                    figures: Some(recorded_figures(old, new)),
                    ..change
                })
            }
        }
    }

    pub fn status(&self) -> Status {
        match self.status.as_str() {
            _ if self.permission == Permission::Refused => Status::Cancelled,
            "completed" => self.raw.status,
            "failed" => Status::Failed,
            "cancelled" => Status::Cancelled,
            _ if self.permission == Permission::Asked => Status::Waiting,
            _ => Status::Running,
        }
    }

    pub fn call(&self, id: &str) -> Call<'static> {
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
        let mut call = Call::new(tool.to_owned())
            .with_id(id.to_owned())
            .with_status(self.status());
        call.like =
            Some(like.into()).filter(|_| !like.is_empty() && !self.name.starts_with("mcp__"));
        call.input = self.input(key);
        call.changes = self
            .exact_change
            .clone()
            .map_or_else(|| self.changes.clone(), |exact| vec![exact]);
        call.exit_code = self.raw.exit_code;
        let is_raw_text = matches!(self.raw.output, Some(crate::Output::Text(_)));
        match &self.raw.output {
            // Content is often the raw text again, in a Markdown fence.
            Some(raw) if is_raw_text || self.text.is_empty() => call.output = Some(raw.clone()),
            _ => content::set_text(&mut call, self.text.clone()),
        }
        if self.is_claude && call.status == Status::Failed {
            anthropic::explain_failure(&mut call);
        }
        call
    }

    /// The arguments, with the protocol's own location or title under `key` where they lack that.
    fn input(&self, key: &str) -> Input<'static> {
        let stand_in = match key {
            "path" => self.location.as_ref(),
            "command" if self.input.is_none() && self.name.is_empty() => Some(&self.title),
            _ => None,
        };
        let given = Json::parse(self.input.as_deref().unwrap_or("null")).unwrap_or(Json::Null);
        let Some(stand_in) = stand_in.filter(|_| !given.get(key).is_some()) else {
            return content::input(&given);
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
    let sections: Vec<_> = patch
        .into_iter()
        .flat_map(|patch| {
            patch
                .trim_start_matches("diff --git ")
                .split("\ndiff --git ")
        })
        .collect();
    let listed = diff.get("changes").items();
    let change = |entry: &Json<'_>| {
        let (path, operation) = (entry.get("path").as_str()?, entry.get("operation").str());
        let is_about = |section: &&&str| {
            let named = section
                .lines()
                .next()
                .and_then(|header| header.rsplit_once(" b/").or(header.rsplit_once(' ')));
            listed.len() == 1
                || named.is_some_and(|(_, named)| {
                    path == named || path.ends_with(&format!("/{}", named.trim_start_matches('/')))
                })
        };
        let section = sections
            .iter()
            .find(is_about)
            .map(|section| format!("diff --git {section}"));
        let change = content::diffed(
            path,
            Op::parse(operation).unwrap_or(Op::Modify),
            section.as_deref(),
        );
        Some(Change {
            moved_from: entry.get("oldPath").owned().filter(|_| operation == "move"),
            ..change
        })
    };
    listed.iter().filter_map(change).collect()
}
