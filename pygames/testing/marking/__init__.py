"""Runs a check.py on a student's files, and gives a mark for each test."""
