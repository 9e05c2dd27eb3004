"""The parts of a fight that are not any one creature's."""
