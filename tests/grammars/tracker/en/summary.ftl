open-ticket =
    .past-single = opened ticket { $name }
    .past-count = { $count ->
        [one] opened a ticket
       *[other] opened { $count } tickets
    }
    .progressive-single = opening ticket { $name }
    .progressive-count = opening tickets
    .result = Opened as { $name }

close-ticket =
    .past-single = closed ticket { $name }
    .past-count = { $count ->
        [one] closed a ticket
       *[other] closed { $count } tickets
    }
    .progressive-single = closing ticket { $name }
    .progressive-count = closing tickets
    .past-list = closed { $count } tickets: { $name }
    .attempt-single = tried to close ticket { $name }
    .attempt-count = tried to close { $count } tickets
    .title = Close { $name }

export =
    .past-count = { $rows ->
        [unknown] exported { $count } times
        [0] exported nothing in { $count } tries
        [one] exported one row in { $count } tries
       *[other] exported { $rows } rows in { $count } tries
    }{ $format ->
        [unknown] {""}
        [csv] {" "}as a spreadsheet
       *[other] {" "}as { $format }
    }
    .progressive-count = exporting

deploy =
    .past-count = deployed
    .progressive-count = deploying
