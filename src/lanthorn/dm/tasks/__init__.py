"""Single jobs that a model does outside a turn."""
