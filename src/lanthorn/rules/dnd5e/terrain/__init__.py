"""Generated battlefields."""
