"""The sheet on paper."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


def printed(person, paper="A4"):
    return ["".join(page.extract_text().split()) for page in PdfReader(BytesIO(person.page.pdf(format=paper))).pages]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_full_sheet_prints_on_one_page_with_the_values_on_screen(table, paper):
    player = table.player
    name = "Владимир Ελένη the Exceedingly Long-Winded, Keeper of the Seven Keys"
    for number in range(24):
        player.field("New gear").fill(f"Thing {number}")
        player.field("New gear").press("Enter")
        expect(player.field("Item")).to_have_count(number + 1)
    player.write("Name", name)
    player.write("Notes", "\n".join(f"Clue {number}" for number in range(10)))
    player.write("Coins", "4321")
    (page,) = printed(player, paper)
    for text in (name, "4321", "Thing 23", "Clue 9", "Mien"):
        assert text.replace(" ", "") in page
    assert "Roll" not in page


def test_long_notes_flow_on_unclipped_and_empty_sections_take_no_room(table):
    (empty,) = printed(table.player)
    assert "Gear" not in empty and "Notes" not in empty
    table.player.write("Notes", "\n".join(f"Clue {number}." for number in range(150)))
    pages = printed(table.player)
    assert "Clue0." in pages[0]
    assert all(f"Clue{number}." in "".join(pages) for number in range(150))
