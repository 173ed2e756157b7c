#!/usr/bin/env python
"""The `retinue` command, under the name that Django developers reach for."""

from retinue.cli import main

if __name__ == "__main__":
    main()
