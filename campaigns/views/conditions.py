from django.http import HttpRequest

from campaigns import access, forms
from campaigns.actions import conditions
from campaigns.models import Condition
from campaigns.turns import Turn
from campaigns.views.acting import action
from sheets.refusals import cleaned


@action(referee=True)
def impose(request: HttpRequest, turn: Turn) -> None:
    conditions.impose(turn, **cleaned(forms.ConditionForm(request.POST)))


@action(referee=True)
def spare(request: HttpRequest, turn: Turn, uid: str) -> None:
    values = cleaned(forms.SpareForm(request.POST))
    conditions.spare(turn, _standing(turn, uid), access.member(turn.seat, values["member"]), spared=values["spared"])


@action(referee=True)
def lift(request: HttpRequest, turn: Turn, uid: str) -> None:
    conditions.lift(turn, _standing(turn, uid))


def _standing(turn: Turn, uid: str) -> Condition:
    return access.one(turn.campaign.conditions.all(), uid, "condition")
