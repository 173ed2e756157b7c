"""What a page has shown travels in its form, signed, so that exactly that is saved."""

from typing import Any

from django.core import signing

from campaign.models import Campaign
from rulebook.core.refusals import Refusal


def seal(campaign: Campaign, purpose: str, shown: dict[str, Any]) -> str:
    return signing.dumps(shown, salt=_salt(campaign, purpose), compress=True)


def unseal(campaign: Campaign, purpose: str, sealed: str) -> dict[str, Any]:
    try:
        shown: dict[str, Any] = signing.loads(sealed, salt=_salt(campaign, purpose))
    except signing.BadSignature:
        raise Refusal(
            "That preview is out of date, so nothing was saved. Check this one."
        ) from None
    return shown


def _salt(campaign: Campaign, purpose: str) -> str:
    return f"preview {campaign.key} {campaign.system} {purpose}"
