"""Runs benchmarks on a scratch server, which is emptied for each."""

import argparse
import os
import pkgutil
import sys
import tempfile
from importlib import import_module

import django
from django.core.management import call_command

from bench import benchmarks
from bench.report import Report


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    parser = argparse.ArgumentParser(prog="bin/bench", description=__doc__)
    parser.add_argument("names", nargs="*", choices=known, help="all of them by default")
    names, report = parser.parse_args().names or known, Report()
    with tempfile.TemporaryDirectory(prefix="retinue-bench-") as folder:
        _set_up_django(folder)
        for name in names:
            benchmark = import_module(f"{benchmarks.__name__}.{name}")
            report.heading(f"{name}: {benchmark.__doc__}")
            call_command("flush", interactive=False)
            benchmark.run(report)
    return report.conclude()


def _set_up_django(folder: str) -> None:
    database = os.environ.get("RETINUE_TEST_DATABASE_URL", "")  # From `tests.postgresql`.
    for name in [name for name in os.environ if name.startswith("RETINUE_")]:
        del os.environ[name]
    os.environ.update(RETINUE_DATA=folder, DJANGO_SETTINGS_MODULE="retinue.settings")
    os.environ.update(RETINUE_DATABASE_URL=database)
    django.setup()
    call_command("migrate", verbosity=0)


sys.exit(main())
