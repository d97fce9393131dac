-noun = ticket
    .gender = neuter
-ticket = { $number ->
    [plural] { -noun }s
   *[singular] { -noun }
}
-pronoun = { -noun.gender ->
    [neuter] it
   *[other] they
}
closed = closed

ticket =
    .past-single = { $name ->
        [all] { closed } every { -ticket }
       *[other] { closed } the { -ticket } { $name }
    }
    .past-count = { NUMBER($count) ->
        [2] { closed } a pair of { -ticket(number: "plural") }
       *[other] { $count ->
            [one] { closed } a { -ticket }
           *[other] { closed } { $count } { -ticket(number: "plural") } { "{" }as { -pronoun } asked{ "\u007D" }
        }
    }
    .progressive-single = closing { $name }
    .progressive-count = closing { -ticket(number: "plural") }
