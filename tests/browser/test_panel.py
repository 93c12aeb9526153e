"""What is picked in the roll panel is what gets rolled."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE


@pytest.mark.parametrize(
    "character_class, names",
    [("Mien", ["STR", "CON", "INT", "WIZ", "CHAR", "DEX"]), ("Kyssai", ["STR", "DEX", "CON", "INT", "WIS", "CHA"])],
)
def test_the_attribute_that_was_picked_is_rolled_after_the_odds_have_followed_it(table, person, character_class, names):
    player = person().join(table.referee.invite, "Player Two").make("Hush", character_class)
    for name in names:
        player.task.fill(f"Trying {name}")
        pick = player.panel.get_by_role("radio", name=name, exact=True)
        pick.check()
        expect(player.panel.locator(".implied")).to_have_text(name)
        expect(pick).to_be_checked()
        player.roll_button.click()
        expect(player.entries_about(f"Trying {name}").first).to_be_visible()
    rolls = player.page.request.get(table.referee.home + "log.csv?kind=roll").text()
    assert all(f",Trying {name},{name}," in rolls for name in names)


def add_good_at(player, task):
    player.unfold("Add one by hand")
    player.field("New Good At").fill(task)
    player.field("New Good At").press("Enter")
    expect(player.button(f"Use {task}")).to_be_visible()


def test_a_pick_from_a_list_stays_when_the_list_changes(table):
    player = table.player
    for task in ("Juggling", "Riding", "Diving"):
        add_good_at(player, task)
    player.field("Counts as").select_option("Riding")
    player.press("Remove Juggling")
    expect(player.button("Use Juggling")).to_have_count(0)
    expect(player.field("Counts as")).to_have_value("Riding")


def test_a_talent_brings_its_own_attribute_in_place_of_one_picked_for_another_task(table):
    player = table.player
    add_good_at(player, "Sneaking")
    player.task.fill("Haggling")
    player.panel.get_by_role("radio", name="WIZ").check()
    player.press("Use Sneaking")
    expect(player.panel.locator("#odds")).to_contain_text("3d6")
    expect(player.panel.locator("#odds")).to_contain_text("DEX")


def test_who_sees_a_roll_stays_as_set_through_a_visit_to_another_page(table):
    referee = table.referee
    referee.field("Who sees it").select_option("secret")
    referee.field("Seen by").select_option("secret")
    referee.page.get_by_label("Hide the difficulty").check()
    referee.page.get_by_label("Include Wick").uncheck()
    referee.follow("Wick")
    referee.follow("Table")
    for label in ("Who sees it", "Seen by"):
        expect(referee.field(label)).to_have_value("secret")
    expect(referee.page.get_by_label("Hide the difficulty")).to_be_checked()
    expect(referee.page.get_by_label("Include Wick")).not_to_be_checked()
    expect(referee.panel.locator("#manner")).to_contain_text("Secret")


def test_on_a_phone_ones_own_roll_stays_in_view_while_others_roll(table, person):
    phone = person(PHONE).join(table.referee.invite, "Player Two").make("Hush", "Kyssai")
    phone.roll("Listening")
    for task in ("Rowing", "Lifting"):
        table.player.roll(task)
        expect(phone.entries_about(task).first).to_be_attached()
    expect(phone.entries_about("Listening").locator(".outcome")).to_be_in_viewport(ratio=1)


def test_the_odds_follow_an_attribute_that_someone_else_makes_the_sheet_remember(table):
    referee, player = table
    player.task.fill("Leaping")
    referee.panel.get_by_role("radio", name="STR").check()
    referee.roll("Leaping")
    expect(player.panel.locator("#odds")).to_contain_text("STR")
    expect(player.panel.locator(".implied")).to_have_text("STR")


def test_tapping_the_lit_attribute_keeps_it_for_the_next_task(table):
    player, pick = table.player, table.player.panel.get_by_role("radio", name="WIZ")
    pick.check()
    player.roll("Listening")
    expect(player.entries_about("Listening").first).to_be_visible()
    pick.click()
    player.task.fill("Tracking")
    expect(pick).to_be_checked()


def test_the_panel_follows_the_renaming_of_the_good_at_that_it_holds(table):
    player = table.player
    add_good_at(player, "Sneaking")
    player.press("Use Sneaking")
    player.write("Good At", "Creeping")
    expect(player.task).to_have_value("Creeping")
    expect(player.panel.locator("#odds")).to_contain_text("Good At: Creeping")
    player.task.fill("Rowing")
    player.write("Good At", "Prowling")
    expect(player.button("Use Prowling")).to_be_visible()
    expect(player.task).to_have_value("Rowing")
