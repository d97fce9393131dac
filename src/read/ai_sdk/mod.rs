//! The Vercel AI SDK, in its three shapes.

mod model;
mod stream;
mod ui;

pub(super) use model::ModelMessages;
pub(super) use stream::UiStream;
pub(super) use ui::UiMessages;

use super::{content, responses};
use crate::json::Json;
use crate::{Call, Status};

/// OpenAI's own tools keep the shapes that they have in its API.
fn call(part: &Json<'_>, name: &str) -> Call<'static> {
    let input = part.any(&["input", "args", "rawInput"]);
    let mut call = content::call(part.get("toolCallId"), name, input);
    match name {
        "apply_patch" => responses::set_patch(&mut call, input.get("operation")),
        "shell" | "local_shell" if input.get("action").is_object() => {
            responses::set_commands(&mut call, input.get("action"))
        }
        _ => {}
    }
    call
}

fn set_result(call: &mut Call<'static>, result: &Json<'_>) {
    match &*call.tool {
        "shell" if result.get("output").is_list() => {
            responses::set_shell_result(call, result.get("output"))
        }
        "apply_patch" if result.get("status").is_some() => {
            content::set_result(call, result.get("output"));
            if result.get("status").str() == "failed" {
                call.status = Status::Failed;
            }
        }
        _ => content::set_result(call, result),
    }
}
