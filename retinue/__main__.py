"""Makes `python -m retinue` the `retinue` command."""

from retinue.cli import main

main()
