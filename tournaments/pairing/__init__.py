"""Who meets whom, and who ranks where. It is pure Python, and needs no Django."""
