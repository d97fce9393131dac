browser =
    .past-count = { "" }
line-separator = , 
