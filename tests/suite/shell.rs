//! The shell classifier and the sanitiser, on their own.

use toolfold::{Language, Locale, ReadOnly, sanitize};

#[test]
fn reads_are_told_apart() {
    let paths = |paths: &[&str]| {
        paths
            .iter()
            .map(|&path| path.to_owned())
            .collect::<Vec<_>>()
    };
    for (command, expected) in [
        (
            "cat a 'b c' 2>/dev/null",
            ReadOnly::Files(paths(&["a", "b c"])),
        ),
        (
            "/bin/zsh -lc \"cd src; tail -n 5 a\\ b\"",
            ReadOnly::Files(paths(&["src/a b"])),
        ),
        (
            "sed -n '/fn /,$p;3p' a.rs # look",
            ReadOnly::Files(paths(&["a.rs"])),
        ),
        ("ls -la 2>&1", ReadOnly::Directories(paths(&["."]))),
        ("tree -L 2 src", ReadOnly::Directories(paths(&["src"]))),
        ("rg -n \"end$\" src/*.rs", ReadOnly::Search),
        (
            "git -C x --no-pager log -5 && git branch -vv",
            ReadOnly::Other,
        ),
        ("cat a | sort | head -3", ReadOnly::Files(paths(&["a"]))),
        ("sed -n -e 1p -e '$p' a", ReadOnly::Files(paths(&["a"]))),
        (
            "ls --ignore target src",
            ReadOnly::Directories(paths(&["src"])),
        ),
        ("rg -g'*.zip' x", ReadOnly::Search),
        ("sort < a | uniq -c", ReadOnly::Other),
    ] {
        assert_eq!(
            Language::from(Locale::En).read_only(command),
            Some(expected),
            "{command}"
        );
    }
}

#[test]
fn a_write_is_never_taken_for_a_read() {
    for command in [
        "",
        "cat a >b",
        "cat a 2>err",
        "cat a &>b",
        "cat a >|b",
        "cat a >&b",
        "cat <>a",
        "cat <<X\nX",
        "cat <(rm a)",
        "cat `rm a`",
        "cat \"$(rm a)\"",
        "cat $FLAGS",
        "(rm a)",
        "cat a & rm a",
        "cat a\nrm a",
        "X=1 cat a",
        "./cat a",
        "cat 'a",
        "cat a\\",
        "cat </dev/tcp/host/80",
        "sed -n 'w b' a",
        "sed -n '1p;w b' a",
        "sed -ni 1p a",
        "sed -n --in-place 1p a",
        "sed -n -f s a",
        "sed -n '1e rm a' a",
        "sed 1p a",
        "sort --out=b a",
        "sort -rno b a",
        "sort *",
        "sort -{o,r} a",
        "uniq *.txt",
        "uniq a -c",
        "find . -exec rm {} +",
        "find . -fprint b",
        "rg --pre ./x a",
        "tree -Lo 2 b",
        "git -c core.pager=x log",
        "git stash",
        "git branch topic",
        "git remote add a b",
        "git log --output b",
        "git",
        "bash script.sh",
        "bash -c 'rm a'",
        "sh -c cat a",
        "'git status'",
        "cd a && rm b",
        "env rm a",
    ] {
        assert_eq!(
            Language::from(Locale::En).read_only(command),
            None,
            "{command}"
        );
    }
}

#[test]
fn the_sanitiser_keeps_what_a_terminal_would_show() {
    for (text, clean) in [
        ("\x1b]8;;http://x\x1b\\link\x1b]8;;\x1b\\", "link"),
        ("a\x1b]0;never ended\nb", "a\nb"),
        ("\u{9b}31mred\x1b(B\x1b", "red"),
        ("50%\r100%\r\x1b[K", "100%"),
        ("雪\ta\tb", "雪  a   b"),
        ("a\u{202e}b\0c\u{2028}d", "abc d"),
    ] {
        assert_eq!(sanitize(text), clean);
    }
}
