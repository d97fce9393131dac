//! The tool classifier.

use std::sync::Arc;

use toolfold_rules::{
    Class, Condition, Rules, Tool, equal_range, key_bytes, starts_with_words, tool_key,
};

use super::Bucket;

/// File writers count as `edit`.
pub(crate) fn bucket_of(class: Class) -> usize {
    match class {
        Class::Bucket(bucket) | Class::FollowUp(bucket) | Class::Message(bucket) => bucket,
        Class::Write | Class::Edit | Class::Patch => Bucket::Edit as usize,
    }
}

/// Says whether a call meets a condition.
pub(crate) type Meets<'a> = &'a dyn Fn(&Condition) -> bool;

/// What hosts put between a server's name and its tool's.
const SEPARATORS: [&str; 4] = ["__", ".", "/", ":"];
/// What hosts and their set-up guides put around a server's name. Claude Code also has `plugin_NAME_`.
const SERVER_PREFIXES: [&str; 6] = [
    "claude_ai_",
    "codex_apps__",
    "user-",
    "mcp-server-",
    "mcp_server_",
    "mcp-",
];
const SERVER_SUFFIXES: [&str; 6] = [
    "-mcp-server",
    "_mcp_server",
    "-mcp",
    "_mcp",
    "-server",
    "_server",
];
/// A server's own name may hold a separator, but not many.
const MOST_SEPARATORS: usize = 8;

/// The class of the highest-ranking entry that takes a call by its name as written, or else as another
/// spelling of an MCP tool's.
pub(super) fn class(rules: &Rules, name: &str, meets: Meets<'_>) -> Option<Class> {
    let own = entries(rules, name).filter(|tool| !tool.has_any_server);
    let on_any_server = |tool| entries(rules, tool).filter(|entry| entry.has_any_server);
    let on_own_server = |in_full| entries(rules, in_full).filter(|entry| entry.names_server);
    if let Some(rest) = after_mcp(name) {
        let plain = with_plain_server(rest);
        let others = after(rest, "__").flat_map(on_any_server);
        return best(
            own.chain(others)
                .chain(plain.as_deref().into_iter().flat_map(on_own_server)),
            meets,
        );
    }
    best(own, meets).or_else(|| {
        let tools = SEPARATORS
            .iter()
            .flat_map(|separator| after(name, separator));
        let rest = name.replacen(['.', '/', ':'], "__", 1);
        let (plain, in_full) = (with_plain_server(&rest), format!("mcp__{rest}"));
        let named = plain.iter().chain([&in_full]);
        let named = named
            .flat_map(|name| entries(rules, name))
            .filter(|entry| entry.names_server);
        best(
            tools.chain([name]).flat_map(on_any_server).chain(named),
            meets,
        )
    })
}

/// `server__tool` in full, without what a host has put around the server's name. `None` if there is nothing of that kind.
fn with_plain_server(name: &str) -> Option<String> {
    let in_plugin = name
        .strip_prefix("plugin_")
        .and_then(|rest| Some(rest.split_once('_')?.1));
    let rest = in_plugin
        .filter(|rest| !rest.starts_with('_'))
        .unwrap_or(name);
    let rest = SERVER_PREFIXES
        .iter()
        .find_map(|prefix| rest.strip_prefix(prefix))
        .unwrap_or(rest);
    let (server, tool) = rest.split_once("__")?;
    let plain = SERVER_SUFFIXES
        .iter()
        .find_map(|suffix| server.strip_suffix(suffix))
        .unwrap_or(server);
    (rest.len() < name.len() || plain.len() < server.len()).then(|| format!("mcp__{plain}__{tool}"))
}

/// The server of an MCP tool, in any of its spellings that sets the server apart.
pub(crate) fn server(name: &str) -> Option<&str> {
    let name = after_mcp(name).unwrap_or(name);
    let end = SEPARATORS
        .iter()
        .find_map(|separator| name.find(separator))?;
    Some(&name[..end]).filter(|server| !server.is_empty() && !server.contains(' '))
}

fn after_mcp(name: &str) -> Option<&str> {
    let (start, rest) = name.split_at_checked("mcp__".len())?;
    start.eq_ignore_ascii_case("mcp__").then_some(rest)
}

/// What follows each separator.
fn after<'n>(name: &'n str, separator: &'static str) -> impl Iterator<Item = &'n str> {
    name.match_indices(separator)
        .take(MOST_SEPARATORS)
        .map(move |(at, _)| &name[at + separator.len()..])
}

/// The entries whose key is the name, or its first words.
fn entries<'r>(rules: &'r Rules, name: &str) -> impl Iterator<Item = &'r Tool> {
    let (length, initial) = (key_bytes(name).count(), key_bytes(name).next());
    let exact = equal_range(&rules.tools, move |tool| {
        tool.key
            .len()
            .cmp(&length)
            .then_with(|| tool.key.bytes().cmp(key_bytes(name)))
    });
    let prefixes = equal_range(&rules.wildcards, move |tool| tool.initial().cmp(&initial));
    exact.chain(prefixes.filter(move |tool| starts_with_words(name, &tool.key)))
}

/// Of those that rank alike, the last has the call.
fn best<'r>(entries: impl Iterator<Item = &'r Tool>, meets: Meets<'_>) -> Option<Class> {
    let met = entries.filter(|tool| tool.when.iter().all(meets));
    met.max_by_key(|tool| tool.rank()).map(|tool| tool.class)
}

/// The tool names that a host has added at run time.
#[derive(Clone, Default)]
pub(super) struct Aliases(Option<Arc<Vec<(String, Like)>>>);

#[derive(Clone)]
enum Like {
    Tool(String),
    Bucket(usize),
}

impl Aliases {
    /// `None` if `like` is neither a tool nor a bucket.
    pub fn add(&mut self, rules: &Rules, tool: &str, like: &str) -> Option<()> {
        let like = match class(rules, like, &|_| true) {
            Some(_) => Like::Tool(like.to_owned()),
            None => Like::Bucket(
                rules
                    .buckets
                    .iter()
                    .position(|bucket| bucket.name == like && !bucket.is_left_out)?,
            ),
        };
        Arc::make_mut(self.0.get_or_insert_default()).push((tool_key(tool), like));
        Some(())
    }

    pub fn class(&self, rules: &Rules, name: &str, meets: Meets<'_>) -> Option<Class> {
        let aliases = self.0.as_deref().map_or(&[][..], Vec::as_slice);
        match aliases
            .iter()
            .rfind(|(key, _)| key.bytes().eq(key_bytes(name)))
        {
            Some((_, Like::Bucket(bucket))) => Some(Class::Bucket(*bucket)),
            Some((_, Like::Tool(like))) => class(rules, like, meets),
            None => class(rules, name, meets),
        }
    }
}
