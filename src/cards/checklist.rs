//! A to-do or plan tool's call, as the list that it leaves.

use toolfold_rules::{Argument, Class, tool_key};

use super::card::{Task, TaskState};
use crate::grammar::say;
use crate::json::Json;
use crate::model::Evidence;
use crate::summary::arguments::Arguments;
use crate::summary::facts::BlockFacts;
use crate::{Block, Bucket, Call};

/// `None` where the call gives neither a list nor one task.
pub(super) fn checklist<'b>(
    arguments: &Arguments<'_>,
    earlier: impl DoubleEndedIterator<Item = (&'b Block<'b>, &'b BlockFacts)>,
) -> Option<Vec<Task>> {
    let calls = earlier
        .rev()
        .filter_map(|(block, facts)| block.as_call().zip(facts.call()));
    let mut earlier =
        calls.filter(|(_, facts)| facts.class == Class::Bucket(Bucket::Todo as usize));
    if !arguments.get(Argument::Tasks).items().is_empty() {
        let mut tasks = whole_list(arguments)?;
        if let Some((call, _)) = earlier.find(|(_, facts)| facts.evidence == Evidence::Happened)
            && let Some(before) = whole_list(&Arguments::new(call, arguments.language))
        {
            mark_changes(&mut tasks, &before);
        }
        return Some(tasks);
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
            created_as(&number, arguments, earlier.map(|(call, _)| call)).unwrap_or(number)
        }
    };
    Some(vec![labelled(&text, state(given_state), arguments)])
}

fn labelled(text: &str, state: TaskState, arguments: &Arguments<'_>) -> Task {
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
}

/// `None` if a task has no text.
fn whole_list(arguments: &Arguments<'_>) -> Option<Vec<Task>> {
    let task = |entry| {
        let text = Json::name(entry).or(arguments.of_entry(entry, Argument::Task).name())?;
        let state = state(arguments.of_entry(entry, Argument::TaskState));
        Some(labelled(text, state, arguments))
    };
    arguments
        .get(Argument::Tasks)
        .items()
        .iter()
        .map(task)
        .collect()
}

/// Tasks are matched by their order, so a list that was reordered or has lost one stays changed as a whole.
fn mark_changes(tasks: &mut [Task], before: &[Task]) {
    let has_same_start = tasks.len() >= before.len()
        && tasks
            .iter()
            .zip(before)
            .all(|(now, was)| now.text == was.text);
    if has_same_start {
        for (now, was) in tasks.iter_mut().zip(before) {
            now.is_changed = now.state != was.state;
        }
    }
}

/// The text of the earlier call whose result gave a task this number.
fn created_as<'b>(
    number: &str,
    arguments: &Arguments<'_>,
    latest_first: impl Iterator<Item = &'b Call<'b>>,
) -> Option<String> {
    for call in latest_first {
        let mut words = call.output_text().split([' ', ':']);
        if words.find(|word| word.starts_with('#')) == Some(number)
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
