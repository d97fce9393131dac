### What some languages need: a dual, plurals in durations, a word chosen by the next, and a last separator.

read =
    .past-single = prebrana datoteka { $name }
    .past-list = { $count ->
        [one] prebrane datoteke { $name }
        [two] prebrani datoteki { $name }
        [few] prebrane datoteke { $name }
       *[other] prebrane datoteke { $name }
    }

other =
    .past-single = delo { STARTS($name, with: "p t k f s š c č h", except: "sy") ->
        [yes] s
       *[no] z
    } { $name }

line-last-separator = { " in " }

duration-seconds = { $seconds ->
    [one] { $seconds } sekunda
    [two] { $seconds } sekundi
    [few] { $seconds } sekunde
   *[other] { $seconds } sekund
}
duration-minutes = { $seconds ->
    [0] { $minutes } min
   *[other] { $minutes } min { $seconds } s
}
clock = { $hour }.{ $minute }
