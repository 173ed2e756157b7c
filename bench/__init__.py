"""Retinue’s speed and memory targets, measured. `bin/bench` runs them."""
