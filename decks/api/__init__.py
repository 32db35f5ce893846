"""The routes for sets and decks."""
