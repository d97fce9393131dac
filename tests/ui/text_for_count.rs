fn main() {
    toolfold::phrases::read_past_count(&mut String::new(), toolfold::Locale::En, "two");
}
