toolfold::grammar! { mod app { phrases: "wrong_category" } }

fn main() {
    app::phrases::read_past_count(&mut String::new(), app::Locale::En, 2);
}
