"""Naming an account on the command line."""

from campaign.models import User
from rulebook.core.refusals import Refusal


def account_called(name: str | None) -> User:
    """The active account of that name, or with no name the owner's."""
    accounts = User.objects.filter(is_active=True).order_by("username")
    if not accounts:
        raise Refusal("There is no owner yet. Run “retinue serve” and open its link.")
    wanted = accounts.filter(username__iexact=name) if name else accounts.filter(is_owner=True)
    if account := wanted.first():
        return account
    known = ", ".join(map(str, accounts))
    raise Refusal(f"No active account is called “{name}”. There are: {known}.")
