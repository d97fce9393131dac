toolfold::grammar! { mod a { locales: ["en", "xx"] } }
toolfold::grammar! { mod b { folder: "phrases" } }

fn main() {}
