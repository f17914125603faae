"""What the tests share: stacked shoes, a clock to set, a room without HTTP, and real servers."""
