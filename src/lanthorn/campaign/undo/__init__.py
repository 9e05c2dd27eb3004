"""The parts of undo that keep later changes. `operations/play/undo.py` has undo and redo themselves."""
