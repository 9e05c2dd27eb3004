"""Finding what a campaign remembers."""
