import pytest


@pytest.fixture
def allowed(referee):
    referee.house_rules("physical_dice")


def test_typed_dice_need_the_campaigns_leave(owner, fighter):
    assert "does not take" in owner.refused("roll", fighter, task="Rowing", faces="6 6")
    owner.refused("dice", notation="1d6", faces="6")


def test_typed_dice_follow_the_same_rules_and_are_marked_as_entered(owner, fighter, allowed):
    roll = owner.roll(fighter, "Rowing", (3, 4), faces="6, 6")
    assert "= 15 against 7" in owner.see("entry", roll).words
    assert "Entered from real dice" in owner.see("log").words
    assert owner.good_ats(fighter) == {"Rowing": 0}
    assert "d6 2 thrown" in owner.see("chart", "faces").words


@pytest.mark.parametrize(
    ("faces", "message"),
    [("6 7", "A d6 has no face 7"), ("6", "more dice"), ("6 6 6", "takes 2 dice"), ("0 1", "from 1")],
)
def test_the_faces_must_fit_the_dice(owner, fighter, allowed, faces, message):
    assert message in owner.refused("roll", fighter, task="Rowing", faces=faces, throws=(1, 1))


def test_only_the_referee_types_the_referees_dice(referee, owner, fighter, allowed):
    owner.refused("roll", fighter, task="Rowing", faces="5 5", referee_faces="1 1", status=403)
    assert referee.roll(fighter, "Rowing", (), faces="5 5", referee_faces="2 1").record["referee"][2] == 3


def test_typed_dice_wait_for_approval_with_their_attempt(campaign, referee, owner, fighter):
    referee.house_rules("physical_dice", "needs_approval")
    owner.refused("roll", fighter, task="Rowing", faces="9 9")
    owner.do("roll", fighter, task="Rowing", faces="2 3", throws=(6, 6))
    referee.do("rule", campaign.requests.get(), ruling="allow", throws=(1, 2))
    assert [(row["total"], row["referee_total"]) for row in owner.log(kind="roll")] == [(8, 3)]
