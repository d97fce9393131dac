### The terminal view.

## Calls

call-running = Running…
# $time is a duration, such as 5s.
call-running-for = Running… ({ $time })
# (falls back)
call-background = Running in the background…
call-cancelled = Cancelled
call-failed = Failed
call-exit-code = Exit code { $code }
call-no-output = (No output)
# (from 0) An empty file has 0 lines.
call-read-lines = { $count ->
    [one] Read { $count } line
   *[other] Read { $count } lines
}
# Under a result's first rows.
call-more-lines = { $count ->
    [one] … +{ $count } line
   *[other] … +{ $count } lines
}
# Where even the full view stops.
call-cut = { $count ->
    [one] … { $count } more line is not shown
   *[other] … { $count } more lines are not shown
}
# Titles of the web tools: Fetch(https://example.com/), Web Search("rust").
title-fetch = Fetch
title-web-search = Web Search
title-quoted = "{ $text }"
# (falls back) After a title, the folder in which the call acted: Bash(ls) in /etc.
title-folder = in { $path }
# (falls back) What a notice is about. The host's own words may follow.
notice-retry = Retrying
# (falls back)
notice-compaction = Conversation compacted
# (falls back) The agent went back to an earlier point of the conversation.
notice-rewind = Conversation rewound

## File changes

file-created = Created { $path }
file-updated = Updated { $path }
file-deleted = Deleted { $path }
# (falls back) What a change that waits for approval will do to a file.
file-to-create = Create { $path }
# (falls back)
file-to-edit = Edit { $path }
# (falls back) The file may be there already.
file-to-write = Create or replace { $path }
# (falls back)
file-to-move = Move { $from } to { $path }
# (falls back)
file-to-delete = Delete { $path }
file-binary = Binary content is not shown
file-unavailable = No diff was recorded

## Hints

hint-more = (Ctrl+O to expand)
hint-expand = (click to expand)
hint-collapse = (click to collapse)
hint-review = Click a file to review
hint-diffs = Ctrl+O shows the diffs

## Results

result-image = (Image)
result-audio = (Audio)
result-binary = (Binary content)
result-empty-directory = (Empty directory)
git-untracked = Untracked
git-modified = Modified
git-added = Added
git-deleted = Deleted
git-renamed = Renamed
git-conflicted = Conflicted
git-clean = (No changes)
# A message from one agent to another.
message-to = To { $name }
message-delivered = Delivered
message-undelivered = Not delivered

## Merged read-only calls, joined and capitalised like a label

# Merged read-only calls. $count counts searches here, and then different files, folders and commands.
run-patterns-past = { $count ->
    [one] searched for { $count } pattern
   *[other] searched for { $count } patterns
}
run-patterns-progressive = { $count ->
    [one] searching for { $count } pattern
   *[other] searching for { $count } patterns
}
run-files-past = { $count ->
    [one] read { $count } file
   *[other] read { $count } files
}
run-files-progressive = { $count ->
    [one] reading { $count } file
   *[other] reading { $count } files
}
run-directories-past = { $count ->
    [one] listed { $count } directory
   *[other] listed { $count } directories
}
run-directories-progressive = { $count ->
    [one] listing { $count } directory
   *[other] listing { $count } directories
}
run-commands-past = { $count ->
    [one] ran { $count } shell command
   *[other] ran { $count } shell commands
}
run-commands-progressive = { $count ->
    [one] running { $count } shell command
   *[other] running { $count } shell commands
}
thought-for = thought for { $time }
thinking-for = thinking for { $time }

## Time

# 0.5s
duration-tenths = { $seconds }.{ $tenths }s
# The time of day. Use the 12-hour or the 24-hour variables.
# $hour12 (optional) 1 to 12
# $period (optional) clock-am or clock-pm
# $hour24 (optional) 00 to 23
# $hour (optional) 0 to 23
clock = { $hour12 }:{ $minute } { $period }
# (falls back) A day of the Gregorian calendar, and a time as `clock` writes it. $month and $day have two digits.
date-time = { $year }-{ $month }-{ $day } { $time }

