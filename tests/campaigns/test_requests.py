import pytest

from tests.people import LOSE, WIN, newest


@pytest.fixture
def ask(campaign, referee):
    def ask(*members, **terms):
        referee.do("roll_party", ask="yes", task="Rowing", members=[member.uid for member in members], **terms)
        return list(campaign.requests.all())

    return ask


def test_a_request_waits_on_the_players_screen_and_is_answered_once(owner, fighter, ask):
    (request,) = ask(fighter, difficulty=3)
    assert "The referee asks Old Anvil for Rowing 55.6%" in owner.see("sheet", fighter).words
    assert "asking you for a roll" in owner.see("log").words
    owner.do("answer", request, throws=WIN)
    assert "answered already" in owner.refused("answer", request, throws=WIN)
    assert "The referee asks" not in owner.see("sheet", fighter).words


def test_answers_stay_on_the_dashboard_with_those_still_awaited(referee, owner, fighter, kyssai, ask):
    first, second = ask(fighter, kyssai)
    owner.do("answer", first, throws=LOSE)
    words = referee.see("table").words
    assert "1 of 2 answered" in words and "Old Anvil Failure Hush awaited" in words
    referee.do("answer", second, throws=[1])
    assert "Old Anvil Failure Hush Success" in referee.see("table").words
    referee.do("close_call", first.call)
    assert "You asked for" not in referee.see("table").words


def test_a_withdrawn_request_cannot_be_answered(referee, owner, other, fighter, kyssai, ask):
    first, second = ask(fighter, kyssai)
    referee.do("withdraw", first)
    owner.refused("answer", first, throws=WIN, status=404)
    referee.do("close_call", first.call)
    other.refused("answer", second, throws=[1], status=404)


def test_nothing_forged_in_an_answer_changes_what_was_asked(campaign, referee, owner, fighter, ask):
    referee.house_rules("physical_dice", "needs_approval")
    (request,) = ask(fighter, visibility="blind", difficulty=3)
    assert "cannot use typed-in dice" in owner.refused("answer", request, faces="6 6", visibility="open", throws=WIN)
    owner.do("answer", request, throws=WIN, visibility="open", difficulty=-9, bonus=9, task="Other")
    roll = newest(campaign, referees_see=True)
    assert (roll.visibility, roll.task, roll.record["difficulty"], roll.record["player"][2]) == (
        "blind",
        "Rowing",
        3,
        13,
    )
    assert owner.log(kind="roll")[0]["total"] is None


def test_an_answer_can_bring_gear(campaign, owner, fighter, ask):
    owner.do("add_gear", fighter, name="Oars", bonus=2, task="Rowing")
    owner.do("answer", *ask(fighter), gear=fighter.character.gear[0].uid, throws=WIN)
    assert newest(campaign).record["player"][2] == 15


def test_nobody_is_asked_for_a_secret_roll_or_for_a_non_player_character(referee, fighter, ghoul):
    asked = {"ask": "yes", "task": "Rowing"}
    assert "secret" in referee.refused("roll_party", members=fighter.uid, visibility="secret", **asked)
    assert "nobody to ask" in referee.refused("roll_party", members=[fighter.uid, ghoul.uid], **asked)
