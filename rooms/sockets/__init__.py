"""The WebSocket: reading calls, writing frames, and who is connected."""
