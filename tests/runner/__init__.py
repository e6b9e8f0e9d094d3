"""The parts of tests/run.py: a module for each kind of test, and what they share."""
