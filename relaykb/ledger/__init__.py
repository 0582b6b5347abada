"""The knowledge file as data: apply, decide, replay and verify. It calls no model and no heuristic."""
