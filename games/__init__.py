"""The rules of every game: pure Python, with no Django, no I/O and no clock."""
