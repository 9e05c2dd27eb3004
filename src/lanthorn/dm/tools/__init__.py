"""The tools that the DM may call in `freeform`. Each checks its arguments, and then runs ordinary commands."""
