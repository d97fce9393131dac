toolfold::grammar! { mod app { phrases: "unknown_and_missing" } }

fn main() {
    app::phrases::read_past_count(&mut String::new(), app::Locale::En, 2);
}
