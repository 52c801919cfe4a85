"""Famous mistakes, as real searches. Each is wrong on purpose, in one marked line."""
