"""A package, so that the browser closes after its last test: `asyncio.run` fails while Playwright's loop runs."""
