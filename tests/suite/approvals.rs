//! A waiting call's card against what real bash runs, with made-up secrets in every place and quoting.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use fastrand::Rng;
use serde_json::{Value, json};
use toolfold::{Locale, Summarizer, Transcript};

use crate::safety::rows;
use crate::{tool, turn};

/// Both halves of each secret, so that a leak of any part shows.
const SECRET: &str = "madeUp";
const MIDDLES: [&str; 12] = [
    "", " ", "$x", "; y", "&", "'", "\"", "|", "#", "\\", "`", "(é)",
];
const STUBS: [&str; 8] = [
    "deploy", "rm", "curl", "mysql", "docker", "aws", "find", "sudo",
];

/// Each `@` is a secret, and each `%` a new operand.
const COMMANDS: &[&str] = &[
    "API_TOKEN=@ deploy %",
    "export DB_PASSWORD=@; deploy %",
    "env pass=@ deploy %",
    "deploy --password @ %",
    "deploy % --api-key=@ %",
    "curl -H Authorization:\\ Bearer\\ @ %",
    "curl -su me:@ %",
    "curl https://a.example/\\?token=madeUp\\&% %",
    "mysql -p@ %",
    "sudo -u me mysql % -p@",
    "docker login -p @ %",
    "docker run -e APP_SECRET=@ %",
    "aws configure set aws_secret_access_key @",
    "deploy ghp_madeUpEXAMPLEmadeUpEXAMPLE %",
    "rm -rf %",
    "rm -- --token %",
    "pw=%; rm $pw",
    "find /var/lib/mysql -perm % -print",
    "docker build --secret id=a,src=/etc/% .",
    "deploy '-----BEGIN PRIVATE KEY-----' /Users/AliceAndBob/%",
    "API_TOKEN=\"$(deploy %)\" rm %",
    "echo 'A_TOKEN=madeUp rm %' | bash",
    "cd . || rm %",
    "deploy --run 'A_TOKEN=madeUp rm %' %",
    "docker compose run web sh -c 'A_TOKEN=madeUp rm %'",
];
const SHAPES: [&str; 7] = [
    "~; ~",
    "~ && ~",
    "~\n~",
    "( ~ )",
    "cd . ; ~",
    "# a note\n~",
    "if true; then ~; fi",
];

fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn quoted(rng: &mut Rng, text: &str) -> String {
    let escaped = |needs: fn(char) -> bool| -> String {
        let one = |c: char| needs(c).then_some('\\').into_iter().chain([c]);
        text.chars().flat_map(one).collect()
    };
    match rng.u32(..3) {
        0 => single_quoted(text),
        1 => format!("\"{}\"", escaped(|c| "$`\"\\".contains(c))),
        _ => escaped(|c| !c.is_alphanumeric()),
    }
}

fn script(rng: &mut Rng, depth: u32) -> String {
    let nested = depth > 0 && rng.bool();
    if nested && rng.u32(..4) == 0 {
        let inner = script(rng, depth - 1);
        return format!("bash -c {}", single_quoted(&inner));
    }
    let forms = if nested { &SHAPES[..] } else { COMMANDS };
    let form = forms[rng.usize(..forms.len())];
    let fill = |sign| match sign {
        '~' => script(rng, depth - 1),
        '%' => format!("operand{}", rng.u32(..)),
        '@' => {
            let start = format!("{SECRET}{}", MIDDLES[rng.usize(..MIDDLES.len())]);
            quoted(rng, &start) + &quoted(rng, SECRET)
        }
        other => other.to_string(),
    };
    form.chars().map(fill).collect()
}

/// The programs and arguments that bash starts, word by word.
fn words_that_run(script: &str, folder: &Path) -> Vec<String> {
    let log = folder.join("log");
    fs::write(&log, "").unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-c", script])
        .current_dir(folder)
        .env_clear()
        .env("PATH", path)
        .stdin(Stdio::null());
    let ended = bash.output().unwrap();
    assert!(
        ended.status.success() && ended.stderr.is_empty(),
        "{script}: {ended:?}"
    );
    let log = fs::read_to_string(log).unwrap();
    log.split_terminator(['\0', ' ', '&'])
        .map(str::to_owned)
        .collect()
}

/// The call's card, as JSON and as rows, and its summary.
fn everything_shown(call: &Value) -> [String; 3] {
    let own = turn(&json!({"cwd": "/w", "blocks": [call]}));
    let mut transcript = Transcript::new(Locale::En);
    transcript.push_turn(own.clone());
    let summary = Summarizer::new(Locale::En).whole(&own);
    [
        json!(transcript.cards(0)).to_string(),
        rows(json!([call]), 2000),
        json!(summary).to_string(),
    ]
}

#[test]
fn a_waiting_card_has_all_that_runs_and_nothing_has_a_secret() {
    let folder = tempfile::tempdir().unwrap();
    for stub in STUBS {
        let path = folder.path().join(stub);
        fs::write(
            &path,
            "#!/bin/sh\nprintf '%s\\0' \"${0##*/}\" \"$@\" >>log\n",
        )
        .unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut rng = Rng::with_seed(2026);
    for _ in 0..300 {
        let script = script(&mut rng, 3);
        let ran = words_that_run(&script, folder.path());
        let command = if rng.bool() {
            json!(script)
        } else {
            json!(["bash", "-lc", script])
        };
        for ending in [json!({"outcome": "waiting"}), json!({"result": "ok"})] {
            let shown =
                everything_shown(&tool("bash", json!({"command": command}), ending.clone()));
            for text in &shown {
                assert!(!text.contains(SECRET), "{script}\nleaks in {text}");
            }
            for word in ran
                .iter()
                .filter(|word| ending["outcome"] == "waiting" && !word.contains(SECRET))
            {
                assert!(
                    shown[..2].iter().all(|text| text.contains(word)),
                    "{script}\nhides {word} in {}",
                    shown[1]
                );
            }
        }
    }
}
