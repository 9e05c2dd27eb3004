"""The work on users' books that a `Runtime` holds or starts. Nothing here imports an operation or the runtime."""
