//! Finds the files in which Claude Code and Codex record sub-agents.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use toolfold::read::Format;

pub struct SubAgentFiles {
    transcript: PathBuf,
    rollouts: OnceLock<Vec<PathBuf>>,
}

impl SubAgentFiles {
    pub fn beside(transcript: &Path) -> Self {
        Self {
            transcript: std::path::absolute(transcript).unwrap_or_default(),
            rollouts: OnceLock::new(),
        }
    }

    pub fn read(&self, format: Format, agent: &str) -> Option<Vec<u8>> {
        // The id comes from the transcript, and must not lead out of its folder.
        if !agent
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        {
            return None;
        }
        let file = match format {
            Format::Claude => {
                let name = format!("agent-{agent}.jsonl");
                let below = self
                    .transcript
                    .with_extension("")
                    .join("subagents")
                    .join(&name);
                [below, self.transcript.with_file_name(name)]
                    .into_iter()
                    .find(|file| file.is_file())?
            }
            _ => {
                let ending = format!("-{agent}.jsonl");
                let mut rollouts = self.rollouts.get_or_init(|| self.list_rollouts()).iter();
                rollouts
                    .find(|file| file.to_string_lossy().ends_with(&ending) && file.is_file())?
                    .clone()
            }
        };
        fs::read(file).ok()
    }

    /// Codex has a folder for each day, `YYYY/MM/DD`, and a sub-agent may start on a later day than its parent.
    fn list_rollouts(&self) -> Vec<PathBuf> {
        let is_number = |folder: &&Path| {
            folder
                .file_name()
                .is_some_and(|name| name.to_string_lossy().parse::<u16>().is_ok())
        };
        let folders = self.transcript.ancestors().skip(1);
        let levels = if folders.clone().take(3).filter(is_number).count() == 3 {
            3
        } else {
            0
        };
        let mut paths: Vec<_> = folders.skip(levels).take(1).map(Path::to_owned).collect();
        for _ in 0..=levels {
            let entries = paths.iter().flat_map(fs::read_dir).flatten().flatten();
            paths = entries.map(|entry| entry.path()).collect();
        }
        paths
    }
}
