//! The card of a call.

use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use toolfold_rules::{Class, Form};

use super::arguments::Shown;
use super::asking::questions;
use super::card::{Body, Card, Note, Preview};
use super::checklist::checklist;
use super::diff::diffs;
use super::input::CallInput;
use super::question::Question;
use super::result;
use super::title::{self, Title};
use super::worded_title::{target_names, worded};
use crate::diff::line_count;
use crate::grammar::{Wording, bucket_of, say};
use crate::model::Evidence;
use crate::model::time::between;
use crate::shell::Command;
use crate::summary::arguments::Arguments;
use crate::summary::facts::{BlockFacts, Facts};
use crate::summary::history::History;
use crate::summary::values::{has_required, values};
use crate::text::path;
use crate::{Block, Bucket, Line, Output, Role, Status};

const TIMER_AFTER: Duration = Duration::from_secs(2);

pub(super) struct CallCard<'a, 'c> {
    pub arguments: &'c Arguments<'a>,
    pub facts: &'c Facts,
    pub cwd: Option<&'c str>,
    pub history: &'c History,
    pub now: Option<SystemTime>,
}

impl<'a> CallCard<'a, '_> {
    /// `earlier` are the blocks before it, where a task that it speaks of may be named.
    pub fn card<'b>(
        &self,
        earlier: impl DoubleEndedIterator<Item = (&'b Block<'b>, &'b BlockFacts)>,
    ) -> Card<'a> {
        let (call, status) = (self.arguments.call, self.facts.status);
        let duration = call.duration.filter(|_| status.is_finished());
        let label = match status {
            Status::Running => say::plain_task_active(),
            Status::Waiting => say::line_waiting_alone(),
            Status::Allowed => say::line_allowed_alone(),
            Status::Succeeded => say::plain_task_done(),
            Status::Failed => say::call_failed(),
            Status::Cancelled => say::call_cancelled(),
        };
        let is_in_doubt = status == Status::Succeeded && self.facts.evidence == Evidence::Unknown;
        let mut card = Card {
            state_label: if is_in_doubt {
                String::new()
            } else {
                self.arguments.language.words.text(label)
            },
            is_in_doubt,
            cancellation: call.cancellation.filter(|_| status == Status::Cancelled),
            input: Some(CallInput {
                call,
                language: self.arguments.language,
                is_waiting: status == Status::Waiting,
            }),
            file: self.file(),
            is_read: self.is_in(Bucket::Read),
            id: call.id.as_deref().map(Cow::Borrowed),
            tool: Some(Cow::Borrowed(&call.tool)),
            state: Some(status),
            started_at: call.started_at,
            duration,
            ..Card::default()
        };
        let mut diffs = match status {
            Status::Succeeded | Status::Waiting => {
                diffs(self.arguments, self.facts, self.cwd, self.history)
            }
            _ => Vec::new(),
        };
        if let Some(first) = diffs.first_mut().filter(|_| status == Status::Succeeded) {
            let own_title = worded(self.arguments, self.facts, self.cwd);
            let file_title = std::mem::take(&mut first.title);
            card.title = own_title.unwrap_or(file_title);
            card.body = diffs.into_iter().map(Body::Diff).collect();
            return card;
        }
        let Title {
            line,
            arguments,
            full_subject,
            has_script,
        } = title::title(
            self.arguments,
            self.facts,
            self.cwd,
            diffs.iter().any(|diff| !diff.lines.is_empty()),
        );
        let is_posix =
            |command: Command<'_>| self.arguments.is_posix(&command) && !command.is_powershell();
        card.has_script = has_script;
        card.is_posix = has_script && self.arguments.command().is_some_and(is_posix);
        card.shortened = full_subject.map(|full| (line.clone(), full));
        (card.title, card.arguments) = (line, arguments);
        card.body = diffs.into_iter().map(Body::Diff).collect();
        if self.is_in(Bucket::Todo)
            && (!status.is_finished() || self.facts.evidence == Evidence::Happened)
            && let Some(tasks) = checklist(self.arguments, earlier)
        {
            card.body.push(Body::Checklist { tasks });
            card.arguments = Shown::of(self.arguments, self.facts).beside_tasks();
            if status == Status::Succeeded {
                return card;
            }
        }
        if self.is_in(Bucket::Ask) && !status.is_finished() {
            let asked = questions(self.arguments);
            let is_readable = |question: &Question| {
                !question.text.is_empty()
                    && question
                        .choices
                        .iter()
                        .all(|choice| !choice.label.is_empty())
            };
            if !asked.is_empty() && asked.iter().all(is_readable) {
                card.arguments = Shown::of(self.arguments, self.facts).beside_questions();
                card.body.extend(asked.into_iter().map(Body::Question));
            }
        }
        match status {
            Status::Succeeded => self.add_result(&mut card),
            _ => {
                let (note, line) = self.standing();
                card.note = Some(note);
                card.body.extend(self.without_success(line));
            }
        }
        if let Some(plan) = title::plan(self.arguments, self.facts.class) {
            card.body.insert(
                0,
                Body::Markdown {
                    text: plan.to_owned().into(),
                },
            );
        }
        card
    }

    fn file(&self) -> Option<String> {
        let [act] = &self.facts.acts[..] else {
            return None;
        };
        let is_file =
            self.is_in(Bucket::Read) || bucket_of(self.facts.class) == Bucket::Edit as usize;
        let key = act.target.as_ref().filter(|_| is_file)?.key();
        path::is_on_disk(key).then(|| key.to_string())
    }

    fn is_in(&self, bucket: Bucket) -> bool {
        self.facts.class == Class::Bucket(bucket as usize)
    }

    /// Where a note sums the result up, the result itself shows only once the card is expanded.
    fn add_result(&self, card: &mut Card<'a>) {
        let words = &self.arguments.language.words;
        let real = result::laid_out(self.arguments, self.facts.class);
        let text = match &real {
            Some(Body::Text { text, .. }) => Some(&**text),
            _ => None,
        };
        let is_empty = text.is_some_and(|text| text.trim_start().is_empty());
        let is_read = self.is_in(Bucket::Read)
            && self.facts.evidence == Evidence::Happened
            && matches!(self.arguments.call.output, Some(Output::Text(_)));
        let (note, line) = match (self.worded_result(), text) {
            (Some(line), _) => (Note::Result, line),
            (None, Some(text)) if is_read => {
                let count = line_count(text);
                (
                    Note::LinesRead { count },
                    words.line(Role::Text, say::call_read_lines(count)),
                )
            }
            (None, _) if is_empty => (
                Note::NoOutput,
                words.line(Role::Muted, say::call_no_output()),
            ),
            (None, _) => {
                card.body = real.into_iter().collect();
                return;
            }
        };
        card.note = Some(note);
        card.body = vec![Body::Note { line }];
        card.expanded = real.into_iter().filter(|_| !is_empty).collect();
    }

    /// The bucket's `result` form.
    fn worded_result(&self) -> Option<Line> {
        let words = &self.arguments.language.words;
        let Class::Bucket(bucket) = self.facts.class else {
            return None;
        };
        if !words.has(bucket, Form::Result) || self.facts.evidence != Evidence::Happened {
            return None;
        }
        let name = target_names(self.arguments, bucket, self.cwd);
        let values = values(self.arguments, bucket);
        if name.is_empty() && words.locale().named_results.contains(&bucket)
            || !has_required(self.arguments.language.bucket(bucket), &values)
        {
            return None;
        }
        let mut line = Line::default();
        words.word(
            &mut line,
            Role::Text,
            bucket,
            Wording::Result {
                name: (&name).into(),
            },
            &values,
        );
        Some(line)
    }

    /// The output so far or the reason, and then `line`, which says how the call stands.
    fn without_success(&self, line: Line) -> Vec<Body<'a>> {
        let status = self.facts.status;
        let mut text = result::plain(self.arguments, self.facts.class);
        if status == Status::Failed && matches!(self.facts.class, Class::Message(_)) {
            let message = result::message(self.arguments, self.facts.class);
            // A result of one flag has no reason to add.
            let has_reason =
                self.arguments.result().value().fields().len() > 1 && !message.contains(&*text);
            text = if has_reason {
                format!("{message}\n{text}")
            } else {
                message
            }
            .into();
        }
        if status == Status::Running {
            let length = self
                .arguments
                .language
                .secrets()
                .without_unfinished(&text)
                .len();
            match &mut text {
                Cow::Borrowed(text) => *text = &text[..length],
                Cow::Owned(text) => text.truncate(length),
            }
        }
        // Some hosts end the output with the same words.
        let before = text
            .trim_end()
            .strip_suffix(line.as_str())
            .filter(|rest| rest.is_empty() || rest.ends_with('\n'));
        if let Some(before) = before {
            text = Cow::Owned(before.to_owned());
        }
        let command = Bucket::Command as usize;
        let is_command =
            [Class::Bucket(command), Class::FollowUp(command)].contains(&self.facts.class);
        // Without an exit code the command may never have run, and then the reason comes first.
        let has_run = is_command && (status != Status::Failed || self.facts.exit_code.is_some());
        let preview = if has_run || status == Status::Running {
            Preview::End
        } else {
            Preview::Start
        };
        let role = if status == Status::Failed {
            Role::Failed
        } else {
            Role::Text
        };
        let output = (!text.trim_start().is_empty()).then_some(Body::Text {
            text,
            role,
            preview,
        });
        output.into_iter().chain([Body::Note { line }]).collect()
    }

    fn standing(&self) -> (Note, Line) {
        let (call, words) = (self.arguments.call, &self.arguments.language.words);
        let sentence = |role, message| {
            let mut line = words.line(role, message);
            words.capitalize(&mut line);
            line
        };
        let line = match self.facts.status {
            Status::Running if call.background => {
                return (
                    Note::Background,
                    words.line(Role::Muted, say::call_background()),
                );
            }
            Status::Running => match between(call.started_at, self.now)
                .filter(|&time| time > TIMER_AFTER)
            {
                Some(time) => words.line(Role::Muted, say::call_running_for(&words.duration(time))),
                None => words.line(Role::Muted, say::call_running()),
            },
            Status::Waiting => sentence(Role::Waiting, say::line_waiting_alone()),
            Status::Allowed => sentence(Role::Muted, say::line_allowed_alone()),
            Status::Cancelled => words.line(Role::Cancelled, say::call_cancelled()),
            Status::Failed | Status::Succeeded => {
                match self.facts.exit_code.filter(|&code| code != 0) {
                    Some(code) => {
                        let line = words.line(Role::Failed, say::call_exit_code(&code.to_string()));
                        return (Note::ExitCode { code }, line);
                    }
                    None => words.line(Role::Failed, say::call_failed()),
                }
            }
        };
        (Note::State, line)
    }
}
