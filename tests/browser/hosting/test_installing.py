"""Retinue as a package, run from outside the checkout. uv fetches whatever its cache lacks."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.browser.hosting.steps import run_a_table
from tests.serving import CHECKOUT, Server

PINNED = ["--python", sys.executable, "--constraints", CHECKOUT / "constraints.txt"]
UNSHIPPED = (".ci", "bench", "bin", "docs", "tests")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it is now, committed to a scratch repository."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=CHECKOUT)
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@table.test"]
    run("git", *author, "commit", "--no-gpg-sign", "-m", "Snapshot", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run("uv", "build", "--python", sys.executable, "--out-dir", folder, repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(params=["wheel", "git"])
def installed_server(request, repository, wheel, tmp_path):
    source = {"wheel": wheel, "git": f"git+{repository.as_uri()}"}[request.param]
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    run("uv", "tool", "install", *PINNED, source, env=os.environ | places)
    server = Server(tmp_path / "data", command=[tmp_path / "bin/retinue"])
    yield server
    server.kill()


def test_the_wheel_holds_every_file_of_the_product(repository, wheel):
    packed = set(zipfile.ZipFile(wheel).namelist())
    for name in run("git", "ls-files", cwd=repository).splitlines():
        folder, _, rest = name.partition("/")
        if folder in ("templates", "static"):
            assert f"retinue/{name}" in packed
        elif rest:
            assert (name in packed) == (folder not in UNSHIPPED), name


@pytest.mark.slow
def test_an_installed_retinue_runs_a_table(installed_server, laptop, phone):
    assert installed_server.run("--version").stdout.startswith("retinue 2.")
    run_a_table(installed_server.start().setup_link, laptop(), phone())
    assert b"Who wins a tied contest?" in installed_server.request("GET", "/rulings/").body
    assert "Traceback" not in installed_server.output
