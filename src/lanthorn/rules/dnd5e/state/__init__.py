"""The engine's state: creatures, their effects, the grid and the moves that can be made."""
