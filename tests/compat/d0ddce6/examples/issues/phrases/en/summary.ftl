open-issue =
    .past-single = opened issue #{ $name }
    .past-count = { $count ->
        [one] opened an issue
       *[other] opened { $count } issues
    }
    .progressive-single = opening issue #{ $name }
    .progressive-count = { $count ->
        [one] opening an issue
       *[other] opening { $count } issues
    }
    .attempt-single = tried to open issue #{ $name }
    .attempt-count = { $count ->
        [one] tried to open an issue
       *[other] tried to open { $count } issues
    }
