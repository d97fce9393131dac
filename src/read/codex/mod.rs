//! Codex: rollout files, the output of `codex exec --json`, and its app server.

mod app_server;
mod exec;
mod operation;
mod rollout;

pub(super) use app_server::AppServer;
pub(super) use exec::Exec;
pub(super) use rollout::Rollout;
