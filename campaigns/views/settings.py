"""The campaign itself: house rules, archiving, exporting and deleting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.methods import require_form_page
from campaigns import access, forms
from campaigns.actions import campaign as actions
from campaigns.files.export import export_campaign
from campaigns.turns import Turn
from campaigns.views.acting import action
from campaigns.views.downloads import download
from campaigns.views.pages import go, page
from sheets.refusals import cleaned


@require_form_page
def settings(request: HttpRequest, campaign: str) -> HttpResponse:
    if request.method == "POST":
        return _save(request, campaign)
    seat = access.seat(request, campaign, referee=True)
    house_rules = {rule: forms.SettingsForm.base_fields[rule].label for rule in forms.HOUSE_RULES}
    return page(request, seat, "campaigns/settings.html", lambda: {"house_rules": house_rules})


@action(referee=True)
def _save(request: HttpRequest, turn: Turn) -> None:
    values = cleaned(forms.SettingsForm(request.POST))
    actions.change_settings(turn, {"name": values.pop("campaign")} | values)


@action(referee=True, when_archived=True)
def archive(request: HttpRequest, turn: Turn) -> None:
    actions.set_archived(turn, archived="reopen" not in request.POST)


@require_safe
def export(request: HttpRequest, campaign: str) -> HttpResponseBase:
    seat = access.seat(request, campaign, referee=True)
    return download(export_campaign(campaign), seat.campaign.name, "jsonl")


@action(referee=True, when_archived=True)
def delete(request: HttpRequest, turn: Turn) -> HttpResponse:
    actions.close_for_good(turn, cleaned(forms.TitleForm(request.POST))["name"])
    messages.success(request, f"{turn.campaign.name} is deleted.")
    return go(request, reverse("home"))
