//! What a tool does, as far as its title, name, annotations and arguments settle it.

use super::english::{Noun, Number, is_among, singular, title_words, words};
use super::tools::{Argument, Kind, Tool};
use super::verbs::{Effect, Verb};
use crate::Language;

/// Words after which a name is more than a verb and its object.
const NO_OBJECT: &str = "about active after against all an and any as at away back before between by down each \
    everything for from if in inside into it me mine my myself near not of off on onto or out over per read \
    ready self than that then this through to under unread up via when where whether with within without your";
/// First words after which the verb is not what happens, as in `can_delete_user`.
const QUALIFIERS: &str =
    "can dry draft fake has is mock no plan prepare preview should simulate test try undo will";
/// Last words after which a verb is rather a noun, as in `build_status`.
const ATTRIBUTES: &str = "detail details history id info log logs metadata options preview result results state \
    stats status summary";
/// The verbs of which those are an object all the same, beside the verbs that read.
const FOR_ATTRIBUTES: &str = "add analyze check clear create delete edit generate remove reset save set summarize update write";
/// The keys of arguments that choose what a tool does.
const OPERATIONS: &str = "action cmd command method op operation subcommand verb";
/// Objects that an argument of the same name holds whole, and so doesn't name.
const PROSE: &str = "answer command comment description document expression image message note post prompt query \
    question reply script summary";
/// The keys of arguments that may say no to a verb such as `approve`.
const VERDICTS: &str = "decision event state status verdict";
/// The verbs that give their object a new value.
const SETTERS: &str = "change edit modify replace set update";
const NAMES: &str = "name title path filename";
const IDS: &str = "slug key number id";

pub(super) struct Action<'t> {
    pub verb: Verb,
    pub object: Noun,
    pub only_reads: bool,
    pub subject: Subject<'t>,
}

/// What tells one call of a tool from another.
pub(super) enum Subject<'t> {
    /// This argument names the object. The others tell two of the same name apart.
    Named(&'t Argument, Vec<&'t Argument>),
    /// This argument is what is searched for.
    Query(&'t Argument),
    /// This argument lists the objects.
    Listed(&'t Argument),
    /// Arguments do, but none of them names the object.
    Unnamed,
    /// Nothing, so there is just one object.
    Only,
}

/// The tools of one list, which show what is common to them.
pub(super) struct Server<'t> {
    pub tools: &'t [Tool],
    pub language: &'t Language,
}

