"""What every operation is built from: its declaration, access, idempotency and the commit."""
