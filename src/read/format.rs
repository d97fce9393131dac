//! The list of formats. A new one is a file that implements `Dialect`, and a line here.

use std::fmt;

use super::dialect::{Dialect, Fit};
use crate::json::Json;

macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident = $name:literal => $dialect:ty,)+) => {
        /// A transcript format. It displays as its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format { $($(#[$doc])* $variant,)+ }

        impl Format {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that `--from` takes, such as `codex-rollout`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }

            pub(super) fn dialect(self) -> Box<dyn Dialect> {
                match self { $(Self::$variant => Box::new(<$dialect>::default()),)+ }
            }

            pub(super) fn fit(self, record: &Json<'_>) -> Fit {
                match self { $(Self::$variant => <$dialect>::fit(record),)+ }
            }
        }
    };
}

// Of two that fit a record equally well, the first is taken.
formats! {
    /// toolfold's own turns and blocks.
    Native = "native" => super::native::Native,
    /// Claude Code's project log, or its `stream-json` output.
    Claude = "claude" => super::claude::Claude,
    /// A Codex rollout file, of any generation.
    CodexRollout = "codex-rollout" => super::codex::Rollout,
    /// The output of `codex exec --json`.
    CodexExec = "codex-exec" => super::codex::Exec,
    /// Gemini CLI's saved chat, its change log, or its stream output.
    Gemini = "gemini" => super::gemini::Gemini,
    /// OpenCode's export, its server's messages, or its run stream.
    OpenCode = "opencode" => super::opencode::OpenCode,
    /// Agent Client Protocol messages.
    Acp = "acp" => super::acp::Acp,
    /// The Vercel AI SDK's `UIMessage`s.
    AiSdk = "ai-sdk" => super::ai_sdk::UiMessages,
    /// Anthropic Messages.
    Anthropic = "anthropic" => super::anthropic::Anthropic,
    /// OpenAI Chat Completions messages.
    OpenAiChat = "openai-chat" => super::chat::Chat,
    /// OpenAI Responses items.
    OpenAiResponses = "openai-responses" => super::responses::Responses,
    /// The Vercel AI SDK's `ModelMessage`s.
    AiSdkModel = "ai-sdk-model" => super::ai_sdk::ModelMessages,
    /// The Vercel AI SDK's UI message stream.
    AiSdkStream = "ai-sdk-stream" => super::ai_sdk::UiStream,
    /// AG-UI's events or messages.
    AgUi = "ag-ui" => super::ag_ui::AgUi,
    /// LangChain's messages.
    LangChain = "langchain" => super::langchain::LangChain,
    /// The history of the OpenAI Agents SDK.
    OpenAiAgents = "openai-agents" => super::agents::Agents,
    /// The Gemini API's contents, or an ADK session's events.
    GeminiApi = "gemini-api" => super::gemini::Api,
    /// Amazon Bedrock's Converse messages.
    Bedrock = "bedrock" => super::bedrock::Bedrock,
    /// The messages of Codex's app server.
    CodexAppServer = "codex-app-server" => super::codex::AppServer,
    /// GitHub Copilot CLI's session events.
    Copilot = "copilot" => super::copilot::Copilot,
    /// Qwen Code's chat log.
    Qwen = "qwen" => super::gemini::Qwen,
    /// Cline's conversation history.
    Cline = "cline" => super::cline::Cline,
    /// Cursor's agent transcript, or its `stream-json` output.
    Cursor = "cursor" => super::cursor::Cursor,
    /// An Amp thread.
    Amp = "amp" => super::amp::Amp,
    /// A session of pi, or its JSON output.
    Pi = "pi" => super::pi::Pi,
    /// toolfold's own events.
    Events = "events" => super::own_events::OwnEvents,
}

impl Format {
    /// The format with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name() == name)
    }

    /// The name of the agent that writes it, such as `Codex`; `None` for a format that many share.
    pub fn agent(self) -> Option<&'static str> {
        Some(match self {
            Self::Claude | Self::Anthropic => "Claude",
            Self::CodexRollout | Self::CodexExec | Self::CodexAppServer => "Codex",
            Self::Gemini => "Gemini",
            Self::OpenCode => "OpenCode",
            Self::Copilot => "Copilot",
            Self::Qwen => "Qwen",
            Self::Cline => "Cline",
            Self::Cursor => "Cursor",
            Self::Amp => "Amp",
            Self::Pi => "pi",
            _ => return None,
        })
    }

    /// The APIs' message formats share their plain messages, so each record of theirs is detected anew.
    pub(super) fn shares_messages(self) -> bool {
        let is_own = matches!(
            self,
            Self::Native | Self::Events | Self::Acp | Self::AiSdkStream
        );
        self == Self::Anthropic || self.agent().is_none() && !is_own
    }

    /// The format that a record fits best.
    pub(super) fn of(record: &Json<'_>) -> Option<Self> {
        let (mut best, mut best_fit) = (None, Fit::No);
        for &format in Self::ALL {
            let fit = format.fit(record);
            if fit > best_fit {
                (best, best_fit) = (Some(format), fit);
            }
        }
        best
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
