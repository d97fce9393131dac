//! English phrases from a tool's name.

/// Each verb with its past and its progressive.
const IRREGULAR: &[[&str; 3]] = &[
    ["build", "built", "building"],
    ["buy", "bought", "buying"],
    ["cancel", "cancelled", "cancelling"],
    ["commit", "committed", "committing"],
    ["drop", "dropped", "dropping"],
    ["find", "found", "finding"],
    ["get", "got", "getting"],
    ["log", "logged", "logging"],
    ["make", "made", "making"],
    ["pay", "paid", "paying"],
    ["pin", "pinned", "pinning"],
    ["put", "put", "putting"],
    ["read", "read", "reading"],
    ["reset", "reset", "resetting"],
    ["run", "ran", "running"],
    ["scan", "scanned", "scanning"],
    ["sell", "sold", "selling"],
    ["send", "sent", "sending"],
    ["set", "set", "setting"],
    ["show", "showed", "showing"],
    ["stop", "stopped", "stopping"],
    ["submit", "submitted", "submitting"],
    ["tag", "tagged", "tagging"],
    ["take", "took", "taking"],
    ["transfer", "transferred", "transferring"],
    ["write", "wrote", "writing"],
];

const REGULAR: &str = "activate add analyze append apply approve archive assign attach book calculate call capture \
    change charge check clear click clone close compare complete compute configure confirm connect convert copy count \
    create delete deploy describe disable download edit enable execute export fetch fill filter fork generate import \
    insert inspect install invite launch link list load lock mark merge modify move navigate notify open patch post \
    publish pull push query record refresh refund register reject remove rename replace reply request resolve \
    restart restore retrieve revoke save schedule search select share shelve start store subscribe summarize sync \
    translate trigger unlock update upload validate verify view watch";

/// A phrase in each tense, without its target.
pub(super) struct Phrases {
    pub past: String,
    pub progressive: String,
    pub attempt: String,
}

/// `create_invoice`, `invoice_create` and `billing_create_invoice` all give `created invoice`.
pub(super) fn phrases(words: &[String]) -> Phrases {
    let verb = words
        .iter()
        .enumerate()
        .find_map(|(at, word)| Some((at, tenses(word)?)));
    let (object, [plain, past, progressive]) = match verb {
        Some((at, tenses)) if at + 1 < words.len() => (&words[at + 1..], tenses),
        Some((at, tenses)) => (&words[..at], tenses),
        None => (words, ["use", "used", "using"].map(String::from)),
    };
    let with_object = |verb: String| [&[verb], object].concat().join(" ");
    Phrases {
        past: with_object(past),
        progressive: with_object(progressive),
        attempt: with_object(format!("tried to {plain}")),
    }
}

fn tenses(word: &str) -> Option<[String; 3]> {
    if let Some(tenses) = IRREGULAR.iter().find(|[plain, ..]| *plain == word) {
        return Some(tenses.map(String::from));
    }
    REGULAR.split_whitespace().find(|verb| *verb == word)?;
    let stem = word.trim_end_matches('e');
    let past = match word
        .strip_suffix('y')
        .filter(|start| !start.ends_with(['a', 'e', 'o']))
    {
        Some(start) => format!("{start}ied"),
        None => format!("{stem}ed"),
    };
    Some([word.to_owned(), past, format!("{stem}ing")])
}

/// The words of a name in snake, kebab or camel case, in small letters.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in name.chars() {
        if character.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_ascii_alphanumeric() {
            character.to_ascii_lowercase()
        } else {
            ' '
        });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
