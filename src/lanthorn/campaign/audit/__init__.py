"""Checks that the dice and the turns agree with the log."""
