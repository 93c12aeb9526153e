"""Game sessions, and the referee's notes on them."""

from campaigns import sight
from campaigns.models import GameSession, Kind, Visibility
from campaigns.turns import Turn


def start_session(turn: Turn, name: str) -> None:
    turn.next_session()
    turn.session.name = name or turn.session.name
    turn.session.save(update_fields=["name"])
    turn.say(Kind.SESSION, f"{turn.session.title} begins.")


def name_session(turn: Turn, session: GameSession, name: str) -> None:
    session.name = name
    session.save(update_fields=["name"])
    turn.say(Kind.UPKEEP, "Named a session.", sight.TABLE if session.opened_at else sight.REFEREES)


def add_note(turn: Turn, session: GameSession, text: str, *, shared: bool) -> None:
    audience, visibility = (sight.TABLE, Visibility.OPEN) if shared else (sight.REFEREES, Visibility.SECRET)
    turn.log(Kind.NOTE, audience, {"text": text}, session_id=session.pk, visibility=visibility.value)
