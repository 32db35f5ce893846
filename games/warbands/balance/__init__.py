"""Measures how even a set is by letting a bot play itself. It works for any set."""
