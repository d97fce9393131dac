read =
    .past-single = read { $nmae }
    .progressive-single = reading a file
