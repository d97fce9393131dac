//! The words of the command's list of sessions.

use super::time::clock;
use crate::Language;
use crate::grammar::say;

/// A day of the Gregorian calendar, and a time of day.
pub fn date_time(
    [year, month, day]: [i64; 3],
    [hour, minute]: [i64; 2],
    language: &Language,
) -> String {
    let words = &language.words;
    let [month, day] = [month, day].map(|number| format!("{number:02}"));
    let time = clock(hour, minute, words);
    words.text(say::date_time(&day, &month, &time, &year.to_string()))
}

/// What the keys do.
pub fn keys(is_searching: bool, language: &Language) -> String {
    language.words.text(if is_searching {
        say::footer_sessions_search()
    } else {
        say::footer_sessions()
    })
}
