"""A character's sheet, and its history."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns import access, finding, party
from campaigns.actions.edits import HISTORY
from campaigns.sight import visible
from campaigns.views.pages import page
from campaigns.views.requests import offers
from campaigns.views.rolls import forecast
from sheets.refusals import cleaned
from sheets.terms import Terms


@require_safe
def sheet(request: HttpRequest, campaign: str, member: str) -> HttpResponse:
    seat = access.seat(request, campaign)

    def read() -> dict[str, Any]:
        found, conditions = access.member(seat, member), party.conditions(seat.campaign_id)
        context = {"member": found, "conditions": conditions, "offers": offers}
        if not seat.plays(found):
            party.hide_private(found)
            return context
        return context | {
            "forecast": forecast(seat, found, Terms(""), conditions),
            "classes": party.class_names(seat.campaign.class_set_id, found.character.rules.key),
            "seats": party.seats(seat.campaign_id) if seat.is_referee else [],
        }

    return page(request, seat, "campaigns/sheet.html", read, with_entries=True)


@require_safe
def history(request: HttpRequest, campaign: str, member: str) -> HttpResponse:
    seat = access.seat(request, campaign)
    found, place = access.member(seat, member), cleaned(finding.PageForm(request.GET))
    changes = visible(seat).filter(member=found, kind__in=HISTORY)
    return page(
        request, seat, "campaigns/history.html", lambda: {"member": found, "page": finding.page(changes, seat, place)}
    )
