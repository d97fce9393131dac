shelve =
    .past-single = shelved { $name } in { $shelf }
    .progressive-single = shelving { $name } in { $shelf }

# (invariant)
fine =
    .past-count = { $euros ->
        [unknown] charged a fine
        [one] charged €{ $euros }
       *[other] charged €{ $euros }
    }
    .progressive-count = charging a fine

command =
    .title = Ran { $name }
    .title-progressive = Running { $name }
