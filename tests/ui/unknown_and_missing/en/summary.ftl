orders =
    .past-count = looked up { $count }

raed =
    .past-single = read { $name }

edit =
    .past-singel = changed { $name }
