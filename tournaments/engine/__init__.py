"""Runs tournaments. Any process may take the next step, and each step is one transaction."""