## The end of a turn

# $count counts files, each once.
turn-changed = { $count ->
    [one] Changed { $count } file
   *[other] Changed { $count } files
}
turn-took = Churned for { $time }
turn-done-at = done { $time }
turn-failed = Failed
# $name is the agent's name, or turn-agent.
turn-interrupted = Interrupted · What should { $name } do instead?
turn-agent = the agent

## Words in place of glyphs, for screen readers

plain-prompt = You:
plain-reply = Agent:
plain-thinking = Thinking:
plain-call = Call
plain-result = Result:
# (falls back)
plain-notice = Notice:
# (falls back) Before an item of a checklist.
plain-task-pending = To do:
# (falls back)
plain-task-active = In progress:
# (falls back)
plain-task-done = Done:

## The viewer

footer-transcript = alt+m to fold · r to review · q to quit
footer-tools = ctrl+o to expand tool calls
# (falls back) Ends the footer.
footer-help = ? for shortcuts
footer-detail = Showing detailed transcript · ctrl+o to toggle · ↑↓ scroll · v to open in an editor · ? for shortcuts
footer-review = Reviewing changes · ↑↓ file · j k scroll · esc to return
footer-copied = Copied
footer-not-found = Not found: { $text }
# What the keys of the detail view do.
keys-row = scroll a row
keys-half-page = scroll half a page
keys-page = next and previous page
keys-ends = start and end
keys-prompt = previous and next prompt
keys-search = search, next and previous match
# (falls back)
keys-call = next and previous call
# (falls back)
keys-expand = expand or collapse the call
# (falls back)
keys-failure = next failure
keys-print = close and print to scrollback
keys-edit = open in an editor
keys-help = show or hide these keys
keys-close = close
review-next-edit = Next edit
review-nothing = No file was changed
# (falls back) Below the list of sessions.
footer-sessions = ↑↓ to choose · Enter to open · / to search · q to quit
# (falls back) The same while that list is searched.
footer-sessions-search = Esc to clear

## Exports

# (falls back) At the top of a Markdown export that was held to a size.
export-shortened = Some details were left out to fit the size limit.
# (falls back) In the place of prompts, replies and folded lines.
export-cut = Part of the conversation was left out here to fit the size limit.

## Questions

question-other = Type something else
question-keys = ↑↓ to choose · Enter to confirm · Esc to decline
question-keys-multiple = Space to tick · Enter to confirm · Esc to decline
# Where there is no menu, and the answer is typed.
question-ask = Type a number, or your own answer:
question-ask-multiple = Type numbers separated by commas, or your own answer:
question-invalid = There is no option { $text }.
# (falls back) Below a command or a diff.
approval-question = Allow this?
# (falls back)
approval-reason = Refuse, and say why
# (falls back) A button on a page.
approval-allow = Allow
# (falls back) A button on a page.
approval-refuse = Refuse
# (falls back) A button on a page, which sends the answers to a question.
approval-answer = Answer

## Signs. A locale needs these only where it writes them differently.

# (optional)
clock-am = AM
# (optional)
clock-pm = PM
# (optional) (ascii)
call-number = #{ $count }
# (optional) The figures in a file change's title, and after the count of changed files.
file-figures = ({ $figures })
# (optional) (ascii)
file-removed = -{ $count }
# (optional) One argument in a title.
title-argument = { $key }: { $value }
# (optional) Between two arguments, or two chosen answers. It has no word such as "and".
title-separator = { ", " }
# (optional) After a search, which of its matches is in view.
footer-match = { $position }/{ $total }
# (optional)
question-header = { "[" }{ $header }] { $question }
# (optional) (ascii)
question-number = { $count }.
# (optional)
question-description = { " — " }{ $description }
