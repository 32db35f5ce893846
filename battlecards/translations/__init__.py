"""Keeps the files under locale/ in step with the source. docs/translating.md has the steps."""
