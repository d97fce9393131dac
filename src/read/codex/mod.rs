//! Codex: rollout files, the output of `codex exec --json`, and its app server.

mod app_server;
mod background;
mod code_mode;
mod exec;
mod literals;
mod operation;
mod rollout;
mod twins;

pub(super) use app_server::AppServer;
pub(super) use exec::Exec;
pub(super) use rollout::Rollout;
