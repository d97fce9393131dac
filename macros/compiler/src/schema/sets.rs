//! Takes out of the rules what an application's `builtin` leaves out.

use toolfold_rules::{Class, Commands, Named, Rules, Set, Tool, WordList};

use super::bucket::BucketEntry;

/// What the members of a shell command are worded as, beside the shell's own buckets.
const FOR_COMMANDS: &[&str] = &["command", "read", "list", "search", "fetch", "file-move"];
const FOR_WRITERS: &[&str] = &["create", "edit", "delete"];

pub(super) fn keep(sets: &[Set], entries: &[BucketEntry<'_>], rules: &mut Rules) {
    let has = |set| sets.contains(&set);
    let is_chosen = |bucket: usize| entries[bucket].set.is_none_or(has);
    let is_wanted =
        |tool: &Tool| tool.layer > 0 || bucket_of(tool.class).map_or(has(Set::Coding), is_chosen);
    rules.tools.to_mut().retain(is_wanted);
    rules.wildcards.to_mut().retain(is_wanted);
    let known = rules.commands.known.to_mut();
    known.retain(|command| {
        let is_left_out =
            entries[command.bucket].set == Some(Set::Workplace) && !has(Set::Workplace);
        command.layer > 0 || has(Set::Shell) && !is_left_out
    });

    let is_kept = kept(sets, entries, rules);
    for (bucket, is_kept) in rules.buckets.to_mut().iter_mut().zip(is_kept) {
        bucket.is_left_out = !is_kept;
    }
    if rules
        .buckets
        .iter()
        .any(|bucket| bucket.name == "command" && bucket.is_left_out)
    {
        rules.programs.to_mut().clear();
        rules.commands = Commands::default();
        for (list, words) in WordList::ALL.iter().zip(rules.words.to_mut()) {
            if list.name().starts_with("commands.") {
                words.to_mut().clear();
            }
        }
    }
}

/// By bucket, whether it is chosen or something that is left still leads to it.
fn kept(sets: &[Set], entries: &[BucketEntry<'_>], rules: &Rules) -> Vec<bool> {
    let mut is_kept: Vec<_> = entries
        .iter()
        .map(|entry| entry.set.is_none_or(|set| sets.contains(&set)))
        .collect();
    let mut named = vec!["other"];
    for tool in rules.tools.iter().chain(rules.wildcards.iter()) {
        match bucket_of(tool.class)
            .filter(|&bucket| !FOR_WRITERS.contains(&&*rules.buckets[bucket].name))
        {
            Some(bucket) => is_kept[bucket] = true,
            None => named.extend(FOR_WRITERS),
        }
    }
    let of_commands = rules.commands.known.iter().map(|command| command.bucket);
    for bucket in of_commands.chain(rules.programs.iter().filter_map(|program| program.bucket)) {
        is_kept[bucket] = true;
    }
    if !rules.programs.is_empty() || !rules.commands.known.is_empty() {
        named.extend(FOR_COMMANDS);
    }
    for (index, bucket) in rules.buckets.iter().enumerate() {
        is_kept[index] |= named.contains(&&*bucket.name);
    }
    for (index, bucket) in rules.buckets.iter().enumerate() {
        if let Some(fallback) = bucket.fallback.filter(|_| is_kept[index]) {
            is_kept[fallback] = true;
        }
    }
    is_kept
}

/// `None` for a file writer.
fn bucket_of(class: Class) -> Option<usize> {
    match class {
        Class::Bucket(bucket) | Class::FollowUp(bucket) | Class::Message(bucket) => Some(bucket),
        Class::Write | Class::Edit | Class::Patch => None,
    }
}
