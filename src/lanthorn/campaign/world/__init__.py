"""The story's people, places, quests, time and treasure."""
