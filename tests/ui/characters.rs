toolfold::grammar! { mod app { phrases: "characters" } }

fn main() {}
