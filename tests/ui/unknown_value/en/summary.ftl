skill =
    .past-single = used { $name } on { $rows }
    .progressive-single = { $rows ->
        [one] using { $name } on a row
       *[other] using { $name } on { $rows } rows
    }
    .attempt-single = tried { $name }

todo =
    .past-list = updated { $name }
