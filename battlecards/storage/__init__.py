"""The site's data as a whole: backups, and the move from SQLite to PostgreSQL."""
