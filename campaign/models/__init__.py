"""What the campaign app stores."""

from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """A game master's account."""
