toolfold::grammar! { mod app { phrases: "commands" } }

fn main() {
    app::phrases::read_past_count(&mut String::new(), app::Locale::En, 2);
}
