"""Jinhua: three-card poker for two to six. docs/players/jinhua.md has the rules."""
