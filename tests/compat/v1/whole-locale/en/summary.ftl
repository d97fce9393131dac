shell-test =
    .past-count = probed
    .progressive-count = probing

delete =
    .past-single = binned { $name }
