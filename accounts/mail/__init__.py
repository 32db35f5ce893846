"""Addresses, what their owners ask for, and the mail server. `rooms.mail` sends."""
