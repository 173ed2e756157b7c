"""Uploads past a limit."""

import io
import zipfile

from bench.trial import Trial

MB = 2**20


def run(trial: Trial) -> None:
    home = trial.campaign.get_absolute_url()
    npcs = trial.upload(f"{home}roster/imports/", "uploads", "big.txt", b"x" * 21 * MB)
    trial.refused("an NPC file of 21 MB", npcs, "20 MB")
    archive = trial.upload("/campaigns/import/", "archive", "big.zip", _zip(501))
    trial.refused("an archive of 501 MB unpacked", archive, "500 MB")


def _zip(megabytes: int) -> bytes:
    with (
        zipfile.ZipFile(
            file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive,
        archive.open("manifest.json", "w") as member,
    ):
        member.writelines(bytes(MB) for _ in range(megabytes))
    return file.getvalue()
