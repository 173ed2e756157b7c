"""Runs benchmarks, each in a process and a scratch data folder of its own."""

import argparse
import os
import pkgutil
import subprocess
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
    names = parser.parse_args().names or known
    if len(names) == 1:
        return _run(names[0])
    failed = [name for name in names if subprocess.call([sys.executable, "-m", "bench", name])]  # noqa: S603
    if failed:
        sys.stderr.write(f"\nFailed: {', '.join(failed)}.\n")
    return len(failed)


def _run(name: str) -> int:
    with tempfile.TemporaryDirectory(prefix="retinue-bench-") as folder:
        _set_up_django(folder)
        benchmark, report = import_module(f"{benchmarks.__name__}.{name}"), Report()
        report.heading(f"{name}: {benchmark.__doc__}")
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
    call_command("flush", interactive=False)  # A PostgreSQL database serves one after another.


sys.exit(main())
