"""Open pages keep up, whatever the network does."""

from playwright.sync_api import expect

from tests.browser.people import BETWEEN_PRESSES, Person


def throw(person, *numbers):
    """As fast as another tab's requests would come."""
    token = next(cookie["value"] for cookie in person.page.context.cookies() if "csrf" in cookie["name"])
    for number in numbers:
        form = {"notation": f"1d6+{number}"}
        assert person.page.request.post(
            f"{person.home}dice/", form=form, headers={"X-CSRFToken": token, "HX-Request": "true"}
        ).ok


def thrown(entries):
    return [int(text.split("+")[1]) for text in entries.locator(".headline span").all_inner_texts()]


def test_ten_tabs_all_hear_of_one_click_which_is_one_roll(table):
    tabs = [Person(table.player.page.context.new_page()) for _ in range(10)]
    for tab in tabs:
        tab.page.goto(table.player.home)
    tabs[-1].roll("Climbing")
    for tab in tabs:
        expect(tab.entries_about("chance")).to_have_count(1)
    assert len({tab.log.locator(".sum").inner_text() for tab in tabs}) == 1


def test_a_phone_that_was_away_catches_up_with_each_entry_once_and_in_order(table, phone):
    throw(table.referee, 1)
    phone.page.context.set_offline(True)
    phone.sees("Out of touch")
    throw(table.referee, *range(2, 9))
    table.referee.press("Damage Wick by 1")
    phone.page.context.set_offline(False)
    expect(phone.field("Hit points")).to_have_value("9")
    assert thrown(phone.entries) == [8, 7, 6, 5, 4, 3, 2, 1]


def test_a_page_left_open_keeps_a_bounded_number_of_entries(table):
    throw(table.referee, *range(1, 71))
    expect(table.player.entries.first).to_contain_text("1d6+70")
    assert thrown(table.player.entries) == list(range(70, 20, -1))


def test_a_roll_whose_answer_was_lost_is_not_rolled_again(table):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player = table.player
    player.page.route("**/roll/", lose_the_answer, times=1)
    player.task.fill("Climbing")
    player.roll_button.click()
    player.sees("No answer from the server")
    player.page.wait_for_timeout(BETWEEN_PRESSES)
    player.roll_button.click()
    player.sees("That had arrived already")
    table.referee.page.reload()
    expect(table.referee.entries_about("chance")).to_have_count(1)


def test_a_new_result_is_announced_once_and_focus_stays_where_it_was(table):
    player = table.player
    player.log.evaluate(
        """log => new MutationObserver(changes => {
            log.dataset.jsChanges = changes.length + Number(log.dataset.jsChanges ?? 0)
        }).observe(log, {childList: true, subtree: true, characterData: true})"""
    )
    player.field("Free dice").fill("2d6")
    player.field("Free dice").press("Enter")
    expect(player.entries_about("2d6")).to_have_count(1)
    table.referee.press("Damage Wick by 1")
    expect(player.field("Hit points")).to_have_value("9")
    expect(player.log).to_have_attribute("data-js-changes", "1")
    expect(player.field("Free dice")).to_be_focused()


def test_paging_back_while_rolls_arrive_shows_each_entry_once(table):
    referee, player = table
    throw(referee, *range(1, 41))
    player.follow("Log")
    entries = player.page.get_by_role("article")
    throw(referee, 41, 42)
    expect(entries.first).to_contain_text("1d6+42")
    seen = thrown(entries)
    player.follow("Older →")
    throw(referee, 43)
    assert seen + thrown(entries) == list(range(42, 0, -1))
