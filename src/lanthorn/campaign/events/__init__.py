"""The events of a campaign's log, besides the engine's. Each has its own fold, visibility and version."""
