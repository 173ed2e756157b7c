"""One module for each benchmark. Its docstring is its title, and `run(report)` measures it."""
