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

/// The class of the highest-ranking entry that takes a call.
pub(super) fn class(rules: &Rules, name: &str, meets: Meets<'_>) -> Option<Class> {
    let length = key_bytes(name).count();
    let order = |tool: &Tool| {
        let by_length = tool.key.len().cmp(&length);
        by_length.then_with(|| tool.key.bytes().cmp(key_bytes(name)))
    };
    let mut best: Option<&Tool> = None;
    for tool in equal_range(&rules.tools, order) {
        if best.is_none_or(|best| tool.rank() >= best.rank()) && tool.when.iter().all(meets) {
            best = Some(tool);
        }
    }
    let initial = key_bytes(name).next();
    let wildcards = rules.wildcards.iter();
    let with_any = wildcards.take_while(|tool| tool.initial().is_none());
    let with_own = equal_range(&rules.wildcards, |tool| tool.initial().cmp(&initial));
    for tool in with_any.chain(with_own) {
        let is_higher = best.is_none_or(|best| tool.rank() >= best.rank());
        if is_higher && wildcard_takes(tool, name) && tool.when.iter().all(meets) {
            best = Some(tool);
        }
    }
    best.map(|tool| tool.class)
}

fn wildcard_takes(tool: &Tool, name: &str) -> bool {
    let takes = |name: &str| {
        if tool.is_prefix {
            starts_with_words(name, &tool.key)
        } else {
            tool.key.bytes().eq(key_bytes(name))
        }
    };
    if !tool.has_any_server {
        return takes(name);
    }
    match name.split_at_checked("mcp__".len()) {
        // A server's own name may hold `__`.
        Some((start, rest)) if start.eq_ignore_ascii_case("mcp__") => rest
            .match_indices("__")
            .any(|(at, _)| takes(&rest[at + 2..])),
        _ => false,
    }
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
                    .position(|bucket| bucket.name == like)?,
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