impl<'t> Server<'t> {
    /// The error says why nothing but `used …` is sure to be true.
    pub fn action(&self, tool: &'t Tool) -> Result<Action<'t>, String> {
        let title = tool.title.as_deref().and_then(title_words);
        let (verb, object) = match (
            self.of_name(tool),
            title.and_then(|title| verb_first(&title)),
        ) {
            // A title that only elaborates makes a longer line, and its object is not what the arguments name.
            (Some((verb, object)), Some((same, fuller)))
                if verb.word == same.word
                    && !object.singular().eq_ignore_ascii_case(&fuller.singular()) =>
            {
                (verb, object)
            }
            (of_name, of_title) => of_title
                .or(of_name)
                .ok_or("its name is not plainly a verb and an object")?,
        };
        for Argument {
            key,
            kind,
            is_required,
            ..
        } in &tool.arguments
        {
            let name = words(key).concat();
            if name.starts_with("dry") || name == "validateonly" {
                return Err(format!("with `{key}` it may do nothing"));
            }
            if *kind == Kind::Boolean && *is_required && verb.effect != Effect::Reads {
                return Err(format!("`{key}` may turn it into its opposite"));
            }
            let is_verdict = *is_required
                && is_among(&name, VERDICTS)
                && verb.effect == Effect::Changes
                && !is_among(verb.word, SETTERS);
            if *kind == Kind::Choice && (is_verdict || is_among(&name, OPERATIONS)) {
                return Err(format!("`{key}` chooses what it does"));
            }
        }
        let changes = tool.is_read_only == Some(false) || tool.is_destructive == Some(true);
        let only_reads = match (verb.effect, tool.is_read_only == Some(true)) {
            (Effect::Reads, false) if changes => {
                return Err("its annotations say that it changes things".into());
            }
            (Effect::Makes | Effect::Removes | Effect::Changes, true) => {
                return Err("its annotations say that it only reads".into());
            }
            (effect, is_read_only) => is_read_only || effect == Effect::Reads,
        };
        Ok(Action {
            subject: self.subject(tool, verb, &object),
            verb,
            object,
            only_reads,
        })
    }

    fn of_name(&self, tool: &Tool) -> Option<(Verb, Noun)> {
        let all = words(tool.own_name());
        let mut rest = all.as_slice();
        // A first word that other tools have too names their product or their group.
        while let [first, after @ ..] = rest
            && Verb::of(first).is_none()
            && !is_among(first, QUALIFIERS)
            && self.is_common_start(&all[..=all.len() - rest.len()])
        {
            rest = after;
        }
        verb_first(rest).or_else(|| verb_last(&all, tool))
    }

    fn is_common_start(&self, start: &[String]) -> bool {
        let names = self.tools.iter().map(|tool| words(tool.own_name()));
        names.filter(|name| name.starts_with(start)).count() > 1
    }

    /// Whether most tools have the argument, which then says where they work, and not on what.
    fn is_shared(&self, argument: &Argument) -> bool {
        let has_it = |tool: &&Tool| tool.arguments.iter().any(|one| one.key == argument.key);
        let count = self.tools.iter().filter(has_it).count();
        count > 2 && count * 2 > self.tools.len()
    }

    fn subject(&self, tool: &'t Tool, verb: Verb, object: &Noun) -> Subject<'t> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let showable = tool.arguments.iter().filter(|argument| {
            argument.key.chars().all(is_plain) && !self.language.secrets().is_name(&argument.key)
        });
        let required = showable.clone().filter(|argument| argument.is_required);
        let scalars = showable.filter(|argument| argument.kind == Kind::Scalar);
        let is_query = |argument: &&Argument| {
            argument.kind == Kind::Scalar && is_among(&argument.key, "query q")
        };
        if verb.word == "search"
            && let Some(query) = required.clone().find(is_query)
        {
            return Subject::Query(query);
        }
        let lists_objects =
            |argument: &&Argument| argument.kind == Kind::List && lists(argument, object);
        // An empty list that is set takes all away.
        if object.number == Number::Plural
            && !is_among(verb.word, "replace set")
            && let Some(list) = required.clone().find(lists_objects)
        {
            return Subject::Listed(list);
        }
        let is_alone = required
            .clone()
            .filter(|argument| !self.is_shared(argument))
            .count()
            == 1;
        let best = scalars
            .filter_map(|argument| Some((rank(argument, verb, object, is_alone)?, argument)))
            .min_by_key(|&(rank, _)| rank)
            .filter(|(_, argument)| object.number == Number::Singular && !self.is_shared(argument));
        if let Some((_, target)) = best {
            let is_scope = |argument: &&Argument| {
                let is_id = words(&argument.key)
                    .last()
                    .is_some_and(|last| is_among(last, IDS));
                argument.key != target.key && (is_id || self.is_shared(argument))
            };
            return Subject::Named(target, required.filter(is_scope).collect());
        }
        if tool.arguments.is_empty() {
            Subject::Only
        } else {
            Subject::Unnamed
        }
    }
}

fn verb_first(words: &[String]) -> Option<(Verb, Noun)> {
    let (first, object) = words.split_first()?;
    let (verb, last) = (Verb::of(first)?, object.last()?.to_lowercase());
    let is_verb = Verb::of(&last).is_some_and(|last| last.word != "query");
    let suits_attribute = !verb.is_also_noun()
        && (verb.effect == Effect::Reads || is_among(verb.word, FOR_ATTRIBUTES));
    let may_be_noun =
        verb.is_also_noun() && is_verb || is_among(&last, ATTRIBUTES) && !suits_attribute;
    Some((verb, noun(object)?)).filter(|_| !may_be_noun)
}

/// In `docker_run` the first word is no object. It is one if it is a plural, or an argument names it.
fn verb_last(name: &[String], tool: &Tool) -> Option<(Verb, Noun)> {
    let (last, object) = name.split_last()?;
    let verb = Verb::of(last).filter(|verb| !verb.is_also_noun())?;
    let is_qualified = |word: &String| {
        is_among(word, QUALIFIERS) || Verb::of(word).is_some_and(|verb| !verb.is_also_noun())
    };
    let noun = noun(object).filter(|_| !object.iter().any(is_qualified))?;
    let is_named = tool.arguments.iter().any(|argument| {
        let key = words(&argument.key);
        key.split_last()
            .is_some_and(|(_, start)| noun.is_called(start))
    });
    // Many products' names end in `s`, and a list is the one thing that surely has a plural.
    (is_named || noun.number == Number::Plural && verb.word == "list").then_some((verb, noun))
}

fn noun(words: &[String]) -> Option<Noun> {
    let is_no_object = |word: &String| {
        let is_version = word.trim_start_matches('v').parse::<u32>().is_ok();
        is_version || is_among(&word.to_lowercase(), NO_OBJECT)
    };
    let is_participle =
        |last: &String| last.ends_with("ed") && !last.ends_with("eed") && last.len() > 5;
    Noun::of(words)
        .filter(|_| !words.iter().any(is_no_object) && !words.last().is_some_and(is_participle))
}

/// Whether the argument is a list of the object, as `records` and `record_ids` are.
fn lists(argument: &Argument, object: &Noun) -> bool {
    let mut key = words(&argument.key);
    let last = key.pop().and_then(|last| singular(&last));
    key.extend(last.filter(|last| !is_among(last, IDS) && !is_among(last, NAMES)));
    object.is_called(&key)
}

/// How surely an argument names the object, the surest lowest. `None` if it doesn't.
///
/// A bare `id` or `path` is as often that of what holds the object. `is_alone` says that the tool requires nothing else of its own.
fn rank(argument: &Argument, verb: Verb, object: &Noun, is_alone: bool) -> Option<usize> {
    let key = words(&argument.key);
    let (last, start) = key.split_last()?;
    let (is_name, is_id) = (is_among(last, NAMES), is_among(last, IDS));
    let is_object = object.is_called(&key) && !is_among(last, PROSE);
    let (is_bare, is_described) = (start.is_empty(), object.is_described(&argument.description));
    let is_bare_name = is_bare && is_name && (is_among(last, "name title") || object.is_file());
    if verb.effect == Effect::Makes {
        // What is yet to be made has no id, unless it is only booked or added.
        let may_have_id = is_id && verb.word != "create";
        let ways = [
            (is_name || may_have_id) && object.is_called(start),
            is_bare_name,
            is_object,
        ];
        return ways.iter().position(|&holds| holds);
    }
    let is_plain_use = is_alone
        && argument.description.is_empty()
        && is_among(verb.word, "cancel delete fetch get read retrieve");
    let ways = [
        is_id && (object.is_called(start) || is_bare && (is_described || is_plain_use)),
        is_object && !is_among(verb.word, SETTERS) || is_name && object.is_called(start),
        // Beside an id, a name is the new one that the object is given.
        is_bare_name && (is_alone || object.is_file()) && verb.word != "rename",
    ];
    ways.iter().position(|&holds| holds && argument.is_required)
}
