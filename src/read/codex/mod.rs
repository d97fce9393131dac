//! Codex: rollout files, and the output of `codex exec --json`.

mod exec;
mod operation;
mod rollout;

pub(super) use exec::Exec;
pub(super) use rollout::Rollout;
