"""A database backend: Django's own for PostgreSQL, plus TRANSACTION_SETTINGS."""
