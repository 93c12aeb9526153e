from contextlib import suppress

from accounts import throttle
from tests.people import PASSWORD, Person, invite_to

HERE, ELSEWHERE = "127.0.0.1", "127.0.0.2"


def use_up(limit, who):
    with suppress(throttle.TooFast):
        for _ in range(limit.most):
            limit.spend(who)


def test_guessing_at_one_name_is_stopped_without_locking_out_the_room_or_the_names_owner(visitor, outsider):
    for _ in range(throttle.SIGN_INS_FOR_A_NAME.most):
        assert visitor.submit("/sign-in/", name="Referee", password="a guess").status == 200
    for page in ("/sign-in/", "/sign-up/"):
        stopped = visitor.submit(page, name="REFEREE", password=PASSWORD)
        assert (stopped.status, "Try again in 5 minutes" in stopped.words) == (429, True)
    assert visitor.submit("/sign-in/", name="Another Referee", password=PASSWORD).status == 302
    assert Person(REMOTE_ADDR=ELSEWHERE).submit("/sign-in/", name="Referee", password=PASSWORD).status == 302


def test_guessing_at_many_names_is_stopped_too(visitor, referee):
    use_up(throttle.SIGN_INS, HERE)
    visitor.refused("/sign-in/", name="Referee", password=PASSWORD, status=429)


def test_one_network_cannot_make_accounts_or_campaigns_without_end(visitor, referee):
    use_up(throttle.SIGN_UPS, HERE)
    visitor.refused("/sign-up/", name="Newcomer", password=PASSWORD, status=429)
    referee.refused("/", campaign="Next", rule_sets="quick_task", status=429)
    referee.refused("/import/", status=429)


def test_a_whole_club_joins_from_one_address_but_a_flood_does_not(campaign, visitor, owner):
    for number in range(30):
        Person(campaign).join(f"Player {number}")
    use_up(throttle.JOINS, HERE)
    visitor.refused(invite_to(campaign), name="Latecomer", status=429)
    visitor.refused(invite_to(campaign, "come_back"), seat=owner.seat.uid, status=429)
    Person(campaign, REMOTE_ADDR=ELSEWHERE).join("Latecomer")


def test_one_person_who_rolls_too_fast_does_not_stop_the_table(referee, owner, thief):
    use_up(throttle.ACTIONS, owner.user.pk)
    assert "Try again in a minute" in owner.refused("roll", thief, task="Rowing", status=429)
    referee.roll(thief, "Rowing")


def test_passwords_and_device_links_are_limited_for_each_person(owner, other):
    use_up(throttle.ACCOUNT_CHANGES, owner.user.pk)
    owner.refused("/account/device/", status=429)
    owner.refused("/account/", name="Player One", password=PASSWORD, status=429)
    assert other.submit("/account/device/").status == 200
