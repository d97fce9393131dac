//! A to-do or plan tool's call, as the list that it leaves.

use toolfold_rules::{Argument, Class, tool_key};

use super::card::{Task, TaskState};
use crate::grammar::say;
use crate::json::Json;
use crate::summary::arguments::Arguments;
use crate::summary::facts::BlockFacts;
use crate::{Block, Bucket};

/// `None` where the call gives neither a list nor one task.
pub(super) fn checklist<'b>(
    arguments: &Arguments<'_>,
    earlier: impl DoubleEndedIterator<Item = (&'b Block<'b>, &'b BlockFacts)>,
) -> Option<Vec<Task>> {
    let labelled = |text: &str, state| {
        let label = match state {
            TaskState::Pending => say::plain_task_pending(),
            TaskState::Active => say::plain_task_active(),
            TaskState::Done => say::plain_task_done(),
            TaskState::Cancelled => say::call_cancelled(),
        };
        Task {
            state_label: arguments.language.words.text(label),
            ..Task::new(text, state)
        }
    };
    let list = arguments.get(Argument::Tasks);
    if !list.items().is_empty() {
        let task = |entry| {
            let text = Json::name(entry).or(arguments.of_entry(entry, Argument::Task).name())?;
            Some(labelled(
                text,
                state(arguments.of_entry(entry, Argument::TaskState)),
            ))
        };
        return list.items().iter().map(task).collect();
    }
    let given_state = arguments.get(Argument::TaskState);
    let text = match (
        arguments.get(Argument::Task).name(),
        arguments.get(Argument::TaskId).name(),
    ) {
        (Some(text), None) => text.to_owned(),
        // An update that gives no state leaves it unknown.
        _ if !given_state.is_some() => return None,
        (Some(text), Some(_)) => text.to_owned(),
        (None, id) => {
            let number = format!("#{}", id?);
            created_as(&number, arguments, earlier).unwrap_or(number)
        }
    };
    Some(vec![labelled(&text, state(given_state))])
}

/// The text of the earlier call whose result gave a task this number.
fn created_as<'b>(
    number: &str,
    arguments: &Arguments<'_>,
    earlier: impl DoubleEndedIterator<Item = (&'b Block<'b>, &'b BlockFacts)>,
) -> Option<String> {
    for (block, facts) in earlier.rev() {
        if let Some((call, facts)) = block.as_call().zip(facts.call())
            && facts.class == Class::Bucket(Bucket::Todo as usize)
            && call
                .output_text()
                .split([' ', ':'])
                .find(|word| word.starts_with('#'))
                == Some(number)
            && let Some(text) = Arguments::new(call, arguments.language)
                .get(Argument::Task)
                .name()
        {
            return Some(text.to_owned());
        }
    }
    None
}

fn state(given: &Json<'_>) -> TaskState {
    // Cursor writes an enum's full name, such as `TODO_STATUS_COMPLETED`.
    match tool_key(given.str()).trim_start_matches("todostatus") {
        _ if given.is_true() => TaskState::Done,
        "completed" | "complete" | "done" | "closed" => TaskState::Done,
        "inprogress" | "active" | "doing" => TaskState::Active,
        "cancelled" | "canceled" | "deleted" => TaskState::Cancelled,
        _ => TaskState::Pending,
    }
}
