//! A shop's support agent, with a grammar of its own: `cargo run -p orders`.

use toolfold::{Call, summarize};

toolfold::grammar! {
    /// The built-in grammar, with `phrases/` laid over it.
    mod shop {
        phrases: "phrases",
        locales: ["en", "zh", "it"],
    }
}

fn calls() -> [Call<'static>; 3] {
    [
        Call::new("get_order").with_arg("order_id", "1001"),
        Call::new("OrderStatus").with_input(r#"{"order_ids": [1001, 1002, 1003]}"#),
        Call::new("search_catalog").with_arg("query", "teapot"),
    ]
}

fn main() {
    for &locale in shop::Locale::ALL {
        println!("{locale}: {}", summarize(&calls(), locale));
    }
}

#[cfg(test)]
mod tests {
    use toolfold::Turn;
    use toolfold::terminal::{Mode, View};

    use super::*;

    #[test]
    fn the_grammar_has_its_own_bucket_tools_wording_and_locale() {
        let line = |locale| summarize(&calls(), locale).to_string();
        assert_eq!(
            line(shop::Locale::En),
            r#"Looked up 3 orders, searched the catalog for "teapot""#
        );
        assert_eq!(line(shop::Locale::Zh), r#"查询了 3 个订单，搜索了"teapot""#);
        assert_eq!(
            line(shop::Locale::It),
            "Ha consultato 3 ordini, ha cercato «teapot» nel catalogo"
        );
        assert_eq!(
            summarize(&[Call::new("bash")], shop::Locale::It).label(),
            "Ran a command"
        );
    }

    #[test]
    fn it_has_typed_functions_and_a_classifier() {
        let mut text = String::new();
        shop::phrases::orders_past_count(&mut text, shop::Locale::find("it_IT.UTF-8").unwrap(), 1);
        assert_eq!(text, "ha consultato un ordine");
        assert_eq!(shop::Bucket::of_tool("order_refunds"), shop::Bucket::Orders);
    }

    #[test]
    fn it_goes_into_the_terminal_view() {
        let mut view = View::new(shop::Locale::Zh);
        view.push_turn(Turn::new(calls().into_iter().take(2)));
        view.set_mode(Mode::Folded);
        assert_eq!(view.rows(80)[0].line.as_str(), "▸ 查询了 3 个订单");
    }
}
