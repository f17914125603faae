"""The formats that recorded rounds come in. Each gives entries, or rows for `table`."""
