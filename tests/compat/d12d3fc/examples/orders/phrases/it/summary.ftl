### Model-written; not reviewed by a native speaker.

orders =
    .past-single = ha consultato l’ordine { $name }
    .past-count = { $count ->
        [one] ha consultato un ordine
       *[other] ha consultato { $count } ordini
    }
    .progressive-single = sta consultando l’ordine { $name }
    .progressive-count = { $count ->
        [one] sta consultando un ordine
       *[other] sta consultando { $count } ordini
    }

search =
    .past-single = ha cercato «{ $name }» nel catalogo
