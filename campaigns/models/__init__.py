from campaigns.models.log import Entry, GameSession, Kind, Outcome, Visibility
from campaigns.models.play import Condition, Request
from campaigns.models.table import Campaign, Claim, Member, Seat

__all__ = [
    "Campaign",
    "Claim",
    "Condition",
    "Entry",
    "GameSession",
    "Kind",
    "Member",
    "Outcome",
    "Request",
    "Seat",
    "Visibility",
]
