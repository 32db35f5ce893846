"""The card language: reading a text or a whole set, and writing a text back."""
