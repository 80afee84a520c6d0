"""Packs laid-out blocks into chunks. docs/chunking.md states the guarantees that the comments here refer to."""
