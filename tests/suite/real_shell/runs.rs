//! Runs seeded scripts in real bash and git, and notes what each really did.

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use fastrand::Rng;
use toolfold::{Call, Status};

use super::scripts::script;

/// With a fixed date, commits have the same hashes in every run.
const DATE: &str = "2026-01-01T00:00:00Z";
const FAILABLE: [&str; 5] = ["pytest", "tsc", "cargo", "gh", "hook"];

pub struct Run {
    pub script: String,
    pub exit_code: i32,
    pub output: String,
    /// The bucket of each thing that happened, and the other words that the programs of `fixture.sh` note.
    pub done: Vec<String>,
}

impl Run {
    /// As it is told by a format with exit codes, by one with a failure flag, and by one with neither.
    pub fn calls(&self) -> [Call<'_>; 3] {
        let call = Call::new("bash")
            .with_arg("command", &self.script)
            .with_output(&self.output);
        let flag = if self.exit_code == 0 {
            Status::Succeeded
        } else {
            Status::Failed
        };
        [
            call.clone().with_exit_code(self.exit_code.into()),
            call.clone().with_status(flag),
            call.unconfirmed(),
        ]
    }
}

/// `SHELL_SEED` and `SHELL_RUNS` in the environment choose others, or more.
pub fn runs() -> Vec<Run> {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let mut rng = Rng::with_seed(setting("SHELL_SEED", 2026));
    let home = tempfile::tempdir().unwrap();
    let made = bash(include_str!("fixture.sh"), home.path(), ".", "");
    assert!(made.status.success(), "{made:?}");
    (0..setting("SHELL_RUNS", 300))
        .map(|_| run(&mut rng, home.path()))
        .collect()
}

fn run(rng: &mut Rng, home: &Path) -> Run {
    let mut prepare = "rm -rf now; cp -R start now; cd now; : >done".to_owned();
    if rng.bool() {
        prepare += "; echo more >>work/notes.txt";
    }
    if rng.u32(..4) == 0 {
        prepare += "; git -C work push -q";
    }
    if rng.u32(..4) == 0 {
        prepare += "; git -C work branch topic";
    }
    assert!(bash(&prepare, home, ".", "").status.success());
    let now = home.join("now");
    let heads = || {
        [
            "work/.git/refs/heads/main",
            "remote/refs/heads/main",
            "remote/refs/heads/topic",
        ]
        .map(|path| fs::read(now.join(path)).ok())
    };
    let before = heads();

    let failing: Vec<_> = FAILABLE.into_iter().filter(|_| rng.u32(..3) == 0).collect();
    let script = script(rng, 3);
    let ended = bash(&script, home, "now/work", &failing.join(" "));

    let (after, has) = (heads(), |name: &str| now.join("work").join(name).exists());
    let changes = [
        ("shell-commit", after[0] != before[0]),
        ("shell-push", after[1..] != before[1..]),
        ("file-remove", !has("a.txt")),
        ("file-move", has("moved.txt")),
        ("file-write", has("new.txt")),
    ];
    let noted = fs::read_to_string(now.join("done")).unwrap();
    let changed = changes
        .iter()
        .filter(|(_, holds)| *holds)
        .map(|(bucket, _)| *bucket);
    Run {
        script,
        exit_code: ended.status.code().unwrap(),
        output: String::from_utf8(ended.stdout).unwrap(),
        done: noted.lines().chain(changed).map(str::to_owned).collect(),
    }
}

/// Both streams come back as standard output, as a harness would record them.
fn bash(script: &str, home: &Path, folder: &str, failing: &str) -> Output {
    let path = format!("{}/bin:{}", home.display(), std::env::var("PATH").unwrap());
    Command::new("sh")
        .args(["-c", r#"exec bash -c "$0" 2>&1"#, script])
        .current_dir(home.join(folder))
        .env_clear()
        .envs([("PATH", &*path), ("FAILING", failing), ("LC_ALL", "C")])
        .envs([
            ("GIT_CONFIG_NOSYSTEM", "1"),
            ("GIT_AUTHOR_DATE", DATE),
            ("GIT_COMMITTER_DATE", DATE),
        ])
        .env("HOME", home)
        .env("DONE", home.join("now/done"))
        .stdin(Stdio::null())
        .output()
        .unwrap()
}
