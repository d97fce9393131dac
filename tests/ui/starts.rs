toolfold::grammar! { mod app { phrases: "starts" } }

fn main() {}
