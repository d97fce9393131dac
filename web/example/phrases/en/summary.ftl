weather =
    .past-single = checked the weather in { $name }
    .past-count = { $count ->
        [one] checked the weather
       *[other] checked the weather in { $count } cities
    }
    .progressive-single = checking the weather in { $name }
    .progressive-count = { $count ->
        [one] checking the weather
       *[other] checking the weather in { $count } cities
    }
    .attempt-single = tried to check the weather in { $name }
    .attempt-count = { $count ->
        [one] tried to check the weather
       *[other] tried to check the weather in { $count } cities
    }
