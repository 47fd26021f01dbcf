"""Compiles the planner's sketch, trains its nets, and compares it with the engine."""
