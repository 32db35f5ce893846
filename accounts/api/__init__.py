"""The routes about accounts."""
