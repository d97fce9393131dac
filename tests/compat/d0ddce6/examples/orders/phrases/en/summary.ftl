orders =
    .past-single = looked up order { $name }
    .past-count = { $count ->
        [one] looked up an order
       *[other] looked up { $count } orders
    }
    .progressive-single = looking up order { $name }
    .progressive-count = { $count ->
        [one] looking up an order
       *[other] looking up { $count } orders
    }
    .attempt-single = tried to look up order { $name }
    .attempt-count = { $count ->
        [one] tried to look up an order
       *[other] tried to look up { $count } orders
    }

# A built-in phrase, reworded. Its other forms stay.
search =
    .past-single = searched the catalog for "{ $name }"
