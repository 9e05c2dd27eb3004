"""What a turn shows, and the timeline of undos."""
