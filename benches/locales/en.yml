named: "read %{name}"
single: "read a file"
many: "read %{count} files"
