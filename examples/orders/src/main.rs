//! A shop's support agent, with a grammar of its own: `cargo run -p orders`.

use toolfold::{Call, summarize};

toolfold::grammar! {
    /// The built-in grammar, with `phrases/` laid over it.
    mod shop {
        phrases: "phrases",
        locales: ["en", "zh", "it"],
        strict: true,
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
    use toolfold::goldens::{self, Mode};

    use super::*;

    #[test]
    fn the_goldens_hold_and_reach_every_form() {
        let report =
            goldens::test("goldens", shop::Locale::ALL.iter().copied(), Mode::Check).unwrap();
        assert!(report.passed() && report.unreached.is_empty(), "{report}");
    }

    #[test]
    fn it_has_typed_functions_and_a_classifier() {
        let mut text = String::new();
        shop::phrases::orders_past_count(&mut text, shop::Locale::find("it_IT.UTF-8").unwrap(), 1);
        assert_eq!(text, "ha consultato un ordine");
        assert_eq!(shop::Bucket::of_tool("order_refunds"), shop::Bucket::Orders);
    }
}
