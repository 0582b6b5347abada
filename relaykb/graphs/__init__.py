"""LangGraph wiring: shift, check, the whole relay, and approval."""

import langsmith

# LangGraph would send every state to a hosted tracer if the user's shell has that turned on for other work.
langsmith.configure(enabled=False)
