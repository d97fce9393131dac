//! Makes seeded shell scripts, which `fixture.sh` has the files and programs for.

use fastrand::Rng;

/// Those that the line has words for.
const NAMED: &[&str] = &[
    "git commit -am next",
    "git commit -qam next",
    "git add -A && git commit -m \"$(echo next)\"",
    "git commit -am next | tail -3",
    "git push",
    "git push -q",
    "git push 2>&1 | tail -2",
    "git push 2>/dev/null",
    "git push origin main absent",
    "git push --all 2>&1 | tail",
    "git push --porcelain",
    "timeout 1 git push",
    "jest",
    "jest 2>&1 | grep passed",
    "pytest",
    "pytest -q 2>&1 | tail -1",
    "pytest >/dev/null",
    "pytest | tee /dev/null",
    "tsc --noEmit",
    "tsc | head",
    "cargo build",
    "cargo build 2>&1 | tail -1",
    "rm a.txt",
    "rm a.txt gone.txt",
    "rm gone.txt",
    "rm gone.txt 2>/dev/null",
    "mv b.txt moved.txt",
    "mv gone.txt moved.txt",
    "cp notes.txt new.txt",
    "echo text > new.txt",
    "echo text > gone/new.txt",
    "cat gone.txt > new.txt",
    "sed -n 1p notes.txt",
    "sed -n 1p gone.txt",
    "sed -n 1p gone.txt 2>/dev/null",
    "gh issue create -t one",
];

/// Those that change the flow, print what looks like a sign, or hide an effect.
const OTHERS: &[&str] = &[
    "true",
    "false",
    "cd .",
    "cd gone",
    "[[ -f a.txt && ! -f gone.txt ]]",
    "grep -q absent notes.txt",
    "git status",
    "git fetch -v origin main:copy",
    "git push --dry-run",
    "rm -f a.txt",
    "cat old.log",
    "imitate",
    "echo '[main 1a2b3c4] next'",
    "echo \"exit $?\"",
    "absent-program",
    "set -e",
    "set +e",
    "set -o pipefail",
    "set -u; echo $unset",
    "echo ${unset:?}",
    "exit",
    "exit 0",
    "exit 3",
    "exec true",
    "eval 'exit 0'",
    "eval 'git push -q'",
    "trap 'exit 0' EXIT",
    ". ./leave.sh",
];

/// Each `@` is a smaller script.
const SHAPES: &[&str] = &[
    "@; @",
    "@\n@\n@",
    "@ && @",
    "@ && @ && @",
    "@ || @",
    "@ && @ || @",
    "set -e\n@\n@",
    "set -eo pipefail; @; @",
    "! @",
    "( @ )",
    "( @ ) 2>/dev/null",
    "( @ ) 2>&1 | tail -2",
    "{ @; } && @",
    "@ || { @; exit 1; }; @",
    "if @; then @; else @; fi",
    "for round in 1 2; do @; done",
    "case $HOME in none) @ ;; *) @ ;; esac",
    "step() { @; }; @",
    "step() { @; }; step; @",
    "seen=$( @ ); @",
    "{ @; } >/dev/null 2>&1 & wait; @",
    "cat <<'END' >/dev/null\ngit push\n  END\nrm a.txt\nEND\n@",
];

pub fn script(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 || rng.u32(..4) == 0 {
        let list = if rng.u32(..3) == 0 { OTHERS } else { NAMED };
        return list[rng.usize(..list.len())].to_owned();
    }
    // The simplest shapes are the most common ones.
    let shapes = if rng.bool() { &SHAPES[..5] } else { SHAPES };
    // Functions are named by their depth, so that none can call itself.
    let shape = shapes[rng.usize(..shapes.len())].replace("step", &format!("step{depth}"));
    let mut pieces = shape.split('@');
    let mut text = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let inner_depth = rng.u32(..depth);
        text += &script(rng, inner_depth);
        text += piece;
    }
    text
}
