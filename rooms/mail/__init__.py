"""Mail about turns, deadlines and challenges. Nothing here runs without a mail server."""
