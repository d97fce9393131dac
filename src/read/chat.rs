//! OpenAI Chat Completions. The format has no error flag, so an answered call has succeeded.

use super::builder::Builder;
use super::content;
use super::problem::{Taken, unknown};
use crate::json::Json;

pub(super) fn message(message: &Json<'_>, out: &mut Builder) -> Taken {
    let text = message.get("content");
    match message.get("role").str() {
        "user" if text.is_some() => out.prompt(&content::text(text)),
        "assistant" => {
            if let Some(reasoning) = message.any(&["reasoning_content", "reasoning"]).name() {
                out.thinking(&reasoning, None);
            }
            out.text(&content::text(text));
            for call in message.get("tool_calls").items().iter().chain(message.get("function_call").each()) {
                let function = [call.get("function"), call.get("custom"), call]
                    .into_iter()
                    .find(|one| one.is_some())
                    .unwrap_or(call);
                out.call(content::call(
                    call.get("id"),
                    function.get("name").str(),
                    function.any(&["arguments", "input"]),
                ));
            }
        }
        "tool" | "function" => {
            let ids = message.any(&["tool_call_id", "tool_call_ids"]);
            for id in if ids.is_list() { ids.items() } else { std::slice::from_ref(ids) } {
                out.answer(id).into_iter().for_each(|call| content::set_result(call, text));
            }
        }
        "system" | "developer" => {}
        _ => return unknown(message),
    }
    Ok(())
}
