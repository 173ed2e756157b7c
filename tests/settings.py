"""The real settings, with a scratch data folder and without the deliberate slowness."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("RETINUE_")]:
    if name != "RETINUE_TEST_DATABASE_URL":
        del os.environ[name]
os.environ["RETINUE_DATABASE_URL"] = os.environ.get("RETINUE_TEST_DATABASE_URL", "")
os.environ["RETINUE_DATA"] = tempfile.mkdtemp(prefix="retinue-tests-")
atexit.register(shutil.rmtree, os.environ["RETINUE_DATA"], ignore_errors=True)

from retinue.settings import *  # noqa: E402, F403
from retinue.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}

if not os.environ["RETINUE_DATABASE_URL"]:
    # A file, not memory, so that threads lock it as they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
