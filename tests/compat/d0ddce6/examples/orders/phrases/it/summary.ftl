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
    .attempt-single = ha provato a consultare l’ordine { $name }
    .attempt-count = { $count ->
        [one] ha provato a consultare un ordine
       *[other] ha provato a consultare { $count } ordini
    }

search =
    .past-single = ha cercato «{ $name }» nel catalogo
