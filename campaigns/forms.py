"""What the table's forms may hold."""

import re
from copy import copy
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.actions.rolls import Manner
from campaigns.models import Member, Visibility
from resolution.notation.grammar import MAX_DICE, MAX_SIDES
from sheets.fields import Flag, Id, Line, Notation, Paragraphs, Several, Whole, Word
from sheets.forms import MAX_POINTS, SheetForm, modifier
from sheets.rulesets import RULE_SETS, RuleSet
from sheets.terms import ATTRIBUTES, NO_ATTRIBUTE, Terms


def _words(*words: str, **options: Any) -> Word:
    return Word({word: word for word in words}, **options)


def _faces(label: str) -> Several:
    return Several(Whole(1, MAX_SIDES), 2 * MAX_DICE, unique=False, label=label)


def _gear() -> Several:
    return Several(Id(), 1000, widget=forms.CheckboxSelectMultiple, label="Gear")


class OddsForm(forms.Form):
    task = Line(required=False, label="Task")
    attribute = _words(*ATTRIBUTES, NO_ATTRIBUTE, required=False, label="Attribute")
    talent = Line(required=False, label="Counts as")
    bonus = modifier(label="Bonus")
    gear = _gear()
    difficulty = modifier(label="Difficulty")
    ability_counts = Word({"yes": True, "no": False}, required=False, label="15+ bonus")


class MannerForm(forms.Form):
    visibility = _words(*Visibility.values, required=False, label="Who sees it")
    hide_difficulty = forms.BooleanField(required=False)
    faces = _faces("Dice thrown")
    referee_faces = _faces("Referee's dice")


class RollForm(OddsForm, MannerForm):
    task = Line(label="Task", error_messages={"required": "Say what is being tried, such as Climbing."})


class RowForm(forms.Form):
    """The referee's adjustments to one character's part in a group roll."""

    attribute = OddsForm.base_fields["attribute"]
    talent = OddsForm.base_fields["talent"]
    bonus = OddsForm.base_fields["bonus"]
    difficulty = OddsForm.base_fields["difficulty"]


class DiceForm(MannerForm):
    notation = Notation(label="Dice")


class AnswerForm(forms.Form):
    gear = _gear()
    faces = _faces("Dice thrown")


class ApprovalForm(forms.Form):
    ruling = _words("allow", "success", "refuse", label="Ruling")
    difficulty = modifier(label="Difficulty")
    hide_difficulty = forms.BooleanField(required=False)


def terms_of(values: dict[str, Any]) -> Terms:
    terms = Terms(**{field: values[field] for field in OddsForm.base_fields})
    return replace(terms, attribute=terms.attribute or "", gear=tuple(terms.gear))


def manner_of(values: dict[str, Any], member: Member | None = None) -> Manner:
    usual = Visibility.SECRET if member and member.hidden else Visibility.OPEN
    manner = Manner(**{field: values[field] for field in MannerForm.base_fields})
    return replace(manner, visibility=manner.visibility or usual.value)


def row_form(data: QueryDict, uid: str) -> RowForm | None:
    """Most rows are left alone, and need no form."""
    return RowForm(data, prefix=uid) if any(data.get(f"{uid}-{field}") for field in RowForm.base_fields) else None


class ConditionForm(forms.Form):
    name = Line(label="Condition")
    difficulty = modifier(label="Difficulty", blank=None)

    def clean(self) -> None:
        """ "Darkness +2" can be typed into the one box."""
        values = self.cleaned_data
        if self.errors or values["difficulty"] is not None:
            return
        if not (match := re.fullmatch(r"(.+?) ?([^\w\s)] ?\d+)", values["name"])):
            raise forms.ValidationError("Say how much harder it makes things, as in Darkness +2.")
        values["name"], values["difficulty"] = match[1], self.fields["difficulty"].clean(match[2])


class PlaceForm(forms.Form):
    part = _words("sheet", "gear", "good_ats", label="Part")
    row = Id(required=False, label="Row")
    field = Line(required=False, label="Field")


class HitPointsForm(forms.Form):
    amount = Whole(1, MAX_POINTS, required=False, blank=1, label="Amount")
    heal = Flag()


class NewCharacterForm(forms.Form):
    name = SheetForm.base_fields["name"]
    character_class = Id(label="Class", error_messages={"required": "Pick one."})
    level = SheetForm.base_fields["level"]
    hit_points = Whole(0, MAX_POINTS, required=False, label="Hit points")


def scores_form(data: QueryDict, rules: RuleSet) -> forms.Form:
    """A new character's scores. Any may be left empty, for the rule set to fill."""
    form = forms.Form(data, prefix=rules.key)
    for attribute, name in rules.names.items():
        field = form.fields[attribute] = copy(rules.score)
        field.required, field.blank, field.label = False, None, name
    return form


class SeatForm(forms.Form):
    seat = Id(required=False, label="Player")


class RoleForm(forms.Form):
    role = _words("player", "referee", label="Role")


class SpareForm(forms.Form):
    member = Id(label="Character")
    spared = Flag(label="Spared")


class SessionsForm(forms.Form):
    before = Id(required=False, label="Page")


class ScopeForm(forms.Form):
    character = Id(required=False, label="Character")
    session = Id(required=False, label="Session")


class NameForm(forms.Form):
    name = Line(label="Your name")


class TitleForm(forms.Form):
    name = Line(required=False, label="Name")


class ReasonForm(forms.Form):
    reason = Line(300, label="Reason")


class NoteForm(forms.Form):
    text = Paragraphs(max_length=5000, label="Note")
    shared = forms.BooleanField(required=False)


class CampaignForm(forms.Form):
    campaign = Line(label="Campaign name")
    rule_sets = forms.MultipleChoiceField(
        choices=[(key, rules.title) for key, rules in RULE_SETS.items()],
        initial=list(RULE_SETS),
        widget=forms.CheckboxSelectMultiple,
        label="Rules",
        error_messages={"required": "Pick at least one rule set.", "invalid_choice": "That is not a rule set."},
    )

    def clean_rule_sets(self) -> list[str]:
        return [key for key in RULE_SETS if key in self.cleaned_data["rule_sets"]]


class SettingsForm(CampaignForm):
    needs_approval = forms.BooleanField(required=False, label="Players' own attempts need my approval")
    physical_dice = forms.BooleanField(required=False, label="Faces from real dice may be typed in")
    ability_counts = forms.BooleanField(required=False, label="Pars Fortuna: an ability of 15 or more adds 1 in 6")
    better_chance = forms.BooleanField(required=False, label="Pars Fortuna: a skill uses 2 in 6 where that is better")


HOUSE_RULES = [field for field in SettingsForm.base_fields if field not in CampaignForm.base_fields]
