call-read-lines = { $count ->
    [one] Une ligne lue
   *[other] { $count } lignes lues
}
