"""Plays matches while servers, PostgreSQL, Redis and sockets fail, then audits the database."""
