toolfold::grammar! { mod app { phrases: "places" } }

fn main() {
    app::phrases::read_past_count(&mut String::new(), app::Locale::En, 2);
}
