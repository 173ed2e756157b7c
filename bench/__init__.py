"""Retinue’s speed and memory targets, measured. `bin/bench` runs them."""

import os

SHORT = bool(os.environ.get("SHORT"))
"""With SHORT=1, the long benchmarks make a brief run, whose times say little."""
