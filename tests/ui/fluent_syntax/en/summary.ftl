read =
    .past-count = { $count ->
	[one] read a file
       *[other] read { $count } files
    }

line-failed = { NUMBER($count, style: "percent") } failed
