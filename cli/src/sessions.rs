//! Finds the sessions that agents keep as plain files.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

/// For each agent: the variable that moves its folder, that folder in the home folder, where the sessions are in
/// it, how many levels down, and how their names end.
const AGENTS: &[(&str, &str, &str, usize, &str)] = &[
    ("CLAUDE_CONFIG_DIR", ".claude", "projects", 2, ".jsonl"),
    ("CODEX_HOME", ".codex", "sessions", 4, ".jsonl"),
    ("", ".gemini", "tmp", 3, ".json"),
    ("", ".gemini", "tmp", 3, ".jsonl"),
    ("", ".qwen", "projects", 3, ".jsonl"),
    (
        "COPILOT_HOME",
        ".copilot",
        "session-state",
        2,
        "events.jsonl",
    ),
    ("PI_CODING_AGENT_DIR", ".pi/agent", "sessions", 2, ".jsonl"),
    ("", ".cline", "data/sessions", 2, ".messages.json"),
    ("", ".cursor", "projects", 4, ".jsonl"),
    ("", ".local/share/amp", "threads", 1, ".json"),
];

/// A session names its working directory within this many bytes.
const HEAD: u64 = 8 * 1024;

pub struct Session {
    pub file: PathBuf,
    pub changed_at: SystemTime,
    pub is_from_here: bool,
}

/// The files of a folder, or else every agent's: this directory's first, and then the newest first. At least one.
pub fn find(folder: Option<&Path>) -> Result<Vec<Session>> {
    let files = match folder {
        Some(folder) => [".json", ".jsonl"]
            .iter()
            .flat_map(|ending| below(folder, 1, ending))
            .collect(),
        None => of_agents()?,
    };
    let here = std::env::current_dir().ok().filter(|_| folder.is_none());
    let mut sessions = Vec::new();
    for file in files {
        if let Ok(metadata) = fs::metadata(&file)
            && metadata.is_file()
            && metadata.len() > 0
        {
            let is_from_here = here.as_deref().is_some_and(|here| is_from(&file, here));
            sessions.push(Session {
                file,
                changed_at: metadata.modified()?,
                is_from_here,
            });
        }
    }
    sessions.sort_by_key(|session| Reverse((session.is_from_here, session.changed_at)));
    let place = folder.map_or("the agents' folders".to_owned(), |folder| {
        folder.display().to_string()
    });
    ensure!(
        !sessions.is_empty(),
        "no sessions were found in {place}; give a transcript file"
    );
    Ok(sessions)
}

fn of_agents() -> Result<Vec<PathBuf>> {
    let home = std::env::home_dir().context("there is no home folder to look for sessions in")?;
    let mut files = Vec::new();
    for &(variable, usual, sessions, levels, ending) in AGENTS {
        let moved = Some(variable)
            .filter(|name| !name.is_empty())
            .and_then(std::env::var_os);
        let folder = moved.map_or_else(|| home.join(usual), PathBuf::from);
        files.extend(below(&folder.join(sessions), levels, ending));
    }
    // Claude Code's sub-agents belong to their parents.
    files.retain(|file| {
        !file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .starts_with("agent-")
    });
    Ok(files)
}

fn below(folder: &Path, levels: usize, ending: &str) -> Vec<PathBuf> {
    let mut paths = vec![folder.to_owned()];
    for _ in 0..levels {
        paths = paths
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
    }
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths
}

fn is_from(file: &Path, directory: &Path) -> bool {
    let directory = directory.to_string_lossy();
    let letters = |name: &str| {
        name.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
            .trim_matches('-')
            .to_owned()
    };
    // Most agents name a folder after the directory. Gemini CLI has a file for it, and the rest a field.
    let mut folders = file.ancestors().skip(1).take(3).filter_map(Path::file_name);
    if folders.any(|folder| letters(&folder.to_string_lossy()) == letters(&directory)) {
        return true;
    }
    if let Ok(root) = fs::read_to_string(file.with_file_name("../.project_root")) {
        return root.trim() == directory;
    }
    let mut head = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(HEAD).read_to_end(&mut head));
    let (head, quoted) = (
        String::from_utf8_lossy(&head),
        serde_json::Value::from(&*directory).to_string(),
    );
    head.split("\"cwd\":")
        .nth(1)
        .is_some_and(|value| value.trim_start().starts_with(&quoted))
}
