"""What only `serve` uses, and the only code that knows the internals of daphne and Twisted."""
