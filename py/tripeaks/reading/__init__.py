"""Deals as people type them. Each word is understood, known to be harmless, or refused."""
