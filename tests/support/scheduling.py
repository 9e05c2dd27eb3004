"""How `pytest -n` shares the tests among its processes."""

from xdist.scheduler import LoadFileScheduling

# The tests of each folder share servers that take seconds to start. They are the longest jobs, so they begin first.
KEPT_TOGETHER = ("tests/browser/", "tests/mcp/")


def folder_kept_together(test_id):
    return next((folder for folder in KEPT_TOGETHER if test_id.startswith(folder)), None)


class ByFileOrFolder(LoadFileScheduling):
    """A process that is free takes the next file, or the whole of a folder that is kept together."""

    def _split_scope(self, nodeid):
        return folder_kept_together(nodeid) or super()._split_scope(nodeid)
