toolfold::grammar! { mod app { phrases: "tool_claimed_twice" } }

fn main() {
    app::phrases::read_past_count(&mut String::new(), app::Locale::En, 2);
}
