//! The formats, and how each is told from the others.

use std::fmt;

use super::acp;
use crate::json::Json;
use crate::model::native;

/// A transcript format. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// toolfold's own turns and blocks.
    Native,
    /// Claude Code's project log, or its `stream-json` output.
    Claude,
    /// A Codex rollout file, of any generation.
    CodexRollout,
    /// The output of `codex exec --json`.
    CodexExec,
    /// Gemini CLI's saved chat, its change log, or its stream output.
    Gemini,
    /// OpenCode's export, its server's messages, or its run stream.
    OpenCode,
    /// Agent Client Protocol messages.
    Acp,
    /// The Vercel AI SDK's `UIMessage`s.
    AiSdk,
    /// Anthropic Messages.
    Anthropic,
    /// OpenAI Chat Completions messages.
    OpenAiChat,
    /// OpenAI Responses items.
    OpenAiResponses,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Native,
        Self::Claude,
        Self::CodexRollout,
        Self::CodexExec,
        Self::Gemini,
        Self::OpenCode,
        Self::Acp,
        Self::AiSdk,
        Self::Anthropic,
        Self::OpenAiChat,
        Self::OpenAiResponses,
    ];

    /// The name that `--from` takes, such as `codex-rollout`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Claude => "claude",
            Self::CodexRollout => "codex-rollout",
            Self::CodexExec => "codex-exec",
            Self::Gemini => "gemini",
            Self::OpenCode => "opencode",
            Self::Acp => "acp",
            Self::AiSdk => "ai-sdk",
            Self::Anthropic => "anthropic",
            Self::OpenAiChat => "openai-chat",
            Self::OpenAiResponses => "openai-responses",
        }
    }

    /// The format with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }

    /// The APIs' message formats share plain messages, so each record of theirs is detected anew.
    pub(super) fn is_messages(self) -> bool {
        matches!(self, Self::AiSdk | Self::Anthropic | Self::OpenAiChat | Self::OpenAiResponses)
    }

    /// The format whose signature a record has.
    pub(super) fn of(record: &Json<'_>) -> Option<Self> {
        let has = |key| record.get(key).is_some();
        let kind = record.get("type").str();
        let has_block = |test: &dyn Fn(&str) -> bool| {
            record.get("content").items().iter().any(|block| test(block.get("type").str()))
        };
        Some(match kind {
            _ if has("blocks") || (native::is_turn(record) && !has("type") && !has("role")) => Self::Native,
            _ if acp::has_signature(record) => Self::Acp,
            "session_meta" | "response_item" | "event_msg" | "turn_context" if has("payload") => {
                Self::CodexRollout
            }
            _ if has("record_type") || is_oldest_codex_header(record) => Self::CodexRollout,
            "thread.started" | "turn.started" | "turn.completed" | "turn.failed" => Self::CodexExec,
            _ if kind.starts_with("item.") => Self::CodexExec,
            "user" | "assistant" if record.get("message").is_object() => Self::Claude,
            "system" | "result" | "stream_event" if has("session_id") && !has("status") => Self::Claude,
            _ if super::claude::is_bookkeeping(kind)
                && record.any(&["sessionId", "leafUuid", "messageId"]).is_some() =>
            {
                Self::Claude
            }
            "gemini" | "init" => Self::Gemini,
            _ if has("projectHash") || has("tool_id") || has("$set") => Self::Gemini,
            _ if has("info") && (has("parts") || has("messages")) || has("sessionID") && has("part") => {
                Self::OpenCode
            }
            _ if has("role") && record.get("parts").items().iter().any(|part| part.get("type").is_some()) => {
                Self::AiSdk
            }
            _ if kind == "reasoning" || kind.ends_with("_call") || kind.ends_with("_output") => {
                Self::OpenAiResponses
            }
            _ if has("tool_calls")
                || has("function_call")
                || matches!(record.get("role").str(), "tool" | "function") =>
            {
                Self::OpenAiChat
            }
            _ if has_block(&|kind| {
                kind.ends_with("tool_use") || kind.ends_with("tool_result") || kind.ends_with("thinking")
            }) =>
            {
                Self::Anthropic
            }
            _ if has_block(&|kind| matches!(kind, "input_text" | "output_text")) => Self::OpenAiResponses,
            _ => return None,
        })
    }
}

pub(super) fn is_oldest_codex_header(record: &Json<'_>) -> bool {
    // `instructions` may be null.
    ["id", "timestamp", "instructions"].iter().all(|key| record.fields().iter().any(|(name, _)| name == key))
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
