//! The English verbs that a draft can use, and what each says of a call.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Reads,
    /// Each call makes one more of its object.
    Makes,
    /// Each call takes one of its object away.
    Removes,
    /// It may be done to the same object again.
    Changes,
    /// It may or may not change anything.
    Unknown,
}

const VERBS: [(Effect, &str); 5] = [
    (
        Effect::Reads,
        "browse compare count describe fetch find get inspect list lookup read retrieve search show view",
    ),
    (
        Effect::Makes,
        "add book buy create file insert make place post register schedule send submit upload",
    ),
    (
        Effect::Removes,
        "cancel delete destroy drop remove revoke terminate uninstall",
    ),
    (
        Effect::Changes,
        "activate append apply approve archive assign attach block change charge clear close commit complete \
         configure deactivate deploy detach disable edit enable fill fork import install invite kill link lock \
         mark merge modify move notify patch pause pay pin publish push rebase record refund reject rename reopen \
         replace rerun reset restart restore resume save scale sell set share shelve start stop store sync tag \
         transfer trigger unassign unblock unlink unlock unpin unpublish update upgrade write",
    ),
    (
        Effect::Unknown,
        "analyze build calculate call capture check click clone compute confirm convert copy download estimate \
         evaluate execute explain export extract generate launch load open pull query refresh render request \
         resolve retry run scan select summarize take translate validate verify watch",
    ),
];

/// The verbs that often start a name as a noun, as in `build_status`.
const ALSO_NOUNS: &str = "archive block book build call change charge commit count download estimate export file \
    fork import invite link lock merge patch pin place post pull push query record refund request run scan \
    schedule search share store sync tag transfer trigger upload view";

/// Each of these verbs as a line says it: plain, past and progressive.
const IRREGULAR: &[(&str, [&str; 3])] = &[
    ("build", ["build", "built", "building"]),
    ("buy", ["buy", "bought", "buying"]),
    // "Found" and "got" would claim a result.
    ("find", ["search for", "searched for", "searching for"]),
    ("get", ["look up", "looked up", "looking up"]),
    ("lookup", ["look up", "looked up", "looking up"]),
    ("make", ["make", "made", "making"]),
    ("pay", ["pay", "paid", "paying"]),
    ("read", ["read", "read", "reading"]),
    ("rerun", ["rerun", "reran", "rerunning"]),
    ("reset", ["reset", "reset", "resetting"]),
    ("run", ["run", "ran", "running"]),
    ("sell", ["sell", "sold", "selling"]),
    ("send", ["send", "sent", "sending"]),
    ("set", ["set", "set", "setting"]),
    ("take", ["take", "took", "taking"]),
    ("write", ["write", "wrote", "writing"]),
];

/// The verbs that double their last letter before an ending.
const DOUBLING: &str = "cancel commit drop pin scan stop submit tag transfer unpin";

#[derive(Clone, Copy)]
pub(super) struct Verb {
    pub word: &'static str,
    pub effect: Effect,
}

impl Verb {
    pub fn of(word: &str) -> Option<Self> {
        VERBS.iter().find_map(|&(effect, verbs)| {
            let word = verbs.split_whitespace().find(|verb| *verb == word)?;
            Some(Self { word, effect })
        })
    }

    pub fn is_also_noun(self) -> bool {
        super::english::is_among(self.word, ALSO_NOUNS)
    }

    /// As a question starts with it.
    pub fn plain(self) -> &'static str {
        let irregular = IRREGULAR.iter().find(|(of, _)| *of == self.word);
        irregular.map_or(self.word, |(_, [plain, ..])| plain)
    }

    /// Past, progressive and attempt.
    pub fn tenses(self) -> [String; 3] {
        let word = self.word;
        if let Some((_, [plain, past, progressive])) = IRREGULAR.iter().find(|(of, _)| *of == word)
        {
            return [
                past.to_string(),
                progressive.to_string(),
                format!("tried to {plain}"),
            ];
        }
        let mut stem = word.trim_end_matches('e').to_owned();
        if super::english::is_among(word, DOUBLING) {
            stem.extend(word.chars().last());
        }
        let past = match super::english::before_final_y(word) {
            Some(start) => format!("{start}ied"),
            None => format!("{stem}ed"),
        };
        [past, format!("{stem}ing"), format!("tried to {word}")]
    }
}
