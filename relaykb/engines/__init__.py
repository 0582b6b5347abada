"""Starting, watching and calling a model server."""
