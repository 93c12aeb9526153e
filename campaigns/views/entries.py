"""One entry's permanent page, and the referee's rulings on it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import access, forms, news
from campaigns.actions import rulings
from campaigns.turns import Turn
from campaigns.views.acting import action
from campaigns.views.pages import page
from sheets.refusals import cleaned


@require_safe
def entry(request: HttpRequest, campaign: str, uid: str) -> HttpResponse:
    seat = access.seat(request, campaign)

    def read() -> dict[str, Any]:
        found = access.linked_entry(seat, uid)
        family = news.family(seat, [found.uid, found.refers_to or found.uid])
        return {
            "entry": found,
            "related": [each for each in family if each != found],
            "session": access.sessions(seat).filter(pk=found.session_id).first(),
            "member": access.members(seat).filter(pk=found.member_id or 0).first(),
        }

    return page(request, seat, "campaigns/entry.html", read)


@action(referee=True)
def reveal(request: HttpRequest, turn: Turn, uid: str) -> None:
    rulings.reveal(turn, access.entry(turn.seat, uid))


@action(referee=True)
def grant(request: HttpRequest, turn: Turn, uid: str) -> None:
    rulings.grant_insight(turn, access.entry(turn.seat, uid))


@action(referee=True)
def void(request: HttpRequest, turn: Turn, uid: str) -> None:
    rulings.void(turn, access.entry(turn.seat, uid), cleaned(forms.ReasonForm(request.POST))["reason"])
