"""The one-time link that makes the first account."""

from django.urls import reverse
from django.utils.crypto import salted_hmac

from campaign.models import User


def setup_token() -> str:
    """Derived from the secret key, so that every process and every restart agree on it."""
    return salted_hmac("campaign.setup", "owner", algorithm="sha256").hexdigest()[:32]


def has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def setup_path() -> str | None:
    return None if has_owner() else reverse("campaign:setup", args=[setup_token()])
