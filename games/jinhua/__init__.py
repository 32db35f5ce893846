"""Jinhua: three-card poker for two to six. docs/jinhua.md has the rules."""
