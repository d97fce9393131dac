//! Whether a command's exit code 1 says "no", and not "I failed".

use toolfold_rules::{Program, Reads};

use super::command::Command;
use super::lex::{Operator, Pipeline};
use super::output::Output;
use super::read_only::{all_only_read, program};

pub(crate) fn is_exit_one_an_answer(
    command: &Command<'_>,
    output: &str,
    programs: &[Program],
) -> bool {
    command
        .pipelines()
        .is_some_and(|pipelines| ends_in_answer(&pipelines, output, programs))
}

fn ends_in_answer(pipelines: &[Pipeline], output: &str, programs: &[Program]) -> bool {
    let Some((last, earlier)) = pipelines.split_last() else {
        return false;
    };
    let Some(stage) = last.stages.last() else {
        return false;
    };
    // Before `&&`, any other command may be the one that exited.
    if last.operator == Operator::And && !all_only_read(earlier, programs) {
        return false;
    }
    let shown = Output::new(output);
    if earlier
        .iter()
        .any(|pipeline| shown.has_error_of(pipeline.stages[0].program()))
    {
        return false;
    }
    if !stage.inner.is_empty() {
        return ends_in_answer(&stage.inner, output, programs);
    }
    match program(&stage.words, programs) {
        Some((program, _)) if program.answers && all_only_read(pipelines, programs) => true,
        Some((program, _)) => program.reads == Reads::Pattern && output.trim_start().is_empty(),
        None => false,
    }
}
