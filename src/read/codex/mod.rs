//! Codex: rollout files, and the output of `codex exec --json`.

mod exec;
mod operation;
pub(super) mod output;
mod rollout;

pub(super) use exec::exec_record;
pub(super) use rollout::Rollout;
