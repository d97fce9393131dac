toolfold::grammar! { mod lenient { phrases: "strict", locales: ["en"] } }
toolfold::grammar! { mod strict { phrases: "strict", locales: ["en"], strict: true } }

fn main() {}
