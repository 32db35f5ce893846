"""Live matches: tables, the log writer and the turn clock."""
