"""Passwords and tokens: how somebody proves who they are."""
