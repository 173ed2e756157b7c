"""Random names: keys stand for rows in URLs and JSON, and tokens are secrets."""

import secrets
import string

KEY_LENGTH = 10
KEY_ALPHABET = string.ascii_lowercase + string.digits


def new_key() -> str:
    return "".join(secrets.choice(KEY_ALPHABET) for _ in range(KEY_LENGTH))


def new_token() -> str:
    """128 bits, in letters and digits alone so that chat apps keep a link whole."""
    return secrets.token_hex(16)
