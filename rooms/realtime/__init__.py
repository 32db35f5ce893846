"""Connections and topics, and what a process needs to share a database with others."""
