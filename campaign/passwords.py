"""What follows from a new password, however it was chosen."""

from axes.utils import reset

from campaign.models import User


def save_password(user: User) -> None:
    """Store it, void the links to choose one, lift any lockout, and end the old sign-ins."""
    user.save(update_fields=["password"])
    user.password_links.all().delete()
    reset(username=user.username)
    user.publish_to_campaigns()
