"""A scratch PostgreSQL on loopback. `python -m tests.postgresql COMMAND` runs tests against it."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.password = secrets.token_hex(16)
        self.url = f"postgres://retinue:{self.password}@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None

    def create(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            *("initdb", "--no-sync", "--encoding=UTF8", "--locale=C.UTF-8"),
            *("--username=retinue", "--auth=scram-sha-256", "--pwfile=password"),
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    def start_in_recovery(self):
        """It is read-only until it is promoted."""
        (self.folder / "data/standby.signal").touch()
        self.start()

    def promote(self):
        self._run("pg_ctl", "promote")

    def stop(self):
        if (self.folder / "data/postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=fast")

    def _run(self, name, *arguments):
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
        command = [debian[-1] if debian else name, *arguments, "--pgdata=data"]
        subprocess.run(
            command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True
        )


@contextmanager
def scratch_cluster():
    with tempfile.TemporaryDirectory(prefix="retinue-postgresql-") as folder:
        cluster = Cluster(Path(folder))
        password = cluster.folder / "password"
        password.write_text(cluster.password)
        password.chmod(0o644)  # The folder is what keeps it private.
        cluster.create()
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    with scratch_cluster() as cluster:
        variables = os.environ | {"RETINUE_TEST_DATABASE_URL": cluster.url}
        sys.exit(subprocess.call(sys.argv[1:], env=variables))
