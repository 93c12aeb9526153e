from io import BytesIO

from campaigns.actions.seats import MAX_CLAIMS
from campaigns.models import Campaign, Claim
from tests.people import HTMX, Person, invite_to


def ask(person, seat):
    person.submit(invite_to(person.campaign, "come_back"), seat=seat.uid)
    return Claim.objects.get(user=person.user)


def test_a_returning_player_waits_for_one_click_and_then_has_their_sheet(campaign, visitor, referee, owner, thief):
    claim, waiting = ask(visitor, owner.seat), invite_to(campaign, "come_back")
    assert claim.code in visitor.see(waiting).words and claim.code in referee.see("table").words
    assert (visitor.get(waiting, headers=HTMX).status, visitor.get("sheet", thief).status) == (204, 404)

    referee.do("answer_claim", claim, confirm="yes")
    assert visitor.get(waiting, headers=HTMX).leads_to == visitor.address("mine")
    visitor.roll(thief, "Rowing")
    assert owner.get("sheet", thief).status == 404


def test_only_the_one_seat_is_handed_over(visitor, referee, owner, outsider):
    elsewhere = outsider.user.seats.get().campaign
    owner.submit(invite_to(elsewhere), name="Player One")
    referee.do("answer_claim", ask(visitor, owner.seat), confirm="yes")
    assert "Elsewhere" not in visitor.see("/").words
    assert "Elsewhere" in owner.see("/").words


def test_someone_declined_is_told_and_gets_nothing(campaign, visitor, referee, owner):
    referee.do("answer_claim", ask(visitor, owner.seat))
    assert "No seat is waiting" in visitor.see(invite_to(campaign, "come_back")).words
    assert (visitor.get("table").status, owner.get("table").status) == (404, 200)


def test_nobody_can_ask_for_a_referees_seat(campaign, visitor, referee):
    visitor.refused(invite_to(campaign, "come_back"), seat=referee.seat.uid)


def test_a_request_for_a_seat_lapses_when_its_player_becomes_a_referee(visitor, referee, owner):
    claim = ask(visitor, owner.seat)
    referee.do("role", owner.seat, role="referee")
    referee.refused("answer_claim", claim, confirm="yes", status=404)


def test_joining_as_someone_new_takes_the_request_back(visitor, referee, owner):
    ask(visitor, owner.seat)
    visitor.join("Player Three")
    assert "wants their seat back" not in referee.see("table").words


def test_one_too_many_asking_for_a_seat_is_told_why(campaign, visitor, owner):
    for _ in range(MAX_CLAIMS):
        ask(Person(campaign), owner.seat)
    assert "Too many people" in visitor.refused(invite_to(campaign, "come_back"), seat=owner.seat.uid)


def test_players_take_their_seats_in_an_imported_campaign_as_returning_players(referee, owner, outsider, thief):
    owner.roll(thief, "Forgery", visibility="private")
    outsider.do("/import/", file=BytesIO(referee.see("export_campaign").text.encode()))
    outsider.campaign = Campaign.objects.latest("pk")
    player = Person(outsider.campaign)
    outsider.do("answer_claim", ask(player, owner.seat), confirm="yes")
    assert player.sheet(thief) == owner.sheet(thief)
    assert player.log(kind="roll") == owner.log(kind="roll") != []
